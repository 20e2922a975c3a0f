"""A duel in words: its stakes, a card's odds, and its result with the reason."""

from drapeau import strength
from drapeau.duel import order_of, reverses, tie_winner
from drapeau.events import DuelEnded
from drapeau.powers import Effect, Post, applies
from drapeau.preview import duel_odds, masked_state, unseen_cards
from drapeau.state import Duel
from drapeau.views import View
from tui.games.drapeau.text.cards import fight_text
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    card_name,
    laid_cards,
    source_list,
    value_of,
    valued_at,
    valued_in_duel,
)
from tui.games.drapeau.text.strength import sentences, shares_text

_MOST_UPSETS = 3


def duel_stakes(
    perspective: DrapeauPerspective, attacker: int, defender: int, final: bool = False, chosen: bool = False
) -> str:
    """With `chosen`, an attacker who wins picks the prize."""
    words, table, state = perspective.words, perspective.table, masked_state(perspective.table)
    names = {"attacker": perspective.name(attacker), "defender": perspective.name(defender)}
    chosen = chosen or bool(table.duel and table.duel.chooses_prize)
    prize = words(f"drapeau-stakes{'-final' if final else '-chosen' * chosen}", **names)
    shares = [
        each for stance in strength.duel_stances(attacker, defender) for each in strength.ship_shares(state, stance)
    ]
    bonuses = words("drapeau-stakes-bonuses", powers=shares_text(perspective, shares)) if shares else ""
    favoured = tie_winner(state, attacker, defender)
    if favoured is None or (final and favoured == defender):
        return sentences(prize, bonuses, words("drapeau-stakes-final-tie" if final else "drapeau-stakes-tie"))
    sources = source_list(perspective, table.abilities(favoured).perk_sources["wins_ties"])
    return sentences(prize, bonuses, words("drapeau-stakes-wins-tie", name=perspective.name(favoured), sources=sources))


def odds(perspective: DrapeauPerspective, card: str) -> str:
    """How the cards that the viewer cannot see would compare with theirs, with every power counted."""
    duel, view = perspective.table.duel, perspective.view
    if not (perspective.memory_aid and view and duel):
        return ""
    lower, equal, higher = duel_odds(view, card, duel.attacker, duel.defender)
    if reverses(
        masked_state(view), card, strength.duel_stances(duel.attacker, duel.defender)[view.seat == duel.defender]
    ):
        return perspective.words("drapeau-preview-odds-reversed", lower=lower, equal=equal, higher=higher)
    upsets = ", ".join(card_name(perspective, each) for each in _upsets(perspective, view, duel, card)[:_MOST_UPSETS])
    key = "drapeau-preview-odds-upset" if upsets else "drapeau-preview-odds"
    return perspective.words(key, lower=lower, equal=equal, higher=higher, cards=upsets)


def _upsets(perspective: DrapeauPerspective, view: View, duel: Duel, card: str) -> list[str]:
    """The unseen cards that would beat this one by a power of theirs, without a higher value. The commonest first."""
    state, way, unseen = masked_state(view), 1 if view.seat == duel.attacker else -1, unseen_cards(view)
    post: Post = "duel-defender" if view.seat == duel.attacker else "duel-attacker"
    return [
        other
        for other in sorted(unseen, key=lambda each: -unseen[each])
        if unseen[other]
        and value_of(perspective, other) <= value_of(perspective, card)
        and any(applies(power, post) for power in state.deck.cards[other].fight if not isinstance(power, Effect))
        and order_of(state, duel.attacker, duel.defender, (card, other) if way > 0 else (other, card)) == way
    ]


def own_card(perspective: DrapeauPerspective, card: str | None = None) -> str:
    """The card that the decider commits, or has committed. The public table shows none."""
    card = card or laid_cards(perspective, perspective.table.seat)[0][0]
    if card is None:
        return ""
    words, table = perspective.words, perspective.table
    power = fight_text(words, table.deck, card, ["duel-attacker" if table.seat == table.turn else "duel-defender"])
    named = valued_in_duel(perspective, table.seat, card)
    return sentences(words("drapeau-preview-own-card", card=named), power, odds(perspective, card))


def showdown(perspective: DrapeauPerspective, duel: DuelEnded) -> str:
    """The two cards, then what changes their order, then who has won."""
    if duel.cards is None:
        return verdict(perspective, duel)
    words = perspective.words
    first, second = (
        valued_at(perspective, card, value) for card, value in zip(duel.cards, _values(perspective, duel), strict=True)
    )
    names = {"attacker": perspective.name(duel.attacker), "defender": perspective.name(duel.defender)}
    of_ships = [share for share in duel.shares if share.source not in duel.cards]
    bonuses = words("drapeau-stakes-bonuses", powers=shares_text(perspective, of_ships)) if of_ships else ""
    shown = words("drapeau-tell-shown", first=first, second=second, **names)
    return sentences(shown, bonuses, verdict(perspective, duel))


def verdict(perspective: DrapeauPerspective, duel: DuelEnded) -> str:
    """Who won a duel, and why."""
    words, (attack, defence) = perspective.words, _values(perspective, duel)
    reversals = len(duel.reversed_by) if attack != defence else 0
    higher = duel.defender if (defence > attack) != (reversals == 1) else duel.attacker
    result = words(
        f"drapeau-verdict-{duel.reason}",
        attacker=perspective.name(duel.attacker),
        defender=perspective.name(duel.defender),
        winner="" if duel.winner is None else perspective.name(duel.winner),
        higher=perspective.name(higher),
        sources=source_list(perspective, duel.sources),
    )
    if not reversals:
        return result
    card = card_name(perspective, duel.reversed_by[0])
    return sentences(words("drapeau-verdict-reversed", count=reversals, card=card), result)


def _values(perspective: DrapeauPerspective, duel: DuelEnded) -> tuple[int, ...]:
    return duel.values or tuple(value_of(perspective, card) for card in duel.cards or ()) or (0, 0)
