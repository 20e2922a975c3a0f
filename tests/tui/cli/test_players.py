"""`etendard players`."""

import json

from tests.tui.app.visitor import saved
from tests.tui.tables import advance, dealt
from tui.match.players import Player
from tui.match.settings import saves_folder


def test_with_no_save_there_is_nothing_to_list(run):
    assert (run("players", "--json").out, run("players").out) == ("[]\n", "No game has been finished yet.\n")


def test_there_is_a_row_for_each_person_and_game_and_a_damaged_save_is_named(run):
    matches = [
        advance(dealt(game, ["Léa", Player("Gaston", "easy")]), lambda match: False)
        for game in ("drapeau", "oriflamme")
    ]
    for match in matches:
        saved(match)
    (saves_folder() / "torn.json").write_text("{")
    status, out, err = run("players", "--json")
    assert (status, err.count("\n"), "torn.json" in err) == (0, 1, True)
    assert [[row[key] for key in ("name", "game", "played", "won")] for row in json.loads(out)] == [
        ["Léa", match.game.NAME, 1, int(match.game.winners(match.state) == (0,))] for match in matches
    ]
    assert "Dernière partie" in run("--lang", "fr", "players").out
