"""Set-up, the draw, the hold, permanents, the flag and the end."""

from collections import Counter
from random import Random

import pytest

import drapeau
from tests.drapeau.table import GOLD, MIXED, A, B, C, Table, acting, drawing

ALL_TREASURES = (f"| {GOLD}", "| jade-1 jade-2 jade-3 ruby-1", "| jade-4 ruby-2 ruby-3 ruby-4")


@pytest.mark.parametrize(("seats", "treasures"), [(2, 4), (3, 4), (4, 5), (5, 6), (6, 7)])
def test_each_gets_a_pirate_five_adventure_cards_and_one_treasure_card(seats, treasures):
    seen = drapeau.public_view(drapeau.load(drapeau.deal(seats, Random(seats))))
    assert {(ship.hand_size, ship.hold_size, ship.permanents) for ship in seen.ships} == {(5, 1, ())}
    assert len({ship.pirate for ship in seen.ships}) == seats
    assert (seen.island, seen.discard, seen.treasure_pile) == (0, (), 4 * treasures - seats)


def test_whoever_starts_takes_the_flag():
    table = Table(drapeau.deal(4, Random(0), first=C), setup=None)
    assert (table.to_act, table.flag) == (C, C)


@pytest.mark.parametrize("seats", [0, 1, 7])
def test_other_numbers_of_pirates_cannot_be_dealt(seats):
    with pytest.raises(drapeau.PositionError, match="seat-count"):
        drapeau.deal(seats, Random(0))


def test_the_draw_is_compulsory():
    assert drawing("", "", island="gold-1").legal == ["draw adventure", "draw island", "draw treasure"]


def test_two_adventure_cards_are_drawn_each_by_chance():
    table = drawing("one", "")
    assert table.asked("draw adventure", "luck two", "luck four", "pass") == [A, "chance", "chance", A]
    assert table.each("hand") == ["four one two", ""]


def test_adventure_cards_need_fewer_than_six_in_hand():
    assert "draw adventure" in drawing("one " * 5, "").legal
    assert drawing("one " * 6, "").refusal("draw adventure") == "hand-full"


def test_five_cards_in_hand_still_draw_two():
    assert len(drawing("one " * 5, "").play("draw adventure", "luck two", "luck two").ships[A]["hand"]) == 7


def test_copies_give_one_move_but_weigh_in_the_chances():
    table = drawing("", "", pile="one one two").play("draw adventure")
    assert table.legal == ["luck one", "luck two"]
    assert Counter(map(str, drapeau.chances(table.state))) == {"luck one": 2, "luck two": 1}


def test_one_treasure_card_is_drawn_from_those_in_play_that_appear_nowhere():
    table = drawing("| jade-1 jade-2 jade-3", f"| {GOLD}", island="ruby-1 ruby-2").play("draw treasure")
    assert table.legal == ["luck jade-4", "luck ruby-3", "luck ruby-4"]
    assert table.play("luck ruby-3").each("hold")[A] == "jade-1 jade-2 jade-3 ruby-3"


def test_a_search_of_the_island_takes_one_card_of_ones_choice():
    table = drawing("", "", island="gold-1 jade-2").play("draw island")
    assert (table.to_act, table.legal) == (A, ["take gold-1", "take jade-2"])
    assert (table.play("take jade-2").island, table.each("hold")) == (["gold-1"], ["jade-2", ""])


def test_an_empty_source_cannot_be_chosen():
    assert drawing(*ALL_TREASURES).legal == ["draw adventure"]
    assert drawing("", "", pile="").legal == ["draw treasure"]


def test_with_no_source_the_draw_is_skipped():
    assert "pass" in drawing(*ALL_TREASURES, pile="").legal
    assert "pass" in drawing("one " * 6 + ALL_TREASURES[0], *ALL_TREASURES[1:]).legal


def test_the_discards_become_the_pile_just_before_the_card_that_needs_them():
    table = drawing("", "", pile="one", discard="two three").play("draw adventure")
    assert (table.legal, table.discard) == (["luck one"], ["three", "two"])
    assert (table.play("luck one").legal, table.discard) == (["luck three", "luck two"], [])


def test_the_discards_stay_when_the_pile_empties_on_the_last_card_drawn():
    table = drawing("", "", pile="one one", discard="two").play("draw adventure", "luck one", "luck one")
    assert table.discard == ["two"]


