"""The recap names who did what to whom, a line for each thing that mattered."""

import re
from dataclasses import replace

import pytest

from oriflamme.events import Eliminated
from oriflamme.score import net_changes
from tests.oriflamme.games import moments
from tests.oriflamme.table import line, placement
from tests.tui.games.oriflamme.test_words import PLAYERS, seen
from tui.games.oriflamme.text.presenter import recap
from tui.text.catalogue import LANGUAGES, Words


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        (
            line("A:?soldier+2 B:heir").play("reveal", "target 2"),
            [("Léa reveals the Soldier and eliminates Tom's Heir (Léa +3).", "grand")],
        ),
        (
            line("A:soldier B:?ambush").play("target 2"),
            [("Léa's Soldier dies in Tom's Ambush (Léa +1, Tom +4).", "grand")],
        ),
        (
            line("A:heir B:?heir A:lord B:?lord B:spy A:?spy", influence=[3, 3]).play("wait", "wait", "target 6"),
            [
                ("Gains: Léa +3 (Heir, Lord).", "plain"),
                ("Tom waits: a point more on each card.", "brief"),
                ("Tom's Spy robs Léa (Tom +1, Léa -1).", "plain"),
            ],
        ),
        (
            line("B:?heir A:soldier A:?spy", round=5).play("wait", "target 1", "wait"),
            [
                ("Tom waits: 1 point on the card.", "brief"),
                ("Léa's Soldier eliminates Tom's Heir (Léa +1).", "grand"),
                ("Léa waits: 1 point on the card.", "brief"),
            ],
        ),
        (
            line("A:deserter B:?deal").play("target 2"),
            [("Léa's Deserter eliminates Tom's Deal, then flees (Léa +1).", "grand")],
        ),
        (
            line("A:empress B:?deal").play("give 2"),
            [("Léa's Empress puts a point on a card of Tom's (Léa +2).", "plain")],
        ),
        (
            line("A:?shapeshifter B:queen", round=5).play("reveal", "copy 2"),
            [
                ("Léa reveals the Shapeshifter, which copies the Queen (Léa +2).", "plain"),
                ("Tom's Queen gains 2.", "plain"),
            ],
        ),
        (
            placement("A:?spy", seats=3).play("place heir on 1", "place heir left"),
            [("Placed: Léa stacked, Tom left.", "brief")],
        ),
        (
            line("A:?prince B:?prince").play("reveal", "place twin left", "reveal", "place twin left"),
            [
                ("Léa's Prince brings his Twin, who earns and falls with him (Léa +1).", "grand"),
                ("Tom's Prince brings in the Twin (Tom +1).", "plain"),
            ],
        ),
    ],
)
def test_a_step_is_one_line_and_the_routine_is_gathered(table, lines):
    told = [(each.text, each.weight) for each in recap(seen(table.state, table.events), 0)]
    assert [each for each in told if "game is over" not in each[0]] == lines


def games(count):
    for seed in range(count):
        *_, end = moments(5, seed, {"box": ["base", "ablaze", "alliance", "mixed"][seed % 4]})
        yield end


@pytest.mark.parametrize("language", LANGUAGES)
def test_nearly_every_line_fits_a_row_and_any_cut_can_be_told(language):
    lengths = []
    for end in games(8):
        perspective = seen(end.state, end.events, 0, language)
        lengths += [len(each.text) for each in recap(perspective, 0)]
        for since in range(len(end.events) - 30, len(end.events)):
            assert recap(perspective, since)
    assert sum(length > 76 for length in lengths) <= len(lengths) / 20


def test_aloud_it_gives_every_change_of_influence_but_the_usual_point_and_every_elimination():
    for end in games(12):
        perspective = replace(seen(end.state, end.events), words=Words("en", spoken=True))
        told = recap(perspective, 0)
        text = " ".join(each.text for each in told)
        assert not set(text) & set("+→·×…")
        assert "slot" not in text
        for seat, player in enumerate(PLAYERS):
            gained, lost = (
                sum(map(int, re.findall(rf"{player.name} {verb} (\d+)", text))) for verb in ("gains", "loses")
            )
            usual = [each for each in told if re.search(" (robs|eliminates) (?!and)[^:]*$", each.text)]
            gained += sum(
                each.seat == seat and not re.search("(Cutthroat|Rebellion)( and)? elim", each.text) for each in usual
            )
            lost += sum(each.text.endswith(f"robs {player.name}.") for each in usual)
            assert gained - lost == net_changes(end.events)[seat]
        blows = {(each.seat, each.card) for each in end.events if isinstance(each, Eliminated)}
        assert sum(each.weight == "grand" for each in told) >= len(blows)
