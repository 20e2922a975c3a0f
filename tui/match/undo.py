"""Taking moves back, as far as the last moment at which anyone learned something."""

from tui.match.match import Match, Step, planned_move
from tui.match.record import TakeBack


def undo_point(match: Match) -> Step | None:
    """The latest unforced decision of a human that can still be taken back."""
    game, humans = match.game, match.humans
    for step in reversed(match.trail):
        if step.at < seated_at(match):
            break
        is_chosen = game.to_act(step.state) in humans and not game.is_forced(step.state)
        if is_chosen and planned_move(match, step.state, step.at) is None:
            return step
    return None


def seated_at(match: Match) -> int:
    """How many moves had been played when a seat last changed hands. Nobody takes back another's decision."""
    changes = match.record.notes.seat_changes
    return max((change.at for change in changes if bool(change.before.bot) != bool(change.after.bot)), default=0)


def undo_bar(match: Match) -> str:
    """Why there is no undo point."""
    reached = match.trail[0].at if match.trail else len(match.record.moves)
    return "seats" if seated_at(match) > reached else match.undo_bar or "start"


def decider(match: Match, step: Step) -> int:
    """Whose decision an undo point is."""
    seat = match.game.to_act(step.state)
    assert isinstance(seat, int)
    return seat


def take_back(match: Match, step: Step) -> None:
    """Return to an undo point, note it in the record, and save."""
    match.record.notes.takebacks.append(TakeBack(step.at, decider(match, step), match.rewind(step)))
    match.on_change()
