"""The painted table can be read at every size, and its motion gives nothing away early."""

from functools import cache
from itertools import product

import pytest

from drapeau.events import DuelEnded, Turned
from tests.drapeau.table import HIGH_SEAS
from tests.tui.drawing.test_art import contrast
from tests.tui.evenings import one_of_each_kind
from tests.tui.tables import LONG_NAMES, NAMES, dealt, press, prose, seated, started
from tui.drawing.animation import Moment
from tui.drawing.canvas import Canvas, Focus
from tui.drawing.palette import Palette
from tui.drawing.pixels import HALF
from tui.games.drapeau.board import table as board
from tui.games.drapeau.text.lookups import card_name, fight_on_show
from tui.match.players import Player

AREAS = [(80, 16), (120, 27), (160, 35), (240, 55)]
PALETTES = [Palette(*each) for each in product(("dark", "light"), (False, True))]
HAND = ["cabin-boy", "parrot", "grapeshot", "fencing-master", "marksman", "ghost-crew", "fireship", "first-mate"]
HAND += ["tavern", "kraken", "trade-winds", "fog"]


@cache
def scenes():
    """Each kind of screen, at a table of four and at one of six with long names."""
    tables = [
        seated(dealt("drapeau", names, 2, HIGH_SEAS), 2, pace="step", language=language)
        for names, language in ((NAMES[:4], "en"), (LONG_NAMES, "fr"))
    ]
    return [table.scene for each in tables for table in one_of_each_kind([each])]


def drawn(scene, size=(80, 16), pictures=True, time=None):
    canvas = Canvas(*size, pictures)
    if time is not None:
        board.animate(canvas.area, scene.perspective, Focus(), Moment(scene.telling.event, scene.telling.before, time))
    else:
        (board.draw_results if scene.results else board.draw)(canvas.area, scene.perspective, Focus())
    return canvas


def moving():
    return [each for each in scenes() if each.telling and board.motion(each.telling.event, each.perspective)]


@pytest.mark.parametrize(("size", "pictures"), [*product(AREAS, [True]), (AREAS[0], False), ((80, 13), True)])
def test_every_landmark_is_drawn_and_every_name_is_whole(size, pictures):
    for scene in scenes():
        perspective = scene.perspective
        if size[1] < 16 and len(perspective.players) > 4:
            continue
        canvas = drawn(scene, size, pictures)
        assert set(scene.landmarks) <= canvas.spots.keys(), str(canvas)
        for seat in (int(key[5:]) for key in scene.landmarks if key.startswith("ship:")):
            assert perspective.name(seat) in str(canvas), str(canvas)


def test_all_text_has_contrast_enough_on_what_lies_behind_it():
    pairs = set()
    for scene, size in product(scenes(), (AREAS[0], AREAS[2])):
        canvas = drawn(scene, size)
        for text, style, paper in (span for y in range(canvas.height) for span in canvas.spans(y)):
            words = [word for word in style.split() if word != "bold"]
            if text.strip(f" {HALF}") and not {"lit", "cursor", "faint"} & set(words):
                pairs.add((words[-1] if words else "ink", paper))
    assert len(pairs) > 30
    ratios = {(palette, *pair): round(contrast(palette, *pair), 1) for palette, pair in product(PALETTES, pairs)}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_every_motion_changes_the_picture():
    assert len({type(scene.telling.event) for scene in moving()}) >= 15
    for scene in moving():
        frames = [drawn(scene, AREAS[1], time=time) for time in (0.1, 0.3, 0.55, 1)]
        assert len({str((each.cells, each.styles, each.papers)) for each in frames}) > 1, scene.telling.event


def test_a_hidden_card_turns_over_before_it_is_named_or_counted():
    public = [each for each in moving() if not each.perspective.views]
    turned = [each for each in public if isinstance(each.telling.event, Turned | DuelEnded)]
    assert {type(each.telling.event) for each in turned} == {Turned, DuelEnded}
    for scene in turned:
        event, earlier = scene.telling.event, Canvas(*AREAS[2], pictures=True)
        board.draw(earlier.area, scene.telling.before, Focus())
        start, end = (str(drawn(scene, AREAS[2], time=time)) for time in (0, 1))
        assert start.replace("▶", " ") == str(earlier).replace("▶", " ")
        card = event.card if isinstance(event, Turned) else event.cards[0]
        word = card_name(scene.perspective, card).split()[0]
        assert end.count(word) > start.count(word)
        assert board.motion(event, scene.perspective).words_at > 0


def crowded(names, hand, **settings):
    pirates = ["roberts", "clisson", "zheng", "omalley", "rackham", "blackbeard"][: len(names)]
    fitted = ["letter-of-marque", "false-colours", "decoy", "netting", "cannons", "lucky-charm", "chart"] * 2
    fitted += ["chart", "netting", "cannons", "false-bottom"]
    ships = [
        {"pirate": pirate, "hand": [], "hold": [], "permanents": fitted[3 * seat : 3 * seat + 3]}
        for seat, pirate in enumerate(pirates)
    ]
    ships[0] |= {"hand": hand, "hold": ["crown-1", "crown-2", "gold-2", "pearl-3", "pearl-4"]}
    start = {"turn": 0, "flag": 2, "island": ["gold-1"], "discard": [], "ships": ships}
    return seated(started("drapeau", start, names=names, setup=HIGH_SEAS), **settings)


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("count", [3, 6, 8, 12])
def test_a_hold_of_five_and_any_hand_are_named_whole_beside_six_pirates(count, pictures):
    table = crowded(LONG_NAMES, HAND[:count], language="fr")
    press(table, "lift")
    for size in ((80, 24), (120, 35), (160, 45)):
        canvas = table.paint(*size, pictures)
        assert set(table.scene.landmarks) <= canvas.spots.keys(), str(canvas)
        for card in HAND[:count]:
            assert set(card_name(table.scene.perspective, card).split()) <= set(
                prose("".join(char if char.isalpha() or char in "'-" else " " for char in str(canvas))).split()
            ), str(canvas)
        assert "■■■■■" in str(canvas).replace(" ", "")


def test_a_bots_level_is_on_its_ship_in_words_or_in_dots():
    bots = [Player("Gaston", "hard"), Player("Odile", "normal"), Player("Basile", "easy")]
    table = seated(dealt("drapeau", ["Léa", *bots, "Tom", "Zoé"]))
    assert "Gaston (hard bot)" in press(table, size=(160, 45))
    assert "Gaston (hard)" in press(table, size=(120, 35))
    assert all(name in press(table).replace(" ", "") for name in ("Odile••", "Basile•"))


def test_a_boardings_totals_are_written_with_pictures_and_without():
    for scene in scenes():
        table = scene.perspective.table
        if fight_on_show(scene.perspective) and table.totals:
            for pictures in (True, False):
                text = str(drawn(scene, pictures=pictures))
                assert scene.results or all(f" {total}," in text for total in table.totals), text


@pytest.mark.parametrize(
    ("key", "word"), [("flag:", "Flag"), ("pile:island", "Island"), ("cards:", "Kraken"), ("pirates:", "Att")]
)
def test_what_a_lesson_withholds_is_left_out_and_nothing_else_moves(key, word):
    table = crowded(NAMES[:3], ["kraken"])
    press(table, "lift")
    whole, partial = Canvas(80, 13, pictures=True), Canvas(80, 13, pictures=True)
    board.draw(whole.area, table.scene.perspective, Focus())
    board.draw(partial.area, table.scene.perspective, Focus(withheld=frozenset([key])))
    assert (word in str(whole), word in str(partial)) == (True, False)
    assert partial.spots.items() <= whole.spots.items()
