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
from tui.games.drapeau.lookups import SIDES, DrapeauSight, laid_cards, part_name, value_of, valued
from tui.games.drapeau.text.descriptions import explained, parts_held


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def drawing(sight: DrapeauSight, move: Move) -> str:
    words, table = sight.words, sight.table
    if move.verb == "draw island":
        return sentences(words("drapeau-preview-island", count=table.island), overflow(sight, table.seat))
    drawn, _ = foresee(sight.view or table, move, events.Drawing)
    said = words(f"drapeau-preview-{drawn.pile}", count=drawn.count)
    return sentences(said, overflow(sight, table.seat, drawn.count) if drawn.pile == "treasure" else "")


def overflow(sight: DrapeauSight, seat: int, gained: int = 1) -> str:
    """The warning that a gain will not fit in the hold."""
    excess = sight.table.ships[seat].hold_size + gained - HOLD_LIMIT
    return sight.words("drapeau-preview-overflow", count=excess, limit=HOLD_LIMIT) if excess > 0 else ""


def ending(sight: DrapeauSight) -> str:
    """What follows the action, for a viewer whose treasure is complete."""
    table = sight.table
    if not (sight.view and complete_treasure(sight.view.hold)):
        return ""
    if table.flag == table.turn:
        return sight.words("drapeau-preview-win")
    return sight.words("drapeau-preview-final", name=sight.name(table.flag))


def duel_stakes(sight: DrapeauSight, attacker: int, defender: int, final: bool = False) -> str:
    words = sight.words
    names = {"attacker": sight.name(attacker), "defender": sight.name(defender)}
    favoured = tie_winner(sketch(sight.table), attacker, defender)
    stakes = words("drapeau-stakes-final" if final else "drapeau-stakes", **names)
    if favoured is None or (final and favoured == defender):
        return sentences(stakes, words("drapeau-stakes-final-tie" if final else "drapeau-stakes-tie"))
    return sentences(stakes, words("drapeau-stakes-wins-tie", name=sight.name(favoured)))


def challenging(sight: DrapeauSight, move: Move) -> str:
    assert move.seat is not None
    seat = sight.table.turn
    return sentences(duel_stakes(sight, seat, move.seat), overflow(sight, seat))


def boarding_ship(sight: DrapeauSight, move: Move) -> str:
    began, after = foresee(sight.view or sight.table, move, events.BoardingBegan)
    flight = sight.words(f"drapeau-flight-{began.flight}", name=sight.name(began.defender))
    return sentences(totals(sight, after), flight, sight.words("drapeau-preview-board"))


def totals(sight: DrapeauSight, table: PublicView) -> str:
    assert table.totals is not None
    return sight.words("drapeau-preview-totals", attack=table.totals[0], defence=table.totals[1])


def rallying(sight: DrapeauSight, move: Move) -> str:
    rallied, after = foresee(sight.table, move, events.Rallied)
    if rallied.side is None:
        return sentences(sight.words("drapeau-preview-abstain"), totals(sight, after))
    boarding = _boarding(sight)
    foe = boarding.defender if rallied.side == "attack" else boarding.attacker
    return sentences(totals(sight, after), sight.words("drapeau-preview-join", name=sight.name(foe)))


def odds(sight: DrapeauSight, card: str) -> str:
    """For a duel: how the cards that the viewer cannot see compare with theirs."""
    if not (sight.memory_aid and sight.view):
        return ""
    value, unseen = value_of(sight, card), unseen_values(sight.view)
    lower = sum(count for other, count in unseen.items() if other < value)
    higher = unseen.total() - lower - unseen[value]
    return sight.words("drapeau-preview-odds", lower=lower, equal=unseen[value], higher=higher)


def own_duel_card(sight: DrapeauSight) -> str:
    """A reminder of the card that the decider has committed, on their own screen."""
    card, _ = laid_cards(sight, sight.table.seat)[0]
    if card is None:
        return ""
    return sentences(sight.words("drapeau-preview-own-card", card=valued(sight, card)), odds(sight, card))


def mustering(sight: DrapeauSight, card: str | None) -> str:
    """Where the viewer's side would stand with all their cards turned, this one included."""
    cards = [each for each, _ in laid_cards(sight, sight.table.seat) if each] + ([card] if card else [])
    own, other = _totals_of_decider(sight)
    reach = own + sum(value_of(sight, each) for each in cards)
    said = sight.words("drapeau-preview-muster" if cards else "drapeau-preview-muster-none", total=reach, other=other)
    return sentences(said, explained(sight, card) if card else "")


def shortfall(sight: DrapeauSight) -> int:
    """The least that the decider's side must gain to be ahead."""
    own, other = _totals_of_decider(sight)
    attacking = sight.table.seat in _boarding(sight).members("attack")
    level_is_enough = (side_behind(other, other) == "defence") == attacking
    return other - own + (not level_is_enough)


def turning(sight: DrapeauSight, number: int) -> str:
    words = sight.words
    card, _ = laid_cards(sight, sight.table.seat)[number - 1]
    if card is None:
        return words("drapeau-preview-flip-public")
    own, other = _totals_of_decider(sight)
    key = "drapeau-preview-flip-ahead" if value_of(sight, card) >= shortfall(sight) else "drapeau-preview-flip-behind"
    return words(key, card=valued(sight, card), total=own + value_of(sight, card), other=other)


def keeping(sight: DrapeauSight) -> str:
    table, boarding = sight.table, _boarding(sight)
    members = next(each for side in SIDES if table.seat in (each := boarding.members(side)))
    later = [seat for seat in members[members.index(table.seat) + 1 :] if None in table.ships[seat].laid]
    if later:
        return sight.words("drapeau-preview-keep-next", name=sight.name(later[0]))
    return sight.words("drapeau-preview-keep-last")


def looting(sight: DrapeauSight) -> str:
    seat, boarding = sight.table.seat, _boarding(sight)
    key = (
        "drapeau-preview-loot-captain"
        if seat in (boarding.attacker, boarding.defender)
        else "drapeau-preview-loot-ally"
    )
    return sentences(sight.words(key, name=sight.name(losing_captain(boarding))), overflow(sight, seat))


def moving(sight: DrapeauSight, move: Move) -> str:
    """Taking, giving or throwing a Treasure card."""
    words, transfer = sight.words, sight.table.transfer
    assert transfer is not None
    held = parts_held(sight, move.card) + (1 if move.verb == "take" else -1)
    said = words(f"drapeau-preview-{move.verb}", card=part_name(sight, move.card), held=held, parts=PARTS)
    if move.verb != "take":
        return said
    after = words("drapeau-preview-swap") if transfer.cause == "swap" else overflow(sight, sight.table.seat)
    return sentences(said, words("drapeau-preview-complete") if held == PARTS else "", after)


def _boarding(sight: DrapeauSight) -> Boarding:
    assert sight.table.boarding is not None
    return sight.table.boarding


def _totals_of_decider(sight: DrapeauSight) -> tuple[int, int]:
    """Their side's total, then the other's."""
    assert sight.table.totals is not None
    attack, defence = sight.table.totals
    return (attack, defence) if sight.table.seat in _boarding(sight).members("attack") else (defence, attack)
