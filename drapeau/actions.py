"""The action step: what each action and effect needs, and what it does."""

from drapeau import boarding, duel, supply
from drapeau.cards import Effect
from drapeau.events import FlagMoved, Log, Looked, Passed, PermanentLaid, SpecialPlayed
from drapeau.moves import BARE, Move
from drapeau.state import State, without

AT_A_PIRATE: frozenset[Effect] = frozenset({"sink-treasure", "swap-treasure", "board-by-surprise"})
AT_A_PERMANENT: frozenset[Effect] = frozenset({"destroy-permanent", "steal-permanent"})


def legal_actions(state: State) -> list[Move]:
    seat, cards = state.turn, state.deck.cards
    others = [other for other in range(len(state.pirates)) if other != seat]
    moves = [BARE["pass"]]
    for card in dict.fromkeys(state.hands[seat]):
        effect = cards[card].effect
        if effect is None:
            if not why_not_lay(state, card):
                moves.append(Move("lay", card))
        elif why_not_play(state, effect):
            continue
        elif effect in AT_A_PIRATE:
            moves += [Move("play", card, other) for other in others if not why_not_aim(state, effect, other)]
        elif effect in AT_A_PERMANENT:
            for other in others:
                moves += [Move("play", card, other, each) for each in dict.fromkeys(state.permanents[other])]
        else:
            moves.append(Move("play", card))
    for other in others:
        if not why_not_duel(state, other):
            moves.append(Move("duel", "", other))
        if not why_not_board(state, other):
            moves.append(Move("board", "", other))
    return moves


def why_not_lay(state: State, card: str) -> str | None:
    if state.deck.cards[card].kind != "permanent":
        return "not-a-permanent"
    return None if supply.has_room(state, state.turn) else "no-room"


def why_not_duel(state: State, defender: int) -> str | None:
    if not state.hands[state.turn]:
        return "empty-hand"
    return None if state.holds[defender] else "target-no-treasure"


def why_not_board(state: State, defender: int) -> str | None:
    return None if state.holds[defender] or state.permanents[defender] else "nothing-to-loot"


def why_not_play(state: State, effect: Effect) -> str | None:
    """What an effect lacks, whatever its target."""
    if effect == "search-island" and not state.island:
        return "island-empty"
    if effect == "seize-flag" and state.flag == state.turn:
        return "holds-flag"
    if effect == "swap-treasure" and not state.holds[state.turn]:
        return "own-hold-empty"
    if effect == "steal-permanent" and not supply.has_room(state, state.turn):
        return "no-room"
    return None


def why_not_aim(state: State, effect: Effect, target: int) -> str | None:
    """What another pirate lacks, as the target of an effect."""
    if effect == "board-by-surprise":
        return why_not_board(state, target)
    if effect in AT_A_PERMANENT:
        return None if state.permanents[target] else "target-no-permanent"
    return None if state.holds[target] else "target-no-treasure"


def act(state: State, move: Move, log: Log) -> None:
    seat, verb = state.turn, move.verb
    state.agenda = (("finish", seat),)
    if verb == "pass":
        log(Passed(seat))
    elif verb == "lay":
        state.hands[seat] = without(state.hands[seat], move.card)
        state.permanents[seat] += (move.card,)
        log(PermanentLaid(seat, move.card))
    elif verb == "play":
        state.hands[seat] = without(state.hands[seat], move.card)
        state.discard += (move.card,)
        log(SpecialPlayed(seat, move.card, move.seat))
        effect = state.deck.cards[move.card].effect
        if move.seat is None:
            _take_effect(state, effect, log)
        else:
            _take_effect_at(state, effect, move.seat, move.permanent, log)
    elif move.seat is not None:
        (duel.begin if verb == "duel" else boarding.begin)(state, move.seat, log)


def _take_effect(state: State, effect: Effect | None, log: Log) -> None:
    seat = state.turn
    if effect == "see-holds":
        for other, hold in enumerate(state.holds):
            if other != seat:
                log(Looked(seat, other, hold))
    elif effect == "draw-three":
        supply.draw_cards(state, seat, 3, log)
    elif effect == "search-island":
        supply.take_by_choice(state, "island", seat, "search", log)
    elif effect == "seize-flag":
        holder, state.flag = state.flag, seat
        log(FlagMoved(holder, seat, True))


def _take_effect_at(state: State, effect: Effect | None, target: int, permanent: str, log: Log) -> None:
    if effect == "sink-treasure":
        supply.take_at_random(state, target, "island", "sunk")
    elif effect == "swap-treasure":
        state.agenda = (("give", target), *state.agenda)
        supply.take_by_choice(state, target, state.turn, "swap", log)
    elif effect == "board-by-surprise":
        boarding.begin(state, target, log, surprise=True)
    else:
        supply.take_permanent(state, target, permanent, "stolen" if effect == "steal-permanent" else "destroyed", log)
