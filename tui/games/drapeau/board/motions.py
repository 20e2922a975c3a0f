"""How long each event moves for. Only a surprise takes longer than a routine step."""

from drapeau import events
from tui.drawing.animation import Motion
from tui.games.drapeau.board.duel_stage import VERDICT_AT
from tui.games.drapeau.board.laid import TURNED_AT
from tui.games.drapeau.text.lookups import DrapeauPerspective


def motion(event: events.Event, perspective: DrapeauPerspective) -> Motion | None:
    match event:
        case events.DuelEnded(cards=tuple()):
            return Motion(1.2, words_at=VERDICT_AT)
        case events.Turned():
            return Motion(0.8, words_at=TURNED_AT)
        case events.Completed():
            return Motion(1.0, words_at=0.6)
        case events.SpecialPlayed():
            return Motion(0.5, words_at=0.5)
        case events.Drew(card=str()):
            return Motion(words_at=0.5)
        case events.BoardingBegan() | events.BoardingEnded() | events.FlightChosen(flees=True):
            return Motion(0.5)
        case events.TreasureMoved(source="pile", card=None) | events.Drawing(count=0) | events.Rallied(side=None):
            return None
        case events.TreasureMoved() | events.PermanentLost() | events.FlagMoved():
            return Motion(0.4)
        case events.Drawing() | events.PermanentLaid() | events.CardMoved() | events.Reshuffled() | events.SentBack():
            return Motion()
        case events.DuelBegan() | events.Committed() | events.Rallied() | events.CombatBegan() | events.Cancelled():
            return Motion()
        case events.Guarded() | events.Stalled():
            return Motion()
    return None
