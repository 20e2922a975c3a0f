"""What the table sees of a bot's delay depends on public facts alone."""

import threading
from random import Random
from types import SimpleNamespace

import pytest

from tests.laws import sample_state
from tests.tui.screen.visitor import synchronous, visit
from tests.tui.tables import advance, at_table, dealt
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.menus.context import Play
from tui.table import table

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
@pytest.mark.parametrize("level", table.DEADLINES)
def test_twin_games_have_the_same_deadline_of_a_second_at_most(game, level, monkeypatch):
    monkeypatch.setattr(table, "time", SimpleNamespace(monotonic=lambda: 0, sleep=lambda seconds: None))
    match, rng = dealt(game, ["Léa", Player("Gaston", level), "Zoé"]), Random(1)
    advance(match, lambda match: match.to_act == 1 and len(match.record.moves) > 3)
    deadlines, states = set(), []
    for _ in range(5):
        turn = at_table(match, 1).table.bot_turn()
        turn.move()
        deadlines.add(turn.wait())
        states.append(match.state)
        match.state = sample_state(match.game, match.game.view(match.state, 0), match.seen_by(0), rng)
        if match.game.is_forced(match.state) or match.to_act != 1:
            break
    assert states[0] != states[-1]
    assert len(deadlines) == 1
    assert deadlines.pop() == table.DEADLINES[level] <= 1


@synchronous
async def test_a_bot_thinks_during_the_narration_and_its_move_waits_for_the_deadline(monkeypatch):
    thought = threading.Event()

    def quick(view, events, rng):
        thought.set()
        return view.legal[0]

    monkeypatch.setattr(GAMES["oriflamme"].rules(), "bot", lambda level, should_stop=None: quick)
    monkeypatch.setitem(table.DEADLINES, "hard", 3600)
    async with visit(Play("oriflamme", [Player("Gaston", "hard"), Player("Léa")], 1, {}), pace="step") as visitor:
        screen = visitor.app.screen
        playing = screen.table.dialogue.controller.table
        turn = playing.bot_turn()
        assert thought.wait(60)
        turn.move()
        assert "Gaston (hard bot) is thinking" in await visitor.press("enter", "x")
        assert visitor.match.record.moves == []
        turn._due = 0
        screen.redraw()
        assert len(visitor.match.record.moves) == 1

        thought.clear()
        await visitor.press("escape", "enter", "enter")
        while visitor.match.to_act != 0:
            await visitor.press("escape", "enter") if screen.table.scene.telling else await visitor.press("enter")
        assert (thought.wait(60), bool(screen.table.scene.telling)) == (True, True)
