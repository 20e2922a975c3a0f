"""The cards of Alliance, with the rulebook's examples."""

import oriflamme
from oriflamme.views import could_be, known_in_hand, unseen
from tests.oriflamme.table import A, B, line, placement


def test_the_rulebooks_resolution():
    table = line("A:?judge B:?deserter+1 A:?empress+2 C:?deal B:fanatic", seats=3, influence=[5, 5, 5])
    table.play("wait", "reveal", "target 3", "wait")
    assert (table.line, table.influence) == ("A:?judge+1 C:?deal+1 B:fanatic", [5, 5 + 1 + 2 + 2, 5])


def test_the_empress_gains_two_and_feeds_a_hidden_card_of_another_family():
    table = line("A:empress A:?spy B:?spy B:heir")
    assert (table.influence, table.legal) == ([2, 0], ["give 3"])
    assert table.play("give 3").line == "A:empress A:?spy B:?spy+1 B:heir"


def test_an_empress_with_nobody_to_feed_still_gains():
    table = line("A:empress")
    assert (table.influence, table.phase) == ([2, 0], "over")


def test_the_informer_gains_what_lies_on_rivals_hidden_neighbours_and_leaves_it_there():
    table = line("B:?spy+1 A:informer B:?heir+3").play("wait", "gain")
    assert (table.line, table.influence) == ("B:?spy+2 A:informer B:?heir+3", [5, 0])
    assert line("A:?spy+1 A:informer B:diplomat+2").play("wait", "gain").influence == [0, 0]


def test_the_informer_changes_places_with_a_card_of_the_hand_and_returns_its_verdict():
    table = line("A:informer!", hands=["spy heir", ""]).play("swap spy")
    assert (table.line, table.hands[A]) == ("A:?spy", ["heir", "informer"])


def test_an_exchanged_card_takes_no_step_until_the_next_round_even_if_moved_ahead():
    table = line("A:informer B:?decree", round=5, hands=["spy heir", "spy"]).play("swap spy", "reveal", "move 1 to 2")
    assert (table.line, table.round) == ("A:?spy", 6)
    assert table.play("place spy right", "place heir right").legal == ["reveal", "wait"]
    assert table.state.cursor == 0


def test_a_bribed_informer_cannot_be_exchanged():
    assert line("A:informer@B").legal == ["gain"]


def test_a_shapeshifter_goes_to_the_hand_as_an_informer_would():
    table = line("A:shapeshifter B:informer", hands=["spy", ""]).play("copy 2", "swap spy")
    assert (table.line, table.hands[A]) == ("A:?spy B:informer", ["shapeshifter"])


def test_an_exchange_is_private_and_only_its_owner_learns_the_card():
    table = line("A:informer B:?heir", hands=["spy", ""])
    assert list(map(str, oriflamme.public_view(table.state).legal)) == ["gain"]
    swapped = table.play("swap spy").events[-1]
    assert [oriflamme.redact(swapped, seat).replacement for seat in (A, B, None)] == ["spy", None, None]


def test_everyone_knows_that_the_informer_is_in_hand_until_another_card_is_placed():
    table = line("A:informer", round=4, hands=["spy heir lord", "spy heir"]).play("swap spy")
    seen = oriflamme.public_view(table.state)
    assert known_in_hand(seen, A) == ["informer"]
    seen = oriflamme.public_view(table.play("place spy right", "place heir right").state)
    assert known_in_hand(seen, A) == []
    assert ["informer" in could_be(seen, seen.line[index][0]) for index in (0, 2)] == [False, True]


def test_a_judge_gains_one_and_marks_any_card_without_a_verdict_or_carries_one_out():
    table = line("A:judge B:?spy! B:?heir")
    assert table.legal == ["mark 1", "mark 3", "target 2"]
    assert (table.play("mark 3").line, table.influence) == ("A:judge B:?spy! B:?heir!", [1, 0])


def test_one_judge_carries_out_anothers_verdict():
    table = line("A:judge B:judge B:heir").play("mark 1", "target 1")
    assert (table.line, table.influence) == ("B:judge B:heir", [1, 1 + 2])


def test_covered_verdicts_count_towards_the_five_and_with_none_left_a_judge_only_gains():
    table = line("A:judge B:spy!/heir!/lord!/archer!/soldier!/?decree")
    assert table.legal == ["gain"]
    assert table.play("gain").influence == [1, 0]


def test_a_verdict_stays_on_a_card_that_is_turned_over_moved_or_bribed():
    assert line("A:?heir! B:?judge").play("reveal").line == "A:heir! B:?judge"
    assert line("A:?decree B:diplomat+2! B:?spy").play("reveal", "move 2 to 0").line == "B:diplomat+2! B:?spy"
    assert line("A:?bribery B:heir!").play("reveal", "target 2").line == "A:heir!@B"


def test_a_fanatic_gains_one_more_when_no_other_card_of_its_family_is_showing():
    assert line("A:heir/fanatic B:fanatic A:?spy").influence == [2, 2]
    assert line("A:fanatic A:heir").influence == [1 + 2, 0]


def test_a_diplomat_gives_to_another_who_may_cash_and_go():
    table = line("A:diplomat B:heir/diplomat+1")
    assert table.legal == ["cash", "give 2"]
    assert (table.play("give 2", "cash").line, table.influence) == ("A:diplomat B:heir", [1, 3 + 2])


def test_a_lone_diplomat_gains_one_or_cashes():
    assert line("A:diplomat B:?diplomat").legal == ["cash", "gain"]


