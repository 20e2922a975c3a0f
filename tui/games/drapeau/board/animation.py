"""How long each event moves for, and what crosses the table meanwhile: cards, treasure and the flag."""

from typing import Final

from drapeau import events
from drapeau.cards import PARTS, treasure_of
from drapeau.state import Place
from tui.drawing.animation import Moment, Motion, Point, along, between, burst, centre_of, eased, phase, turning
from tui.drawing.canvas import Area
from tui.drawing.cards import Face, Size, put_card
from tui.drawing.pixels import paint
from tui.drawing.sprites import Sprite
from tui.games.drapeau.board.art import SEA
from tui.games.drapeau.board.cards import BACK, TURNED_AT, card_face, cut_name, put_face
from tui.games.drapeau.board.duel import VERDICT_AT
from tui.games.drapeau.board.private_cards import HAND_KEY, HOLD_KEY
from tui.games.drapeau.board.seascape import ISLE_KEY, mast_key
from tui.games.drapeau.board.treasures import DRAWING_WIDTH, draw_treasure, quarter
from tui.games.drapeau.text.lookups import FLAG_KEY, DrapeauPerspective, laid_key, pile_key, ship_key, treasure_name


def motion(event: events.Event, perspective: DrapeauPerspective) -> Motion | None:
    match event:
        case events.DuelEnded(cards=tuple()):
            return Motion(1.4 if event.final else 1.2, words_at=VERDICT_AT)
        case events.DuelBegan() if event.final or event.for_flag:
            return Motion(1.4)
        case events.Turned():
            return Motion(0.8, words_at=TURNED_AT)
        case events.Won():
            return Motion(2.0, words_at=0.5)
        case events.Completed():
            return Motion(1.0, words_at=0.6)
        case events.SpecialPlayed():
            return Motion(0.5, words_at=0.5)
        case events.Drew(card=str()):
            return Motion(words_at=0.5)
        case events.BoardingBegan() | events.BoardingEnded() | events.FlightChosen(flees=True):
            return Motion(0.5)
        case events.TreasureMoved(source="pile", card=None) | events.Drawing(count=0) | events.Rallied(side=None):
            return None
        case events.TreasureMoved() | events.PermanentLost() | events.FlagMoved():
            return Motion(0.4)
        case events.Drawing() | events.PermanentLaid() | events.CardMoved() | events.Reshuffled() | events.SentBack():
            return Motion()
        case events.DuelBegan() | events.Committed() | events.Rallied() | events.CombatBegan() | events.Cancelled():
            return Motion()
        case events.Guarded() | events.Stalled():
            return Motion()
    return None


LANDS_AT: Final = 0.8
"""Until this time the table is drawn as it was before an event that is `CARRIED`."""
CARRIED: Final = events.TreasureMoved | events.CardMoved | events.PermanentLaid | events.PermanentLost | events.SentBack


