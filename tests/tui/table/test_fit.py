"""The worst cases fit 80×24 in French, every name stays text, and no key or click upsets the table."""

from random import Random

import pytest

from drapeau.decks import canonical
from oriflamme.boxes import BOXES
from oriflamme.cards import CARDS
from tests.drapeau.random_decks import random_deck
from tests.sweeps import swept
from tests.tui.evenings import cursor_positions, moments, one_of_each_kind, way_to
from tests.tui.tables import LONG_NAMES, NAMES, as_played, dealt, long_line, press, prose, seated, started, wander
from tui.drawing.keys import KEYS
from tui.drawing.text import width
from tui.games.registry import GAMES
from tui.match.match import thought
from tui.text.sanitize import GLYPHS

each_game = pytest.mark.parametrize("game", GAMES)
ODD_NAMES = ["[b", "x[/]", "[@click=app.quit]x", "李娜", "{ $name }"]


def full_tables(game, count, **settings):
    names = LONG_NAMES[: GAMES[game].rules().SEATS[-1]]
    setups = [as_played(game), None]
    return [seated(dealt(game, names, seed, setups[seed % 2]), seed, **settings) for seed in range(count)]


def assert_every_choice_shows_whole(table, pictures=True):
    for choice in cursor_positions(table):
        canvas = table.paint(80, 24, pictures)
        screen = prose(str(canvas))
        assert choice.key in canvas.spots, canvas
        label = choice.label if choice in table.cursor.buttons else ""
        for text in (table.dialogue.prompt.question, label, choice.detail, choice.why_not):
            assert prose(text) in screen, canvas


@each_game
@swept("sample", ("fr", 1, 1), ("fr", 3, 6), ("en", 3, 6))
def test_every_question_choice_and_preview_shows_whole_at_a_full_table(game, sample):
    language, games, times = sample
    for table in one_of_each_kind(full_tables(game, games, language=language, pace="step"), times):
        assert prose(table.scene.message) in prose(press(table))
        assert_every_choice_shows_whole(table)


@swept("box", "ablaze", "alliance")
def test_so_do_those_of_the_sequels_in_pictures_and_in_lines(box):
    matches = (dealt("oriflamme", LONG_NAMES[:5], seed, {"cards": sorted(BOXES[box])}) for seed in range(3))
    tables = [seated(match, language="fr", pace="step") for match in matches]
    for count, table in enumerate(one_of_each_kind(tables, times=4)):
        assert prose(table.scene.message) in prose(press(table))
        assert_every_choice_shows_whole(table, pictures=bool(count % 2))


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("size", [(80, 24), (120, 35), (160, 45), (300, 90)])
def test_a_line_too_long_for_the_screen_keeps_its_cursor_and_both_ends_in_reach(size, pictures):
    line = [[{"card": card, "seat": seat, "up": False, "points": 1}] for card in CARDS[:5] for seat in range(5)]
    start = {"round": 6, "phase": "place", "first": 0, "influence": [1] * 5, "hands": [CARDS[5:7]] * 5}
    table = seated(started("oriflamme", start | {"line": line, "out": [[]] * 5}, names=NAMES[:5]))
    press(table, "lift", "home", "confirm")
    for choice in cursor_positions(table):
        spots = {key.removeprefix("scroll:") for key in table.paint(*size, pictures).spots}
        assert {choice.key, "gap:0", "gap:25"} <= spots


def test_an_18_slot_line_shows_whole():
    table = seated(long_line(), language="fr")
    press(table, "lift")
    assert {f"slot:{slot}" for slot in range(1, 19)} <= table.paint(80, 24).spots.keys()
    assert_every_choice_shows_whole(table)


def crowded_sea(hand):
    pirates = ["omalley", "blackbeard", "zheng", "bonny", "rackham", "roberts"]
    ships = [{"pirate": pirate, "hand": [], "hold": [], "permanents": ["cannons"]} for pirate in pirates]
    ships[0] |= {"hand": hand, "hold": ["crown-1", "ruby-2", "idol-3", "cross-4"]}
    ships[1] |= {"hold": ["gold-1"], "permanents": ["chart", "chart", "cutlass"]}
    island = [f"{name}-{part}" for name in ("gold", "pearl", "mask", "crown") for part in (2, 3, 4)]
    start = {"turn": 0, "flag": 2, "island": island, "discard": [], "ships": ships}
    return seated(started("drapeau", start, names=LONG_NAMES), language="fr")


