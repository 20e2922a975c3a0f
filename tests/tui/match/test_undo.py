import pytest
from msgspec.structs import replace

from tests.tui.match.samples import dealt, play_on, played
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Notes, TakeBack, Viewing
from tui.match.undo import decider, take_back, undo_point


def play(match, *moves):
    for move in moves:
        match.play(match.game.parse(move))
    return match


def test_there_is_nothing_to_undo_at_the_start():
    assert undo_point(dealt()) is None


def test_a_placement_is_taken_back_noted_and_saved():
    match, before, saves = played(moves=2), played(moves=1), []
    last = match.record.moves[-1]
    match.on_change = lambda: saves.append(list(match.record.notes.takebacks))
    take_back(match, undo_point(match))
    assert (match.state, match.events, match.record.moves) == (before.state, before.events, before.record.moves)
    assert saves == [[TakeBack(at=1, seat=1, moves=[last])]]


def test_a_wait_can_be_taken_back_and_a_reveal_cannot():
    assert undo_point(play(played(moves=3), "wait")).at == 3
    match = play(played(moves=3), "reveal")
    assert (undo_point(match), match.undo_bar) == (None, "reveal")


def test_a_card_once_drawn_stays_drawn():
    match = play_on(play(dealt("drapeau"), "draw adventure"), 1)
    assert (undo_point(match), match.undo_bar) == (None, "draw")


def test_undo_goes_back_past_bots_to_a_human():
    match = play_on(
        Match.deal(GAMES["oriflamme"].rules(), [Player("Léa"), Player("A", "easy"), Player("B", "easy")], 1), 3
    )
    step = undo_point(match)
    assert (step.at, decider(match, step)) == (0, 0)


def test_notes_never_point_past_the_end():
    match = played(moves=3)
    notes = match.record.notes
    notes.looked, notes.viewings = [1, 2, 3], [Viewing(3, None)]
    take_back(match, undo_point(match))
    take_back(match, undo_point(match))
    assert notes.looked == [1, 1, 1]
    assert [each.at for each in (*notes.takebacks, *notes.viewings)] == [1, 1, 1]


@pytest.mark.parametrize("game", GAMES)
def test_any_undo_leaves_the_shorter_game_and_unlearns_nothing(game):
    match, undone = dealt(game), 0
    for seed in range(60):
        play_on(match, 3, seed)
        if step := undo_point(match):
            events = list(match.events)
            take_back(match, step)
            undone += 1
            shorter = Match(match.game, replace(match.record, notes=Notes()))
            assert (match.state, match.events, match.trail) == (shorter.state, shorter.events, shorter.trail)
            assert not any(map(match.game.undo_bar, events[len(match.events) :]))
            assert not match.game.is_forced(match.state)
    assert undone > 10
