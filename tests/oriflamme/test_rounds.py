"""Set-up, placement, the order of a resolution, and the end."""

from random import Random

import pytest

import oriflamme
from oriflamme.cards import CARDS
from tests.oriflamme.table import A, B, C, Table, line, placement


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_family_starts_with_one_influence_and_seven_of_its_ten_cards(seats):
    table = Table(oriflamme.deal(seats, Random(seats)))
    assert (table.round, table.phase, table.line, table.influence) == (1, "place", "", [1] * seats)
    for seat in range(seats):
        view = oriflamme.view(table.state, seat)
        assert (len(view.hand), len(view.aside)) == (7, 3)
        assert len({*view.hand, *view.aside}) == 10


def test_any_card_may_be_set_aside():
    asides = [oriflamme.view(Table(oriflamme.deal(3, Random(seed))).state, A).aside for seed in range(40)]
    assert {card for aside in asides for card in aside} == set(CARDS)


@pytest.mark.parametrize("seats", [0, 1, 6])
def test_other_numbers_of_families_cannot_be_dealt(seats):
    with pytest.raises(oriflamme.PositionError, match="seat-count"):
        oriflamme.deal(seats, Random(0))


def test_families_place_from_the_first_player_on():
    table = placement(seats=3, first=C)
    assert table.to_act == C
    assert table.play("place spy left").to_act == A
    assert table.play("place heir right").to_act == B
    assert table.play("place lord left").line == "B:?lord C:?spy A:?heir"


def test_the_resolution_follows_the_last_placement():
    table = placement().play("place spy left", "place heir left")
    assert (table.phase, table.to_act, table.legal) == ("resolve", B, ["reveal", "wait"])


def test_a_placed_card_leaves_the_hand():
    assert "spy" not in placement().play("place spy left").hands[A]


def test_an_empty_line_has_only_a_left():
    assert placement(round=6, hands=["spy heir", "spy heir"]).legal == ["place heir left", "place spy left"]


def test_a_card_goes_to_either_end_or_on_one_of_the_familys_own():
    table = placement("A:heir B:lord A:?ambush", round=6, hands=["spy", "spy"])
    assert table.legal == ["place spy left", "place spy on 1", "place spy on 3", "place spy right"]


def test_a_covered_card_keeps_its_points_and_its_side():
    table = placement("A:?heir+2 B:lord").play("place spy on 1", "place spy on 2", "wait", "wait")
    assert table.line == "A:?heir+2/?spy+1 B:lord/?spy+1"


def test_a_covered_card_does_not_act():
    assert line("A:lord/?spy").play("wait").influence == [0, 0]


def test_stacks_have_no_height_limit():
    table = placement("A:archer/soldier/spy/heir/lord", round=6, hands=["decree", "spy"])
    assert table.play("place decree on 1").line == "A:archer/soldier/spy/heir/lord/?decree"


def test_the_line_resolves_from_left_to_right_whoever_is_first():
    table = line("C:?spy A:?spy B:?spy", seats=3, first=B)
    assert [table.to_act, table.play("wait").to_act, table.play("wait").to_act] == [C, A, B]


def test_waiting_puts_a_point_from_the_supply_on_the_card():
    table = line("A:?heir+1", influence=[3, 3]).play("wait")
    assert (table.line, table.influence) == ("A:?heir+2", [3, 3])


def test_revealing_takes_the_points_and_the_card_acts():
    table = line("A:?heir+3").play("reveal")
    assert (table.line, table.influence) == ("A:heir", [3 + 2, 0])


def test_a_face_up_card_acts_again_each_round():
    table = line("A:heir", round=5, hands=["spy", "spy"]).play("place spy right", "place spy right", "wait", "wait")
    assert table.influence == [2 + 2, 0]


def test_acting_is_compulsory_even_against_ones_own_family():
    table = line("A:soldier A:?heir")
    assert table.legal == ["target 2"]
    assert table.refusal("wait") == "must-act"


def test_the_card_under_an_acting_card_that_leaves_steps_at_once():
    table = line("A:?heir+1/?conspiracy B:?spy").play("reveal")
    assert table.to_act == A
    assert table.play("wait").line == "A:?heir+2 B:?spy"


def test_several_cards_of_one_stack_can_step_in_one_round():
    table = line("A:heir/?ambush/?conspiracy+1").play("reveal", "reveal")
    assert (table.line, table.influence) == ("A:heir", [2 + 1 + 2, 0])


def test_a_card_uncovered_further_right_steps_when_its_slot_is_reached():
    assert line("A:soldier B:heir/?spy").play("target 2").influence == [1, 2]


def test_a_card_uncovered_further_left_waits_for_the_next_round():
    table = line("B:heir/?spy A:soldier").play("wait", "target 1")
    assert (table.line, table.influence, table.phase) == ("B:heir A:soldier", [1, 0], "over")


def test_no_card_loses_its_step_when_the_line_closes_up():
    assert line("B:?spy A:soldier B:heir").play("wait", "target 1").influence == [1, 2]


def test_eliminating_gains_one_and_the_points_on_the_card_are_lost():
    table = line("A:soldier B:?heir+3").play("target 2")
    assert (table.influence, table.out) == ([1, 0], [[], ["heir"]])


def test_eliminating_ones_own_card_gains_one_too():
    table = line("A:soldier A:?heir+3").play("target 2")
    assert (table.influence, table.out) == ([1, 0], [["heir"], []])


@pytest.mark.parametrize(("first", "following"), [(A, B), (C, A)])
def test_the_next_seat_is_first_in_the_next_round(first, following):
    table = line("A:?spy", seats=3, round=2, first=first).play("wait")
    assert (table.round, table.phase, table.first, table.to_act) == (3, "place", following, following)


def test_the_game_ends_after_six_rounds_with_the_seventh_card_unplayed():
    table = Table(oriflamme.deal(3, Random(1)))
    while table.legal:
        table.play(table.legal[-1])
    assert (table.round, table.phase, table.to_act) == (6, "over", None)
    assert [len(hand) for hand in table.hands] == [1, 1, 1]
    assert table.first == C, "the first player changes five times, and not after the last round"


def test_nobody_has_won_before_the_end():
    assert line("A:?spy", influence=[9, 0]).winners == ()


def test_most_influence_wins_and_points_on_cards_are_worth_nothing():
    assert line("A:?heir+5", influence=[3, 4]).play("wait").winners == (B,)


def test_a_tie_goes_to_the_family_with_most_cards_in_the_line():
    table = line("A:?spy B:?spy B:?heir C:?spy/?lord/?heir", seats=3, influence=[4, 4, 3])
    assert table.play("wait", "wait", "wait", "wait").winners == (B,)


def test_covered_cards_count_in_the_tie_break():
    assert line("A:heir/lord/?spy B:?spy B:?heir").play("wait", "wait", "wait").winners == (A,)


def test_a_tie_that_remains_is_a_shared_win():
    assert line("A:?spy C:?spy", seats=3).play("wait", "wait").winners == (A, C)


def test_a_choice_is_a_move_even_with_one_option():
    assert line("A:spy B:heir").legal == ["target 2"]


def test_what_has_no_choice_happens_on_loading():
    table = line("A:heir B:lord")
    assert (table.influence, table.phase) == ([2, 1], "over")
