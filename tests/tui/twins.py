"""Twin games, which differ only in what one viewer may not know."""

from copy import copy, deepcopy

from msgspec.structs import replace

from drapeau.events import Completed
from tests.laws import sample_state
from tests.tui.tables import OpenTable, press
from tui.table import build_scene, presenter
from tui.table.curtain import Curtain


def fork(table):
    """A screen on a table that can be played on without touching this one."""
    viewer, match = copy(table.viewer), copy(table.viewer.match)
    match.record = replace(match.record, moves=match.record.moves[:], notes=deepcopy(match.record.notes))
    for name in ("events", "marks", "trail", "deciders", "forced"):
        setattr(match, name, copy(getattr(match, name)))
    viewer.table = forked = copy(viewer.table)
    forked.match, forked.remote, forked.subscribers, forked._bot = match, set(forked.remote), [viewer], None
    viewer.match, viewer.curtain, viewer.narration = match, copy(viewer.curtain), copy(viewer.narration)
    viewer.narration._frames, match._seen = copy(viewer.narration._frames), {}
    controller = copy(table.controller)
    controller.look_through(viewer, controller.fresh)
    return OpenTable(controller, match.game.NAME, table.host)


def twin_of(table, rng):
    """All that the viewer has not seen is dealt again, or wiped: cards, events, moves, what others have planned."""
    twin, viewer = fork(table), table.viewer.curtain.viewer
    match = twin.viewer.match
    duel = getattr(match.state, "duel", None)
    shown = [Completed(duel.attacker, duel.treasure)] if duel and duel.treasure and not duel.decided else []
    for seat in (0, 1) if viewer is None else (viewer,):
        match.state = sample_state(match.game, match.game.view(match.state, seat), shown, rng)
    match.events, match._seen = match.seen_by(viewer), {}
    match.record.moves = ["?"] * len(match.record.moves)
    plans = match.record.notes.plans
    plans |= {seat: replace(plan, cards=[]) for seat, plan in plans.items() if seat != viewer}
    twin.show()
    return twin


def picture(table, size=(80, 24), **how):
    canvas = table.paint(*size, **how)
    return str(canvas), canvas.styles, canvas.papers, canvas.spots


def with_a_peek(table):
    yield table
    if table.viewer.stage == "deciding" and table.viewer.curtain.viewer is None:
        peeked = fork(table)
        press(peeked, "peek", "confirm", "lift")
        yield peeked


def plant_a_leak(monkeypatch):
    """The public table is shown as the third seat sees it."""

    def leaky(match, state, told, curtain, *rest):
        return presenter.perspective_of(match, state, told, curtain if curtain.shown else Curtain(2), *rest)

    monkeypatch.setattr(build_scene, "perspective_of", leaky)
