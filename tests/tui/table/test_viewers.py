"""One table, with a viewer for each seat and a public one, all alive at once."""

import gc
from random import Random
from types import FunctionType, ModuleType

import pytest

from oriflamme.boxes import BOXES
from tests.tui.evenings import kind_of
from tests.tui.tables import NAMES, OpenTable, as_played, dealt, press, seated
from tests.tui.twins import picture, twin_of
from tui.games.registry import GAMES
from tui.match.match import Match, thought
from tui.match.record import Record
from tui.match.record_files import record_text
from tui.table.game import GameController
from tui.table.prompts import Command, Peek, Play, Resign, TakeBack, routes
from tui.table.table import Refused, Table
from tui.table.viewer import SeatViewer

SETUPS = {"oriflamme": {"cards": sorted(BOXES["ablaze"])}, "drapeau": as_played("drapeau")}
each_game = pytest.mark.parametrize("game", GAMES)


def screens(game, seed=1):
    """The public one, then each seat's."""
    public = seated(dealt(game, NAMES[:3], seed, SETUPS[game]), seed)
    table, room, presenter = public.viewer.table, public.host, GAMES[game].presenter()
    own = [OpenTable(GameController(SeatViewer(table, seat), presenter, room, room), game, room) for seat in range(3)]
    return [public, *own]


def decisions(everyone):
    """Yields the deciding seat's screen and its move, which is then played there."""
    table = everyone[0].viewer.table
    while not table.match.is_over:
        for screen in everyone:
            screen.show()
        decider, move = everyone[1 + table.match.to_act], thought(table.match, "easy", table.seed)()
        yield decider, move
        decider.controller.handle(Play(table.decision, move))


@each_game
def test_each_viewer_sees_its_own_secrets_alone_and_no_curtain_falls(game):
    rng, compared, differing = Random(1), set(), 0
    public, *own = everyone = screens(game)
    for decider, _ in decisions(everyone):
        assert [list(screen.scene.perspective.views) for screen in everyone] == [[], [0], [1], [2]]
        assert [screen.scene.curtain for screen in everyone] == [None] * 4
        assert [screen for screen in own if screen.scene.prompt] == [decider]
        assert bool(public.scene.prompt) != decider.viewer.match.game.is_private(decider.viewer.match.state)
        for screen in everyone:
            if (kind := (screen.viewer.device, kind_of(screen))) not in compared:
                compared.add(kind)
                twin = twin_of(screen, rng)
                differing += twin.viewer.match.state != screen.viewer.match.state
                assert picture(twin) == picture(screen)
                assert press(twin, "journal") == press(screen, "journal")
    assert differing > 15
    for screen in everyone:
        screen.show()
        assert screen.scene.results


@each_game
def test_an_action_from_the_wrong_viewer_or_for_a_past_decision_is_refused_and_changes_nothing(game):
    public, *_ = everyone = screens(game)
    table, refused = public.viewer.table, 0
    for decider, move in decisions(everyone):
        before = record_text(table.match), table.decision, [screen.viewer.stage for screen in everyone]
        strangers = [screen for screen in everyone if not screen.scene.prompt]
        wrong = [(screen, Play(table.decision, move)) for screen in strangers]
        wrong += [(screen, Play(table.decision - 1, move)) for screen in everyone]
        wrong += [(public, TakeBack(table.decision - 1)), (public, Peek(decider.viewer.device))]
        wrong += [(decider, each) for each in (TakeBack(table.decision), Resign(0), Peek(1), Command.STOP)]
        for screen, action in wrong:
            with pytest.raises(Refused):
                screen.controller.handle(action)
        refused += len(wrong)
        assert (record_text(table.match), table.decision, [screen.viewer.stage for screen in everyone]) == before
    assert refused > 300


def reachable(root):
    """All that an object holds, closures included, short of the program's own modules and classes."""
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, ModuleType | type):
            found[id(each)] = each
            is_function = isinstance(each, FunctionType)
            waiting += [each.__closure__, each.__defaults__] if is_function else gc.get_referents(each)
    return found.values()


@each_game
def test_a_scene_is_plain_data_with_no_way_back_to_the_match_and_asking_for_it_changes_nothing(game):
    everyone, seen = screens(game), set()
    match = everyone[0].viewer.match
    assert match in reachable(everyone[0].controller)
    for decider, _ in decisions(everyone):
        if (kind := kind_of(decider)) not in seen:
            seen.add(kind)
            before = record_text(match)
            for screen in everyone:
                scene, seat = screen.controller.scene(), screen.viewer.device
                assert (scene, record_text(match)) == (screen.scene, before)
                secrets = {id(event) for event in match.events if event != match.game.redact(event, seat)}
                held = reachable([scene, list(routes(scene.prompt)) if scene.prompt else ()])
                forbidden = Match | Record | Table | type(match.state)
                assert [each for each in held if isinstance(each, forbidden) or id(each) in secrets] == []
    assert len(seen) >= 3