def test_six_pirates_and_a_hand_of_twelve_show_whole():
    hand = "cabin-boy spyglass fog tavern storm netting chart bribe barter mutiny gunner first-mate".split()  # noqa: SIM905
    table = crowded_sea(hand)
    press(table, "lift")
    spots = table.paint(80, 24).spots
    assert {*(f"hand:{card}" for card in hand), *(f"ship:{seat}" for seat in range(6))} <= spots.keys()
    for command in ("3", "confirm", "confirm", "confirm"):
        press(table, command)
        assert_every_choice_shows_whole(table)


@each_game
def test_a_window_too_small_shows_a_notice_and_then_the_game_again(game):
    table = seated(dealt(game))
    before = press(table, "lift")
    assert "80×24" in prose(press(table, size=(79, 24)))
    assert "Léa" not in press(table, size=(80, 23))
    assert press(table) == before


@each_game
def test_odd_names_appear_as_typed_and_keep_the_rows_in_line(game):
    for table in one_of_each_kind([seated(dealt(game, ODD_NAMES), pace="step")]):
        for size in ((80, 24), (200, 50)):
            canvas = table.paint(*size)
            assert {width("".join(row)) for row in canvas.cells} == {size[0]}
            assert table.viewer.stage not in ("curtain", "deciding") or ODD_NAMES[table.viewer.seat] in str(canvas)
    assert all(name in press(table) for name in ODD_NAMES)


@each_game
def test_ascii_leaves_no_other_character(game):
    for table in one_of_each_kind(full_tables(game, 1, language="fr", ascii=True, pace="step")):
        for size in ((80, 24), (200, 50)):
            assert str(table.paint(*size, pictures=False)).translate(GLYPHS).isascii()


@each_game
def test_the_cursor_shows_without_colour(game):
    for table in one_of_each_kind(full_tables(game, 1)):
        boards = [str(table.paint(80, 24, False)).translate(GLYPHS).splitlines() for _ in cursor_positions(table, 0)]
        assert len({(*lines[:-6], *(line for line in lines[-6:] if "[" in line)) for lines in boards}) == len(boards)


@each_game
def test_the_choices_are_every_legal_move_and_no_other(game):
    for table in one_of_each_kind(full_tables(game, 2), times=3):
        if table.viewer.stage == "deciding":
            table.show()
            offered = {choice.move for choice in cursor_positions(table) if choice.move and not choice.why_not}
            match = table.viewer.match
            assert {str(match.game.resolve(match.state, move)) for move in offered} == set(
                map(str, match.game.legal_moves(match.state))
            )


@swept("game", *GAMES)
def test_a_whole_game_can_be_played_by_mouse_but_for_the_curtain(game):
    table = seated(dealt(game))
    viewer = table.viewer
    while viewer.stage != "over":
        if viewer.stage == "curtain":
            table.press("lift")
            continue
        choices = table.dialogue.prompt.choices
        if viewer.stage == "deciding":
            choices = way_to(table, thought(viewer.match, "easy", 1)())
        for choice in choices:
            canvas = table.paint(80, 24)
            key = canvas.spot_at(*canvas.spots[choice.key][:2])
            table.hover(key)
            table.click(key)
    assert viewer.match.game.winners(viewer.match.state)


def monkey(table, rng, steps):
    for _ in range(steps):
        canvas = table.paint(
            *rng.choice([(80, 24), (80, 24), (133, 31), (200, 50)]), rng.random() < 0.7, rng.random() / 2
        )
        roll = rng.random()
        if roll < 0.4 and not table.pager and (table.viewer.stage != "curtain" or not table.dialogue.prompt):
            table.cursor.inspected = None
            wander(table, rng)
        elif roll < 0.8:
            table.press(rng.choice([*KEYS, "1", "2", "9"]))
        else:
            rng.choice([table.click, table.hover])(rng.choice(list(canvas.spots)))


@each_game
@swept("seed", 1, 0, 2, 3)
def test_random_keys_and_clicks_never_crash(game, seed):
    table = seated(dealt(game, NAMES[: 2 + seed], seed, as_played(game)), seed, pace=["instant", "step"][seed % 2])
    monkey(table, Random(seed), 250)
    assert table.viewer.match.record.moves
    *_, table = moments(seated(table.viewer.match), 1)
    monkey(table, Random(1), 30)


@pytest.mark.parametrize("seats", [2, 4, 6])
@swept("seed", 0, 1, 2, 3)
def test_any_valid_deck_can_be_played_on_screen(seats, seed):
    rng = Random(f"{seats}/{seed}")
    table = seated(dealt("drapeau", LONG_NAMES[:seats], seed, {"deck": canonical(random_deck(rng, seats))}), seed)
    monkey(table, rng, 200)
    assert table.viewer.match.record.moves