def test_a_card_that_cannot_be_drawn_is_not_drawn():
    assert drawing("", "", pile="", discard="two").play("draw adventure", "luck two").legal == ["pass"]


def test_the_draw_trait_adds_up_over_the_pirate_and_the_permanents():
    table = drawing("veteran: || draw draw", "").play("draw adventure")
    assert table.asked(*["luck one"] * 5, "pass") == ["chance"] * 5 + [A]


def test_the_dig_trait_draws_every_card_before_any_is_thrown_away():
    table = drawing(f"| {MIXED} | dig", "").play("draw treasure", "luck gold-1", "luck gold-2")
    assert len(table.offers("jettison")) == 6
    assert table.play("jettison jade-1", "jettison gold-2").each("hold")[A] == "gold-1 jade-2 ruby-1 ruby-2"


def test_the_dig_trait_stops_at_the_end_of_the_pile():
    table = drawing("|| dig", f"| {GOLD}", island=f"{MIXED} jade-3 jade-4 ruby-3")
    assert table.asked("draw treasure", "luck ruby-4", "pass") == [A, "chance", A]


def test_the_dig_trait_does_not_help_on_the_island():
    assert "pass" in drawing("|| dig", "", island="gold-1 gold-2").play("draw island", "take gold-1").legal


def test_a_fifth_treasure_card_sends_one_of_the_owners_choice_to_the_island():
    table = drawing(f"| {MIXED}", "").play("draw treasure", "luck gold-1")
    assert (table.to_act, table.legal) == (A, [f"jettison {card}" for card in f"gold-1 {MIXED}".split()])
    assert table.play("jettison ruby-2").island == ["ruby-2"]


def test_a_turn_has_one_action():
    table = acting("combat dig", "").play("lay combat")
    assert (table.turn, table.each("permanents"), table.each("hand")) == (B, ["combat", ""], ["dig", ""])


def test_only_a_permanent_is_laid_and_only_a_special_is_played():
    assert acting("one combat combat see-holds", "").legal == ["lay combat", "pass", "play see-holds"]


def test_a_ship_with_three_permanents_lays_no_other():
    assert acting("combat || combat dig", "").offers("lay") == ["lay combat"]
    assert acting("combat || combat dig draw", "").refusal("lay combat") == "no-room"


def test_the_turn_goes_left_and_the_flag_stays_with_another_pirate():
    table = acting("", "", "", "", turn=B, flag=A).play("pass")
    assert (table.turn, table.flag) == (C, A)


def test_its_holder_hands_the_flag_to_the_right():
    table = acting("", "", "", flag=A).play("pass")
    assert (table.turn, table.flag) == (B, C)


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_the_flag_meets_the_turn_every_n_minus_one_turns(seats):
    table, meetings = drawing(*[""] * seats, flag=A), []
    for number in range(2 * (seats - 1) + 1):
        meetings += [number] * (table.flag == table.turn)
        table.play("draw adventure")
        table.play(table.legal[0]).play(table.legal[0], "pass")
    assert meetings == [0, seats - 1, 2 * (seats - 1)]


def test_the_black_flag_wins_at_once_with_a_complete_treasure():
    table = acting("", f"| {GOLD}", "", turn=B, flag=B).play("pass")
    assert (table.winners, table.to_act, table.legal) == ((B,), None, [])
    assert (table.turn, table.flag) == (B, B), "neither moves on"


def test_four_parts_of_different_treasures_do_not_win():
    assert acting("| gold-1 gold-2 gold-3 jade-4", "").play("pass").winners == ()


def test_a_treasure_completed_by_the_draw_wins_only_after_the_action():
    table = drawing("| gold-1 gold-2 gold-3", "").play("draw treasure", "luck gold-4")
    assert table.winners == ()
    assert table.play("pass").winners == (A,)


def test_a_treasure_lost_in_the_action_does_not_win():
    table = acting(f"one | {GOLD}", "two | jade-1").play("duel 1", "commit one", "commit two", "claim higher")
    assert table.play("call false", "luck gold-1").winners == ()


def test_a_treasure_completed_out_of_turn_waits_for_its_owners_turn():
    table = acting("one | gold-4", "two | gold-1 gold-2 gold-3", "", flag=B)
    table.play("duel 1", "commit one", "commit two", "claim higher", "call false", "luck gold-4")
    assert (table.winners, table.turn) == ((), B)
    assert table.play("draw adventure", "luck one", "luck one", "pass").winners == (B,)
