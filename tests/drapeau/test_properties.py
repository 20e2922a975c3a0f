"""What holds throughout seeded random games, at every table size, with the built-in deck and with another."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import drapeau
from drapeau import game
from drapeau.events import Completed, DuelEnded, PermanentLaid, SpecialPlayed, Turned
from drapeau.state import Laid
from tests import laws
from tests.drapeau.table import SETUP

pytestmark = [
    pytest.mark.parametrize("seats", [2, 3, 4, 5, 6]),
    pytest.mark.parametrize("setup", [{}, SETUP], ids=["built-in", "other"]),
]


def collector(rng, moves):
    """Random play hardly ever completes a treasure. Everyone hoarding gold brings final duels and ends."""
    gold = [move for move in moves if move.card.startswith("gold-")]
    if gold and gold[0].verb == "take":
        return rng.choice(gold)
    return rng.choice([move for move in moves if move not in gold] or moves)


def random_game(seats, setup, seed, most_moves):
    return laws.random_game(game, seats, seed, setup, most_moves, collector)


def test_cards_are_conserved_and_limits_kept(seats, setup):
    for seed in range(2):
        for moment in random_game(seats, setup, seed, 600):
            state = moment.state
            down = [laid.card for each in state.laid for laid in each if not laid.up]
            adventure = sum([*state.hands, *state.permanents], (*state.adventure_pile, *state.discard, *down))
            assert sorted(adventure) == sorted(state.deck.adventure_cards())
            treasure = sum(state.holds, state.treasure_pile + state.island)
            assert sorted(treasure) == sorted(state.deck.treasure_cards(seats))
            assert max(map(len, state.permanents)) <= 3
            if state.step not in ("jettison", "give", "luck-treasure"):
                assert max(map(len, state.holds)) <= 4


def test_there_is_a_legal_move_until_the_end(seats, setup):
    for seed in range(2):
        for moment in random_game(seats, setup, seed, 600):
            laws.assert_a_legal_move_until_the_end(game, moment.state)


def test_a_record_replays_to_the_same_state_and_events_at_its_end(seats, setup):
    *_, end = random_game(seats, setup, 0, 20_000)
    (winner,) = game.winners(end.state)
    assert len({card[:-2] for card in end.state.holds[winner]}) == 1
    assert laws.replay(drapeau, end.start, end.moves, setup) == (end.state, end.events)
    laws.assert_a_legal_move_until_the_end(game, end.state)
    laws.assert_the_table_acts_on_public_facts(game, end.events, seats)


def test_the_position_at_the_start_of_a_turn_loads_as_the_same_game(seats, setup):
    for moment in random_game(seats, setup, 0, 200):
        if moment.state.step == "draw":
            written = drapeau.position(moment.state)
            loaded = drapeau.load(written, setup=setup)
            assert drapeau.position(loaded) == written
            assert (loaded.adventure_pile, loaded.treasure_pile) == (
                moment.state.adventure_pile,
                moment.state.treasure_pile,
            )


def test_play_never_changes_the_state_it_is_given(seats, setup):
    for moment in random_game(seats, setup, 0, 300):
        laws.assert_play_changes_nothing_it_is_given(drapeau, moment.state)


def reshuffled(state, viewer, rng):
    """The state with every card that the viewer cannot see now dealt again, whatever they once saw."""
    others = [seat for seat in range(len(state.pirates)) if seat != viewer]
    looking = state.transfer.source if state.step == "take" and state.seat == viewer else None
    holds = [seat for seat in others if seat != looking]
    island = () if looking == "island" else state.island
    down = [laid.card for seat in others for laid in state.laid[seat] if not laid.up]
    adventure = [*state.adventure_pile, *down, *(card for seat in others for card in state.hands[seat])]
    treasure = [*state.treasure_pile, *island, *(card for seat in holds for card in state.holds[seat])]
    rng.shuffle(adventure)
    rng.shuffle(treasure)

    def again(cards, pile):
        return tuple(sorted(pile.pop() for _ in cards))

    twin = game.copy(state)
    for seat in others:
        twin.hands[seat] = again(state.hands[seat], adventure)
        twin.laid[seat] = tuple(laid if laid.up else Laid(adventure.pop()) for laid in state.laid[seat])
    for seat in holds:
        twin.holds[seat] = again(state.holds[seat], treasure)
    twin.island = again(island, treasure) or state.island
    return replace(twin, adventure_pile=tuple(sorted(adventure)), treasure_pile=tuple(sorted(treasure)))


def test_a_view_and_the_curtain_do_not_depend_on_the_cards_out_of_sight(seats, setup):
    rng = Random(seats)
    for moment in random_game(seats, setup, 0, 600):
        viewer = rng.choice([None, *range(seats)])
        twin = reshuffled(moment.state, viewer, rng)
        assert laws.known_to(game, viewer, twin, []) == laws.known_to(game, viewer, moment.state, [])


def redealt(moment, viewer, rng, setup):
    """The same record, with the cards that the viewer has never seen swapped among themselves.

    Who has seen what is worked out here from the moves and the rules' text, and not from `redact`.
    """
    state = drapeau.load(moment.start, setup=setup)
    seen = set()
    for move in [*moment.moves, None]:
        seen.update(state.discard, *state.permanents)
        if viewer is not None:
            seen.update(state.hands[viewer], state.holds[viewer])
        if game.to_act(state) == viewer is not None and state.step == "take":
            seen.update(move.card for move in game.legal_moves(state))
        if move and move.verb == "play" and state.turn == viewer and state.deck.cards[move.card].effect == "see-holds":
            seen.update(*state.holds)
        if move:
            state = drapeau.play(state, move)[0]
    for event in moment.events:  # Shown to all, if only for the length of a move.
        if isinstance(event, Completed):
            seen.update(f"{event.treasure}-{part}" for part in range(1, 5))
        elif isinstance(event, DuelEnded):
            seen.update(event.cards or ())
        elif isinstance(event, SpecialPlayed | PermanentLaid | Turned):
            seen.add(event.card)
    groups = {0: [card for card in state.deck.treasure_cards(len(state.pirates)) if card not in seen]}
    for card, copies in Counter(state.deck.adventure_cards()).items():
        groups.setdefault(copies, []).extend([card] * (card not in seen))
    swap = {a: b for cards in groups.values() for a, b in zip(cards, rng.sample(cards, len(cards)), strict=True)}
    ships = [
        ship | {key: [swap.get(card, card) for card in ship[key]] for key in ("hand", "hold")}
        for ship in moment.start["ships"]
    ]
    return moment.start | {"ships": ships}, [
        replace(move, card=swap.get(move.card, move.card)) for move in moment.moves
    ]


def test_dealing_again_what_a_seat_has_never_seen_changes_nothing_that_it_knows(seats, setup):
    rng, twins, different = Random(seats), 0, 0
    for seed in range(3):
        for moment in random_game(seats, setup, seed, 80):
            if rng.random() < 0.2:
                viewer = rng.choice([None, *range(seats)])
                twin = laws.replay(drapeau, *redealt(moment, viewer, rng, setup), setup)
                assert laws.known_to(game, viewer, *twin) == laws.known_to(game, viewer, moment.state, moment.events)
                twins, different = twins + 1, different + (twin[0] != moment.state)
    assert different > 0.8 * twins


def test_an_imagined_state_gives_the_same_view(seats, setup):
    rng = Random(seats)
    for moment in random_game(seats, setup, 0, 120):
        seat = rng.randrange(seats)
        view = game.view(moment.state, seat)
        imagined = game.imagine(view, [game.redact(event, seat) for event in moment.events], rng)
        assert game.view(imagined, seat) == view
