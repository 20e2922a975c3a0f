"""What each move of a boarding will do, said before it is confirmed. The public table uses public facts only."""

from drapeau import events, permanents
from drapeau.boarding import begin, hold_guard, losing_captain, side_behind
from drapeau.moves import Move
from drapeau.powers import Effect
from drapeau.preview import foresee, masked_state
from drapeau.rules import apply
from drapeau.state import Boarding, State
from drapeau.strength import Stance, stance_of, worth_in_boarding
from drapeau.views import public_view
from tui.games.drapeau.text import strength
from tui.games.drapeau.text.cards import fight_text
from tui.games.drapeau.text.lookups import DrapeauPerspective, is_first, laid_cards, source_name, valued_at
from tui.games.drapeau.text.narration import flight_text
from tui.games.drapeau.text.previews import overflow
from tui.games.drapeau.text.strength import powers_at, sentences

_GIFTS = ("draw", "salvage")
_MOST_THREATS = 3


def declaring(perspective: DrapeauPerspective, defender: int, surprise: bool = False) -> str:
    """The boarding that the pirate whose turn it is would start, with the ships as they are now."""
    state, began = _known(perspective), list[events.Event]()
    begin(state, defender, began.append, surprise)
    assert isinstance(began[0], events.BoardingBegan)
    after, shared = public_view(state), perspective.table.deck.shared
    return sentences(
        strength.totals(perspective, after),
        _stakes(perspective, defender),
        "" if began[0].flight == "possible" else flight_text(perspective, began[0]),
        strength.powers_of_rally(perspective, after),
        powers_at(perspective, defender, "you-are-attacked", "defender", but=shared),
    )


def _stakes(perspective: DrapeauPerspective, enemy: int) -> str:
    goods, hand = strength.goods(perspective, enemy), perspective.table.ships[enemy].hand_size
    return perspective.words("drapeau-preview-target", name=perspective.name(enemy), goods=goods, count=hand)


def fighting(perspective: DrapeauPerspective) -> str:
    table = perspective.table
    return sentences(
        strength.totals(perspective, table),
        perspective.words("drapeau-preview-fight") if is_first(perspective, events.FlightChosen) else "",
        _stakes(perspective, table.turn),
        strength.powers_of_rally(perspective, table),
    )


def fleeing(perspective: DrapeauPerspective) -> str:
    words, table, state = perspective.words, perspective.table, _known(perspective)
    if lasting := permanents.standing(state, table.seat, "flight-loss"):
        cost = words("drapeau-preview-flee-free", source=source_name(perspective, lasting))
    elif spent := permanents.spendable(state, table.seat, "flight-loss"):
        cost = words("drapeau-preview-flee-once", source=source_name(perspective, spent[0]))
    else:
        cost = words("drapeau-preview-flee")
    own = powers_at(perspective, table.seat, "you-flee")
    return sentences(cost, own, powers_at(perspective, table.turn, "enemy-flees"))


def joined(perspective: DrapeauPerspective, move: Move) -> Stance:
    """Where the decider would stand, having joined a side."""
    boarding = foresee(perspective.table, move, events.Rallied)[1].boarding
    assert boarding is not None
    return stance_of(boarding, perspective.table.seat)


def rallying(perspective: DrapeauPerspective, move: Move) -> str:
    words, table = perspective.words, perspective.table
    if move.verb == "abstain":
        reward = powers_at(perspective, table.seat, "you-stay-out")
        return sentences(strength.totals(perspective, table), reward or words("drapeau-preview-abstain"))
    stance, after = joined(perspective, move), foresee(table, move, events.Rallied)[1]
    assert table.totals
    assert after.totals
    figures = dict(zip(("was", "against", "attack", "defence"), (*table.totals, *after.totals), strict=True))
    guard = permanents.standing(_known(perspective), stance.enemy, "ally-loot")
    return sentences(
        words("drapeau-preview-joined" if after.totals != table.totals else "drapeau-preview-joined-same", **figures),
        words("drapeau-preview-join", name=perspective.name(stance.enemy)),
        _hold_guarded(perspective, guard) if guard else "",
        powers_at(perspective, table.seat, "you-win", stance.post),
        powers_at(perspective, table.seat, "you-lose", stance.post),
        _risk_to_allies(perspective, stance.enemy),
    )


def worth(perspective: DrapeauPerspective, card: str) -> int:
    """What a card of the decider's would count as, turned now."""
    return worth_in_boarding(_known(perspective), _boarding(perspective), perspective.table.seat, card)


def at_its_worth(perspective: DrapeauPerspective, card: str) -> str:
    return valued_at(perspective, card, worth(perspective, card))


