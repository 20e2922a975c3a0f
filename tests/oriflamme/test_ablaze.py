"""The cards of Ablaze, with the rulebook's examples."""

import oriflamme
from tests.oriflamme.table import A, B, line, placement


def test_the_rulebooks_resolution():
    table = line("A:?prince B:?cutthroat+1 A:?queen+2 C:?schemer B:felon", seats=3, influence=[5, 5, 5])
    table.play("wait", "reveal", "target 3", "wait")
    assert (table.line, table.influence) == ("A:?prince+1 B:cutthroat C:?schemer+1 B:felon", [5, 5 + 1 + 1, 5 - 1])


def test_the_queen_gains_two():
    assert line("A:queen B:queen").influence == [2, 2]


def test_a_queen_pays_one_more_to_another_family_even_face_down():
    assert line("A:soldier B:?queen").play("target 2").influence == [1 + 1, 0]
    assert line("A:soldier A:queen").play("target 2").influence == [1, 0]


def test_a_revealed_prince_gains_one_then_places_his_twin_at_an_end_or_on_another_own_card():
    table = line("A:?prince A:?spy B:?heir").play("reveal")
    assert (table.influence, table.legal) == ([1, 0], ["place twin left", "place twin on 2", "place twin right"])


def test_a_twin_steps_this_round_only_to_the_right():
    assert line("A:?prince").play("reveal", "place twin right").influence == [2, 0]
    assert line("A:?prince").play("reveal", "place twin left").influence == [1, 0]


def test_the_twin_comes_only_on_the_reveal_and_only_while_it_waits():
    assert line("A:prince").phase == "over"
    assert line("A:?prince", out=["twin", ""]).play("reveal").phase == "over"
    assert line("A:?prince B:twin@A").play("reveal").influence == [1, 1]


def test_everyone_sees_whose_twin_waits():
    assert oriflamme.public_view(placement("A:twin B:prince").state).waiting_twins == (B,)


def test_a_prince_and_his_twin_fall_together_and_only_the_victim_pays():
    for victim, kin in (("prince", "twin"), ("twin", "prince")):
        table = line(f"A:soldier B:{victim} B:{kin} A:{kin}").play("target 2")
        assert (table.line, table.influence, table.out[B]) == (f"A:soldier A:{kin}", [1 + 1, 0], ["prince", "twin"])


def test_a_covered_twin_outlives_its_prince_even_one_that_lay_on_it():
    assert line("A:soldier B:twin/prince").play("target 2").line == "A:soldier B:twin"


def test_a_cutthroat_gains_nothing_for_one_victim():
    assert line("A:cutthroat B:felon").play("target 2").influence == [0, 0]


def test_a_cutthroat_gains_for_each_of_two_felons_and_four_for_two_queens():
    assert line("A:cutthroat B:felon C:felon", seats=3).play("target 2").influence == [2, 0, 0]
    assert line("A:cutthroat B:queen C:queen", seats=3).play("target 2").influence == [4, 0, 0]


def test_a_cutthroat_spares_hidden_namesakes_and_its_own_familys():
    table = line("A:cutthroat B:heir C:?heir A:heir", seats=3).play("target 2")
    assert table.line == "A:cutthroat C:?heir A:heir"


def test_a_cutthroat_may_strike_its_own_card_to_reach_the_others():
    assert line("A:cutthroat A:?heir B:heir").play("target 2").line == "A:cutthroat"


def test_princes_that_fall_with_their_twins_are_not_victims():
    table = line("A:cutthroat B:twin B:prince C:twin C:prince", seats=3).play("target 2")
    assert (table.line, table.influence) == ("A:cutthroat", [2, 0, 0])
    assert line("A:cutthroat B:twin B:prince").play("target 2").influence == [0, 0]


def test_an_apothecary_strikes_beside_its_familys_other_cards():
    assert line("A:apothecary B:spy B:heir A:?lord B:?decree").legal == ["target 3", "target 5"]


def test_an_apothecarys_victim_can_be_its_own_family_or_itself():
    table = line("A:queen/apothecary A:?lord A:?spy")
    assert table.legal == ["target 1", "target 2", "target 3"]
    assert table.play("target 1").influence == [1 + 2, 0]


def test_an_apothecary_with_no_other_card_does_nothing():
    assert line("A:apothecary B:queen").influence == [0, 2]


def test_a_trap_takes_three_or_all_there_is_and_discards_the_attacker():
    table = line("A:apothecary A:?spy B:?trap+2", influence=[5, 0]).play("target 3")
    assert (table.line, table.influence) == ("A:?spy", [5 + 1 - 3, 3])
    assert line("A:soldier B:?trap").play("target 2").influence == [0, 1]


def test_ones_own_trap_is_harmless():
    table = line("A:soldier A:?trap").play("target 2")
    assert (table.line, table.influence) == ("A:soldier", [1, 0])


def test_a_revealed_trap_loses_its_points_and_gains_one():
    table = line("A:?trap+3").play("reveal")
    assert (table.line, table.influence) == ("", [1, 0])


