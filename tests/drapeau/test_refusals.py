"""Notation, and the moves and positions that the rules refuse."""

import copy

import pytest

import drapeau
from tests.drapeau.table import GOLD, MIXED, SETUP, B, Table, acting, drawing, position

REST = "jade-3 jade-4 ruby-3 ruby-4"
MOVES = (
    "draw adventure, draw treasure, draw island, luck cabin-boy, luck gold-3, take gold-3, give gold-3, "
    "jettison gold-3, pass, lay cannons, duel 0, board 5, play tavern, play storm at 0, play bribe at 2 cannons, "
    "commit fog, claim higher, claim lower, call true, call false, flee, fight, join attacker, join defender, "
    "abstain, ready, flip fog, flip #2, keep, loot treasure, loot permanent cannons, loot nothing"
)


@pytest.mark.parametrize("text", MOVES.split(", "))
def test_a_move_is_written_as_it_is_read(text):
    assert str(drapeau.parse(text)) == text


def test_case_and_spacing_do_not_matter():
    assert drapeau.parse("  Play\tSTORM at  1 ") == drapeau.parse("play storm at 1")


@pytest.mark.parametrize(
    "text", ["", "dance", "draw", "draw fish", "duel", "duel x", "duel -1", "duel ²", "pass 1", "lay", "play storm 1",
             "play storm at", "play bribe at 1 chart chart", "loot permanent", "board " + "9" * 5000],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_text_that_names_no_move_is_unreadable(text):
    with pytest.raises(drapeau.NotationError) as refused:
        drapeau.parse(text)
    assert refused.value.details["move"] == text[:60]


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (drawing("", ""), "pass", "expected-draw"),
        (drawing("", ""), "draw island", "island-empty"),
        (drawing("", "", pile=""), "draw adventure", "adventure-pile-empty"),
        (drawing(f"| {GOLD}", f"| {MIXED}", island=REST), "draw treasure", "treasure-pile-empty"),
        (drawing("", "", pile="one").play("draw adventure"), "luck two", "not-on-offer"),
        (drawing("", "| gold-1").play("draw treasure"), "luck gold-1", "not-on-offer"),
        (drawing("", "").play("draw treasure"), "luck silk-1", "not-on-offer"),
        (drawing("", "").play("draw treasure"), "take gold-1", "expected-luck-treasure"),
        (drawing("", "", island="gold-1").play("draw island"), "take gold-2", "not-on-offer"),
        (acting("", ""), "draw treasure", "expected-act"),
        (acting("", ""), "lay dig", "not-in-hand"),
        (acting("", ""), "play kraken", "not-in-hand"),
        (acting("one", ""), "lay one", "not-a-permanent"),
        (acting("dig", ""), "play dig", "not-a-special"),
        (acting("one | gold-1", ""), "duel 0", "bad-target"),
        (acting("one | gold-1", ""), "board 2", "bad-target"),
        (acting("one", "|| dig"), "duel 1", "target-no-treasure"),
        (acting("one", "two"), "board 1", "nothing-to-loot"),
        (acting("see-holds", ""), "play see-holds at 1", "takes-no-target"),
        (acting("sink-treasure", "| gold-1"), "play sink-treasure", "needs-target"),
        (acting("sink-treasure | gold-1", ""), "play sink-treasure at 0", "bad-target"),
        (acting("steal-permanent", "|| dig"), "play steal-permanent at 1 draw", "no-such-permanent"),
        (acting("one", "two | gold-1").play("duel 1"), "commit two", "not-in-hand"),
        (acting("one", "two | gold-1").play("duel 1"), "ready", "expected-commit"),
        (acting("one || no-flight", "| gold-1").play("board 1"), "flee", "expected-muster"),
        (acting("", "one two || dig").play("board 1", "commit one", "ready"), "flip two", "not-on-offer"),
        (acting("", "|| dig").play("board 1"), "loot treasure", "target-no-treasure"),
        (acting("", "|| dig").play("board 1"), "loot permanent draw", "no-such-permanent"),
        (acting("|| dig dig dig", "| gold-1 | draw").play("board 1", "fight"), "loot permanent draw", "no-room"),
        (acting(f"| {GOLD}", "").play("pass"), "pass", "game-over"),
    ],
)  # fmt: skip
def test_an_illegal_move_gives_its_reason_and_leaves_the_game_as_it_was(table, move, reason):
    before = copy.deepcopy(table.state)
    assert table.refusal(move) == reason
    assert table.state == before


def test_an_error_quotes_the_move_and_no_secret():
    with pytest.raises(ValueError, match=r"^not-in-hand move='lay dig'$"):
        acting("one | gold-1", "two").play("lay dig")


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (position("veteran:", "veteran:"), "pirate-twice"),
        (position("nobody:", ""), "unknown-pirate"),
        (position("see-holds", "see-holds", discard="see-holds"), "too-many-copies"),
        (position("dig dig", "|| dig dig dig"), "too-many-copies"),
        (position("| gold-1", "", island="gold-1"), "too-many-copies"),
        (position("| silk-1", ""), "not-in-play"),
        (position("| gold-5", ""), "not-in-play"),
        (position("gold-1", ""), "not-in-play"),
        (position("| one", ""), "not-in-play"),
        (position("|| kraken", ""), "not-in-play"),
        (position("|| one", ""), "laid-not-permanent"),
        (position(f"| {GOLD} jade-1", ""), "over-limit"),
        (position("|| dig dig draw draw", ""), "over-limit"),
        (position("", "", flag=B), "flag-with-two"),
        (position("", "", "", turn=3), "no-such-seat"),
        (position("", "", "", flag=-1), "no-such-seat"),
        (position(""), "seat-count"),
        (position(*[""] * 7), "seat-count"),
        (drapeau.position(acting("one", "two | gold-1").play("duel 1", "commit one").state), "mid-turn"),
        (position("", "") | {"turn": "0"}, "shape"),
        ({}, "shape"),
        (None, "shape"),
    ],
)
def test_a_position_that_no_game_can_have_is_refused(start, reason):
    with pytest.raises(drapeau.PositionError) as refused:
        drapeau.load(start, setup=SETUP)
    assert refused.value.reason == reason
    assert refused.value.details["where"].startswith("start")


def test_a_position_is_written_with_every_list_of_cards_sorted():
    start = position("two one | jade-1 gold-2 | draw dig", "", island="ruby-2 ruby-1", discard="two four")
    expected = position("one two | gold-2 jade-1 | dig draw", "", island="ruby-1 ruby-2", discard="four two")
    expected["ships"] = [ship | {"committed": []} for ship in expected["ships"]]
    assert drapeau.position(Table(start).state) == expected


def test_a_start_with_no_deck_uses_the_built_in_one():
    table = Table(position("bonny: barter gunner | gold-1 gold-3 | cannons", "zheng: fog | idol-4"), setup=None)
    assert table.play("draw treasure", "luck crown-2", "board 1").totals == (2 + 2, 2)
