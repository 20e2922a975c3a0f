"""Two games that differ only in what the viewer may not know draw the same screen, cell for cell, colours included."""

from collections import Counter
from itertools import takewhile
from random import Random

import pytest

from oriflamme.boxes import BOXES
from tests.laws import sample_state
from tests.sweeps import swept
from tests.tui.evenings import cursor_positions, kind_of, moments, one_of_each_kind
from tests.tui.tables import NAMES, as_played, dealt, seated
from tests.tui.twins import fork, picture, plant_a_leak, twin_of, with_a_peek
from tui.drawing.board import FRAME
from tui.table.prompts import Command

DECISIONS = {
    "oriflamme": ({"place"}, {"decide", "target", "copy", "shift"}),
    "drapeau": (
        {"draw", "act", "take", "give", "jettison", "commit", "muster"},
        {"claim", "call", "flight", "rally", "combat", "loot"},
    ),
}
"""The private steps, then the public ones."""


def games(game, count, **settings):
    """Of a game, of one of Oriflamme's sequels, or of High Seas."""
    game, setup = ("oriflamme", {"cards": sorted(BOXES[game])}) if game in BOXES else (game, None)
    game, setup = ("drapeau", as_played("drapeau")) if game == "high-seas" else (game, setup)
    return (seated(dealt(game, NAMES[:4], seed, setup), seed, **settings) for seed in range(count))


def every_frame(table, size):
    """The event being told: for how long, its still, and each frame of its motion."""
    times = [(frame + 0.5) * FRAME for frame in range(int(table.motion_seconds / FRAME) + 2)]
    yield table.scene.telling.seconds, table.motion_seconds
    yield from (picture(table, size, elapsed=elapsed) for elapsed in (None, *times))


def every_picture(table):
    """The screen in three sizes, under each place of the cursor and the mouse, and with each page or menu on top."""
    yield from (picture(table, size) for size in ((80, 24), (200, 50), (60, 20)))
    yield picture(table, pictures=False)
    yield from (picture(table) for _ in cursor_positions(table))
    for key in table.scene.landmarks:
        table.hover(key)
        yield picture(table)
    for command in ("journal", "memory", "cards", "overview", "peek", "back", "hide"):
        other = fork(table)
        other.press(command)
        if other.viewer.curtain.viewer == table.viewer.curtain.viewer or command == "hide":
            yield picture(other)
    if table.viewer.curtain.viewer is None:
        other = fork(table)
        other.press("undo")
        yield picture(other)


def compare_twins(game, count):
    rng, kinds, differing = Random(1), set(), 0
    for table in one_of_each_kind(games(game, count), times=1):
        for seen in with_a_peek(table) if table.viewer.stage != "over" else ():
            twin = twin_of(seen, rng)
            kinds.add(kind_of(seen))
            differing += twin.viewer.match.state != seen.viewer.match.state
            for ours, theirs in zip(every_picture(fork(seen)), every_picture(twin), strict=True):
                assert ours == theirs
    assert differing >= len(kinds)
    return kinds


@pytest.mark.parametrize("game", DECISIONS)
def test_twins_look_the_same_at_every_kind_of_decision(game):
    private, public = DECISIONS[game]
    kinds = compare_twins(game, 8)
    assert {("deciding", step, "private") for step in private | public} <= kinds
    assert {("deciding", step, "public") for step in public} <= kinds
    assert {stage for stage, _, _ in kinds} >= {"curtain", *(["looking"] if game == "drapeau" else [])}


@pytest.mark.parametrize("game", DECISIONS)
def test_twins_look_the_same_at_the_results(game):
    *_, table = moments(next(games(game, 1)), 0)
    twin = fork(table)
    twin.viewer.match.events = twin.viewer.match.seen_by(None)
    match = twin.viewer.match
    loser = next(seat for seat in range(4) if seat not in match.game.winners(match.state))
    match.state = sample_state(match.game, match.game.view(match.state, loser), [], Random(1))
    twin.show()
    assert match.state != table.viewer.match.state
    assert list(every_picture(twin)) == list(every_picture(fork(table)))


@swept("game", "oriflamme", "ablaze", "alliance", "drapeau", "high-seas")
def test_twins_are_narrated_alike_for_as_long_as_the_viewer_has_seen_the_same(game):
    rng, told, least = Random(1), Counter(), 20 if game in ("drapeau", "high-seas") else 12
    for seed, table in enumerate(games(game, 2, pace="normal")):
        for _ in moments(table, seed):
            viewer = table.viewer
            if viewer.stage != "deciding" or len(viewer.match.record.moves) > 300:
                continue
            ours, theirs = fork(table), twin_of(table, rng)
            move = rng.choice((table.scene.perspective.view or table.scene.perspective.table).legal)
            since = len(viewer.match.events)
            ours.play(move)
            theirs.play(move)
            seen = [each.viewer.match.seen_by(viewer.curtain.viewer, since) for each in (ours, theirs)]
            alike = since + len(list(takewhile(lambda pair: pair[0] == pair[1], zip(*seen, strict=False))))
            while (
                ours.viewer.narration.frame
                and ours.viewer.narration.frame.index < alike
                and ours.viewer.curtain.viewer == theirs.viewer.curtain.viewer
            ):
                assert picture(ours) == picture(theirs)
                told[kind := kind_of(ours)] += 1
                if size := {1: (80, 24), 2: (160, 45)}.get(told[kind]):
                    assert list(every_frame(ours, size)) == list(every_frame(theirs, size))
                ours.send(Command.NEXT)
                theirs.send(Command.NEXT)
    assert len({event for _, event, _ in told}) >= least


@pytest.mark.parametrize("game", DECISIONS)
def test_a_planted_leak_is_caught(game, monkeypatch):
    plant_a_leak(monkeypatch)
    with pytest.raises(AssertionError, match="At index 0 diff"):
        compare_twins(game, 1)
