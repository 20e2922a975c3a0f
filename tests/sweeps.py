"""Parameters of which the README's test command runs one, and `pytest -m sweep` the others."""

import pytest


def swept(name, usual, *others):
    return pytest.mark.parametrize(name, [usual, *(pytest.param(each, marks=pytest.mark.sweep) for each in others)])
