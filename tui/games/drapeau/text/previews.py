"""What a move will do, said before it is confirmed. On the public table these use public facts only."""

from drapeau import events
from drapeau.boarding import losing_captain, side_behind
from drapeau.cards import HOLD_LIMIT, PARTS
from drapeau.duel import tie_winner
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.preview import foresee, unseen_values
from drapeau.state import Boarding
from drapeau.turn import complete_treasure
from drapeau.views import PublicView
from tui.games.drapeau.lookups import SIDES, DrapeauPerspective, laid_cards, part_name, value_of, valued
from tui.games.drapeau.text.descriptions import explained, parts_held


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def drawing(perspective: DrapeauPerspective, move: Move) -> str:
    words, table = perspective.words, perspective.table
    if move.verb == "draw island":
        return sentences(words("drapeau-preview-island", count=table.island), overflow(perspective, table.seat))
    drawn, _ = foresee(perspective.view or table, move, events.Drawing)
    said = words(f"drapeau-preview-{drawn.pile}", count=drawn.count)
    return sentences(said, overflow(perspective, table.seat, drawn.count) if drawn.pile == "treasure" else "")


def overflow(perspective: DrapeauPerspective, seat: int, gained: int = 1) -> str:
    """The warning that a gain will not fit in the hold."""
    excess = perspective.table.ships[seat].hold_size + gained - HOLD_LIMIT
    return perspective.words("drapeau-preview-overflow", count=excess, limit=HOLD_LIMIT) if excess > 0 else ""


def ending(perspective: DrapeauPerspective) -> str:
    """What follows the action, for a viewer whose treasure is complete."""
    table = perspective.table
    if not (perspective.view and complete_treasure(perspective.view.hold)):
        return ""
    if table.flag == table.turn:
        return perspective.words("drapeau-preview-win")
    return perspective.words("drapeau-preview-final", name=perspective.name(table.flag))


def duel_stakes(perspective: DrapeauPerspective, attacker: int, defender: int, final: bool = False) -> str:
    words = perspective.words
    names = {"attacker": perspective.name(attacker), "defender": perspective.name(defender)}
    favoured = tie_winner(sketch(perspective.table), attacker, defender)
    stakes = words("drapeau-stakes-final" if final else "drapeau-stakes", **names)
    if favoured is None or (final and favoured == defender):
        return sentences(stakes, words("drapeau-stakes-final-tie" if final else "drapeau-stakes-tie"))
    return sentences(stakes, words("drapeau-stakes-wins-tie", name=perspective.name(favoured)))


def challenging(perspective: DrapeauPerspective, move: Move) -> str:
    assert move.seat is not None
    seat = perspective.table.turn
    return sentences(duel_stakes(perspective, seat, move.seat), overflow(perspective, seat))


def boarding_ship(perspective: DrapeauPerspective, move: Move) -> str:
    began, after = foresee(perspective.view or perspective.table, move, events.BoardingBegan)
    flight = perspective.words(f"drapeau-flight-{began.flight}", name=perspective.name(began.defender))
    return sentences(totals(perspective, after), flight, perspective.words("drapeau-preview-board"))


def totals(perspective: DrapeauPerspective, table: PublicView) -> str:
    assert table.totals is not None
    return perspective.words("drapeau-preview-totals", attack=table.totals[0], defence=table.totals[1])


def rallying(perspective: DrapeauPerspective, move: Move) -> str:
    rallied, after = foresee(perspective.table, move, events.Rallied)
    if rallied.side is None:
        return sentences(perspective.words("drapeau-preview-abstain"), totals(perspective, after))
    boarding = _boarding(perspective)
    foe = boarding.defender if rallied.side == "attack" else boarding.attacker
    return sentences(totals(perspective, after), perspective.words("drapeau-preview-join", name=perspective.name(foe)))


def odds(perspective: DrapeauPerspective, card: str) -> str:
    """For a duel: how the cards that the viewer cannot see compare with theirs."""
    if not (perspective.memory_aid and perspective.view):
        return ""
    value, unseen = value_of(perspective, card), unseen_values(perspective.view)
    lower = sum(count for other, count in unseen.items() if other < value)
    higher = unseen.total() - lower - unseen[value]
    return perspective.words("drapeau-preview-odds", lower=lower, equal=unseen[value], higher=higher)


