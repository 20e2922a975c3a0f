"""Drapeau Noir on a phone: this module fits the `PhoneLayout` protocol."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Final

from drapeau import views
from drapeau.cards import PARTS, part_of, treasure_of
from drapeau.memory import parts
from drapeau.preview import masked_state
from drapeau.state import Step, ask, clear_fight
from drapeau.views import View
from tui.drawing.palette import livery
from tui.drawing.sprites import Sheet, Sprite, crest, cropped
from tui.drawing.tiles import Figure, Tile, Upcoming, Zone
from tui.games.drapeau.board.art import KIND_LIVERIES, card_subject, picture, pirate_subject, treasure_picture
from tui.games.drapeau.board.cards import exhibits
from tui.games.drapeau.text import lookups
from tui.games.drapeau.text.cards import card_kind, card_text
from tui.games.drapeau.text.lookups import FLAG_KEY, PILES, SIDES, DrapeauPerspective, card_name
from tui.games.drapeau.text.spoken import brief

__all__ = ["exhibits", "topic", "upcoming", "zones"]

MARKS: Final = Sheet.beside(__file__, "phone")


def zones(perspective: DrapeauPerspective) -> list[Zone]:
    words, table, view = perspective.words, perspective.table, perspective.view
    assert view is not None
    hold = Zone(words("drapeau-hold"), "pieces", _treasures(perspective, view.hold))
    hand = Zone(words("phones-hand"), "cards", _cards(perspective, view.hand, lookups.hand_key))
    sizes = (table.adventure_pile, len(table.discard), table.treasure_pile, table.island)
    piles = [
        Tile(lookups.pile_key(pile), words(f"drapeau-{pile}"), MARKS[pile][0], figures=(Figure(str(size)),))
        for pile, size in zip(PILES, sizes, strict=True)
    ]
    flag = Tile(FLAG_KEY, words("phones-drapeau-flag", name=perspective.name(table.next_flag)), MARKS["flag"][0])
    return [
        *_looked_at(perspective, view),
        *(() if table.winners else _fight(perspective)),
        hold,
        hand,
        Zone(words("phones-drapeau-ships"), "players", [_ship(perspective, seat) for seat in range(len(table.ships))]),
        Zone("", "piles", [*piles, flag]),
    ]


def upcoming(perspective: DrapeauPerspective) -> list[Upcoming]:
    """The card with which to defend in a duel, then the draw and the action of the next turn."""
    table, view = perspective.table, perspective.view
    if view is None or table.winners:
        return []
    defends = table.step == "commit" and table.duel and table.duel.defender == view.seat and not view.laid
    steps: list[Step] = ["commit"] if defends and view.hand else ["draw", "act"] if table.turn != view.seat else []
    return [
        Upcoming(step, perspective.words(f"phones-drapeau-{step}"), partial(_asked, perspective, step))
        for step in steps
    ]


def topic(perspective: DrapeauPerspective) -> str | None:
    return step if (step := perspective.table.step) in ("commit", "draw", "act") else None


def _asked(perspective: DrapeauPerspective, step: Step) -> DrapeauPerspective:
    """As if the viewer were to decide at that step now."""
    view = perspective.view
    assert view is not None
    state = masked_state(view)
    if step != "commit":
        clear_fight(state)
        state.turn, state.agenda, state.tasks, state.passing = view.seat, (), (), ()
        state.transfer = state.card_transfer = state.threat = state.extra_actions = None
    ask(state, step, view.seat)
    supposed = views.view(state, view.seat)
    return replace(perspective, table=supposed.table, views={view.seat: supposed})


def _ship(perspective: DrapeauPerspective, seat: int) -> Tile:
    table = perspective.table
    ship = table.ships[seat]
    figures = [
        Figure(str(ship.hold_size), MARKS["treasure"][0]),
        Figure(str(ship.hand_size), MARKS["adventure"][0]),
        *[Figure(icon=MARKS["flag"][0])] * (seat == table.flag),
        *(Figure(icon=picture(card_subject(table.deck, card))[-1]) for card in ship.permanents),
    ]
    portrait = picture(pirate_subject(table.deck, ship.pirate))[0]
    tile = Tile(lookups.ship_key(seat), perspective.name(seat), portrait, livery(seat), figures=tuple(figures))
    return replace(tile, is_active=seat in table.winners or seat == table.to_act)


def _fight(perspective: DrapeauPerspective) -> Iterator[Zone]:
    if duel := perspective.table.duel:
        yield Zone(brief(perspective, "duel:"), "row", [*_laid(perspective, (duel.attacker, duel.defender))])
    elif boarding := perspective.table.boarding:
        for side in SIDES:
            title = brief(perspective, lookups.total_key(side))
            yield Zone(title, "row", [*_laid(perspective, boarding.members(side))])


def _laid(perspective: DrapeauPerspective, seats: Iterable[int]) -> Iterator[Tile]:
    for seat in seats:
        for number, (card, up) in enumerate(lookups.laid_cards(perspective, seat), 1):
            tile = Tile(lookups.laid_key(seat, number), "", crest(seat)[0], livery(seat), look="back")
            if card:
                face = _card(perspective, card, tile.key)
                tile = replace(face, livery=tile.livery, text="", look="face" if up else "secret")
            yield tile


def _looked_at(perspective: DrapeauPerspective, view: View) -> Iterator[Zone]:
    """The island, or another pirate's hold or hand."""
    words, moving = perspective.words, view.table.transfer if view.looking_at else view.table.card_transfer
    name = perspective.name(moving.source) if moving and isinstance(moving.source, int) else ""
    if view.looking_at:
        title = words("phones-drapeau-hold-of", name=name) if name else words("drapeau-island")
        yield Zone(title, "pieces", _treasures(perspective, view.looking_at))
    elif view.seen_hand:
        cards = _cards(perspective, view.seen_hand, lookups.seen_key)
        yield Zone(words("phones-drapeau-hand-of", name=name), "cards", cards)


