"""Random games of any ten cards, and twins of them that differ only in secrets."""

from random import Random

from hypothesis import strategies as st

from oriflamme import game
from oriflamme.boxes import BOXES, CHOOSABLE
from oriflamme.events import Placed, Swapped
from oriflamme.moves import Place, Swap
from oriflamme.views import unseen
from tests import laws

ANY_TEN = st.sampled_from(list(BOXES.values())) | st.integers(0, 10**6).map(lambda n: Random(n).sample(CHOOSABLE, 10))
SETUPS = st.fixed_dictionaries(
    {"cards": ANY_TEN, "options": st.fixed_dictionaries(dict.fromkeys(game.OPTIONS, st.booleans()))}
)
GAMES = st.tuples(st.sampled_from(game.SEATS), st.integers(0, 10**6), SETUPS)
"""Arguments for `moments`."""


def moments(seats, seed, setup):
    return laws.random_game(game, seats, seed, setup)


def redealt(moment, viewer, rng):
    """The same record, with each other family's cards that were never shown swapped among themselves."""
    table, swaps = game.public_view(moment.state), []
    for seat in range(len(table.influence)):
        hidden = [card for card in unseen(table, seat) if seat != viewer and (seat, card) not in table.not_aside]
        swaps.append(dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True)))
    hands = [[swaps[seat].get(card, card) for card in hand] for seat, hand in enumerate(moment.start["hands"])]
    placers = (event.seat for event in moment.events if isinstance(event, Placed | Swapped))

    def renamed(move):
        if not isinstance(move, Place | Swap) or move.card == "twin":
            return move
        card = swaps[next(placers)].get(move.card, move.card)
        return Swap(card) if isinstance(move, Swap) else Place(card, move.where)

    return moment.start | {"hands": hands}, [renamed(move) for move in moment.moves]
