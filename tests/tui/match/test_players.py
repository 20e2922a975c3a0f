import pytest

from tui.match.players import bot_name, check_name
from tui.text.problems import Problem


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Le\u0301a \t B ", "Léa B"), ("\x1b[2JTom", "[2JTom"), ("x" * 20, "x" * 20), ("名" * 10, "名" * 10)],
)
def test_a_name_is_tidied_into_plain_text(typed, name):
    assert check_name(typed, []) == name


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("", "empty"), (" \u200b\x07", "empty"), ("x" * 21, "long"), ("名" * 11, "long"), ("LE\u0301A", "taken")],
)
def test_a_bad_name_is_refused(typed, fault):
    with pytest.raises(Problem, match=f"common-name-{fault}"):
        check_name(typed, ["Léa"])


def test_a_bot_never_takes_a_name_in_use():
    assert bot_name(["gaston", "Margot"]) == "Blanche"