def draw_crossing(area: Area, perspective: DrapeauPerspective, moment: Moment) -> None:
    """Over a table that has been drawn, whose spots say where things are."""
    time, is_large = moment.time, area.height >= 24
    travel, token = phase(time, 0, LANDS_AT), Size(10, 6) if is_large else Size(6, 3)

    def at(*keys: str) -> Point:
        return next((point for key in keys if (point := centre_of(area, key))), (area.width // 2, -6))

    def owner(place: Place | str, own_key: str) -> Point:
        if isinstance(place, int):
            return at(*[own_key] * (place == perspective.viewer), ship_key(place))
        return at(ISLE_KEY, pile_key(place)) if place == "island" else at(pile_key(place.replace("pile", "treasure")))

    match moment.event:
        case events.Drawing(seat, pile, count):
            for each in range(min(count, 3)):
                path, own = (at(pile_key(pile)), at(ship_key(seat))), phase(time, each * 0.15, 0.7 + each * 0.15)
                if pile == "treasure":
                    _fly(area, SEA["chest"][not is_large], "■", *path, own)
                else:
                    _fly_card(area, perspective, None, token, *path, own)
        case events.Reshuffled():
            _fly_card(area, perspective, None, token, at(pile_key("discard")), at(pile_key("adventure")), time)
        case events.TreasureMoved(source, destination, _, card, completes=completes):
            sprite, end = quarter(card, 16) if card else SEA["chest"][0], owner(destination, HOLD_KEY)
            is_drawn = source == "pile" and isinstance(destination, int)
            _fly(area, sprite, "■", owner(destination, "") if is_drawn else owner(source, HOLD_KEY), end, travel)
            if destination == "island" and LANDS_AT <= time < 1:
                paint(area, end[0] - 4, end[1] - 2, SEA["splash"][0])
            if card and completes and time >= LANDS_AT:
                _show_treasure(area, perspective, treasure_of(card), 1)
        case events.CardMoved(source, destination, _, card):
            size = Size(12, 6) if card else token
            _fly_card(area, perspective, card, size, owner(source, HAND_KEY), owner(destination, HAND_KEY), travel)
        case events.PermanentLaid(seat, card):
            start = at(*[HAND_KEY] * (seat == perspective.viewer), mast_key(seat))
            _fly_card(area, perspective, card, Size(12, 6), start, at(ship_key(seat)), travel)
        case events.PermanentLost(seat, loser, card, how):
            end = at(ship_key(seat) if how in ("stolen", "looted") else pile_key("discard"))
            _fly_card(area, perspective, card, Size(12, 6), at(ship_key(loser)), end, travel)
            burst(area, at(ship_key(loser)), phase(time, 0, 0.5) * (how == "destroyed"))
        case events.SentBack(_, _, seat, number):
            burst(area, at(laid_key(seat, number)), travel)
        case events.Guarded(seat) | events.Stalled(seat):
            burst(area, at(ship_key(seat)), time)
        case events.FlagMoved(source, destination) if FLAG_KEY in area.canvas.spots:
            ends = (at(mast_key(seat), ship_key(seat)) for seat in (source, destination))
            _fly(area, SEA["flag"][1 if is_large else 2], "◆", next(ends), next(ends), max(time, 0.01), 0)
        case events.SpecialPlayed(seat, card):
            _show_card(area, perspective, card, at(ship_key(seat)), time)
        case events.Completed(_, treasure):
            _show_treasure(area, perspective, treasure, time)


def _fly(area: Area, sprite: Sprite, glyph: str, start: Point, end: Point, time: float, lift: int = 4) -> None:
    if 0 < time < 1:
        x, y = along(start, end, eased(time), lift)
        paint(area, x - sprite.width // 2, max(y - sprite.height // 2, 0), sprite)
        if not area.pictures:
            area.put(x - 1, max(y // 2, 0), f" {glyph} ", "cursor")


def _fly_card(
    area: Area, perspective: DrapeauPerspective, card: str | None, size: Size, start: Point, end: Point, time: float
) -> None:
    if 0 < time < 1:
        x, y = along(start, end, eased(time))
        face = card_face(perspective.words, perspective.table.deck, card).face if card else Face()
        put_card(area, x - size.width // 2, (y - size.height) // 2, size, face)


def _show_card(area: Area, perspective: DrapeauPerspective, card: str, start: Point, time: float) -> None:
    """A special comes from its ship to the middle of the table, turning over on its way, and stays."""
    size = Size(36, 19) if area.height >= 30 else Size(30, 12) if area.height >= 20 else Size(40, 7)
    x, y = along(start, (area.width // 2, area.height * 3 // 4), eased(phase(time, 0, 0.7)))
    share, is_over = turning(phase(time, 0, 0.7))
    printed = card_face(perspective.words, perspective.table.deck, card) if is_over else BACK
    put_face(area, x - size.width // 2, max((y - size.height) // 2, 0), size, printed, "lit", turn=share)


def _show_treasure(area: Area, perspective: DrapeauPerspective, treasure: str, time: float) -> None:
    """Its four parts come one after another."""
    side = 32 if area.height >= 22 else 16
    name, title = cut_name(treasure_name(perspective, treasure), 24), f" {perspective.words('drapeau-complete')} "
    box = area.part(0, max(area.height - side // 2 - 3, 0) // 3, None, side // 2 + 3).middle(max(side, 24) + 4)
    box.fill(" ", on="panel")
    inside = box.frame("gold bold", "heavy")
    held = range(1, 1 + between(0, PARTS, phase(time, 0, 0.6)))
    draw_treasure(inside.part(0, 0, None, side // 2).middle(side if area.pictures else DRAWING_WIDTH), treasure, held)
    if len(held) == PARTS:
        box.centre(0, title, "cursor")
        inside.centre(side // 2, name, "gold bold")
