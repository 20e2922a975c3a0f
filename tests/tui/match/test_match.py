import pytest
from msgspec.structs import replace

from tests.tui.match.samples import EN, FIXTURES, dealt, play_on, played, position
from tui.games.registry import GAMES
from tui.match.match import BadMove, Match
from tui.match.record import Notes
from tui.match.record_files import read_match
from tui.text.problems import Problem

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_the_seed_alone_decides_the_deal(game):
    assert position(dealt(game, seed=1)) == position(dealt(game, seed=1)) != position(dealt(game, seed=2))


def test_a_deal_for_too_many_says_why():
    with pytest.raises(Problem) as caught:
        dealt("oriflamme", seats=6)
    assert "2 to 5 families, not 6" in caught.value.word(EN)


@each_game
def test_a_record_replays_to_the_same_state_and_journal(game):
    match = played(game, 150)
    again = Match(match.game, replace(match.record, notes=Notes()))
    assert (again.state, again.events, again.marks) == (match.state, match.events, match.marks)
    assert (again.trail, again.undo_bar) == (match.trail, match.undo_bar)


def test_a_move_is_in_the_record_when_it_is_saved_and_before_it_is_shown():
    match, saved = dealt(), []
    match.on_change = lambda: saved.append(list(match.record.moves))
    move = match.game.legal_moves(match.state)[0]
    frames = match.play(move)
    assert saved == [[str(move)]]
    assert [frame.index for frame in frames] == list(range(match.marks[0], len(match.events)))


@pytest.mark.parametrize(("game", "move"), [("oriflamme", "reveal"), ("drapeau", "flee")])
def test_an_illegal_move_changes_and_saves_nothing(game, move):
    match, fresh = dealt(game), dealt(game)
    match.on_change = pytest.fail
    with pytest.raises(ValueError, match="expected-"):
        match.play(match.game.parse(move))
    assert (match.state, match.events, match.record) == (fresh.state, fresh.events, fresh.record)


@each_game
def test_a_state_that_a_caller_holds_never_changes(game):
    match = played(game, 5)
    held, before = match.state, position(match)
    play_on(match, 20)
    assert match.game.position(held) == before


def test_an_illegal_move_in_a_record_is_numbered_from_one():
    match = played(moves=2)
    match.record.moves.append("wait")
    with pytest.raises(BadMove) as caught:
        Match(match.game, match.record)
    assert caught.value.number == 3
    assert caught.value.word(EN) == "move 3 (“wait”): A card must be placed now."


def test_a_record_without_notes_has_each_seat_last_look_at_its_last_private_move():
    match = played(moves=2)
    assert Match(match.game, replace(match.record, notes=Notes())).record.notes.looked == [1, 2, -1]


def test_a_blind_move_is_recorded_by_its_real_card():
    match = read_match(FIXTURES / "drapeau-1.json", GAMES)
    match.play(match.game.parse("flip #2"))
    assert match.record.moves[-1] == "flip barter"
    assert match.record.notes.blind[len(match.record.moves)] == "flip #2"


@pytest.mark.parametrize("note", ["flip #9", "nonsense", "keep"])
def test_a_blind_note_that_does_not_fit_its_move_is_ignored(note):
    match = read_match(FIXTURES / "drapeau-1.json", GAMES)
    assert position(Match(match.game, replace(match.record, notes=Notes(blind={54: note})))) == position(match)
