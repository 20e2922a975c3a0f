"""The painted table can be read at every size, and its motion gives nothing away early."""

import re
from dataclasses import replace
from functools import cache
from itertools import product, takewhile

import pytest

from drapeau import parse
from drapeau.events import Completed, DuelBegan, DuelEnded, FlagMoved, TreasureMoved, Turned, Won
from tests.drapeau.table import GOLD, HIGH_SEAS, MIXED, SETUP, position, with_cards
from tests.tui.drawing.test_art import contrast
from tests.tui.evenings import one_of_each_kind
from tests.tui.games.drapeau.test_pictures import OLD_HIGH_SEAS
from tests.tui.tables import LONG_NAMES, NAMES, dealt, press, prose, seated, started
from tests.tui.twins import picture
from tui.drawing.animation import Moment
from tui.drawing.canvas import Canvas, Focus
from tui.drawing.palette import Palette
from tui.drawing.pixels import HALF
from tui.games.drapeau.board import table as board
from tui.games.drapeau.text.cards import short_effect
from tui.games.drapeau.text.lookups import card_name, fight_on_show, pirate_name
from tui.match.players import Player
from tui.table.prompts import Command

AREAS = [(80, 15), (120, 27), (160, 35), (240, 55)]
PALETTES = [Palette(*each) for each in product(("dark", "light"), (False, True))]
DIG = ["draw treasure", "luck ruby-4"]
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


def drawn(scene, size=AREAS[0], pictures=True, time=None):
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
        if size[1] < 15 and len(perspective.players) > 4:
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
    return seated(started("drapeau", start, names=names, setup=OLD_HIGH_SEAS), **settings)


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


def test_a_bots_level_is_on_its_ship_where_there_is_room():
    bots = [Player("Gaston", "hard"), Player("Odile", "normal"), Player("Basile", "easy")]
    table = seated(dealt("drapeau", ["Léa", *bots, "Tom", "Zoé"]))
    assert "Gaston (hard bot)" in press(table, size=(160, 45))
    assert "Gaston (hard)" in press(table, size=(120, 35))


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


def words_of(text):
    return set(text.translate(str.maketrans(f"{HALF}│║▶◀", "     ")).split())


@pytest.mark.parametrize("pictures", [True, False])
def test_every_card_in_hand_and_every_pirate_of_four_shows_its_effect(pictures):
    for scene in scenes():
        perspective, view = scene.perspective, scene.perspective.view
        if scene.results or len(perspective.players) > 4:
            continue
        sources = [*view.hand] if view and not view.seen_hand else []
        sources += [ship.pirate for ship in perspective.table.ships if not fight_on_show(perspective)]
        shown = str(drawn(scene, pictures=pictures))
        for source in sources:
            assert words_of(short_effect(perspective.words, perspective.table.deck, source)) <= words_of(shown), shown


def private(*ships, setup=SETUP, moves=(), **changes):
    """The first pirate's own screen, or that of whoever decides after the moves."""
    match = started("drapeau", position(*ships, **changes), moves, NAMES[: len(ships)], setup)
    match.record.notes.looked = [len(moves)] * len(ships)
    table = seated(match, pace="step")
    press(table, "lift")
    return table


def row_of(name, canvas):
    return next(y for y, row in enumerate(str(canvas).splitlines()) if f"{name} " in row and "Hold" in row)


def test_the_whole_row_of_the_acting_pirate_is_lit_and_no_other():
    canvas = drawn(private("one", "two", "three", turn=1).scene)
    assert [canvas.papers[row_of(name, canvas)].count(f"seat{seat}-body") for seat, name in enumerate(NAMES[:3])] == [
        1,
        80,
        1,
    ]


@pytest.mark.parametrize(
    ("flag", "warned"),
    [(0, "Could win"), (1, "COULD WIN NEXT TURN"), (2, "Could win")],
)
def test_a_full_hold_is_a_threat_and_more_so_with_the_flag_on_its_turn(flag, warned):
    rows = str(canvas := drawn(private("", f"| {MIXED}", "| gold-1", flag=flag).scene)).splitlines()
    assert rows[row_of("Tom", canvas)].endswith(warned)
    assert "win" not in rows[row_of("Zoé", canvas)].lower()


@pytest.mark.parametrize(("hold", "warned"), [(MIXED, False), ("gold-1 gold-2 gold-3 jade-1", True)])
def test_the_viewer_is_not_told_that_they_could_win_with_a_mixed_hold(hold, warned):
    assert ("COULD WIN" in str(drawn(private(f"one | {hold}", "", "", flag=0).scene))) == warned


def test_a_shared_power_is_shown_once_under_its_name_and_is_in_the_gallery():
    rule = {"name": "Tide", "power": {"hold": 5}}
    scene = private("", "", "", setup={"deck": SETUP["deck"] | {"every_pirate": {"tide": rule}}}).scene
    for size in AREAS:
        assert str(drawn(scene, size)).count("hold takes 5") == str(drawn(scene, size)).count("Tide") == 1
    assert "card:tide" in board.card_keys(scene.perspective)


