"""The other pirates, as a search imagines them: they know only what they could have seen, and act on that."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from drapeau.bots.habits import choose
from drapeau.bots.odds import Odds
from drapeau.bots.profile import profile_of
from drapeau.bots.reading import Reading, recall
from drapeau.events import Completed, Event, Looked, TreasureMoved, redact
from drapeau.legality import legal_moves
from drapeau.state import Laid, State, added, without
from drapeau.strength import stances
from drapeau.views import View


class Rivals:
    """The others at one seat's decision."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        table = view.table
        self._view, self._profile = view, profile_of(table.deck)
        self._odds = Odds(self._profile, [*table.discard, *[card for ship in table.ships for card in ship.permanents]])
        told = [event for event in events if type(event) in (TreasureMoved, Looked, Completed)]
        self._told = [[redact(event, seat) for event in told] for seat in range(len(table.ships))]
        self._readings: dict[tuple[int, tuple[str, ...]], Reading] = {}

    def reading(self, seat: int, hold: tuple[str, ...]) -> Reading:
        """What a rival makes of the table, from a hold dealt to them and the events that both pirates saw."""
        if (seat, hold) not in self._readings:
            view = replace(self._view, seat=seat, hold=hold, looking_at=())
            self._readings[seat, hold] = recall(view, self._told[seat], self._profile, self._odds)
        return self._readings[seat, hold]

    def arm(self, state: State, rng: Random) -> None:
        """Their face-down cards were chosen, and are not any cards of a hand dealt at random."""
        me = self._view.seat
        if state.duel and not state.duel.decided:
            seat = state.duel.attacker + state.duel.defender - me
            if state.laid[seat]:
                self._commit_again(state, seat, rng)
        for stance in stances(state.boarding) if state.boarding else ():
            laid = state.laid[stance.seat]
            down = [each.card for each in laid if not each.up]
            if down and stance.seat != me:
                cards = sorted([*state.hands[stance.seat], *down], key=self._profile.punches(stance)[0].__getitem__)
                state.laid[stance.seat] = tuple([each if each.up else Laid(cards.pop()) for each in laid])
                state.hands[stance.seat] = tuple(sorted(cards))

    def _commit_again(self, state: State, seat: int, rng: Random) -> None:
        state.hands[seat], state.laid[seat] = added(state.hands[seat], state.laid[seat][0].card), ()
        asked = replace(state, step="commit", seat=seat)
        card = choose(asked, legal_moves(asked), self.reading(seat, state.holds[seat]), rng).card
        state.hands[seat], state.laid[seat] = without(state.hands[seat], card), (Laid(card),)
