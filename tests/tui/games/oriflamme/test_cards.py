import pytest

from oriflamme.boxes import BOXES, with_twin
from oriflamme.cards import ALL_CARDS, AMBUSH_PAYS, ELIMINATION_PAYS, HEIR_PAYS
from tests.tui.tables import dealt, prose, seated
from tui.drawing.canvas import Canvas, Focus
from tui.drawing.cards import LARGE, SMALL, shows_words
from tui.drawing.text import wrap
from tui.games.oriflamme.board.cards import card_keys, draw_cards, face_of
from tui.games.oriflamme.text.cards import card_gist, card_name, card_text, short_effect
from tui.text.catalogue import LANGUAGES, Words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("part", "limit"), [(card_name, 13), (card_text, 135), (card_gist, 45)])
def test_each_card_has_words_of_its_own_that_fit_the_table(language, part, limit):
    texts = {part(Words(language), card) for card in ALL_CARDS}
    assert len(texts) == len(ALL_CARDS)
    assert max(map(len, texts)) <= limit


@pytest.mark.parametrize(("language", "gain"), [("en", "gain"), ("fr", "gagnez")])
def test_the_gains_on_the_cards_are_those_of_the_rules(language, gain):
    killers = dict.fromkeys(("archer", "soldier", "assassination"), ELIMINATION_PAYS)
    for card, amount in {"heir": HEIR_PAYS, "ambush": AMBUSH_PAYS, **killers}.items():
        assert f"{gain} {amount}" in card_text(Words(language), card)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_short_effect_fits_two_rows_of_twelve_cells(language):
    effects = {short_effect(Words(language), card) for card in ALL_CARDS}
    assert len(effects) == len(ALL_CARDS)
    assert [effect for effect in effects if len(wrap(effect, 12)) > 2] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_bears_its_whole_name_when_small_and_its_text_when_large(language):
    words = Words(language)
    for card in ALL_CARDS:
        assert face_of(words, card, 0).name_rows(SMALL.width, 2), card
        assert shows_words(LARGE, face_of(words, card, 0)._replace(text=card_gist(words, card)), pictures=True), card


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("room", range(3, 10))
def test_no_two_cards_have_the_same_label_however_narrow(language, room):
    faces = [face_of(Words(language), card, 0) for card in ALL_CARDS]
    assert all(face.syllables.replace("-", "") == face.name.replace("-", "") for face in faces)
    for rows in (1, 2, 3, 4):
        labels = {face.label(room, rows) for face in faces}
        assert len(labels) == len(ALL_CARDS)
        assert all(0 < len(label) <= rows and max(map(len, label)) <= room for label in labels)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("box", BOXES)
def test_the_gallery_explains_every_card_on_one_screen_and_the_one_pointed_at_in_full(language, pictures, box):
    perspective = seated(dealt("oriflamme", setup={"cards": sorted(BOXES[box])}), language=language).scene.perspective
    words = perspective.words
    for key, card in zip(card_keys(perspective), with_twin(perspective.table.cards), strict=True):
        draw_cards((canvas := Canvas(80, 19, pictures)).area, perspective, Focus(cursor=key))
        x, y, columns, rows = canvas.spots[key]
        shown = " ".join(
            "".join(row[x + (not pictures) : x + columns - (not pictures)]) for row in canvas.cells[y : y + rows]
        )
        assert any(text(words, card) in prose(shown) for text in (card_text, card_gist, short_effect))
        assert prose(f"{card_name(words, card)} · {card_text(words, card)}") in prose(str(canvas))
        assert list(canvas.spots) == card_keys(perspective)
