"""What a draw, an action or the move of a Treasure card will do, said before it is confirmed."""

from drapeau import events, permanents
from drapeau.cards import PARTS, complete_treasure
from drapeau.moves import Move
from drapeau.powers import Threat
from drapeau.preview import foresee, masked_state
from tui.games.drapeau.text.cards import card_text
from tui.games.drapeau.text.descriptions import parts_held
from tui.games.drapeau.text.duels import edges
from tui.games.drapeau.text.lookups import DrapeauPerspective, part_name, source_list
from tui.games.drapeau.text.strength import goods, powers_at, sentences


def drawing(perspective: DrapeauPerspective, move: Move) -> str:
    words, table = perspective.words, perspective.table
    if move.verb == "draw island":
        return sentences(words("drapeau-preview-island", count=table.island), overflow(perspective, table.seat))
    drawn, _ = foresee(perspective.view or table, move, events.Drawing)
    sources = source_list(perspective, drawn.sources) if drawn.count > 1 else ""
    return sentences(
        words(f"drapeau-preview-{drawn.pile}", count=drawn.count),
        words("drapeau-preview-bonus", sources=sources) if sources else "",
        overflow(perspective, table.seat, drawn.count) if drawn.pile == "treasure" else "",
    )


def overflow(perspective: DrapeauPerspective, seat: int, gained: int = 1) -> str:
    """The warning that a gain will not fit in the hold."""
    limit = perspective.table.abilities(seat).perks["hold"]
    excess = perspective.table.ships[seat].hold_size + gained - limit
    return perspective.words("drapeau-preview-overflow", count=excess) if excess > 0 else ""


def overflow_by_special(perspective: DrapeauPerspective, card: str) -> str:
    """The same warning, for a special whose first effect brings Treasure cards in."""
    for effect in perspective.table.deck.cards[card].effects[:1]:
        own = effect.do in ("draw", "salvage") and effect.who in ("you", "everyone")
        if effect.what == "treasure" and (own or effect.do == "take"):
            return overflow(perspective, perspective.table.turn)
    return ""


def is_complete(perspective: DrapeauPerspective) -> bool:
    """Whether the viewer holds a complete treasure."""
    return bool(perspective.view and complete_treasure(perspective.view.hold))


def challenging(perspective: DrapeauPerspective, defender: int, chosen: bool = False) -> str:
    table = perspective.table
    prize = perspective.words(
        "drapeau-preview-duel-chosen" if chosen else "drapeau-preview-duel",
        name=perspective.name(defender),
        count=table.ships[defender].hold_size,
        hand=table.ships[defender].hand_size,
    )
    theirs = powers_at(perspective, defender, "you-are-attacked", "duel-defender", but=table.deck.shared)
    return sentences(prize, edges(perspective, table.turn, defender), theirs)


def aiming(perspective: DrapeauPerspective, card: str, target: int) -> str:
    """A special's text, and what its target has."""
    words, table = perspective.words, perspective.table
    has = words(
        "drapeau-preview-target",
        name=perspective.name(target),
        goods=goods(perspective, target),
        count=table.ships[target].hand_size,
    )
    return sentences(card_text(words, table.deck, card), has, overflow_by_special(perspective, card))


def blocking(perspective: DrapeauPerspective, target: int, *threats: Threat) -> str:
    """The warning that a target has a permanent that can cancel a move."""
    state = masked_state(perspective.table)
    cards = [card for threat in threats for card in permanents.spendable(state, target, threat)]
    if not cards:
        return ""
    source = source_list(perspective, cards[:1])
    return perspective.words("drapeau-preview-may-block", name=perspective.name(target), source=source)


def moving(perspective: DrapeauPerspective, move: Move) -> str:
    """Taking, giving or throwing a Treasure card."""
    words, transfer, card = perspective.words, perspective.table.transfer, part_name(perspective, move.card)
    assert transfer is not None
    if transfer.cause == "sunk":
        return words("drapeau-preview-sink", card=card)
    held = parts_held(perspective, move.card) + (1 if move.verb == "take" else -1)
    said = words(f"drapeau-preview-{move.verb}", card=card, held=held, parts=PARTS)
    if move.verb != "take":
        return said
    after = words("drapeau-preview-swap") if transfer.cause == "swap" else overflow(perspective, perspective.table.seat)
    return sentences(said, words("drapeau-preview-complete") if held == PARTS else "", after)