def test_a_felon_costs_each_neighbours_family_one_but_never_below_zero():
    assert line("A:?spy A:felon B:?spy", influence=[3, 3]).play("wait").influence == [2, 2]
    assert line("B:?heir A:felon B:?spy", influence=[3, 1]).play("wait").influence == [3, 0]


def test_a_schemer_gains_two_unless_beside_a_stack():
    assert line("A:spy/schemer B:?spy").influence == [2, 0]
    table = line("A:queen/schemer B:heir/?spy")
    assert (table.line, table.influence, table.out[A]) == ("A:queen B:heir/?spy", [2, 0], ["schemer"])


def test_an_impersonation_brings_a_card_set_aside_which_steps_if_on_the_right():
    table = line("A:?impersonation B:queen", hands=["spy", ""]).play("reveal", "target 2")
    assert (table.line, table.influence) == ("A:queen", [1 + 1 + 2, 0])
    assert "queen" not in table.state.aside[A]
    table = line("B:queen A:?impersonation", hands=["spy", ""]).play("reveal", "target 1")
    assert (table.line, table.influence) == ("A:queen", [1 + 1, 2])


def test_an_impersonation_brings_back_a_lost_card_even_the_bribed_victim_itself():
    table = line("A:?impersonation B:?queen", out=["queen", ""]).play("reveal", "target 2")
    assert (table.line, table.out) == ("A:queen", [["impersonation"], ["queen"]])
    assert line("A:?impersonation B:queen@A").play("reveal", "target 2").line == "A:queen"


def test_an_impersonation_uses_neither_the_hand_nor_a_waiting_twin():
    assert line("A:?impersonation B:queen", hands=["queen", ""]).play("reveal", "target 2").line == ""
    assert line("A:?impersonation B:twin").play("reveal", "target 2").line == ""


def test_an_impersonation_replaces_only_another_familys_lone_character():
    for victim, left in (("B:heir/queen", "B:heir"), ("A:queen", ""), ("B:?plot", "")):
        assert line(f"A:?impersonation {victim}", hands=["spy", ""]).play("reveal", "target 2").line == left


def test_a_prince_who_comes_by_impersonation_brings_no_twin():
    assert line("A:?impersonation B:prince", hands=["spy", ""]).play("reveal", "target 2").line == "A:prince"


def test_a_queen_under_an_impersonation_acts_at_once():
    assert line("A:queen/?impersonation B:?plot").play("reveal", "target 2").influence == [1 + 2, 0]


def test_only_a_showing_character_alone_in_its_slot_can_be_bribed():
    assert line("A:?bribery B:queen B:?heir B:spy/lord A:queen").play("reveal").legal == ["target 2", "target 5"]


def test_a_bribed_card_is_its_new_familys_but_goes_out_in_front_of_its_first():
    table = line("A:?bribery B:queen B:soldier", round=5).play("reveal", "target 2")
    assert (table.line, table.influence) == ("A:queen@B B:soldier", [2, 0])
    assert table.play("target 1").out == [["bribery"], ["queen"]]
    assert "place archer on 1" in placement("A:queen@B").legal


def test_bribing_ones_own_card_changes_nothing_and_a_card_can_be_bribed_back():
    assert line("A:?bribery A:queen").play("reveal", "target 2").line == "A:queen"
    assert line("A:?bribery B:queen@A").play("reveal", "target 2").line == "A:queen"


def test_a_plots_first_activation_is_free_and_compulsory():
    table = line("A:queen A:?plot+2 B:queen").play("reveal")
    assert (table.line, table.legal) == ("A:queen B:queen", ["activate 1"])
    assert table.play("activate 1").legal == ["activate 1", "cash"]


def test_a_plot_spends_points_on_activations_and_pays_the_rest_at_the_end():
    table = line("A:queen A:?plot+2").play("reveal", "activate 1", "activate 1")
    assert table.influence == [2 + 2 + 2, 0]
    assert table.play("cash").influence == [7, 0]


def test_a_plot_with_no_point_left_or_no_character_ends_by_itself():
    assert line("A:queen A:?plot").play("reveal", "activate 1").phase == "over"
    assert line("A:?plot+3").play("reveal").influence == [3, 0]
    assert line("A:?plot+3 A:archer").play("reveal", "activate 1", "target 1").influence == [1 + 3, 0]


def test_a_plot_can_use_the_card_that_it_covered_which_then_takes_its_own_step():
    assert line("A:queen/?plot").play("reveal", "activate 1").influence == [2 + 2, 0]


def test_the_resolution_goes_on_from_where_the_plot_stood():
    table = line("B:?spy A:?plot B:queen A:archer").play("wait", "reveal", "activate 3", "target 1")
    assert (table.influence, table.legal) == ([1, 2], ["target 1", "target 2"])


def test_a_shapeshifter_copies_a_prince_without_a_twin_and_falls_as_a_schemer():
    assert line("A:shapeshifter B:prince").play("copy 2").influence == [1, 1]
    assert line("A:shapeshifter B:heir/schemer").play("copy 2").out[A] == ["shapeshifter"]


def test_a_shapeshifter_that_copied_a_queen_is_an_ordinary_victim():
    assert line("B:queen A:shapeshifter B:soldier").play("copy 1", "target 2").influence == [2, 2 + 1]
