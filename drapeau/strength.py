"""The numbers of a fight: what ships add, and what a card is worth."""

from typing import assert_never

from msgspec import Struct

from drapeau.powers import Bonus, Per, Post, applies
from drapeau.state import Boarding, Share, Side, State, abilities


class Stance(Struct, frozen=True, gc=False):
    """One pirate's place in a fight, real or supposed."""

    seat: int
    post: Post
    enemy: int
    """The other duellist, or the other side's captain."""
    allies: int = 0
    """How many have joined this pirate's side."""
    enemy_allies: tuple[int, ...] = ()


def duel_stances(attacker: int, defender: int) -> tuple[Stance, Stance]:
    """The attacker's and the defender's."""
    return Stance(attacker, "duel-attacker", defender), Stance(defender, "duel-defender", attacker)


def stances(boarding: Boarding) -> list[Stance]:
    """The attacker's, the defender's, then each ally's in rally order."""
    attacker, defender = boarding.attacker, boarding.defender
    if not boarding.allies:
        return [Stance(attacker, "attacker", defender), Stance(defender, "defender", attacker)]
    attack = tuple([seat for seat, side in boarding.allies if side == "attack"])
    defence = tuple([seat for seat, side in boarding.allies if side == "defence"])
    return [
        Stance(attacker, "attacker", defender, len(attack), defence),
        Stance(defender, "defender", attacker, len(defence), attack),
        *[
            Stance(seat, "attacking-ally", defender, len(attack), defence)
            if side == "attack"
            else Stance(seat, "defending-ally", attacker, len(defence), attack)
            for seat, side in boarding.allies
        ],
    ]


def stance_of(boarding: Boarding, seat: int) -> Stance:
    """The stance of a pirate who takes part."""
    return next(stance for stance in stances(boarding) if stance.seat == seat)


def ship_shares(state: State, stance: Stance) -> list[Share]:
    """What a pirate and each of their permanents add to a fight."""
    return [
        Share(stance.seat, source, amount, bonus.to_enemy, bonus.per)
        for source, bonus in abilities(state, stance.seat).bonuses[stance.post]
        if (amount := _amount(state, bonus, stance))
    ]


def margin(state: State, stance: Stance) -> int:
    """By how much a pirate and their permanents tip a fight their way."""
    total = 0
    for _, bonus in abilities(state, stance.seat).bonuses[stance.post]:
        amount = _amount(state, bonus, stance)
        total += -amount if bonus.to_enemy else amount
    return total


def boarding_shares(state: State, boarding: Boarding) -> list[Share]:
    """What every pirate and permanent adds to a boarding, turned cards aside."""
    return [share for stance in stances(boarding) for share in ship_shares(state, stance)]


def totals(state: State, boarding: Boarding) -> tuple[int, int]:
    """The attack's and the defence's: the ships' bonuses and the cards turned."""
    attackers, sums = boarding.members("attack"), [0, 0]
    for stance in stances(boarding):
        defends = stance.seat not in attackers
        for _, bonus in abilities(state, stance.seat).bonuses[stance.post]:
            sums[defends != bonus.to_enemy] += _amount(state, bonus, stance)
    for card in boarding.turned:
        sums[card.seat not in attackers] += card.amount
    return sums[0], sums[1]


def highest_turned(boarding: Boarding, side: Side) -> Share | None:
    """The card worth most among those that a side has turned; of equals, the first."""
    members = boarding.members(side)
    return max([each for each in boarding.turned if each.seat in members], key=lambda each: each.amount, default=None)


def worth(state: State, card: str, stance: Stance, highest: int | None = None) -> int:
    """What a card counts as if it is turned now, never below 0. `highest` is the enemy's best turned card."""
    printed = state.deck.cards[card]
    value = printed.value
    for power in printed.fight:
        if type(power) is Bonus and applies(power, stance.post):
            amount = _amount(state, power, stance)
            match power.mode:
                case "add":
                    value += amount
                case "worth":
                    value = amount
                case "copy":
                    value = value if highest is None else highest
                case _:
                    assert_never(power.mode)
    return max(0, value)


def worth_in_boarding(state: State, boarding: Boarding, seat: int, card: str) -> int:
    """What a member's card would count as, turned now."""
    if not state.deck.cards[card].fight:
        return state.deck.cards[card].value
    best = highest_turned(boarding, "defence" if boarding.side_of(seat) == "attack" else "attack")
    return worth(state, card, stance_of(boarding, seat), best.amount if best else None)


def _amount(state: State, bonus: Bonus, stance: Stance) -> int:
    return bonus.amount * _times(state, bonus.per, stance) if bonus.per else bonus.amount


def _times(state: State, per: Per, stance: Stance) -> int:
    match per:
        case "ally":
            return stance.allies
        case "enemy-ally":
            return len(stance.enemy_allies)
        case "treasure":
            return len(state.holds[stance.seat])
        case "enemy-treasure":
            return len(state.holds[stance.enemy])
        case "permanent":
            return len(state.permanents[stance.seat])
        case "enemy-permanent":
            return len(state.permanents[stance.enemy])
        case _:
            assert_never(per)
