"""The joining screen: a QR code beside its address, and each seat with the picture of its claim."""

from functools import lru_cache, partial
from typing import ClassVar, Final

import segno
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from tui.drawing.canvas import Area, Canvas
from tui.drawing.keys import key_name
from tui.drawing.palette import define, livery
from tui.drawing.pixels import paint, wash
from tui.drawing.sprites import Sprite, crest, drawn, owned, tinted
from tui.drawing.text import cut, wrap
from tui.menus.context import Context
from tui.menus.joining import Joining
from tui.phones.pages import claim_picture
from tui.screen.canvas_view import CanvasView
from tui.screen.forms import Page, Picture

__all__ = ["Joining", "JoiningScreen"]

_DARK: Final = define("qr-dark", "#000000", 16)
_BESIDE: Final = 43
"""The columns that the words need."""


@lru_cache(maxsize=2)
def qr_code(address: str, scale: int) -> Sprite:
    """Black on white with its margin, whatever the theme."""
    rows = [[*row] for row in segno.make_qr(address, error="l").matrix_iter(scale=scale)]
    return drawn(len(rows), len(rows) + len(rows) % 2, lambda x, y: _DARK if y < len(rows) and rows[y][x] else "white")


class JoiningScreen(Page, inherit_bindings=False):
    DEFAULT_CSS = """
    JoiningScreen #detail { display: none; }
    JoiningScreen Horizontal { height: 1fr; align: center middle; }
    JoiningScreen CanvasView { height: 100%; }
    JoiningScreen Picture { width: 1fr; max-width: 64; max-height: 100%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", "phones-key-go-on", key_display="keys-label-confirm"),
        Binding("a", "address", "phones-key-address"),
        Binding("escape", "decline", "keys-back", key_display="keys-label-back"),
        Binding("escape", "go_on", show=False),
    ]

    def __init__(self, context: Context, joining: Joining) -> None:
        super().__init__(context)
        self.joining = joining
        self._code, self._seats = CanvasView(), Picture(context, self._draw)

    def heading(self) -> str:
        return self.joining.title()

    def body(self) -> ComposeResult:
        yield Horizontal(self._code, self._seats)

    def explain(self) -> None:
        self._seats.redraw()

    def redraw(self) -> None:
        """Where there is room, each module is whole cells, which no gap between rows can break."""
        address, (columns, rows) = self.joining.address, self.app.size
        scales = (2,) if self.context.settings.ascii else (2, 1)
        codes = (qr_code(address, scale) for scale in scales) if address else ()
        code = next((each for each in codes if each.width + _BESIDE <= columns and each.height <= 2 * rows - 4), None)
        self._code.display = bool(code)
        if code:
            canvas = Canvas(code.width, rows - 2, pictures=True)
            paint(canvas.area, 0, (canvas.height - code.height // 2) // 2 * 2, code)
            self._code.styles.width = code.width
            self._code.show(canvas, self.context.settings.theme)
        self.refresh_bindings()
        self.explain()

    def update(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    async def on_key(self, event: events.Key) -> None:
        self._free(key_name(event.key))

    def on_click(self, event: events.Click) -> None:
        self._free(self._seats.spot_at(event))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"address": self.joining.has_other_address, "decline": self.joining.is_asking}.get(action, True)

    def action_go_on(self) -> None:
        self.attempt(self.joining.next_address if self.joining.is_asking else self.joining.go_on)

    def action_address(self) -> None:
        if not self.joining.is_asking:
            self.attempt(self.joining.next_address)

    def action_decline(self) -> None:
        self.attempt(self.joining.back)

    def _free(self, number: str | None) -> None:
        for name, seat in self.joining.lobby.people.items():
            if number == str(seat + 1):
                self.attempt(partial(self.joining.free, name))

    def _draw(self, area: Area) -> None:
        joining, words = self.joining, self.context.words
        area = area.part(2, 0, area.width - 3)
        people = joining.lobby.people if joining.address else {}
        trouble = self.notice or joining.trouble()
        above = [(words("phones-scan"), "dim"), (joining.address, "gold bold")] if joining.address else []
        below = [(trouble, "bad bold"), (joining.advice(), "coach bold" if joining.is_asking else "")]
        head, foot = (
            [(line, style) for text, style in part if text for line in wrap(text, area.width)]
            for part in (above, below)
        )
        room = area.height - len(head) - len(foot) - 2
        side = next(
            (
                each
                for each in (12, 8)
                if area.pictures
                and (len(people) + 1) // 2 * (each // 2 + 1) <= room + 1
                and area.width >= 2 * each + 24
            ),
            0,
        )
        rows = (len(people) + 1) // 2 * (side // 2 + 1) - 1 if side else len(people)
        y = max(room - rows, 0) // 2
        for row, line in (*enumerate(head, y), *enumerate(foot, y + len(head) + rows + 2)):
            area.line(0, row, [line])
        seats = area.part(0, y + len(head) + 1, None, rows)
        for place, (name, seat) in enumerate(people.items()):
            half = seats.width // 2
            if side:
                self._draw_seat(
                    seats.part(place % 2 * half, place // 2 * (side // 2 + 1), half - 1, side // 2), name, seat
                )
            else:
                self._list_seat(seats.part(0, place, None, 1), name, seat)

    def _draw_seat(self, area: Area, name: str, seat: int) -> None:
        picture, owner, side = self.joining.picture(name), livery(seat), 2 * area.height
        sprite = next(
            each
            for each in (claim_picture(picture) if picture else crest(seat))
            if max(each.width, each.height) <= side
        )
        sprite = owned(sprite, owner) if picture else tinted(owned(sprite, owner), "panel", 0.7)
        wash(area, "panel")
        wash(area.part(0, 0, side), f"{owner}-dark" if picture else "panel")
        paint(area, (side - sprite.width) // 2, (side - sprite.height) // 2, sprite)
        page = area.part(side + 1, (area.height - 4) // 2)
        for y, (text, style) in enumerate(self._about(name, seat)):
            page.put(0, y, cut(text, page.width), style)
        area.spot(str(seat + 1))

    def _list_seat(self, area: Area, name: str, seat: int) -> None:
        (_, style), *rest = self._about(name, seat)[:3]
        x = area.right(0, " " + ", ".join(text for text, _ in rest), rest[-1][1])
        area.put(area.put(0, 0, f"{seat + 1} ", "key"), 0, cut(name, x - 2), style)
        area.spot(str(seat + 1))

    def _about(self, name: str, seat: int) -> list[tuple[str, str]]:
        joining, words = self.joining, self.context.words
        if not (picture := joining.picture(name)):
            return [(name, f"{livery(seat)} bold"), (joining.state(name), "dim")]
        return [
            (name, f"{livery(seat)} bold"),
            (words(f"phones-picture-{picture}"), "bold"),
            (joining.state(name), "good" if joining.lobby.state(name) == "connected" else "bad"),
            (words("phones-key-free", key=str(seat + 1)), "dim"),
        ]
