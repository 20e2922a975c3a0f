"""What Drapeau Noir's screens say before and after a move."""

import pytest

from tests.drapeau.table import GOLD, MIXED, SETUP, position
from tests.tui.tables import says, seated, started

DIG = ["draw treasure", "luck ruby-4"]


def table(*ships, moves=(), read=True, settings=None, **changes):
    match = started("drapeau", position(*ships, **changes), moves, setup=SETUP)
    if read:
        match.record.notes.looked = [len(moves)] * len(ships)
    return seated(match, **settings or {})


def test_a_draw_says_how_many_cards_come_and_how_many_must_go():
    at = table(f"one | {MIXED} | dig draw", "", "")
    assert "Draw 3 Adventure cards" in says(at, "lift")
    assert "top 2 Treasure cards in your hold. That includes a bonus: dig. Full hold: you will throw 2" in says(at, "2")
    assert "There is nothing on the island." in says(at, "3")


def test_a_greyed_action_says_why_and_cannot_be_confirmed():
    at = table(
        "seize-flag combat || dig dig dig",
        "",
        "",
        flag=0,
        moves=["draw treasure", "luck gold-1", "luck gold-2", "luck jade-1", "luck jade-2"],
    )
    assert "You already hold the Black Flag." in says(at, "lift", "1", "confirm")
    assert "no room for another permanent" in says(at, "2", "confirm")
    assert "No other ship can be challenged" in says(at, "3", "confirm")
    assert at.viewer.match.state.step == "act"


def test_boarding_a_ship_gives_both_totals_and_whether_it_can_flee():
    at = table("one || attack no-flight", "| jade-1 | defence combat", "", moves=DIG)
    screen = says(at, "lift", "4", "confirm")
    assert "Attack 3, defence 6, before cards." in screen
    assert "Tom has a Treasure card and 2 permanents, and an empty hand. Tom cannot flee (no_flight)." in screen


def test_an_ally_is_told_the_totals_on_either_side():
    at = table("one || attack", "two || defence", "one || support", moves=[*DIG, "board 1"])
    assert "3 against 4 becomes 8 against 4" in says(at)
    assert "3 against 4 becomes 3 against 9" in says(at, "2")


def test_in_combat_the_public_table_gives_the_shortfall_and_only_the_peek_gives_the_card():
    moves = [*DIG, "board 1", "abstain", "commit four", "commit one", "commit two"]
    at = table("four one", "two || defence", "", moves=moves)
    assert "Léa, your side needs 4 more" in says(at)
    assert "four" not in says(at)
    assert "four (4) takes your side ahead, 4 against 4" in says(at, "peek", "confirm", "lift")
    assert "Tom, your side needs 1 more" in says(at, "confirm")


def test_a_duel_gives_the_reason_for_its_result():
    moves = [*DIG, "duel 1", "commit one", "commit four", "claim lower"]
    at = table("one", "four | jade-1", "", moves=moves, settings={"pace": "step"})
    screen = says(at, "2", "confirm", "confirm")
    assert "Léa had one (1), and Tom had four (4). Tom's card counts as higher: Léa guessed right" in screen


def test_a_complete_treasure_is_announced_before_the_action_and_pictured_at_the_end():
    moves = ["draw adventure", "luck one", "luck one"]
    assert "the final duel against Zoé" in says(table(f"| {GOLD}", "", "", moves=moves), "lift", "5")
    at = table(f"| {GOLD}", "two | jade-2", "", moves=moves, flag=0)
    assert "Léa holds the Black Flag and wins the game!" in says(at, "lift", "5", "confirm")
    assert "jade" not in says(at)
    assert "Hold: jade 2. Hand: two." in says(at, "2", "confirm")


def test_the_memory_aid_says_where_each_part_was_seen_and_can_be_turned_off():
    ships, moves = ("see-holds | gold-1", "| gold-3 jade-1", ""), [*DIG, "play see-holds"]
    screen = says(table(*ships, moves=moves), "peek", "left", "confirm", "lift", "memory")
    assert "gold you · B ·" in screen
    assert "jade B · · ·" in screen
    assert "Discarded 0 0 1 0" in screen
    assert "gold" not in says(table(*ships, moves=moves), "memory")
    assert "turned off" in says(table(*ships, moves=moves, settings={"memory_aid": False}), "memory")


@pytest.mark.parametrize(
    ("island", "row"), [("gold-2 jade-1", "jade · · · ·"), ("gold-2 jade-1 jade-2", "jade isle? isle?")]
)
def test_the_memory_aid_forgets_a_place_that_has_been_empty_since(island, row):
    moves = [
        "draw island",
        "take gold-2",
        "pass",
        "draw island",
        "take jade-1",
        "jettison gold-4",
        "pass",
        *DIG,
        "pass",
    ]
    at = table("one", "| ruby-1 ruby-2 ruby-3 gold-4", "", island=island, moves=moves)
    assert row in says(at, "lift", "memory")


@pytest.mark.parametrize(("island", "times"), [("gold-2", 0), ("gold-2 jade-1", 1)])
def test_a_search_lists_the_island_only_if_there_is_a_choice(island, times):
    at = table("one", "", "", island=island, moves=["draw island", "take gold-2"])
    assert says(at, "lift", "journal").count("sees on the island") == times


def test_a_forced_search_is_not_called_the_only_choice_when_its_list_offers_some():
    ships = "one one one two two two", f"| {GOLD}", f"| {MIXED}"
    at = table(*ships, island="jade-3 jade-4 ruby-3 ruby-4")
    screen = says(at, "lift", "journal")
    assert at.viewer.match.forced
    assert "sees on the island" in screen
    assert "No other choice" not in screen


def test_the_marker_moves_to_a_pirate_as_their_turn_is_announced():
    at = table("one", "", "", moves=DIG, settings={"pace": "step"})
    screen = says(at, "lift", "5", "confirm", "confirm")
    assert at.scene.message == "Turn 2: Tom"
    assert "▶B Tom" in screen
