"""The four cards that act once."""

import pytest

from tests.oriflamme.table import B, line


def test_the_assassination_eliminates_any_top_card_but_itself():
    assert line("A:?assassination B:?spy A:?heir B:lord/heir").play("reveal").legal == [
        "target 2",
        "target 3",
        "target 4",
    ]


def test_the_assassination_is_discarded_after_it_strikes():
    table = line("A:?assassination+2 B:?spy B:heir").play("reveal", "target 3")
    assert (table.line, table.influence, table.out) == ("B:?spy", [2 + 1, 0], [["assassination"], ["heir"]])


def test_the_resolution_goes_on_after_an_assassination_to_the_left():
    table = line("B:?spy A:?assassination B:heir").play("wait", "reveal", "target 1")
    assert (table.line, table.influence) == ("B:heir", [1, 2])


@pytest.mark.parametrize("card", ["assassination", "decree"])
def test_with_no_possible_target_the_card_is_still_discarded(card):
    table = line(f"A:heir/?{card}+1").play("reveal")
    assert (table.line, table.influence, table.out) == ("A:heir", [1 + 2, 0], [[card], []])


def test_the_decree_moves_a_card_with_its_points_and_side_then_is_discarded():
    table = line("A:?decree+1 B:?spy B:?heir+2 B:lord").play("reveal", "move 3 to 4")
    assert (table.line, table.influence, table.out) == ("B:?spy B:lord B:?heir+2", [1, 0], [["decree"], []])


def test_the_decree_must_really_move_another_card_and_not_onto_one():
    table = line("A:?decree B:?spy B:?heir").play("reveal")
    assert table.legal == ["move 2 to 0", "move 2 to 3", "move 3 to 0", "move 3 to 1"]


def test_hopping_over_the_decree_counts_as_moving():
    assert line("A:?decree B:?spy").play("reveal").legal == ["move 2 to 0"]


def test_the_top_of_a_stack_may_move_to_a_slot_beside_it():
    table = line("A:?decree B:?heir/?spy").play("reveal")
    assert table.legal == ["move 2 to 0", "move 2 to 1", "move 2 to 2"]
    assert table.play("move 2 to 1").line == "B:?spy B:?heir"


def test_a_card_moved_past_the_decree_to_the_right_takes_two_steps():
    assert line("A:heir A:?decree").play("reveal", "move 1 to 2").influence == [2 + 2, 0]


def test_a_card_moved_past_the_decree_to_the_left_takes_no_step():
    table = line("A:?decree B:heir").play("reveal", "move 2 to 0")
    assert (table.influence, table.phase) == ([0, 0], "over")


def test_a_card_put_just_left_of_the_decree_takes_no_second_step():
    assert line("A:heir B:?spy A:?decree").play("wait", "reveal", "move 1 to 2").influence == [2, 0]


def test_the_card_under_the_decree_steps_before_the_moved_card():
    table = line("A:?lord/?decree B:?spy B:?heir").play("reveal", "move 3 to 1", "wait")
    assert (table.line, table.to_act) == ("A:?lord+1 B:?heir B:?spy", B)


def test_a_card_that_the_decree_uncovers_on_its_left_waits_for_the_next_round():
    table = line("B:heir/?spy A:?decree").play("wait", "reveal", "move 1 to 2", "wait")
    assert (table.line, table.influence) == ("B:heir B:?spy+2", [0, 0])


def test_with_the_house_rule_the_decree_may_stack_a_card_on_its_own_family_but_not_on_the_decree():
    table = line("A:?decree A:?spy B:?heir B:?lord", rule="decree_may_stack").play("reveal")
    assert [move for move in table.legal if " on " in move] == ["move 3 on 4", "move 4 on 3"]
    assert table.play("move 3 on 4").line == "A:?spy B:?lord/?heir"


def test_a_card_that_the_decree_covers_loses_its_step():
    table = line("B:?spy A:?decree B:heir", rule="decree_may_stack").play("wait", "reveal", "move 1 on 3", "wait")
    assert (table.line, table.influence) == ("B:heir/?spy+2", [0, 0])


@pytest.mark.parametrize(("points", "paid"), [(0, 0), (3, 6)])
def test_the_conspiracy_pays_its_points_twice_and_is_discarded(points, paid):
    table = line(f"A:?conspiracy+{points}").play("reveal")
    assert (table.influence, table.line, table.out) == ([paid, 0], "", [["conspiracy"], []])


def test_an_eliminated_conspiracy_pays_nothing():
    assert line("A:soldier B:?conspiracy+3").play("target 2").influence == [1, 0]


def test_an_ambush_revealed_by_its_owner_pays_one_and_never_its_points():
    table = line("A:?ambush+3").play("reveal")
    assert (table.influence, table.out) == ([1, 0], [["ambush"], []])


def test_an_ambush_eliminated_by_an_opponent_pays_four_and_the_attacker_is_discarded():
    table = line("A:soldier B:?ambush+3").play("target 2")
    assert (table.influence, table.line, table.out) == ([1, 4], "", [["soldier"], ["ambush"]])


def test_an_ambush_eliminated_by_its_own_family_pays_one_plus_one_and_both_cards_go():
    table = line("A:soldier A:?ambush+3").play("target 2")
    assert (table.influence, table.line, table.out) == ([2, 0], "", [["ambush", "soldier"], []])


def test_an_ambushed_assassination_is_discarded_once_and_the_card_under_it_stays():
    table = line("A:?heir/?assassination B:?ambush").play("reveal", "target 2")
    assert (table.influence, table.line, table.out) == ([1, 4], "A:?heir", [["assassination"], ["ambush"]])


def test_an_ambush_discards_the_shapeshifter_and_not_the_card_that_it_copied():
    table = line("B:?ambush A:shapeshifter B:soldier").play("wait", "copy 3", "target 1")
    assert (table.line, table.influence) == ("B:soldier", [1, 4])


def test_the_card_under_an_ambushed_attacker_steps_at_once():
    assert line("B:?ambush A:heir/archer").play("wait", "target 1").influence == [1 + 2, 4]


def test_a_covered_ambush_is_not_sprung():
    table = line("A:soldier B:?ambush/?spy").play("target 2")
    assert (table.line, table.influence) == ("A:soldier B:?ambush", [1, 0])


def test_the_decree_does_not_spring_an_ambush():
    table = line("A:?decree B:?ambush+1").play("reveal", "move 2 to 0")
    assert (table.line, table.influence) == ("B:?ambush+1", [0, 0])