def _cards(perspective: DrapeauPerspective, cards: Sequence[str], key: Callable[[str], str]) -> list[Tile]:
    words, deck, copies, tiles = perspective.words, perspective.table.deck, Counter(cards), []
    for card in lookups.by_value(perspective, cards):
        tile, kind = _card(perspective, card, key(card)), Figure(card_kind(words, deck, card))
        tiles.append(replace(tile, name=lookups.times(perspective, tile.name, copies[card]), figures=(kind,)))
    return tiles


def _card(perspective: DrapeauPerspective, card: str, key: str) -> Tile:
    deck = perspective.table.deck
    printed, text = deck.cards[card], card_text(perspective.words, deck, card)
    sprite = picture(card_subject(deck, card))[0]
    return Tile(key, card_name(perspective, card), sprite, KIND_LIVERIES[printed.kind], str(printed.value), text)


def _treasures(perspective: DrapeauPerspective, cards: Sequence[str]) -> list[Tile]:
    def part(card: str) -> Tile:
        if card not in cards:
            return Tile(picture=_quarter(card), look="missing")
        return Tile(
            lookups.part_key(card), lookups.part_name(perspective, card), _quarter(card), corner=str(part_of(card))
        )

    return [
        Tile(
            name=lookups.treasure_name(perspective, treasure),
            is_active=len(own) == PARTS,
            parts=tuple(map(part, parts(treasure))),
        )
        for treasure, own in lookups.by_treasure(cards).items()
    ]


@lru_cache(maxsize=64)
def _quarter(card: str) -> Sprite:
    whole = treasure_picture(treasure_of(card))[0]
    (down, across), half = divmod(part_of(card) - 1, 2), whole.width // 2
    return cropped(whole, across * half, down * half, half, half)
