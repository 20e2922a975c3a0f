"""Whatever a player stored with a release opens whole. A released command wrote each of these files."""

import json
import tomllib
from contextlib import closing
from random import Random

import msgspec
import pytest

import drapeau
from tests.released import internals
from tests.released.surface import RELEASED, SAVES, like, load, run

ANSWERS = load(RELEASED / "expected" / "referee.json")
each_save = pytest.mark.parametrize("name", [path.name for path in SAVES])


def test_the_saves_hold_every_kind_of_thing_that_a_save_can():
    records = [load(path) for path in SAVES]
    assert {key for record in records for key in record} >= {"options", "deck"}
    assert {key for record in records for key in record["etendard"]} >= {
        "looked", "prepared", "blind", "takebacks", "viewings", "plans", "seat_changes", "stopped", "series",
    }  # fmt: skip
    assert len({(record["game"], record["etendard"]["standing"]["finished"]) for record in records}) == 4


@each_save
def test_the_referee_gives_the_same_answer(home, name):
    status, out = run("replay", "--json", home / "saves" / name)
    assert (status, like(ANSWERS[name], json.loads(out))) == (0, ANSWERS[name])


@each_save
def test_a_game_that_is_opened_and_saved_again_loses_nothing(home, name):
    path = home / "saves" / name
    before = load(path)
    with closing(internals.open_save(path)) as save:
        notes = msgspec.to_builtins(save.match.record.notes, str_keys=True)
        path.unlink()
        save.flush()
    # Standing prepared cards are no longer played, so they stay in the file alone.
    kept = {key: value for key, value in before["etendard"].items() if key not in ("standing", "prepared")}
    assert like(kept, notes) == kept
    del before["etendard"]["saved"], before["etendard"]["standing"]["check"]
    assert like(before, load(path)) == before


def test_the_list_of_saved_games_shows_each_as_it_stood(home):
    listed = {each.path.name: each for each in internals.summaries(home / "saves")}
    for path in SAVES:
        record, summary = load(path), listed[path.name]
        standing = record["etendard"]["standing"]
        assert summary.problem is None
        assert [player.name for player in summary.players] == [player["name"] for player in record["players"]]
        assert (summary.finished, list(summary.winners)) == (standing["finished"], standing["winners"])


@each_save
def test_a_bot_can_go_on_with_an_unfinished_game(home, name):
    status, out = run("suggest", "--bot", "easy", "--seed", 1, home / "saves" / name)
    assert status == 0
    assert out.strip() in (ANSWERS[name]["legal"] if isinstance(ANSWERS[name]["to_act"], int) else ["-"])


@pytest.mark.parametrize("name", ["settings.json", "settings-with-pictures.json"])
def test_settings_open_and_are_saved_whole(home, name):
    stored = load((home / name).replace(home / "settings.json"))
    settings, notice = internals.load_settings()
    assert notice is None
    assert {"format": 1} | {key: getattr(settings, key) for key in stored if key != "format"} == stored
    assert internals.save_settings(settings) is None
    assert like(stored, load(home / "settings.json")) == stored


def test_the_last_choice_of_oriflammes_cards_is_offered_again():
    assert internals.GAMES["oriflamme"].variants().form({}).setup()["cards"][:2] == ["apothecary", "cutthroat"]


def test_an_exported_high_seas_deck_is_sound_and_is_the_one_that_its_games_carry(home):
    path = home / "decks" / "high-seas.toml"
    assert run("deck", "check", path)[0] == 0
    record = load(home / "saves" / "drapeau-high-seas.json")
    decks = (tomllib.loads(path.read_text(encoding="utf-8")), record["deck"])
    exported, carried = (drapeau.public_view(drapeau.load(record["start"], setup={"deck": each})) for each in decks)
    assert exported.deck == carried.deck


def test_tutorial_progress_opens_whole(home):
    progress, notice = internals.load_progress()
    assert notice is None
    assert progress.done == load(home / "progress.json")["done"] != {}


def test_the_exported_deck_is_sound_and_is_still_the_meaning_of_no_deck(home):
    path = home / "decks" / "exported.toml"
    assert run("deck", "check", path)[0] == 0
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    start = drapeau.deal(4, Random(1))
    exported, implied = drapeau.load(start, setup={"deck": tables}), drapeau.load(start)
    assert drapeau.public_view(exported).deck == drapeau.public_view(implied).deck
    assert like(tables, tomllib.loads(run("deck", "export")[1])) == tables


def test_a_deck_of_ones_own_is_sound(home):
    status, out = run("deck", "check", home / "decks" / "river.toml")
    assert status == 0
    assert all(name in out for name in ("Silver Teapot", "Ambre", "La Loutre", "Market Day"))
