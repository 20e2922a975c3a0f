"""A program that follows the released docs keeps working: things may be added, but not removed or renamed."""

import inspect

import pytest

from tests.released import surface
from tests.released.surface import PACKAGES, RELEASED, like, load, run

EXPECTED = RELEASED / "expected"
LIBRARY, COMMANDS = load(EXPECTED / "library.json"), load(EXPECTED / "commands.json")
each_game = pytest.mark.parametrize("game", PACKAGES)


def assert_only_gained(old, function):
    new = surface.parameters(function)
    positional = [each for each in old if each[1] != "KEYWORD_ONLY"]
    assert like_parameters(positional, new[: len(positional)]), function
    assert all(any(like_parameters([each], [other]) for other in new) for each in old), function
    added = [each for each in new if each[0] not in {name for name, *_ in old}]
    assert all(len(each) == 3 or each[1].startswith("VAR_") for each in added), function


def like_parameters(old, new):
    """A parameter may gain a default."""
    return len(old) == len(new) and all(now[: len(then)] == then for then, now in zip(old, new, strict=True))


@each_game
def test_the_public_names_and_their_parameters_are_all_there(game):
    package = PACKAGES[game]
    assert set(LIBRARY[game]["names"]) <= {name for name in package.__all__ if hasattr(package, name)}
    for name, old in LIBRARY[game]["functions"].items():
        assert_only_gained(old, getattr(package, name))


@pytest.mark.parametrize(
    "changed",
    [lambda a, *, c=1: 0, lambda b, a, *, c=1: 0, lambda a, b, d, *, c=1: 0, lambda a, b, *, c=2: 0, lambda a, b: 0],
)
def test_the_comparison_notices_a_change(changed):
    old = surface.parameters(lambda a, b, *, c=1: 0)
    assert_only_gained(old, lambda a, b=0, d=0, *, e=0, c=1: 0)
    with pytest.raises(AssertionError):
        assert_only_gained(old, changed)


@each_game
def test_each_refusal_keeps_its_class_reason_and_details(game):
    for case in load(EXPECTED / "refusals.json")[game]:
        record = load(RELEASED / "saves" / case["save"])
        moves = record["moves"][: case.get("after", 0)] + case.get("moves", [])
        record |= {"moves": moves, "start": record["start"] | case.get("start", {})}
        assert like(case["error"], surface.refusal(record)) == case["error"], case
        assert inspect.isclass(getattr(PACKAGES[game], case["error"]["class"]))


@pytest.mark.parametrize("command", COMMANDS["options"])
def test_each_command_keeps_its_options(command):
    old = COMMANDS["options"][command]
    assert like(old, surface.options(command)) == old


@each_game
def test_the_simulation_report_keeps_its_keys(game):
    assert set(COMMANDS["simulate"][game]) - surface.report_keys(game) == set()


def test_the_referee_answers_a_bad_file_with_an_error_key_and_status_2(home):
    status, out = run("replay", "--json", home / "missing.json")
    assert (status, out.startswith('{"error": "')) == (2, True)
