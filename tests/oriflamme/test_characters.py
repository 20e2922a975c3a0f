"""The six cards that stay in the Line."""

from tests.oriflamme.table import A, B, line


def test_the_archer_eliminates_the_first_or_the_last_card():
    table = line("B:?spy B:?lord A:archer B:?heir B:?soldier").play("wait", "wait")
    assert table.legal == ["target 1", "target 5"]
    assert table.play("target 5").line == "B:?spy+1 B:?lord+1 A:archer B:?heir"


def test_an_archer_at_an_end_may_eliminate_itself():
    table = line("A:archer B:heir").play("target 1")
    assert (table.line, table.influence) == ("B:heir", [1, 2])


def test_a_lone_archer_must_eliminate_itself():
    assert line("A:archer").legal == ["target 1"]


def test_the_card_under_an_archer_that_eliminates_itself_steps_at_once():
    assert line("A:heir/archer").play("target 1").influence == [1 + 2, 0]


def test_the_soldier_eliminates_an_adjacent_card():
    table = line("B:?spy B:?lord A:soldier B:?heir B:?archer").play("wait", "wait")
    assert table.legal == ["target 2", "target 4"]
    assert table.play("target 2").line == "B:?spy+1 A:soldier B:?heir B:?archer"


def test_the_ends_of_the_line_are_not_adjacent():
    assert line("A:soldier B:?spy B:?heir").legal == ["target 2"]


def test_a_lone_soldier_does_nothing_even_on_a_stack():
    table = line("A:heir/soldier")
    assert (table.line, table.influence, table.phase) == ("A:heir/soldier", [0, 0], "over")


def test_only_the_top_card_of_a_stack_is_eliminated():
    assert line("A:soldier B:?heir+2/?spy").play("target 2").line == "A:soldier B:?heir+2"


def test_the_spy_takes_one_from_the_owner_of_an_adjacent_card_and_not_from_the_card():
    table = line("A:spy B:?heir+2", influence=[0, 3]).play("target 2")
    assert (table.influence, table.line) == ([1, 2], "A:spy B:?heir+2")


def test_the_spy_takes_nothing_from_a_family_that_has_none():
    assert line("A:spy B:?heir+2").play("target 2").influence == [0, 0]


def test_the_spy_changes_nothing_against_its_own_family():
    table = line("B:?heir A:spy A:?heir", influence=[2, 2]).play("wait")
    assert table.legal == ["target 1", "target 3"]
    assert table.play("target 3").influence == [2, 2]


def test_the_spy_does_not_spring_an_ambush():
    table = line("A:spy B:?ambush", influence=[0, 1]).play("target 2")
    assert (table.influence, table.line) == ([1, 0], "A:spy B:?ambush")


def test_a_lone_spy_does_nothing():
    table = line("A:spy", influence=[1, 1])
    assert (table.influence, table.phase) == ([1, 1], "over")


def test_the_only_heir_gains_two():
    assert line("A:heir").influence == [2, 0]


def test_two_heirs_gain_nothing_however_far_apart():
    assert line("A:heir B:?spy B:heir").play("wait").influence == [0, 0]


def test_a_face_down_heir_is_no_rival_until_it_is_revealed():
    assert line("A:heir B:?heir").play("reveal").influence == [2, 0]


def test_a_covered_heir_is_no_rival():
    assert line("A:heir B:heir/?spy").influence == [2, 0]


def test_the_lord_gains_one_alone():
    assert line("A:lord").influence == [1, 0]


def test_the_lord_gains_one_more_for_each_adjacent_card_of_its_family_face_up_or_down():
    assert line("A:?heir A:lord A:spy").play("wait").influence == [3, 0]


def test_the_lord_gains_nothing_for_other_families_or_distant_cards():
    assert line("A:lord B:?heir A:?spy").influence == [1, 0]


def test_the_lord_counts_only_top_cards():
    assert line("A:heir/lord A:archer/soldier/?spy").influence == [2, 0]


def test_with_the_house_rule_the_lord_counts_every_card_of_an_adjacent_stack_of_its_family():
    table = line("B:heir/?spy A:heir/lord A:archer/soldier/?spy", rule="lord_counts_covered").play("wait")
    assert table.influence == [1 + 3, 0]


def test_the_shapeshifter_copies_an_adjacent_face_up_card():
    assert line("B:?lord A:shapeshifter B:heir B:spy").play("wait").legal == ["copy 3"]


def test_the_shapeshifter_cannot_copy_a_covered_card():
    assert line("A:shapeshifter B:heir/?spy").to_act == B


def test_the_shapeshifter_cannot_copy_a_shapeshifter():
    table = line("A:shapeshifter B:shapeshifter B:heir")
    assert (table.to_act, table.legal) == (B, ["copy 3"])


def test_a_copied_soldier_strikes_from_the_shapeshifters_slot():
    table = line("B:?spy A:shapeshifter B:soldier B:?heir").play("wait", "copy 3")
    assert (table.to_act, table.legal) == (A, ["target 1", "target 3"])
    assert table.play("target 3").influence == [1, 0]


def test_a_copied_archer_may_eliminate_the_shapeshifter():
    assert line("A:shapeshifter B:archer").play("copy 2", "target 1").out == [["shapeshifter"], []]


def test_a_copied_spy_steals_for_the_shapeshifters_family():
    assert line("A:shapeshifter B:spy", influence=[0, 2]).play("copy 2", "target 2").influence == [1, 1]


def test_a_copied_lord_counts_the_shapeshifters_own_neighbours():
    table = line("A:?spy A:shapeshifter B:lord B:?spy").play("wait", "copy 3")
    assert table.influence == [2, 2]


def test_a_copied_lord_follows_the_house_rule():
    table = line("A:heir/?spy A:shapeshifter B:lord", rule="lord_counts_covered").play("wait", "copy 3")
    assert table.influence == [3, 1]


def test_a_copied_heir_pays_under_the_shapeshifters_name_and_is_no_rival_to_the_heir():
    assert line("A:shapeshifter B:heir").play("copy 2").influence == [2, 2]


def test_a_copied_heir_pays_even_when_two_heirs_are_rivals():
    assert line("A:shapeshifter B:heir A:heir").play("copy 2").influence == [2, 0]


def test_a_copied_heir_pays_nothing_when_another_shapeshifter_is_face_up():
    assert line("A:shapeshifter B:heir B:?spy B:shapeshifter").play("copy 2").influence == [0, 2]


def test_a_covered_or_face_down_shapeshifter_is_no_rival():
    table = line("A:shapeshifter B:heir B:shapeshifter/?spy C:?shapeshifter", seats=3).play("copy 2")
    assert table.influence == [2, 2, 0]
