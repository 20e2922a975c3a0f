"""A duel in words: its stakes, a card's odds, and its result with the reason."""

from drapeau import strength
from drapeau.duel import tie_winner
from drapeau.events import DuelEnded
from drapeau.preview import duel_odds, masked_state, unseen_worths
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


def duel_stakes(
    perspective: DrapeauPerspective, attacker: int, defender: int, final: bool = False, chosen: bool = False
) -> str:
    """With `chosen`, an attacker who wins picks the prize."""
    duel = perspective.table.duel
    chosen, for_flag = chosen or bool(duel and duel.chooses_prize), bool(duel and duel.for_flag)
    key = "-final" if final else "-flag" if for_flag else "-chosen" * chosen
    names = {"attacker": perspective.name(attacker), "defender": perspective.name(defender)}
    return sentences(perspective.words(f"drapeau-stakes{key}", **names), edges(perspective, attacker, defender, final))


def edges(perspective: DrapeauPerspective, attacker: int, defender: int, final: bool = False) -> str:
    """What the two ships' powers change in a duel: the values, and who wins a tie."""
    words, table, state = perspective.words, perspective.table, masked_state(perspective.table)
    shares = [
        each for stance in strength.duel_stances(attacker, defender) for each in strength.ship_shares(state, stance)
    ]
    bonuses = words("drapeau-stakes-bonuses", powers=shares_text(perspective, shares)) if shares else ""
    favoured = tie_winner(state, attacker, defender)
    if favoured is None or (final and favoured == defender):
        return sentences(bonuses, words("drapeau-stakes-final-tie") if final else "")
    sources = source_list(perspective, table.abilities(favoured).perk_sources["wins_ties"])
    return sentences(bonuses, words("drapeau-stakes-wins-tie", name=perspective.name(favoured), sources=sources))


def odds(perspective: DrapeauPerspective, card: str) -> str:
    """How the cards that the viewer cannot see would compare with theirs, with every power counted."""
    duel, view = perspective.table.duel, perspective.view
    if not (perspective.memory_aid and view and duel):
        return ""
    lower, equal, higher = duel_odds(view, card, duel.attacker, duel.defender)
    _, reversals = unseen_worths(view, strength.duel_stances(duel.attacker, duel.defender)[view.seat == duel.attacker])
    return perspective.words("drapeau-preview-odds", lower=lower, equal=equal, higher=higher, reversals=reversals)


def committing(perspective: DrapeauPerspective, card: str) -> str:
    """What a card of the decider's would do in the duel, and its odds."""
    words, table = perspective.words, perspective.table
    power = fight_text(words, table.deck, card, ["duel-attacker" if table.seat == table.turn else "duel-defender"])
    return sentences(power, odds(perspective, card)) or own_card(perspective, card)


def own_card(perspective: DrapeauPerspective, card: str | None = None, with_odds: bool = True) -> str:
    """The card that the decider has committed. The public table shows none."""
    card = card or laid_cards(perspective, perspective.table.seat)[0][0]
    if card is None:
        return ""
    said = perspective.words("drapeau-preview-own-card", card=valued_in_duel(perspective, perspective.table.seat, card))
    return sentences(said, odds(perspective, card) if with_odds else "")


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
