"""Every sprite reads, text can be read on every surface, and a card keeps to its place at any size."""

import re
from itertools import chain, combinations, islice, product

import pytest

from tests.tui.evenings import cursor_positions, one_of_each_kind
from tests.tui.tables import NAMES, as_played, dealt, seated
from tui.drawing import gallery
from tui.drawing.animation import landed
from tui.drawing.canvas import Canvas, Focus
from tui.drawing.cards import HUGE, LARGE, MEDIUM, SMALL, Exhibit, Face, Size, draw_gallery, put_card
from tui.drawing.palette import LIVERIES, Palette, meaning, resolve, tint
from tui.drawing.sprites import Sheet, crest
from tui.games.registry import GAMES

PALETTES = [Palette(*each) for each in product(("dark", "light"), (False, True))]
each_palette = pytest.mark.parametrize("palette", PALETTES)
SEATS = [f"seat{seat}" for seat in range(6)]


def contrast(palette, *names):
    """As WCAG 2 has it."""

    def luminance(name):
        channels = resolve(palette, name).get_truecolor().normalized
        linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, names))
    return (light + 0.05) / (dark + 0.05)


@each_palette
def test_text_has_contrast_enough_on_what_it_is_written_on(palette):
    inks = ["ink", "dim", "gold", "good", "bad", "coach", "sea", *SEATS, meaning("barred", "")[0]]
    pairs = [*product(inks, ("paper", "panel", "cloth", "weave")), *product(("black", "sepia"), ("parchment", "plate"))]
    pairs.append(("paper", "highlight"))
    for owner in LIVERIES:
        pairs += [(ink, tint(owner)) for ink in ("dim", "gold", owner) if owner in SEATS]
        pairs += [(f"{owner}-ink", f"{owner}-body"), ("white", f"{owner}-dark"), ("yellow", f"{owner}-deep")]
    assert {pair: ratio for pair in pairs if (ratio := round(contrast(palette, *pair), 1)) < 4.5} == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_word_and_figure_of_a_real_game_has_contrast_enough(game):
    written = {}
    played = seated(dealt(game, NAMES[:5], setup=as_played(game)), pace="step")
    for table in islice(one_of_each_kind([played]), 35):
        for _, size in zip(chain([None], cursor_positions(table, 1)), [(80, 24), (160, 45)] * 2, strict=False):
            canvas = table.paint(*size)
            for text, style, paper in chain.from_iterable(map(canvas.spans, range(canvas.height))):
                if re.search(r"[\w●]", text):
                    written[meaning(style, paper)[:2]] = text
    assert len(written) > 40
    worst = {pair: min(contrast(palette, *pair) for palette in PALETTES) for pair in written}
    assert {(*pair, written[pair]): ratio for pair, ratio in worst.items() if round(ratio, 1) < 4.5} == {}


@each_palette
def test_no_two_seats_share_a_colour(palette):
    for (one, other), tone in product(combinations(SEATS, 2), ("", "-light", "-body", "-dark")):
        assert resolve(palette, one + tone) != resolve(palette, other + tone)


def test_the_gallery_shows_every_sprite_of_every_sheet(capsys):
    gallery.main(["--256", "--width", "120"])
    shown = capsys.readouterr().out
    names = [name for sheet in gallery.all_sheets() for name in sheet]
    assert {"crest-0", "archer"} <= set(names)
    assert all(name in shown for name in names)


@pytest.mark.parametrize("rows", ["ww\nw", "w!"])
def test_a_faulty_sprite_is_named(tmp_path, rows):
    (path := tmp_path / "a.sprites").write_text(f"= crown\n{rows}\n")
    with pytest.raises(ValueError, match="crown"):
        Sheet(path)["crown"]


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("size", [HUGE, LARGE, MEDIUM, SMALL, Size(10, 5), Size(4, 6), Size(3, 5)])
def test_a_card_bears_its_letter_and_is_cut_at_the_edge_of_its_area(pictures, size):
    for face, x, turn in product((Face(1), Face(1, "Soldier", crest(0), "Strikes")), (-2, 0, 29), (1, 0.4, 0)):
        canvas = Canvas(36, 22, pictures)
        put_card(canvas.area.part(3, 1, 30, 20), x, 0, size, face, key="card", turn=turn)
        for y in range(22):
            for row, blank in zip(canvas.row(y), (" ", "", "paper"), strict=True):
                assert {*row[:3], *row[33:], *(row if y in (0, 21) else ())} == {blank}
        if (x, turn) == (0, 1):
            assert canvas.spots["card"] == (3, 1, *size)
            assert "B" in str(canvas)
            assert ("Soldier" in str(canvas)) == (size.width >= 10 and not face.is_back)


@pytest.mark.parametrize("count", [1, 2, 7])
def test_every_coin_lands_by_the_end_and_none_at_the_start(count):
    arrived = [landed(count, step / 20) for step in range(21)]
    assert (arrived[0], arrived[-1], arrived) == (0, count, sorted(arrived))


@pytest.mark.parametrize("size", [(80, 19), (120, 30), (240, 65)])
def test_a_gallery_too_large_for_one_page_shows_the_page_of_its_cursor(size):
    exhibits = [
        Exhibit(f"card:{n}", Face(name=f"Card {n}", picture=crest(0)), ("Long " * 20, "Short")) for n in range(200)
    ]
    for place in (0, 57, 199):
        draw_gallery((canvas := Canvas(*size, pictures=True)).area, exhibits, Focus(cursor=f"card:{place}"))
        shown = [int(key[5:]) for key in canvas.spots if key.startswith("card:")]
        assert place in shown
        assert all(f"Card {each}" in str(canvas) for each in shown)
        beyond = {f"scroll:card:{each}" for each in (shown[0] - 1, shown[-1] + 1) if 0 <= each < 200}
        assert {key for key in canvas.spots if key.startswith("scroll:")} == beyond