def own_duel_card(perspective: DrapeauPerspective) -> str:
    """A reminder of the card that the decider has committed, on their own screen."""
    card, _ = laid_cards(perspective, perspective.table.seat)[0]
    if card is None:
        return ""
    return sentences(
        perspective.words("drapeau-preview-own-card", card=valued(perspective, card)), odds(perspective, card)
    )


def mustering(perspective: DrapeauPerspective, card: str | None) -> str:
    """Where the viewer's side would stand with all their cards turned, this one included."""
    cards = [each for each, _ in laid_cards(perspective, perspective.table.seat) if each] + ([card] if card else [])
    own, other = _totals_of_decider(perspective)
    reach = own + sum(value_of(perspective, each) for each in cards)
    said = perspective.words(
        "drapeau-preview-muster" if cards else "drapeau-preview-muster-none", total=reach, other=other
    )
    return sentences(said, explained(perspective, card) if card else "")


def shortfall(perspective: DrapeauPerspective) -> int:
    """The least that the decider's side must gain to be ahead."""
    own, other = _totals_of_decider(perspective)
    attacking = perspective.table.seat in _boarding(perspective).members("attack")
    level_is_enough = (side_behind(other, other) == "defence") == attacking
    return other - own + (not level_is_enough)


def turning(perspective: DrapeauPerspective, number: int) -> str:
    words = perspective.words
    card, _ = laid_cards(perspective, perspective.table.seat)[number - 1]
    if card is None:
        return words("drapeau-preview-flip-public")
    own, other = _totals_of_decider(perspective)
    key = (
        "drapeau-preview-flip-ahead"
        if value_of(perspective, card) >= shortfall(perspective)
        else "drapeau-preview-flip-behind"
    )
    return words(key, card=valued(perspective, card), total=own + value_of(perspective, card), other=other)


def keeping(perspective: DrapeauPerspective) -> str:
    table, boarding = perspective.table, _boarding(perspective)
    members = next(each for side in SIDES if table.seat in (each := boarding.members(side)))
    later = [seat for seat in members[members.index(table.seat) + 1 :] if None in table.ships[seat].laid]
    if later:
        return perspective.words("drapeau-preview-keep-next", name=perspective.name(later[0]))
    return perspective.words("drapeau-preview-keep-last")


def looting(perspective: DrapeauPerspective) -> str:
    seat, boarding = perspective.table.seat, _boarding(perspective)
    key = (
        "drapeau-preview-loot-captain"
        if seat in (boarding.attacker, boarding.defender)
        else "drapeau-preview-loot-ally"
    )
    return sentences(
        perspective.words(key, name=perspective.name(losing_captain(boarding))), overflow(perspective, seat)
    )


def moving(perspective: DrapeauPerspective, move: Move) -> str:
    """Taking, giving or throwing a Treasure card."""
    words, transfer = perspective.words, perspective.table.transfer
    assert transfer is not None
    held = parts_held(perspective, move.card) + (1 if move.verb == "take" else -1)
    said = words(f"drapeau-preview-{move.verb}", card=part_name(perspective, move.card), held=held, parts=PARTS)
    if move.verb != "take":
        return said
    after = words("drapeau-preview-swap") if transfer.cause == "swap" else overflow(perspective, perspective.table.seat)
    return sentences(said, words("drapeau-preview-complete") if held == PARTS else "", after)


def _boarding(perspective: DrapeauPerspective) -> Boarding:
    assert perspective.table.boarding is not None
    return perspective.table.boarding


def _totals_of_decider(perspective: DrapeauPerspective) -> tuple[int, int]:
    """Their side's total, then the other's."""
    assert perspective.table.totals is not None
    attack, defence = perspective.table.totals
    return (
        (attack, defence) if perspective.table.seat in _boarding(perspective).members("attack") else (defence, attack)
    )
