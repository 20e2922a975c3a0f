"""Which moves are legal, and why the others are not."""

from collections.abc import Sequence

from drapeau import actions, boarding, supply, turn
from drapeau.errors import IllegalMoveError
from drapeau.moves import BARE, Move, Verb
from drapeau.state import Laid, State, Step

_FIXED: dict[Step, tuple[Move, ...]] = {
    "claim": (BARE["claim higher"], BARE["claim lower"]),
    "call": (BARE["call true"], BARE["call false"]),
    "flight": (BARE["fight"], BARE["flee"]),
    "rally": (BARE["join attacker"], BARE["join defender"], BARE["abstain"]),
    "busy": (),
    "over": (),
}
_CARD_VERBS: dict[Step, Verb] = {
    "take": "take",
    "give": "give",
    "jettison": "jettison",
    "commit": "commit",
    "muster": "commit",
    "combat": "flip",
    "luck-card": "luck",
    "luck-treasure": "luck",
}


def legal_moves(state: State) -> Sequence[Move]:
    """Every legal move, once, those of chance included; none when the game is over."""
    step = state.step
    if step == "draw":
        return turn.legal_draws(state)
    if step == "act":
        return actions.legal_actions(state)
    if step == "loot":
        return [*boarding.loot_moves(state, state.seat), BARE["loot nothing"]]
    if step in _FIXED:
        return _FIXED[step]
    verb = _CARD_VERBS[step]
    moves = [Move(verb, card) for card in dict.fromkeys(cards_on_offer(state))]
    if step == "muster":
        moves.append(BARE["ready"])
    elif step == "combat":
        moves.append(BARE["keep"])
    return moves


def cards_on_offer(state: State) -> Sequence[str]:
    """When the next move names a card: every copy that it could name."""
    if state.transfer:
        return supply.treasures_at(state, state.transfer.source)
    if state.step == "luck-card":
        return state.adventure_pile
    if state.step == "combat":
        return [laid.card for laid in state.laid[state.seat] if not laid.up]
    return state.hands[state.seat]


def chances(state: State) -> list[Move]:
    """When chance acts: a move for each copy that it could draw, so that any one of them is a fair pick."""
    return [Move("luck", card) for card in cards_on_offer(state)] if state.step.startswith("luck") else []


def resolve(state: State, move: Move) -> Move:
    """Name the card behind a blind `flip #2`. Any other move is unchanged."""
    laid = state.laid[state.seat]
    if move.verb == "flip" and not move.card and 0 < move.number <= len(laid):
        return Move("flip", laid[move.number - 1].card, number=move.number)
    return move


def check(state: State, move: Move) -> None:
    """Raise `IllegalMoveError`, with the reason, unless the move is legal."""
    if reason := why_not(state, move):
        raise IllegalMoveError(reason, move=str(move))


def why_not(state: State, move: Move) -> str | None:
    """Why a move is illegal; `None` if it is legal."""
    step = state.step
    if move.number and move.verb == "flip" and step == "combat":
        turnable = state.laid[state.seat][move.number - 1 : move.number] == (Laid(move.card),)
        return None if turnable else "not-on-offer"
    if move in legal_moves(state):
        return None
    if step == "over":
        return "game-over"
    if step == "draw" and move in turn.DRAWS:
        return turn.why_not_draw(state, move)
    if step == "act" and move.verb in ("lay", "play", "duel", "board"):
        return _why_not_act(state, move)
    if step == "loot" and move.verb == "loot treasure":
        return "target-no-treasure"
    if step == "loot" and move.verb == "loot permanent":
        return "no-such-permanent" if supply.has_room(state, state.seat) else "no-room"
    if move.verb == _CARD_VERBS.get(step):
        return "not-in-hand" if move.verb == "commit" else "not-on-offer"
    return f"expected-{step}"


def _why_not_act(state: State, move: Move) -> str:
    target = move.seat
    if target is not None and (target == state.turn or not 0 <= target < len(state.pirates)):
        return "bad-target"
    if target is not None and move.verb in ("duel", "board"):
        return (actions.why_not_duel if move.verb == "duel" else actions.why_not_board)(state, target) or "bad-target"
    if move.card not in state.hands[state.turn]:
        return "not-in-hand"
    if move.verb == "lay":
        return actions.why_not_lay(state, move.card) or "bad-target"
    effect = state.deck.cards[move.card].effect
    if effect is None:
        return "not-a-special"
    if reason := actions.why_not_play(state, effect):
        return reason
    if effect not in actions.AT_A_PIRATE | actions.AT_A_PERMANENT:
        return "takes-no-target"
    if target is None:
        return "needs-target"
    fault = "no-such-permanent" if effect in actions.AT_A_PERMANENT else "bad-target"
    return actions.why_not_aim(state, effect, target) or fault
