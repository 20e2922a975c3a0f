"""The sequels' cards on the painted table: whole games, secrets, undo, resuming and replay."""

from contextlib import closing
from random import Random

import pytest

from oriflamme.boxes import BOXES
from tests.oriflamme.table import position
from tests.tui.table.test_twins import every_picture, fork, twin_of, with_a_peek
from tests.tui.tables import NAMES, OpenTable, Room, dealt, press, prose, says, seated, started, wander
from tui.games.oriflamme.text.cards import card_text
from tui.games.registry import GAMES
from tui.match.record_files import record_text
from tui.match.saves import Save
from tui.match.settings import Settings
from tui.table.replay import ReplayController

DECISIONS = {
    "twin": ("A:?prince A:?spy B:?trap", ["reveal"]),
    "impersonation": ("B:queen A:?impersonation C:?trap+2", ["reveal"]),
    "cutthroat": ("B:queen A:cutthroat C:?queen", []),
    "plot": ("A:?plot+2 A:queen A:apothecary B:?trap", ["reveal", "activate 1"]),
    "empress": ("A:empress B:?deal C:?rebellion+1", []),
    "judge": ("A:judge B:?extortion! C:?deal", []),
    "informer": ("A:informer B:?deal+2", []),
    "rebellion": ("B:?extortion A:?rebellion+1 C:?queen", ["wait"]),
}


def staged(line, moves=(), **changes):
    return started("oriflamme", position(line, seats=3, round=4, **changes), moves)


def choose(table, *keys):
    for key in keys:
        table.cursor.point(key)
        table.press("confirm")


@pytest.mark.parametrize(
    ("box", "language"),
    [("mixed", "en"), *(pytest.param(box, "fr", marks=pytest.mark.sweep) for box in ("ablaze", "alliance"))],
)
def test_a_whole_game_fits_80_by_24_and_can_be_replayed(box, language):
    table, rng = seated(dealt("oriflamme", NAMES[:4], 2, {"box": box}), language=language), Random(box)
    while not table.scene.results:
        screen = prose(press(table))
        if table.viewer.stage == "deciding":
            assert prose(table.dialogue.prompt.question) in screen
        wander(table, rng)
    match, room = table.viewer.match, Room(Settings(language=language))
    replay = OpenTable(ReplayController(match, GAMES["oriflamme"].presenter(), room, room), "oriflamme", room)
    assert len({press(replay, "right") for _ in match.record.moves}) == len(match.record.moves)


@pytest.mark.parametrize("decision", DECISIONS)
def test_twins_look_the_same_at_each_new_decision(decision):
    for table in with_a_peek(seated(staged(*DECISIONS[decision]))):
        twin = twin_of(table, Random(3))
        assert twin.viewer.match.state != table.viewer.match.state
        assert list(every_picture(fork(table))) == list(every_picture(twin))


@pytest.mark.parametrize("decision", DECISIONS)
def test_each_new_decision_is_put_on_the_public_table(decision):
    viewer = seated(staged(*DECISIONS[decision])).viewer
    assert (viewer.stage, viewer.curtain.viewer) == ("deciding", None)


def test_an_exchange_goes_behind_the_curtain_and_leaves_the_same_table_whatever_the_card():
    screens = set()
    for card in ("trap", "queen"):
        table = seated(staged("A:informer B:?deal+2", hands=["trap queen", "spy heir", "spy heir"]))
        choose(table, "exchange")
        assert table.viewer.stage == "curtain"
        table.press("lift")
        choose(table, "exchange", f"hand:{card}")
        assert table.viewer.match.record.moves == [f"swap {card}"]
        screens.add(press(table) + press(table, "journal"))
    assert len(screens) == 1


def test_an_activation_can_be_taken_back_but_not_an_impersonations_blow():
    table = seated(staged(*DECISIONS["plot"]))
    before = table.viewer.match.state
    choose(table, "slot:1")
    table.press("undo")
    choose(table, "undo:yes")
    assert table.viewer.match.state == before
    table = seated(staged(*DECISIONS["impersonation"]))
    choose(table, "slot:1")
    assert table.scene.shortcut("undo").why_not


def test_a_game_saved_in_the_middle_of_a_plot_resumes_there(tmp_path):
    match = staged(*DECISIONS["plot"])
    (tmp_path / "plot.json").write_text(record_text(match), encoding="utf-8")
    with closing(Save.open(tmp_path / "plot.json", GAMES)) as save:
        assert save.match.state == match.state
        assert "spend a Plot point (2 left)" in says(seated(save.match))


def test_the_ten_cards_are_one_key_away_even_without_the_memory_aid():
    table = seated(dealt("oriflamme", setup={"box": "alliance"}), memory_aid=False)
    read = says(table, "cards") + "".join(says(table, "right") for _ in BOXES["alliance"])
    assert all(card_text(table.words, card) in read for card in BOXES["alliance"])


@pytest.mark.parametrize(("number", "said"), [(5, "acts from the next round"), (6, "will not act")])
def test_a_twin_placed_behind_the_resolution_is_promised_no_round_that_will_not_come(number, said):
    table = seated(started("oriflamme", position("A:?prince B:?trap", seats=3, round=number), ["reveal"]))
    assert said in table.dialogue.prompt.choices[0].detail