def test_a_shapeshifter_gives_to_the_diplomat_that_it_copies():
    assert line("A:shapeshifter B:diplomat").play("copy 2", "give 2").line == "A:shapeshifter B:diplomat+2"


def test_a_deserter_gains_one_more_for_a_character_even_a_hidden_one():
    assert line("A:deserter B:?spy").play("target 2").influence == [2, 0]
    assert line("A:deserter B:?deal").play("target 2").influence == [1, 0]


def test_a_deserter_stays_only_beside_a_showing_character_once_the_line_has_closed():
    assert line("A:deserter B:?spy B:heir").play("target 2").line == "A:deserter B:heir"
    assert line("A:deserter B:heir B:?spy").play("target 2").line == "B:?spy"
    assert line("A:deserter").out[A] == ["deserter"]


def test_a_deserter_under_an_infiltration_acts_at_once_and_earns_its_bonus():
    table = line("A:deserter/?infiltration B:?spy").play("reveal", "target 2")
    assert table.influence == [1 + 1 + 2, 0]


def test_an_infiltration_pays_its_points_feeds_hidden_top_cards_and_goes_to_the_reserve():
    table = line("A:?lord/?infiltration+2 A:?spy B:?spy A:heir").play("reveal")
    assert (table.line, table.influence) == ("A:?lord A:?spy+1 B:?spy A:heir", [2, 0])
    assert table.reserve == [[{"card": "infiltration", "points": 0}], []]


def test_an_infiltration_pays_only_its_own_family_and_only_for_hidden_victims():
    assert line("A:soldier B:heir", reserve=["infiltration", ""]).play("target 2").influence == [1, 0]
    assert line("A:soldier B:?heir", reserve=["", "infiltration"]).play("target 2").influence == [1, 0]


def test_a_rebellion_spends_a_point_strikes_both_sides_and_hides_again():
    table = line("B:heir A:?rebellion+3 A:?spy B:?lord").play("reveal")
    assert (table.line, table.influence, table.to_act) == ("A:?rebellion B:?lord", [2 + 2, 2], B)


def test_a_rebellion_with_no_point_is_only_shown_and_everyone_then_knows_it():
    table = line("A:?rebellion B:?heir").play("reveal")
    seen = oriflamme.public_view(table.state)
    assert (table.line, table.influence) == ("A:?rebellion B:?heir", [0, 0])
    assert (seen.line[0][0].card, seen.line[0][0].up, "rebellion" in unseen(seen, A)) == ("rebellion", False, False)


def test_an_ambush_or_another_familys_trap_discards_a_rebellion():
    for victim, left in (("B:?ambush", ""), ("A:?ambush", ""), ("B:?trap", ""), ("A:?trap", "A:?rebellion")):
        assert line(f"A:?rebellion+1 {victim}").play("reveal").line == left


def test_victims_take_effect_from_left_to_right():
    assert line("B:?trap A:?rebellion+1 B:?queen").play("wait", "reveal").influence == [2, 1]
    assert line("B:?queen A:?rebellion+1 B:?trap").play("wait", "reveal").influence == [0, 3]


def test_a_prince_and_his_twin_are_both_victims_of_a_rebellion_between_them():
    assert line("B:prince A:?rebellion+1 B:twin").play("reveal").influence == [2, 1]


def test_an_extortion_pays_for_the_attackers_top_cards_and_strips_the_hidden_ones():
    table = line("A:soldier B:?extortion+2 A:?lord+1/?spy+2 A:diplomat+2").play("target 2")
    assert (table.line, table.influence) == ("A:soldier A:?lord+1/?spy+1 A:diplomat+2", [1, 6])


def test_an_extortion_counts_an_attacker_that_is_about_to_go_but_not_the_other_victim():
    assert line("A:deserter B:?extortion").play("target 2").influence == [1, 2]
    assert line("B:?extortion A:?rebellion+1 A:heir").play("wait", "reveal").influence == [2, 2]


def test_ones_own_extortion_does_nothing_and_a_revealed_one_gains_one():
    assert line("A:soldier A:?extortion").play("target 2").influence == [1, 0]
    assert line("A:?extortion+3").play("reveal").influence == [1, 0]


def test_a_deal_keeps_its_points_and_pays_them_as_each_later_round_opens():
    table = line("A:?deal+2 A:?spy", round=4).play("reveal")
    assert (table.influence, table.reserve[A]) == ([0, 0], [{"card": "deal", "points": 2}])
    assert (table.play("wait").round, table.influence) == (5, [2, 0])


def test_a_deal_pays_nothing_to_a_family_with_no_card_in_the_line():
    assert line("A:?deal+2 B:?spy", round=4).play("reveal", "wait").influence == [0, 0]


def test_a_deals_points_are_taken_before_the_winner_is_found():
    table = line("A:?deal+3 B:heir").play("reveal")
    assert (table.influence, table.winners, table.reserve[A]) == ([3, 2], (A,), [{"card": "deal", "points": 0}])


def test_a_start_at_a_placement_comes_after_the_deals_are_paid():
    assert placement("A:heir", reserve=["deal+2", ""]).influence == [0, 0]


def test_an_eliminated_deal_never_reaches_the_reserve():
    table = line("A:soldier B:?deal+2").play("target 2")
    assert (table.out[B], table.reserve[B]) == (["deal"], [])


def test_only_top_cards_break_a_tie_by_house_rule():
    text, waits = "A:?spy/?heir/?lord B:?spy B:?heir", ["wait"] * 3
    assert line(text).play(*waits).winners == (A,)
    assert line(text, rule="tie_counts_tops").play(*waits).winners == (B,)
