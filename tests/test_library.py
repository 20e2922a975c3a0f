"""The public interface of the two games, as docs/library.md gives it."""

import doctest
import re
from pathlib import Path

import pytest

import drapeau
import oriflamme

PAGE = Path(__file__).parent.parent / "docs" / "library.md"


def test_the_examples_run_as_written():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("package", [oriflamme, drapeau])
def test_the_page_gives_every_public_name_and_uses_no_other(package):
    text = PAGE.read_text(encoding="utf-8")
    assert set(package.__all__) <= set(re.findall(r"`(\w+)", text))
    assert set(re.findall(rf"{package.__name__}\.(\w+)", text)) - {"md", "errors"} <= set(package.__all__)
