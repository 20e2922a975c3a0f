"""Motion tells what happened: a secret turns over first, and the table never jumps or ends up wrong."""

import pytest

from oriflamme.boxes import BOXES
from oriflamme.events import Event
from oriflamme.moves import Target
from tests.tui.evenings import moments
from tests.tui.tables import NAMES, dealt, prose, seated, started
from tui.drawing.animation import Moment
from tui.drawing.board import FRAME
from tui.games.oriflamme.board.animation import staged
from tui.table.prompts import Command


def frames(table, **how):
    count = int(table.motion_seconds / FRAME) + 2
    return [table.paint(80, 24, elapsed=(frame + 0.5) * FRAME, **how) for frame in range(count)]


def text_of(canvas, key):
    x, y, width, height = canvas.spots[key]
    return " ".join("".join(row[x : x + width]) for row in canvas.cells[y : y + height])


def ambushed(**settings):
    """Léa's Soldier has just struck Tom's hidden Ambush, with Zoé's Archer beyond it."""
    cards = [("soldier", True), ("ambush", False), ("archer", False)]
    line = [[{"card": card, "seat": seat, "up": up, "points": 0}] for seat, (card, up) in enumerate(cards)]
    line.insert(0, [{"card": "heir", "seat": 2, "up": True, "points": 0}])
    start = {"round": 6, "phase": "resolve", "first": 0, "influence": [1, 1, 1], "hands": [["lord"]] * 3}
    table = seated(started("oriflamme", start | {"line": line, "out": [[]] * 3}), **settings)
    table.send(Command.SKIP)
    table.play(Target(3))
    return table


@pytest.mark.parametrize("pictures", [True, False])
def test_an_ambush_is_shown_before_the_words_name_it(pictures):
    table = ambushed(pace="normal")
    shown = frames(table, pictures=pictures)
    on_card = next(place for place, each in enumerate(shown) if "Ambush" in text_of(each, "slot:3"))
    in_words = next(place for place, each in enumerate(shown) if table.scene.message in prose(str(each)))
    assert 0 < on_card < in_words
    assert all("Ambush" not in str(each) for each in shown[: on_card // 2])


def test_an_ambush_then_pays_coin_by_coin_and_falls():
    table = ambushed(pace="normal")
    table.send(Command.NEXT)
    shown = frames(table)
    totals = dict.fromkeys(text_of(each, "purse:1").strip() for each in shown)
    assert list(totals) == [f"●{total}" for total in range(1, 6)]
    assert ("slot:3" in shown[0].spots, "slot:3" in shown[-1].spots) == (True, False)


def test_without_motion_and_while_a_key_is_awaited_the_victim_stays_in_view():
    for still in (ambushed(pace="normal").paint(80, 24), ambushed(pace="step").paint(80, 24, elapsed=60)):
        assert "Ambush" in text_of(still, "slot:3")
        assert "●2" in text_of(still, "purse:0")


def line_at(scene, time):
    staging = staged(scene.perspective, Moment(scene.telling.event, scene.telling.before, time))
    return [[piece.seat for piece in stack] for stack in staging.piles.values()], staging.influence


@pytest.mark.parametrize(("games", "unseen"), [(1, 7), pytest.param(5, 2, marks=pytest.mark.sweep)])
def test_each_motion_leaves_the_table_as_the_next_one_finds_it_in_every_box(games, unseen):
    painted = set()
    for seed, cards in enumerate([*BOXES.values()] * games):
        table = seated(dealt("oriflamme", NAMES[:5], seed, {"cards": sorted(cards)}), seed, pace="step")
        left = None
        for _ in moments(table, seed, whimsy=0.6):
            scene = table.scene
            if not scene.telling:
                view = scene.perspective.table
                assert left in (None, ([[piece.seat for piece in stack] for stack in view.line], [*view.influence]))
                left = None
                continue
            kind = type(scene.telling.event)
            if left and kind.__name__ not in ("Placed", "TwinPlaced", "Replaced", "Shifted", "Bribed"):
                assert line_at(scene, 0) == left, scene.telling.event
            left = line_at(scene, 1)
            if kind not in painted:
                painted.add(kind)
                assert frames(table, pictures=bool(seed % 2))
    assert len(painted) >= len(Event.__args__) - unseen
