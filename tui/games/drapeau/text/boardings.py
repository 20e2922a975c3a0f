"""What each move of a boarding will do, said before it is confirmed. The public table uses public facts only."""

from drapeau import events, permanents
from drapeau.boarding import begin, hold_guard, losing_captain, side_behind
from drapeau.moves import Move
from drapeau.powers import Effect, Post
from drapeau.preview import foresee, masked_state
from drapeau.rules import apply
from drapeau.state import Boarding, State
from drapeau.strength import stances, worth_in_boarding
from drapeau.views import public_view
from tui.games.drapeau.text import strength
from tui.games.drapeau.text.cards import fight_text
from tui.games.drapeau.text.lookups import DrapeauPerspective, laid_cards, source_name, valued, valued_at
from tui.games.drapeau.text.narration import flight_text
from tui.games.drapeau.text.previews import overflow
from tui.games.drapeau.text.strength import sentences

_GIFTS = ("draw", "salvage")
_MOST_THREATS = 3


def declaring(perspective: DrapeauPerspective, defender: int, surprise: bool = False) -> str:
    """The boarding that the pirate whose turn it is would start, with the ships as they are now."""
    state, began = _known(perspective), list[events.Event]()
    begin(state, defender, began.append, surprise)
    assert isinstance(began[0], events.BoardingBegan)
    assert state.boarding is not None
    after = public_view(state)
    return sentences(
        strength.totals(perspective, after),
        flight_text(perspective, began[0]),
        strength.boarding_stakes(perspective, state.boarding, state.turn),
        strength.powers_of_rally(perspective, after),
    )


def fighting(perspective: DrapeauPerspective) -> str:
    table = perspective.table
    return sentences(
        strength.totals(perspective, table),
        strength.boarding_stakes(perspective, _boarding(perspective), table.seat),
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
    own = strength.powers_at(perspective, table.seat, "you-flee")
    return sentences(cost, own, strength.powers_at(perspective, table.turn, "enemy-flees"))


def rallying(perspective: DrapeauPerspective, move: Move) -> str:
    words, table, boarding = perspective.words, perspective.table, _boarding(perspective)
    rallied, after = foresee(table, move, events.Rallied)
    totals = strength.totals(perspective, after, joined=rallied.side is not None)
    if rallied.side is None:
        reward = strength.powers_at(perspective, table.seat, "you-stay-out")
        return sentences(totals, reward or words("drapeau-preview-abstain"))
    foe = boarding.defender if rallied.side == "attack" else boarding.attacker
    loot = words("drapeau-preview-join", name=perspective.name(foe), goods=strength.goods(perspective, foe))
    guard = permanents.standing(_known(perspective), foe, "ally-loot")
    closed = _hold_guarded(perspective, guard) if guard else ""
    return sentences(totals, strength.rule_of_rally(perspective), loot, closed, _risk_to_allies(perspective, foe))


def worth(perspective: DrapeauPerspective, card: str) -> int:
    """What a card of the decider's would count as, turned now."""
    return worth_in_boarding(_known(perspective), _boarding(perspective), perspective.table.seat, card)


def at_its_worth(perspective: DrapeauPerspective, card: str) -> str:
    return valued_at(perspective, card, worth(perspective, card))


def mustering(perspective: DrapeauPerspective, card: str | None) -> str:
    """Where the viewer's side would stand with all their cards turned, this one included."""
    cards = [each for each, _ in laid_cards(perspective, perspective.table.seat) if each] + ([card] if card else [])
    own, other = _totals_of_decider(perspective)
    reach = own + sum(worth(perspective, each) for each in cards)
    said = perspective.words(f"drapeau-preview-muster{'-none' * (not cards)}", total=reach, other=other)
    return sentences(committing(perspective, card) if card else "", said)


def committing(perspective: DrapeauPerspective, card: str) -> str:
    said = perspective.words("drapeau-preview-commit", card=valued(perspective, card))
    return sentences(said, _card_power(perspective, card))


def shortfall(perspective: DrapeauPerspective) -> int:
    """The least that the decider's side must gain to be ahead."""
    own, other = _totals_of_decider(perspective)
    return other - own + (side_behind(other, other) == _boarding(perspective).side_of(perspective.table.seat))


def turning(perspective: DrapeauPerspective, number: int) -> str:
    words, seat = perspective.words, perspective.table.seat
    card, _ = laid_cards(perspective, seat)[number - 1]
    if card is None:
        return words("drapeau-preview-flip-public")
    own, other = _totals_of_decider(perspective)
    happened: list[events.Event] = []
    apply(masked_state(perspective.views[seat]), Move("flip", card, number=number), happened.append)
    total = next(each.total for each in happened if isinstance(each, events.Turned))
    against = next((each.total for each in reversed(happened) if isinstance(each, events.Cancelled)), other)
    ahead = total - own + other - against >= shortfall(perspective)
    key = "drapeau-preview-flip-ahead" if ahead else "drapeau-preview-flip-behind"
    said = words(key, card=at_its_worth(perspective, card), total=total, other=against)
    tie = words("drapeau-preview-flip-tie") if total == against else ""
    return sentences(said, tie, _card_power(perspective, card))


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
    return perspective.words(f"drapeau-preview-ally-{'unsafe' if names else 'safe'}", cards=", ".join(names))


def _card_power(perspective: DrapeauPerspective, card: str) -> str:
    """What a card of the viewer's would do. They may be about to attack, or to join either side."""
    boarding = perspective.table.boarding
    posts: list[Post] = (
        [each.post for each in stances(boarding) if each.seat == perspective.viewer] if boarding else ["attacker"]
    )
    return fight_text(perspective.words, perspective.table.deck, card, posts or ["attacking-ally", "defending-ally"])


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