@pytest.mark.parametrize("pictures", [True, False])
def test_the_gallery_shows_whichever_pirate_or_card_has_the_cursor(pictures):
    perspective = scenes()[0].perspective
    deck, keys = perspective.table.deck, board.card_keys(perspective)
    assert sorted(key[5:] for key in keys[4:]) == sorted([*deck.shared, *deck.cards])
    names = [pirate_name(perspective, seat) for seat in range(4)]
    for key, name in zip(keys, names, strict=False):
        board.draw_cards((canvas := Canvas(80, 19, pictures)).area, perspective, Focus(cursor=key))
        assert f"{name} · Attack" in str(canvas)
    for key in keys:
        board.draw_cards((canvas := Canvas(80, 19, pictures)).area, perspective, Focus(cursor=key))
        assert key in canvas.spots


def test_the_sides_add_up_to_their_totals_after_a_permanent_is_looted():
    moves = [*DIG, "board 1", "join attacker", "loot permanent combat"]
    shown = str(drawn(private("|| attack", "|| combat dig", "", moves=moves).scene))
    assert re.search(r"Léa +\+3 .* Tom +\+2", shown), shown
    assert all(text in shown for text in ("ATTACK 3, WON", "DEFENCE 2, lost", "Tom could lose dig")), shown


def test_with_no_players_the_gallery_is_the_whole_deck():
    perspective = replace(scenes()[0].perspective, players=())
    deck, keys = perspective.table.deck, [key[5:] for key in board.card_keys(perspective)]
    assert set(keys[: len(deck.cards)]) == deck.cards.keys()
    assert keys[len(deck.cards) :] == [*deck.pirates, *deck.shared]


def test_namesakes_keep_their_numbers_when_their_names_are_cut():
    entry = '{ en = "The Quite Remarkable Harpooner of Nantes" }'
    setup = with_cards(crew=f"first = {entry}\nsecond = {entry}")
    shown = str(drawn(private("first second one two three four dig", "", "", setup=setup, moves=DIG).scene))
    assert re.findall(r"The Quite \w+…(\d)", shown) == ["1", "2"], shown


@pytest.mark.parametrize(("moves", "worth"), [([], 6), (["duel 1"], 2), (["duel 1", "commit fencer"], 9)])
def test_a_card_in_hand_shows_what_it_is_worth_in_the_fight(moves, worth):
    setup = with_cards(
        crew='fencer = { value = 6, fight = [{ as = "attacker", worth = 2 }, { as = "defender", worth = 9 }] }'
    )
    moves = [*DIG, *moves]
    scene = private("fencer one", "fencer one | jade-1", "", setup=setup, moves=moves).scene
    canvas = Canvas(*AREAS[0])
    board.draw(canvas.area, scene.perspective, Focus(offered=frozenset(["hand:fencer"])))
    x, y, *_ = canvas.spots["hand:fencer"]
    assert "".join(canvas.cells[y][x + 1 : x + 4]) == f" {worth} "


def film(table, *moves):
    """Each event told as the moves are played, with some frames of its motion."""
    for move in moves:
        table.play(parse(move))
        while telling := table.scene.telling:
            yield telling.event, [picture(table, elapsed=table.motion_seconds * step / 3) for step in range(4)]
            table.send(Command.NEXT)


def test_only_its_owner_sees_at_once_that_a_treasure_is_complete():
    def frames(card):
        table = private("| gold-1 gold-2 gold-3", "", "", island=card)
        return next(each for event, each in film(table, "draw island") if isinstance(event, TreasureMoved))

    assert ["COMPLETE!" in text for text, *_ in frames("gold-4")] == [False, False, False, True]
    assert not any("COMPLETE!" in text for text, *_ in frames("jade-4"))


def test_the_ending_is_staged_and_gives_away_neither_a_card_nor_the_treasure_early():
    setup = with_cards(specials='rise = { effect = { do = "duel", prize = "flag" } }')
    moves = ["play rise", "commit one", "commit four", "claim lower", "call false"]

    def told(hold, spare):
        draw = ["draw adventure", "luck two", "luck two"]
        table = private(f"rise one | {hold}", "", f"four {spare} | ruby-4", setup=setup, moves=draw)
        return [(event, frames) for event, frames in film(table, *moves)]

    ours = told(GOLD, "two")
    last = {type(event): frames[-1][0] for event, frames in ours}
    assert "DUEL FOR THE BLACK FLAG" in last[DuelBegan]
    assert "COMPLETE!" in last[Completed]
    assert "Léa WINS!" in last[Won]
    public = [
        [
            frames
            for _, frames in takewhile(lambda each: not isinstance(each[0], FlagMoved), game)
            if "PRIVATE" not in frames[0][0]
        ]
        for game in (ours, told(MIXED, "three"))
    ]
    assert len(public[0]) >= 3
    assert public[0] == public[1]
