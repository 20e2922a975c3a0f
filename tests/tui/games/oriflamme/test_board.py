"""What can be read from Oriflamme's table, without moving the cursor."""

import re
from itertools import pairwise

import pytest

from oriflamme.boxes import BOXES, with_twin
from oriflamme.cards import CARDS
from oriflamme.moves import REVEAL, WAIT, Place
from tests.oriflamme.table import position
from tests.tui.tables import LONG_NAMES, NAMES, dealt, press, prose, says, seated, started
from tui.drawing.pixels import HALF
from tui.games.oriflamme.text.cards import card_gist, card_name, card_text, short_effect
from tui.text.catalogue import LANGUAGES

each_style = pytest.mark.parametrize("pictures", [True, False])
each_language = pytest.mark.parametrize("language", LANGUAGES)
SIZES = [(80, 24), (120, 35), (140, 40), (240, 70)]


def table(line, names=NAMES[:3], language="en", **changes):
    """`line` and `changes` are those of `position`."""
    return seated(started("oriflamme", position(line, seats=len(names), **changes), names=names), language=language)


def written(canvas, key):
    """What is written on a thing, without its frame and its picture."""
    x, y, columns, rows = canvas.spots[key]
    text = " ".join("".join(row[x : x + columns]) for row in canvas.cells[y : y + rows])
    return prose(text.translate(dict.fromkeys(map(ord, f"{HALF}│║╎"), " ")))


def above(canvas, key):
    x, y, columns, _ = canvas.spots[key]
    return "".join(canvas.cells[y - 1][x : x + columns]).replace("─", "").strip()


