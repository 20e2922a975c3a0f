"""What the cards do. Each function that ends a card's step leaves the cursor on the slot that steps next."""

from oriflamme.cards import AMBUSH_PAYS, CHARACTERS, ELIMINATION_PAYS, HEIR_PAYS, WASTED_AMBUSH_PAYS, Card
from oriflamme.events import Ambushed, Copied, Discarded, Eliminated, Idled, Log, Paid, Revealed, Shifted, Stole
from oriflamme.moves import Shift, ShiftOnto
from oriflamme.state import Piece, State


def neighbours(state: State) -> list[int]:
    """The indexes of the slots beside the acting card."""
    here = state.cursor
    found = [here - 1] if here else []
    if here + 1 < len(state.line):
        found.append(here + 1)
    return found


def reach(state: State, ability: Card) -> list[int]:
    """The indexes of the slots among which an ability chooses, used from the acting card's slot."""
    line = state.line
    if ability == "archer":
        return [0, len(line) - 1] if len(line) > 1 else [0]
    if ability == "soldier" or ability == "spy":
        return neighbours(state)
    if ability == "shapeshifter":
        return [i for i in neighbours(state) if line[i][-1].up and line[i][-1].card != "shapeshifter"]
    return [i for i in range(len(line)) if i != state.cursor]


def reveal(state: State, log: Log) -> bool:
    """Turn the acting card over and let it act. True if it then waits for a choice."""
    stack = state.line[state.cursor]
    piece = stack[-1]
    card, seat = piece.card, piece.seat
    taken = 0 if card == "ambush" else piece.points
    state.line[state.cursor] = (*stack[:-1], Piece(card, seat, True, 0))
    state.influence[seat] += taken
    log(Revealed(seat, state.cursor + 1, card, taken, piece.points - taken))
    if card == "ambush" or card == "conspiracy":
        _pay(state, card, WASTED_AMBUSH_PAYS if card == "ambush" else taken, log)
        return False
    return act(state, card, log)


def act(state: State, ability: Card, log: Log) -> bool:
    """Use an ability from the acting card's slot. True if it waits for a choice."""
    piece = state.line[state.cursor][-1]
    if ability == "heir":
        _pay(state, ability, _inheritance(state, piece), log)
    elif ability == "lord":
        _pay(state, ability, _rent(state, piece), log)
    elif reach(state, ability):
        state.step = "copy" if ability == "shapeshifter" else "shift" if ability == "decree" else "target"
        state.seat = piece.seat
        state.ability = ability
        return True
    else:
        log(Idled(piece.seat, state.cursor + 1, piece.card))
        _end_step(state, log)
    return False


def mimic(state: State, index: int, log: Log) -> bool:
    """The Shapeshifter uses a neighbour's ability. True if that waits for a choice."""
    ability = state.line[index][-1].card
    log(Copied(state.seat, state.cursor + 1, index + 1, ability))
    return act(state, ability, log)


def steal(state: State, index: int, log: Log) -> None:
    """The Spy takes from the owner of a card."""
    spy, victim = state.line[state.cursor][-1], state.line[index][-1].seat
    amount = 1 if victim != spy.seat and state.influence[victim] else 0
    state.influence[victim] -= amount
    state.influence[spy.seat] += amount
    log(Stole(spy.seat, state.cursor + 1, spy.card, victim, index + 1, amount))
    _end_step(state, log)


def eliminate(state: State, index: int, log: Log) -> None:
    """The acting card eliminates a top card, which may be itself or an Ambush."""
    here = state.cursor
    attacker, victim = state.line[here][-1], state.line[index][-1]
    seat, gain, hidden = attacker.seat, ELIMINATION_PAYS, not victim.up
    state.influence[seat] += gain
    log(Eliminated(seat, here + 1, attacker.card, victim.seat, index + 1, victim.card, gain, victim.points, hidden))
    ambushed = victim.card == "ambush"
    if ambushed:
        amount = WASTED_AMBUSH_PAYS if victim.seat == seat else AMBUSH_PAYS
        state.influence[victim.seat] += amount
        log(Ambushed(victim.seat, index + 1, seat, amount))
    _throw_out(state, index)
    if index != here:
        _end_step(state, log, ambushed)


def shift(state: State, move: Shift | ShiftOnto, log: Log) -> None:
    """The Royal Decree moves a top card."""
    line, origin = state.line, move.slot - 1
    piece = line[origin][-1]
    if isinstance(move, Shift):
        target = move.gap
        line.insert(target, (piece,))
        origin += target <= origin
        state.cursor += target <= state.cursor
    else:
        target = move.onto - 1
        line[target] = (*line[target], piece)
    if _lift(state, origin) and origin < target:
        target -= 1
    log(Shifted(state.seat, state.cursor + 1, piece.seat, move.slot, target + 1, piece.card if piece.up else None))
    _end_step(state, log)


def _inheritance(state: State, heir: Piece) -> int:
    namesakes = 0
    for stack in state.line:
        top = stack[-1]
        if top.up and top.card == heir.card:
            namesakes += 1
    return HEIR_PAYS if namesakes == 1 else 0


def _rent(state: State, lord: Piece) -> int:
    amount = 1
    for index in neighbours(state):
        stack = state.line[index]
        if stack[-1].seat == lord.seat:
            amount += len(stack) if state.options.lord_counts_covered else 1
    return amount


def _pay(state: State, ability: Card, amount: int, log: Log) -> None:
    piece = state.line[state.cursor][-1]
    state.influence[piece.seat] += amount
    log(Paid(piece.seat, state.cursor + 1, piece.card, ability, amount))
    _end_step(state, log)


def _end_step(state: State, log: Log, ambushed: bool = False) -> None:
    """Move on, or discard the acting card: the cursor then stays, so the card that it covered steps at once."""
    piece = state.line[state.cursor][-1]
    if piece.card in CHARACTERS and not ambushed:
        state.cursor += 1
    else:
        log(Discarded(piece.seat, state.cursor + 1, piece.card, ambushed))
        _throw_out(state, state.cursor)


def _throw_out(state: State, index: int) -> None:
    piece = state.line[index][-1]
    state.out[piece.seat] += (piece.card,)
    _lift(state, index)


def _lift(state: State, index: int) -> bool:
    """Take the top card off a slot. True if the slot is gone with it."""
    stack = state.line[index]
    if len(stack) > 1:
        state.line[index] = stack[:-1]
        return False
    del state.line[index]
    if index < state.cursor:
        state.cursor -= 1
    return True
