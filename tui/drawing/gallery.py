"""Lays out every sprite on one sheet: `python -m tui.drawing.gallery [--256] [--light] [WORD…]`."""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path

from tui.drawing.ansi import printed
from tui.drawing.canvas import Canvas
from tui.drawing.palette import Palette, livery
from tui.drawing.pixels import block, paint
from tui.drawing.sprites import SUFFIX, Sheet, Sprite, owned
from tui.drawing.text import flow


def all_sheets() -> list[Sheet]:
    return [Sheet(path) for path in sorted(Path(__file__).parents[1].rglob(f"*{SUFFIX}"))]


def gallery(pictures: Sequence[tuple[str, Sequence[Sprite]]], columns: int, seat: int | None = None) -> Canvas:
    """Each picture in all its sizes over its name, in one seat's colours or in each seat's in turn."""
    widths = [max(sum(each.width + 2 for each in sizes), len(name)) for name, sizes in pictures]
    places = flow(widths, columns, gap=2)
    heights = [0] * (places[-1][1] + 1 if places else 0)
    for (_, sizes), (_, row) in zip(pictures, places, strict=True):
        heights[row] = max(heights[row], (sizes[0].height + 1) // 2 + 3)
    canvas = Canvas(columns, sum(heights), pictures=True)
    for number, ((name, sizes), (x, row)) in enumerate(zip(pictures, places, strict=True)):
        area, owner = canvas.area.part(x, sum(heights[:row])), livery(number if seat is None else seat)
        area.put(0, 0, name, "dim")
        for sprite in sizes:
            block(area, 0, 2, sprite.width + 2, sprite.height + 2, f"{owner}-deep")
            paint(area, 1, 3, owned(sprite, owner))
            area = area.part(sprite.width + 2, 0)
    return canvas


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Print every sprite on one sheet.")
    parser.add_argument("words", nargs="*", help="only the sprites with one of these in their name or path")
    parser.add_argument("--256", dest="indexed", action="store_true", help="in the palette for 256 colours")
    parser.add_argument("--light", action="store_true", help="in the light theme")
    parser.add_argument("--seat", type=int, help="all in the colours of one seat, from 0")
    parser.add_argument("--width", type=int, default=shutil.get_terminal_size((160, 0)).columns)
    options = parser.parse_args(arguments)
    pictures = [
        (name, sheet[name])
        for sheet in all_sheets()
        for name in sheet
        if any(word in "/".join((*sheet.path.parts[-3:], name)) for word in options.words or [""])
    ]
    palette = Palette("light" if options.light else "dark", options.indexed)
    print(printed(gallery(pictures, options.width, options.seat), palette))


if __name__ == "__main__":
    main()
