"""Stepping through a game."""

import pytest

from tests.sweeps import swept
from tests.tui.tables import OpenTable, Room, advance, dealt, press
from tui.games.registry import GAMES
from tui.match.match import Timeline
from tui.match.settings import Settings
from tui.table.replay import ReplayController

each_game = pytest.mark.parametrize("game", GAMES)


def replayed(game):
    match, room = advance(dealt(game), lambda match: False), Room(Settings())
    return match, OpenTable(ReplayController(match, GAMES[game].presenter(), room, room), game, room)


@each_game
def test_each_moment_has_the_state_that_the_game_had(game):
    match, states = dealt(game), {}
    advance(match, lambda match: states.update({len(match.record.moves): match.state}))
    timeline = Timeline(match)
    assert len(states) > 40
    assert all(timeline.state(moment) == state for moment, state in states.items())


@swept("game", *GAMES)
def test_going_back_shows_what_going_forward_did(game):
    match, replay = replayed(game)
    forward = [press(replay)]
    while replay.controller.moment < len(match.record.moves):
        forward.append(press(replay, "right"))
    assert len(set(forward)) == len(forward) > 40
    assert press(replay, "right") == forward[-1]
    assert [press(replay, "left") for _ in forward[1:]] == forward[-2::-1]


def test_up_and_down_go_by_rounds():
    _, replay = replayed("oriflamme")
    assert "Round 3 of 6" in press(replay, "down", "down")
    assert "Round 2 of 6" in press(replay, "right", "up", "up")
    assert "Game over" in press(replay, "end")


@each_game
def test_a_finished_game_shows_any_seat_or_all_without_asking(game):
    _, replay = replayed(game)
    for keys, seats in ((["3"], [1]), (["5"], [0, 1, 2]), (["1"], [])):
        press(replay, "down", "view", *keys, "confirm")
        assert list(replay.scene.perspective.views) == seats
