"""Which moves are legal, and why the others are not."""

from collections.abc import Sequence
from typing import assert_never

from drapeau import actions, boarding, permanents, supply, turn
from drapeau.cards import treasure_of
from drapeau.errors import IllegalMoveError
from drapeau.moves import BARE, Move, Verb
from drapeau.state import Laid, State, Step

_CLAIMS = (BARE["claim higher"], BARE["claim lower"])
_CALLS = (BARE["call true"], BARE["call false"])
_FLIGHT = (BARE["fight"], BARE["flee"])
_SIDES = (BARE["join attacker"], BARE["join defender"], BARE["abstain"])
_CARD_VERBS: dict[Step, Verb] = {
    "take": "take",
    "give": "give",
    "jettison": "jettison",
    "commit": "commit",
    "muster": "commit",
    "combat": "flip",
    "luck-card": "luck",
    "luck-treasure": "luck",
    "luck-hand": "luck",
    "guard": "block",
}


def legal_moves(state: State) -> Sequence[Move]:
    """Every legal move, once, those of chance included; none when the game is over."""
    step = state.step
    match step:
        case "draw":
            return turn.legal_draws(state)
        case "act":
            return actions.legal_actions(state)
        case "luck-card" | "luck-treasure" | "take" | "give" | "jettison" | "commit":
            return _card_moves(state)
        case "muster":
            return [*_card_moves(state), BARE["ready"]]
        case "combat":
            return [*_card_moves(state), BARE["keep"]]
        case "rally":
            return _SIDES
        case "flight":
            return _FLIGHT
        case "loot":
            return [*boarding.loot_moves(state, state.seat), BARE["loot nothing"]]
        case "claim":
            return _CLAIMS
        case "call":
            return _CALLS
        case "pick-card" | "salvage" | "pick-permanent" | "luck-hand":
            return _card_moves(state)
        case "guard":
            return permanents.legal_answers(state)
        case "busy" | "over":
            return ()
        case _:
            assert_never(step)


def card_verb(state: State) -> Verb | None:
    """The verb of the moves that name a card at this step, if there is one."""
    if state.card_transfer and state.step != "luck-hand":
        return supply.verb_for(state.card_transfer, state.seat)
    return _CARD_VERBS.get(state.step)


def _card_moves(state: State) -> list[Move]:
    verb = card_verb(state)
    assert verb
    return [Move(verb, card) for card in dict.fromkeys(cards_on_offer(state))]


def cards_on_offer(state: State) -> Sequence[str]:
    """When the next move names a card: every copy that it could name."""
    if transfer := state.transfer:
        cards = supply.treasures_at(state, transfer.source)
        if transfer.cause == "pass" and isinstance(transfer.source, int):
            return supply.not_set_aside(state, transfer.source, cards)
        if transfer.cause == "final" and state.duel:
            return [card for card in cards if treasure_of(card) == state.duel.treasure]
        return cards
    if state.step == "luck-card":
        return state.adventure_pile
    if state.step == "combat":
        return [laid.card for laid in state.laid[state.seat] if not laid.up]
    if moving := state.card_transfer:
        if moving.source == "discard":
            return supply.salvageable(state, moving.barred)
        if state.step == "pick-permanent":
            return state.permanents[moving.source]
        return supply.not_set_aside(state, moving.source, state.hands[moving.source])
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
        return "target-guarded" if boarding.hold_guard(state, state.seat) else "target-no-treasure"
    if step == "loot" and move.verb == "loot permanent":
        return "no-such-permanent" if permanents.has_room(state, state.seat) else "no-room"
    if move.verb == card_verb(state):
        return "not-in-hand" if move.verb == "commit" else "not-on-offer"
    return f"expected-{step}"


def _why_not_act(state: State, move: Move) -> str:
    target = move.seat
    if target is not None and (target == state.turn or not 0 <= target < len(state.pirates)):
        return "bad-target"
    if target is not None and move.verb in ("duel", "board"):
        lack = actions.why_not_duel(state, target) if move.verb == "duel" else actions.why_not_board(state, target)
        return lack or "bad-target"
    if move.card not in state.hands[state.turn]:
        return "not-in-hand"
    if move.verb == "lay":
        return actions.why_not_lay(state, move.card) or "bad-target"
    if reason := actions.why_not_play(state, move.card):
        return reason
    aim = actions.aim_of(state.deck.cards[move.card])
    if aim == "nothing":
        return "takes-no-target"
    if target is None:
        return "needs-target"
    fault = "no-such-permanent" if aim == "permanent" else "bad-target"
    return actions.why_not_aim(state, move.card, target) or fault
