"""Checks and secret-swapping for random games of Drapeau Noir, whatever the deck."""

from collections import Counter

from msgspec.structs import replace

import drapeau
from drapeau import game
from drapeau.events import Completed, DuelEnded, HandSeen, Looked, PermanentLaid, SpecialPlayed, Turned
from drapeau.state import Laid, perk


def collector(rng, moves):
    """Random play hardly ever completes a treasure. Everyone hoarding gold brings final duels and ends."""
    gold = [move for move in moves if move.card.startswith("gold-")]
    if gold and gold[0].verb == "take":
        return rng.choice(gold)
    return rng.choice([move for move in moves if move not in gold] or moves)


def assert_cards_and_limits(state):
    down = [laid.card for each in state.laid for laid in each if not laid.up]
    adventure = sum([*state.hands, *state.permanents], (*state.adventure_pile, *state.discard, *down))
    assert sorted(adventure) == sorted(state.deck.adventure_cards())
    treasure = sum(state.holds, state.treasure_pile + state.island)
    assert sorted(treasure) == sorted(state.deck.treasure_cards(len(state.pirates)))
    assert sum(chore == "task" for chore, _ in state.agenda) == len(state.tasks)
    if state.step not in ("jettison", "give", "luck-treasure", "pick-permanent"):
        for seat in range(len(state.pirates)):
            assert len(state.permanents[seat]) <= perk(state, seat, "permanents")
            assert len(state.holds[seat]) <= perk(state, seat, "hold")


def reshuffled(state, viewer, rng):
    """The state with every card that the viewer cannot see now dealt again, whatever they once saw."""
    others = [seat for seat in range(len(state.pirates)) if seat != viewer]
    looking = state.transfer.source if state.step == "take" and state.seat == viewer else None
    holds = [seat for seat in others if seat != looking]
    prying = state.card_transfer.source if state.step == "pick-card" and state.seat == viewer else None
    others = [seat for seat in others if seat != prying]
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
    places, picked = twin.holds if state.transfer else twin.hands, Counter()
    twin.passing = ()
    for seat, card in state.passing:
        twin.passing += ((seat, card if seat == viewer else places[seat][picked[seat]]),)
        picked[seat] += 1
    return replace(twin, adventure_pile=tuple(sorted(adventure)), treasure_pile=tuple(sorted(treasure)))


def _swapped(moment, viewer, rng, setup):
    """The same record, with the cards that the viewer has never seen swapped among themselves.

    Who has seen what is worked out here from the states and from whom each look was for, and not from `redact`.
    """
    state = drapeau.load(moment.start, setup=setup)
    seen = set()
    for move in [*moment.moves, None]:
        seen.update(state.discard, *state.permanents)
        if viewer is not None:
            seen.update(state.hands[viewer], state.holds[viewer])
        if game.to_act(state) == viewer is not None and state.step == "take":
            seen.update(move.card for move in game.legal_moves(state))
        if move:
            state = drapeau.play(state, move)[0]
    for event in moment.events:  # Shown to all, if only for the length of a move.
        if isinstance(event, Completed):
            seen.update(f"{event.treasure}-{part}" for part in range(1, 5))
        elif isinstance(event, DuelEnded):
            seen.update(event.cards or ())
        elif isinstance(event, SpecialPlayed | PermanentLaid | Turned):
            seen.add(event.card)
        elif isinstance(event, Looked | HandSeen) and event.seat == viewer:
            seen.update(event.cards)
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


def redealt(moment, viewer, rng, setup):
    """A twin record. A swap that happens to complete a treasure is no twin, since everyone is shown that."""
    shown = [event for event in moment.events if isinstance(event, Completed)]
    while True:
        start, moves = _swapped(moment, viewer, rng, setup)
        state, completed = drapeau.load(start, setup=setup), []
        for move in moves:
            state, events = drapeau.play(state, move)
            completed += [event for event in events if isinstance(event, Completed)]
            if completed != shown[: len(completed)]:
                break
        else:
            return start, moves
