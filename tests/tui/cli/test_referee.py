"""`replay --json` and `suggest`, on which other programs rely."""

import json

import pytest

from tests.tui.match.samples import FIXTURES, as_object, dealt, played, position, write
from tui.games.registry import GAMES
from tui.match.players import LEVELS


@pytest.fixture
def files(tmp_path):
    """A decision, chance, the end."""
    over = played(moves=500)
    records = [as_object(dealt("drapeau")) | {"moves": moves} for moves in ([], ["draw treasure"])]
    return [write(tmp_path / f"{number}.json", record) for number, record in enumerate([*records, as_object(over)])]


def test_the_referee_answers_each_file_on_a_line(run, files):
    status, out, err = run("replay", "--json", *files)
    decision, chance, end = map(json.loads, out.splitlines())
    assert (status, err) == (0, "")
    legal = ["draw adventure", "draw treasure"]
    assert decision == {"to_act": 0, "legal": legal, "winners": [], "position": position(dealt("drapeau"))}
    assert (chance["to_act"], chance["legal"]) == ("chance", sorted(set(chance["legal"])))
    assert (end["to_act"], end["legal"], end["position"]["phase"]) == (None, [], "over")
    assert end["winners"]


def test_a_bad_file_does_not_stop_the_referee(run, files):
    status, out, err = run("replay", "--json", "gone.json", files[0])
    bad, good = map(json.loads, out.splitlines())
    assert (status, good["to_act"]) == (2, 0)
    assert bad == {"error": "gone.json: There is no such file or folder."}
    assert err == f"etendard: {bad['error']}\n"


def test_suggest_has_a_line_for_each_file(run, files):
    status, out, err = run("suggest", "--bot", "random", "gone.json", *files)
    bad, move, chance, end = out.splitlines()
    assert (status, bad, chance, end, err.count("\n")) == (2, "-", "-", "-", 1)
    assert move in ("draw adventure", "draw treasure")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_suggestion_is_legal_and_the_seed_starts_afresh_for_each_file(run, game, level):
    file = FIXTURES / f"{game}-1.json"
    first, second = run("suggest", "--bot", level, "--seed", 7, file, file).out.splitlines()
    assert first == second
    assert first in json.loads(run("replay", "--json", file).out)["legal"]
