"""Pixels land where they are put, and what is sent to a terminal shows exactly the canvas."""

from random import Random

import pyte
import pytest

from tui.drawing.ansi import changes
from tui.drawing.canvas import Canvas
from tui.drawing.palette import Palette, rich_style
from tui.drawing.pixels import HALF, block, paint
from tui.drawing.sprites import CLEAR, SHADE, doubled, drawn, fitting, shaded

COLOURS = ["red", "navy", "yellow", CLEAR, SHADE]


def pixels_of(canvas):
    rows = []
    for y in range(canvas.height):
        cells = list(zip(*canvas.row(y), strict=True))
        rows += [[paper for _, _, paper in cells], [style if cell == HALF else paper for cell, style, paper in cells]]
    return rows


def noise(rng, width, height):
    return drawn(width, height, lambda x, y: rng.choice(COLOURS))


@pytest.mark.parametrize("seed", range(20))
def test_sprites_and_blocks_match_a_plain_grid_of_pixels(seed):
    rng, canvas = Random(seed), Canvas(14, 7, pictures=True)
    area, grid = canvas.area.part(2, 1, 10, 5), pixels_of(canvas)
    for _ in range(12):
        x, y, width, height = rng.randint(-8, 12), rng.randint(-8, 12), rng.randint(1, 14), rng.randint(1, 12)
        if rng.random() < 0.5:
            paint(area, x, y, sprite := noise(rng, width, height))
        else:
            block(area, x, y, width, height, colour := rng.choice(COLOURS))
            sprite = drawn(width, height, lambda x, y, colour=colour: colour)
        for row in range(10):
            for column in range(10):
                colour, under = sprite.at(column - x, row - y), grid[row + 2][column + 2]
                grid[row + 2][column + 2] = shaded(under) if colour == SHADE else colour or under
        assert pixels_of(canvas) == grid


def test_a_canvas_without_pictures_takes_no_pixel():
    canvas = Canvas(6, 3)
    paint(canvas.area, 0, 0, noise(Random(0), 6, 6))
    block(canvas.area, 0, 1, 4, 4, "red")
    canvas.area.put(0, 0, " ", on="red")
    assert [canvas.row(y) for y in range(3)] == [Canvas(6, 3).row(y) for y in range(3)]


def test_the_largest_size_that_fits_is_chosen():
    large, small = sizes = noise(Random(0), 12, 12), noise(Random(0), 8, 8)
    assert [fitting(sizes, side, side) for side in (24, 23, 11, 3)] == [doubled(large), large, small, small]


def scribbled(rng):
    canvas = Canvas(20, 5, pictures=True)
    for _ in range(6):
        paint(canvas.area, rng.randint(-3, 18), rng.randint(-3, 8), noise(rng, 6, 5))
        text, style = rng.choice(["李娜", "a b", "é"]), rng.choice(["", "gold bold", "cursor", "underline"])
        canvas.area.put(rng.randint(-2, 19), rng.randrange(5), text, style)
    return canvas


@pytest.mark.parametrize("palette", [Palette(), Palette("light", indexed=True)])
def test_the_changes_sent_turn_the_terminal_into_each_canvas(palette):
    rng, screen, old = Random(1), pyte.Screen(20, 5), Canvas(20, 5)
    old.area.fill("?")
    for _ in range(40):
        new = scribbled(rng)
        pyte.Stream(screen).feed(changes(old, new, palette))
        for y in range(5):
            for x, (cell, style, paper) in enumerate(zip(*new.row(y), strict=True)):
                shown, meant = screen.buffer[y][x], rich_style(palette, style, paper)
                assert shown.data == cell
                if cell:
                    assert (shown.bg, shown.underscore) == (
                        meant.bgcolor.get_truecolor().hex[1:],
                        bool(meant.underline),
                    )
                if cell.strip():
                    assert (shown.fg, shown.bold) == (meant.color.get_truecolor().hex[1:], bool(meant.bold))
        assert changes(new, new, palette) == ""
        old = new