def mustering(perspective: DrapeauPerspective, card: str | None) -> str:
    """Where the viewer's side would stand with all their cards turned, this one included."""
    seat = perspective.table.seat
    cards = [each for each, _ in laid_cards(perspective, seat) if each] + ([card] if card else [])
    own, other = _totals_of_decider(perspective)
    reach = own + sum(worth(perspective, each) for each in cards)
    said = perspective.words(f"drapeau-preview-muster{'-none' * (not cards)}", total=reach, other=other)
    return sentences(said, card_power(perspective, card, stance_of(_boarding(perspective), seat)) if card else "")


def shortfall(perspective: DrapeauPerspective) -> int:
    """The least that the decider's side must gain to be ahead."""
    own, other = _totals_of_decider(perspective)
    return other - own + (side_behind(other, other) == _boarding(perspective).side_of(perspective.table.seat))


def turning(perspective: DrapeauPerspective, number: int) -> str:
    words, seat = perspective.words, perspective.table.seat
    card, _ = laid_cards(perspective, seat)[number - 1]
    if card is None:
        return words("drapeau-preview-flip-public", first=int(is_first(perspective, events.Turned)))
    own, other = _totals_of_decider(perspective)
    happened: list[events.Event] = []
    apply(masked_state(perspective.views[seat]), Move("flip", card, number=number), happened.append)
    total = next(each.total for each in happened if isinstance(each, events.Turned))
    against = next((each.total for each in reversed(happened) if isinstance(each, events.Cancelled)), other)
    ahead = total - own + other - against >= shortfall(perspective)
    key = "drapeau-preview-flip-ahead" if ahead else "drapeau-preview-flip-behind"
    said = words(key, card=at_its_worth(perspective, card), total=total, other=against)
    tie = words("drapeau-preview-flip-tie") if total == against else ""
    return sentences(said, tie, card_power(perspective, card, stance_of(_boarding(perspective), seat)))


def keeping(perspective: DrapeauPerspective) -> str:
    table, boarding = perspective.table, _boarding(perspective)
    members = boarding.members(boarding.side_of(table.seat))
    later = [seat for seat in members[members.index(table.seat) + 1 :] if None in table.ships[seat].laid]
    if later:
        return perspective.words("drapeau-preview-keep-next", name=perspective.name(later[0]))
    return perspective.words("drapeau-preview-keep-last")


def looting(perspective: DrapeauPerspective) -> str:
    seat, boarding = perspective.table.seat, _boarding(perspective)
    loser, way = losing_captain(boarding), "captain" if seat in (boarding.attacker, boarding.defender) else "ally"
    way = "only" if perspective.table.ships[loser].hold_size == 1 else way
    said = perspective.words(f"drapeau-preview-loot-{way}", name=perspective.name(loser))
    return sentences(said, overflow(perspective, seat))


def why_no_hold(perspective: DrapeauPerspective) -> str:
    """Names the power that keeps the decider out of the loser's hold, if one does."""
    guard = hold_guard(_known(perspective), perspective.table.seat)
    return _hold_guarded(perspective, guard) if guard else ""


def _risk_to_allies(perspective: DrapeauPerspective, foe: int) -> str:
    """Names what can strike the allies of a side: the enemy captain's ship, or a card that may be turned."""
    table, deck = perspective.table, perspective.table.deck
    powers = [pair for effects in table.abilities(foe).effects.values() for pair in effects]
    powers += [(name, power) for name, card in deck.cards.items() for power in card.fight if isinstance(power, Effect)]
    threats = [source for source, power in powers if power.who == "enemy-allies" and power.do not in _GIFTS]
    names = [source_name(perspective, source) for source in dict.fromkeys(threats)][:_MOST_THREATS]
    return perspective.words("drapeau-preview-ally-unsafe", cards=", ".join(names)) if names else ""


def card_power(perspective: DrapeauPerspective, card: str, stance: Stance) -> str:
    """What a card would do when turned from a stance, if more than count its value."""
    return fight_text(perspective.words, perspective.table.deck, card, [stance.post])


def _hold_guarded(perspective: DrapeauPerspective, source: str) -> str:
    return perspective.words("drapeau-preview-hold-guarded", source=source_name(perspective, source))


def _known(perspective: DrapeauPerspective) -> State:
    return masked_state(perspective.table)


def _boarding(perspective: DrapeauPerspective) -> Boarding:
    assert perspective.table.boarding is not None
    return perspective.table.boarding


def _totals_of_decider(perspective: DrapeauPerspective) -> tuple[int, int]:
    """Their side's total, then the other's."""
    assert perspective.table.totals is not None
    attack, defence = perspective.table.totals
    attacking = _boarding(perspective).side_of(perspective.table.seat) == "attack"
    return (attack, defence) if attacking else (defence, attack)
