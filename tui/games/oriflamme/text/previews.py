"""What a move will do, said before it is confirmed. On the public table these use public facts only."""

from oriflamme.abilities import ABILITIES
from oriflamme.cards import ROUNDS, SNARES, Card
from oriflamme.moves import REVEAL, Activate, Copy, Move, Place, Shift, ShiftOnto, Target
from oriflamme.preview import reach_once_placed
from tui.games.oriflamme.text.lookups import OriflammePerspective, top_at
from tui.games.oriflamme.text.outcomes import consequences, foreseen, own_view
from tui.games.oriflamme.text.phrases import card_arguments, named, with_card

_HURTS_NEIGHBOURS = frozenset({"soldier", "cutthroat", "deserter", "impersonation", "felon", "rebellion"})


def placing(perspective: OriflammePerspective, move: Place) -> str:
    words, table = perspective.words, perspective.table
    if not table.line:
        return words("oriflamme-preview-first")
    if isinstance(move.where, int):
        top = top_at(perspective, move.where)
        said = [words("oriflamme-preview-stack", points=top.points, **card_arguments(perspective, top.card))]
    else:
        top = top_at(perspective, 1 if move.where == "left" else len(table.line))
        is_own = top.seat == table.to_act
        beside = words("oriflamme-yours", **card_arguments(perspective, top.card))
        key = f"oriflamme-preview-{'twin-' * (move.card == 'twin')}{move.where}"
        said = [words(key, neighbour=beside if is_own else named(perspective, top.seat, top.card))]
        if is_own and move.card in _HURTS_NEIGHBOURS:
            said.append(words("oriflamme-preview-own-neighbour"))
    view = perspective.view
    if move.card == "schemer" and view and any(len(view.line[at - 1]) > 1 for at in reach_once_placed(view, move)):
        said.append(words("oriflamme-preview-schemer-stack"))
    return " ".join(said)


def waiting(perspective: OriflammePerspective, slot: int) -> str:
    words, top = perspective.words, top_at(perspective, slot)
    if perspective.table.round == ROUNDS:
        return words("oriflamme-preview-wait-last")
    if top.card in SNARES:
        return words("oriflamme-preview-wait-snare", **card_arguments(perspective, top.card))
    said = words("oriflamme-preview-wait", points=top.points + 1)
    return f"{said} {words('oriflamme-preview-wait-verdict')}" if top.verdict else said


def revealing(perspective: OriflammePerspective, slot: int) -> str:
    top = own_view(perspective).line[slot - 1][-1]
    if top.card:
        return _acting(perspective, REVEAL, top.card)
    keepers = [card for card in perspective.table.cards if ABILITIES[card].share(1)[0] < 1]
    return perspective.words(
        "oriflamme-preview-reveal-public",
        name=perspective.name(top.seat),
        points=top.points,
        unless=keepers[0] if len(keepers) == 1 else "other",
    )


def choosing(perspective: OriflammePerspective, move: Move) -> str:
    """A choice that an ability asks for, with what the card chosen does if there is room."""
    if isinstance(move, Copy | Activate):
        card = top_at(perspective, move.slot).card
        assert card is not None
        return _acting(perspective, move, card)
    said = consequences(perspective, move, foreseen(perspective, move).events)
    if isinstance(move, Target):
        return with_card(perspective, said, top_at(perspective, move.slot).card)
    return with_card(perspective, said, perspective.table.ability)


def shifting(perspective: OriflammePerspective, move: Shift | ShiftOnto) -> str:
    words, decree = perspective.words, perspective.table.slot or 0
    if isinstance(move, Shift):
        case = "left" if move.gap == 0 else "right" if move.gap == len(perspective.table.line) else "between"
        said = words(f"oriflamme-preview-shift-{case}", before=move.gap, after=move.gap + 1)
        lands_later = move.gap >= decree
    else:
        said, lands_later = words("oriflamme-preview-shift-onto", slot=move.onto), move.onto > decree
    if lands_later == (move.slot > decree):
        return said
    return f"{said} {words('oriflamme-preview-second-step' if lands_later else 'oriflamme-preview-no-step')}"


def _acting(perspective: OriflammePerspective, move: Move, ability: Card) -> str:
    """A move that sets an ability going."""
    words, table, foresight = perspective.words, perspective.table, foreseen(perspective, move)
    said = consequences(perspective, move, foresight.events)
    if isinstance(move, Activate) and table.plot and table.plot.started:
        said.insert(0, words("oriflamme-preview-activation-cost"))
    if foresight.targets and all(top_at(perspective, target).seat == table.to_act for target in foresight.targets):
        case = ability if ability in ("spy", "bribery") else "must-strike"
        said.append(words(f"oriflamme-preview-{case}-own"))
    if isinstance(move, Copy) and ability == "heir":
        return " ".join([*said, words("oriflamme-preview-copy-heir")])
    return with_card(perspective, said, ability)
