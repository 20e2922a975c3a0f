"""Oriflamme on a phone: this module fits the `PhoneLayout` protocol."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from oriflamme import views
from oriflamme.cards import ROUNDS, Card
from oriflamme.sampling import fill
from oriflamme.views import SeenPiece, View
from tui.drawing.palette import livery
from tui.drawing.sprites import crest
from tui.drawing.tiles import Figure, Tile, Upcoming, Zone
from tui.games.oriflamme.board.cards import SPRITES, exhibits
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_name,
    card_text,
    family_key,
    gap_key,
    hand_key,
    slot_key,
    top_at,
)
from tui.table.presenter import letter

__all__ = ["exhibits", "topic", "upcoming", "zones"]


def zones(perspective: OriflammePerspective) -> list[Zone]:
    words, view = perspective.words, perspective.view
    assert view is not None

    def card(card: Card, key: str, corner: str = "") -> Tile:
        return Tile(key, card_name(words, card), SPRITES[card][0], livery(view.seat), corner, card_text(words, card))

    laid = [
        replace(card(piece.card, "", str(slot)), look="secret", figures=_points(piece))
        for slot, stack in enumerate(view.line, 1)
        for piece in reversed(stack)
        if piece.seat == view.seat and piece.card and not piece.up
    ]
    hand = Zone(words("phones-hand"), "cards", [card(each, hand_key(each)) for each in view.hand])
    own = [hand, *[Zone(words("phones-oriflamme-laid"), "cards", laid)] * bool(laid)]
    aside = [replace(card(each, f"aside:{each}"), name=_hyphenated(perspective, each), text="") for each in view.aside]
    return [
        Zone("", "players", [_family(perspective, seat) for seat in range(len(perspective.players))]),
        Zone(
            words("phones-oriflamme-line" if view.line else "oriflamme-empty-line"), "row", [*_line(perspective, view)]
        ),
        *(own if view.table.step == "place" else own[::-1]),
        Zone(words("phones-oriflamme-aside"), "row", aside),
    ]


def upcoming(perspective: OriflammePerspective) -> list[Upcoming]:
    """To wait or reveal, for each card that has yet to act in this round, and the next placement."""
    words, table, view = perspective.words, perspective.table, perspective.view
    if view is None or table.to_act is None:
        return []
    count, acting = len(table.influence), table.slot or (table.plot.resume if table.plot else 0)
    found = [
        Upcoming(
            _deciding(table.round, top), card_name(words, top.card), partial(_asked, perspective, table.round, slot)
        )
        for slot, (*_, top) in enumerate(view.line, 1)
        if slot >= acting and top.seat == view.seat and top.card and not top.up and top.acts_from <= table.round
    ]
    is_due = table.step == "place" and (view.seat - table.first) % count >= (table.to_act - table.first) % count
    if view.hand and (number := table.round + (not is_due)) <= ROUNDS:
        placing = Upcoming(f"place:{number}", words("phones-oriflamme-place"), partial(_asked, perspective, number))
        return [placing] if is_due else [*found, placing]
    return found


def topic(perspective: OriflammePerspective) -> str | None:
    table = perspective.table
    if table.step == "decide" and table.slot:
        return _deciding(table.round, top_at(perspective, table.slot))
    return f"place:{table.round}" if table.step == "place" else None


def _deciding(number: int, piece: SeenPiece) -> str:
    return f"decide:{number}:{_alias(piece)}"


def _alias(piece: SeenPiece) -> str:
    """A family has one of each card, though it may have bribed another family's."""
    return f"card:{piece.seat if piece.owner is None else piece.owner}:{piece.card}" if piece.card else ""


def _asked(perspective: OriflammePerspective, number: int, slot: int = 0) -> OriflammePerspective:
    """As if the viewer were to decide on a slot in that round, or with no slot to place."""
    view, table = perspective.view, perspective.table
    assert isinstance(view, View)
    state = fill(view, [views.unseen(table, seat) for seat in range(len(table.influence))])
    state.step = "decide" if slot else "place"
    state.round, state.seat, state.cursor, state.ability, state.plot = number, view.seat, max(slot - 1, 0), None, None
    supposed = views.view(state, view.seat)
    return replace(perspective, table=supposed.table, views={view.seat: supposed})


def _family(perspective: OriflammePerspective, seat: int) -> Tile:
    table = perspective.table
    influence = Figure(str(table.influence[seat]), SPRITES["point"][0])
    is_active = seat in table.winners or seat == table.to_act
    name = perspective.name(seat)
    return Tile(family_key(seat), name, crest(seat)[1], livery(seat), figures=(influence,), is_active=is_active)


def _line(perspective: OriflammePerspective, view: View) -> Iterator[Tile]:
    yield Tile(gap_key(0), look="gap")
    for slot, (*covered, top) in enumerate(view.line, 1):
        figures = [*_points(top), *[Figure(icon=SPRITES["verdict"][-1])] * top.verdict]
        yield Tile(
            key=slot_key(slot),
            name=_hyphenated(perspective, top.card) if top.card else "",
            picture=SPRITES[top.card][0] if top.card else crest(top.seat)[0],
            livery=livery(top.seat),
            corner=f"{slot}{letter(top.seat) if top.card else ''}",
            figures=(*figures, *[Figure(f"≡{len(covered) + 1}")] * bool(covered)),
            look="face" if top.up else "secret" if top.card else "back",
            is_active=slot == view.table.slot,
            alias=_alias(top),
        )
        yield Tile(gap_key(slot), look="gap", alias="gap:last" if slot == len(view.line) else "")


def _points(piece: SeenPiece) -> tuple[Figure, ...]:
    return (Figure(str(piece.points), SPRITES["point"][0]),) if piece.points else ()


def _hyphenated(perspective: OriflammePerspective, card: Card) -> str:
    return perspective.words(f"oriflamme-syllables-{card}").replace("-", "\N{SOFT HYPHEN}")
