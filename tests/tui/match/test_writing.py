import json
import tomllib
from importlib.resources import files

import pytest

from drapeau.decks import builtin_deck
from tests.tui.match.samples import FIXTURES, as_object, dealt, play_on, played, write
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.record import Notes
from tui.match.record_files import parse_record, record_text
from tui.match.saves import Save


def reread(match):
    return Match(match.game, parse_record(record_text(match), GAMES))


@pytest.mark.parametrize("game", GAMES)
def test_a_fixture_is_written_back_as_it_was(game):
    text = (FIXTURES / f"{game}-1.json").read_text(encoding="utf-8")
    assert record_text(Match(GAMES[game].rules(), parse_record(text, GAMES))) == text


@pytest.mark.parametrize("game", GAMES)
def test_a_record_holds_the_contract_and_no_seed(game):
    assert list(as_object(played(game))) == ["format", "game", "players", "start", "moves"]
    assert set(json.loads(record_text(played(game)))["etendard"]) <= {"looked", "blind", "standing"}
    assert "918273645" not in record_text(dealt(game, seed=918273645))
    assert as_object(played(game))["players"][0] == {"name": "Léa"}


def test_a_note_that_is_emptied_leaves_the_file():
    match = Match(
        GAMES["drapeau"].rules(), parse_record((FIXTURES / "drapeau-1.json").read_text(encoding="utf-8"), GAMES)
    )
    match.record.notes = Notes()
    assert reread(match).record.notes.blind == {}


def test_unknown_keys_survive_at_every_level(tmp_path):
    record = json.loads((FIXTURES / "oriflamme-1.json").read_text(encoding="utf-8"))

    def levels(top):
        notes = top["etendard"]
        return [top, top["players"][2], top["options"], top["start"], notes, notes["takebacks"][0], notes["standing"]]

    for level in levels(record):
        level |= {"comment": {"à": [1.5, None, "\u2028"]}, "empty": 0}
    save = Save.open(write(tmp_path / "game.json", record), GAMES)
    play_on(save.match, 1)
    save.close()
    saved = json.loads(save.path.read_text(encoding="utf-8"))
    assert len(saved["moves"]) == len(record["moves"]) + 1
    assert [(level["comment"], level["empty"]) for level in levels(saved)] == [({"à": [1.5, None, "\u2028"]}, 0)] * 7


def test_a_deck_travels_in_its_record_with_its_treasures_in_order():
    """The order decides which treasures are in play."""
    tables = tomllib.loads(files("drapeau.decks").joinpath("builtin.toml").read_text(encoding="utf-8"))
    tables["treasures"] = dict(reversed(tables["treasures"].items()))
    match = play_on(dealt("drapeau", seats=2, setup={"deck": tables}), 30)
    again = reread(match)
    assert list(again.record.setup["deck"]["treasures"]) == list(tables["treasures"])
    assert again.state.treasure_pile == match.state.treasure_pile
    assert again.state.deck.treasure_cards(2) != builtin_deck().treasure_cards(2)