@each_style
@pytest.mark.parametrize("length", range(13, 19))
def test_on_a_long_line_each_card_has_its_letter_and_a_known_one_its_name(length, pictures):
    cards = ["heir", "?conspiracy", "shapeshifter", "?ambush"]
    slots = [("ABCDE"[slot % 5], cards[slot // 5]) for slot in range(length)]
    at = table(" ".join(map(":".join, slots)), LONG_NAMES[:5], round=5, phase="place")
    press(at, "lift")
    canvas = at.paint(80, 24, pictures)
    for slot, (owner, card) in enumerate(slots, 1):
        shown = written(canvas, f"slot:{slot}")
        assert owner in shown[:3]
        assert (card.lstrip("?")[:3].title() in shown) == (card[0] != "?" or owner == "A"), canvas
    places = [canvas.spots[f"slot:{slot}"] for slot in range(1, length + 1)]
    assert all(left.x + left.width < right.x for left, right in pairwise(places))


@each_style
@pytest.mark.parametrize("size", SIZES)
def test_each_number_of_points_looks_different(size, pictures):
    def look(points):
        canvas = table(f"A:?lord B:?spy+{points}").paint(*size, pictures)
        x, y, columns, rows = canvas.spots["slot:2"]
        return str([layer[x : x + columns] for row in range(y, y + rows) for layer in canvas.row(row)])

    assert len({look(points) for points in range(7)}) == 7


@each_style
def test_the_actor_the_target_and_the_reach_have_a_mark_each_and_keep_their_families(pictures):
    at = table("B:?heir A:soldier C:?lord C:?spy", round=5)
    at.play(WAIT)
    canvas = at.paint(80, 24, pictures)
    assert [above(canvas, f"slot:{slot}") for slot in range(1, 5)] == ["▼1", "▶2", "┌3┐", "4"]
    for slot, seat in enumerate((1, 0, 2), 1):
        x, y, *_ = canvas.spots[f"slot:{slot}"]
        assert "ABC"[seat] in written(canvas, f"slot:{slot}")[:3]
        assert f"seat{seat}" in canvas.styles[y + 2][x] + canvas.papers[y + 2][x]


@each_style
def test_the_whole_plate_of_the_family_to_act_is_lit(pictures):
    canvas = table("B:?heir A:?spy").paint(80, 24, pictures)

    def is_lit(seat):
        x, y, columns, _ = canvas.spots[f"family:{seat}"]
        looks = zip(canvas.styles[y][x : x + columns], canvas.papers[y][x : x + columns], strict=True)
        return all(paper == f"seat{seat}-body" or {"invert", "lit"} & {*style.split()} for style, paper in looks)

    assert [is_lit(seat) for seat in range(3)] == [False, True, False]


@each_language
@pytest.mark.parametrize("lost", [1, 3, 5])
def test_every_card_out_of_the_game_is_listed(lost, language):
    out = ["conspiracy", "assassination", "shapeshifter", "decree", "soldier"][:lost]
    at = table("A:?heir", NAMES[:5], language, out=[" ".join(out)] * 5)
    screen = press(at)
    assert "…" not in screen
    assert screen.count(card_name(at.words, "conspiracy")[:3]) == 5


@pytest.mark.parametrize("size", SIZES[1:])
def test_a_large_table_has_room_for_a_hand_and_the_discards(size):
    at = table("A:?heir", round=3, phase="place", out=["", "ambush", ""])
    press(at, "lift")
    assert all(label in press(at, size=size) for label in ("Your hand", "Out of the game"))


@each_style
@each_language
@pytest.mark.parametrize("box", BOXES)
def test_each_card_of_the_widest_hand_says_what_it_does(box, language, pictures):
    at = seated(dealt("oriflamme"), language=language)
    words, widest = at.words, sorted(BOXES[box], key=lambda card: -len(card_name(at.words, card)))
    for hand in (widest[:7], widest[3:], widest[:4]):
        start = position(phase="place", round=8 - len(hand), hands=[" ".join(hand), " ".join(hand)])
        at = seated(started("oriflamme", start, names=NAMES[:2]), language=language)
        press(at, "lift")
        canvas = at.paint(80, 24, pictures)
        for card in hand:
            shown = written(canvas, f"hand:{card}")
            assert any(prose(text(words, card)) in shown for text in (short_effect, card_gist)), canvas


@each_language
def test_wait_or_reveal_tells_its_owner_what_the_card_does_from_the_start(language):
    at = table("A:?soldier B:?spy", language=language, round=3)
    assert prose(card_text(at.words, "soldier")) not in says(at)
    assert prose(card_text(at.words, "soldier")) in says(at, "peek", "confirm", "lift")
    assert at.cursor.key == "wait"


@each_language
@pytest.mark.parametrize("size", SIZES[1:])
@pytest.mark.parametrize("slots", [2, 10])
def test_a_large_table_keeps_the_crib_in_view(slots, size, language):
    at = table(" ".join(f"{'AB'[slot % 2]}:?{CARDS[slot // 2]}" for slot in range(slots)), language=language)
    canvas = at.paint(*size)
    crib = prose(str(canvas))
    for card in with_twin(CARDS):
        assert any(
            prose(f"{card_name(at.words, card)} {text(at.words, card)}") in crib for text in (short_effect, card_gist)
        )
    _, top, _, rows = canvas.spots["slot:2"]
    beside = str(canvas).splitlines()[: top + rows]
    assert slots > 2 or any(at.words("oriflamme-crib") in row for row in beside)


@each_style
def test_ones_own_hidden_and_covered_cards_are_named_and_said_to_be_so(pictures):
    at = table("A:?conspiracy+2/?spy B:?heir+1/?lord A:lord", round=4, phase="place")
    press(at, "lift")
    canvas = at.paint(80, 24, pictures)
    assert ["hidden" in written(canvas, f"slot:{slot}") for slot in (1, 2, 3)] == [True, False, False]
    _, y, _, rows = canvas.spots["slot:1"]
    assert re.search("on Con.* ●2.*1 under ●1", str(canvas).splitlines()[y + rows])


def test_the_line_opens_where_the_decree_would_put_a_card():
    at = table("A:?decree B:?heir C:?lord B:?spy")
    press(at, "2", "confirm", "4", "confirm")
    at.cursor.point("gap:2")
    spots = at.paint(80, 24).spots
    before, ghost, after = (spots[key] for key in ("slot:2", "gap:2", "slot:3"))
    assert before.x + before.width < ghost.x < ghost.x + 8 < after.x
    assert "B" not in written(at.paint(80, 24), "slot:4")


def test_the_twin_is_explained_when_it_is_first_placed():
    at = table("A:?prince B:?prince", round=3)
    at.play(REVEAL)
    assert card_text(at.words, "twin") in says(at)
    at.play(Place("twin", "left"))
    at.play(REVEAL)
    assert card_text(at.words, "twin") not in says(at)
