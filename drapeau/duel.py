"""Duels, the final one included."""

from typing import Literal

from msgspec.structs import replace

from drapeau import strength, supply, triggers
from drapeau.events import Called, Claimed, DuelBegan, DuelEnded, FlagMoved, Log, Won
from drapeau.moves import Move
from drapeau.powers import Trick, applies
from drapeau.state import Duel, Laid, Share, State, abilities, ask, current_duel, perk, schedule
from drapeau.strength import Stance


def begin(state: State, duel: Duel, log: Log) -> None:
    """Put a duel on the table."""
    state.duel = duel
    log(DuelBegan(duel.attacker, duel.defender, duel.treasure is not None, duel.chooses_prize, duel.for_flag))
    arm(state, log)


def arm(state: State, log: Log) -> None:
    """Have each empty-handed duellist draw, the attacker first; then ask for the attacker's card."""
    duel = current_duel(state)
    for seat in (duel.attacker, duel.defender):
        if not state.hands[seat]:
            if state.adventure_pile or state.discard:
                state.agenda = (("duel", seat), *state.agenda)
                supply.draw_cards(state, seat, 1, log)
            else:
                final = duel.treasure is not None
                _settle(state, DuelEnded(duel.attacker, duel.defender, final, None, None, "no-card"), log)
            return
    ask(state, "commit", duel.attacker)


def commit(state: State, move: Move, log: Log) -> None:
    """A duellist lays their card face down."""
    duel = current_duel(state)
    supply.commit_card(state, move.card, log)
    ask(state, "commit" if state.seat == duel.attacker else "claim", duel.defender)


def claim(state: State, move: Move, log: Log) -> None:
    """The defender claims that their card is higher, or lower."""
    higher = move.verb == "claim higher"
    state.duel = duel = replace(current_duel(state), claims_higher=higher)
    log(Claimed(duel.defender, higher))
    ask(state, "call", duel.attacker)


def call(state: State, move: Move, log: Log) -> None:
    """The attacker calls the claim true or false, and both cards are shown."""
    called_true = move.verb == "call true"
    state.duel = duel = replace(current_duel(state), called_true=called_true)
    log(Called(duel.attacker, called_true))
    cards = state.laid[duel.attacker][0].card, state.laid[duel.defender][0].card
    state.laid[duel.attacker], state.laid[duel.defender] = (Laid(cards[0], True),), (Laid(cards[1], True),)
    state.discard += cards
    _settle(state, _verdict(state, duel, cards), log)


def reverses(state: State, card: str, stance: Stance) -> bool:
    """Whether this duellist's card makes the lower count as the higher."""
    fight = state.deck.cards[card].fight
    return any(type(each) is Trick and each.do == "reverse" and applies(each, stance.post) for each in fight)


def tie_winner(state: State, attacker: int, defender: int) -> int | None:
    """Who wins a duel of equal values, if anyone."""
    favoured = [seat for seat in (attacker, defender) if perk(state, seat, "wins_ties")]
    return favoured[0] if len(favoured) == 1 else None


def order_of(state: State, attacker: int, defender: int, cards: tuple[str, str]) -> int:
    """1 if the defender's card, the second, would count as the higher; -1 as the lower; 0 for a tie."""
    (attack, defence), _, reversed_by = _count(state, attacker, defender, cards)
    return ((defence > attack) - (defence < attack)) * (-1 if len(reversed_by) == 1 else 1)


def _count(
    state: State, attacker: int, defender: int, cards: tuple[str, str]
) -> tuple[tuple[int, int], tuple[Share, ...], tuple[str, ...]]:
    """What the two cards count as, what changes their printed values, and which of them reverse the order."""
    values, shares, reversed_by = [0, 0], [], []
    for index, stance in enumerate(strength.duel_stances(attacker, defender)):
        card = cards[index]
        worth, printed = strength.worth(state, card, stance), state.deck.cards[card].value
        own = [Share(stance.seat, card, worth - printed)] if worth != printed else []
        values[index] += printed
        for share in own + strength.ship_shares(state, stance):
            values[index != share.to_enemy] += share.amount
            shares.append(share)
        if reverses(state, card, stance):
            reversed_by.append(card)
    return (values[0], values[1]), tuple(shares), tuple(reversed_by)


def _verdict(state: State, duel: Duel, cards: tuple[str, str]) -> DuelEnded:
    (attack, defence), shares, reversed_by = _count(state, duel.attacker, duel.defender, cards)
    reason: Literal["right-call", "wrong-call", "tie", "wins-ties"]
    if attack == defence:
        winner = tie_winner(state, duel.attacker, duel.defender)
        reason = "tie" if winner is None else "wins-ties"
    else:
        higher = (defence > attack) != (len(reversed_by) == 1)
        right = (higher == duel.claims_higher) == duel.called_true
        winner, reason = (duel.attacker, "right-call") if right else (duel.defender, "wrong-call")
    sources = abilities(state, winner).perk_sources["wins_ties"] if winner is not None and attack == defence else ()
    how = (attack, defence), shares, reversed_by, sources
    return DuelEnded(duel.attacker, duel.defender, duel.treasure is not None, cards, winner, reason, *how)


def _settle(state: State, verdict: DuelEnded, log: Log) -> None:
    winner = verdict.winner
    state.duel = duel = replace(current_duel(state), decided=True, winner=winner)
    log(verdict)
    if duel.treasure and winner == duel.attacker:
        state.step, state.agenda = "over", ()
        log(Won(duel.attacker, duel.treasure, True))
        return
    for stance in reversed(strength.duel_stances(duel.attacker, duel.defender)):
        schedule(state, triggers.of_fight(state, stance, None if winner is None else winner == stance.seat))
    loser = duel.defender if winner == duel.attacker else duel.attacker
    if duel.treasure:
        supply.take_at_random(state, duel.attacker, duel.defender, "final")
    elif duel.for_flag:
        if winner == duel.attacker:
            holder, state.flag = state.flag, duel.attacker
            log(FlagMoved(holder, duel.attacker, True))
    elif winner == duel.attacker and duel.chooses_prize:
        supply.take_by_choice(state, loser, winner, "duel", log)
    elif winner is not None and state.holds[loser]:
        supply.take_at_random(state, loser, winner, "duel")
