"""Boardings: flight, rally, cards, combat and loot."""

import drapeau
from tests.drapeau.table import MIXED, A, B, C, D, acting


def test_the_defender_must_have_a_treasure_card_or_a_permanent_and_the_attacker_needs_nothing():
    assert acting("", "one", "| jade-1", "|| dig").offers("board") == ["board 2", "board 3"]


def test_a_defender_may_flee_by_throwing_a_treasure_card_of_their_choice_into_the_sea():
    table = acting("one", "two | jade-1 ruby-1", "").play("board 1")
    assert (table.to_act, table.legal) == (B, ["fight", "flee"])
    assert table.play("flee").legal == ["jettison jade-1", "jettison ruby-1"]
    assert (table.play("jettison ruby-1").island, table.turn) == (["ruby-1"], B)


def test_a_defender_with_no_treasure_card_is_not_asked_to_flee():
    assert acting("", "|| dig", "").play("board 1").to_act == C


def test_no_flight_stops_those_whom_its_owner_boards_and_nobody_else():
    assert acting("|| no-flight", "| jade-1", "").play("board 1").to_act == C
    assert acting("", "| jade-1 | no-flight", "|| no-flight").play("board 1").legal == ["fight", "flee"]


def test_each_other_pirate_rallies_once_from_the_attackers_left():
    table = acting("", "", "one", "", "|| dig", turn=C).play("board 4")
    assert table.legal == ["abstain", "join attacker", "join defender"]
    assert table.asked("abstain", "join attacker", "join defender", "ready") == [D, A, B, C]


def test_the_attacker_commits_then_the_defender_then_the_allies_in_rally_order():
    table = acting("one", "one", "one", "one || dig", "one", turn=B)
    table.play("board 3", "join defender", "abstain", "join attacker")
    assert table.asked("ready", "ready", "ready", "ready") == [B, D, C, A]
    assert table.to_act == B, "the pirate who stays out is never asked"


def test_a_captain_commits_two_cards_at_most_and_an_ally_one():
    table = acting("one one one", "two two two || dig", "three three").play("board 1", "join attacker")
    assert table.asked("commit one", "commit one", "commit two", "commit two", "commit three") == [A, A, B, B, C]
    assert (table.each("committed"), table.legal) == (["one one", "two two", "three"], ["flip two", "keep"])


def test_boarding_cards_allows_more_as_captain_or_ally():
    table = acting("one one one one || boarding-cards", "|| dig", "two two two || boarding-cards")
    table.play("board 1", "join defender", *["commit one"] * 3, *["commit two"] * 2)
    assert table.legal == ["flip two", "keep"]


def test_a_pirate_with_an_empty_hand_is_not_asked_for_cards_and_draws_none():
    table = acting("one", "|| dig", "two").play("board 1", "join defender")
    assert table.asked("commit one", "commit two") == [A, C]


def test_a_side_adds_up_combat_and_the_trait_of_each_members_role():
    every_role = "one || attack defence support"
    table = acting(every_role, every_role, every_role, "veteran: || combat combat", "|| combat")
    assert table.play("board 1", "join defender", "join attacker", "abstain").totals == (3 + 1 + 2 + 2, 4 + 5)


def test_a_face_down_card_counts_only_once_turned_and_only_for_its_value():
    table = acting("|| attack", "combat one || dig").play("board 1", "commit combat", "commit one")
    assert table.totals == (3, 0)
    assert table.play("flip combat").totals == (3, 2)


def test_a_tie_counts_for_the_attacker_even_against_wins_ties():
    table = acting("|| combat", "two || wins-ties").play("board 1", "commit two", "flip two")
    assert (table.to_act, table.legal) == (A, ["loot nothing", "loot permanent wins-ties"])


def test_the_side_behind_is_asked_in_order_from_its_captain_and_loses_when_all_keep():
    table = acting("one", "one", "one", "one || dig").play("board 3", "join defender", "join defender")
    table.play(*["commit one"] * 4)
    assert table.asked("keep", "keep", "keep", "loot nothing") == [D, B, C, A]


def test_a_member_with_no_face_down_card_is_not_asked():
    assert acting("", "one || dig", "one").play("board 1", "join defender", "ready", "commit one").to_act == C


def test_after_each_card_turned_the_asking_starts_again_with_the_captain_even_one_who_kept():
    table = acting("|| attack", "four || dig", "one").play("board 1", "join defender", "commit four", "commit one")
    assert table.asked("keep", "flip one", "flip four") == [B, C, B]


def test_the_asking_goes_to_whichever_side_is_then_behind():
    table = acting("two three | gold-1", "one four || dig")
    table.play("board 1", "commit two", "commit three", "commit one", "commit four")
    assert table.asked("flip one", "flip two", "flip four", "flip three", "loot nothing") == [B, A, B, A, A]


def test_copies_give_one_flip():
    assert acting("", "one one || dig").play("board 1", "commit one", "commit one").legal == ["flip one", "keep"]


def test_a_card_can_be_turned_blind_by_the_order_in_which_it_was_laid():
    table = acting("|| attack", "one two || dig").play("board 1", "commit two", "commit one")
    assert [str(move) for move in drapeau.public_view(table.state).legal] == ["flip #1", "flip #2", "keep"]
    assert table.play("flip #2").discard == ["one"]
    assert table.refusal("flip #2") == table.refusal("flip #3") == "not-on-offer"


def test_turned_cards_are_discarded_and_the_others_return_to_their_hands_before_the_loot():
    table = acting("four || attack", "one two || dig").play("board 1", "commit four", "commit one", "commit two")
    assert table.play("flip one").discard == ["one"]
    assert table.play("keep").offers("loot")
    assert (table.each("hand"), table.each("committed"), table.discard) == (["four", "two"], ["", ""], ["one"])


def test_the_winning_captain_takes_one_permanent():
    table = acting("", "| jade-1 | dig dig draw").play("board 1", "fight")
    assert table.legal == ["loot nothing", "loot permanent dig", "loot permanent draw", "loot treasure"]
    assert (table.play("loot permanent dig").each("permanents"), table.turn) == (["dig", "dig draw"], B)


def test_the_winning_captain_looks_at_the_hold_and_chooses():
    table = acting("", "| jade-1 ruby-1").play("board 1", "fight", "loot treasure")
    assert (table.to_act, table.legal) == (A, ["take jade-1", "take ruby-1"])
    assert table.play("take ruby-1").each("hold") == ["ruby-1", "jade-1"]


def test_a_winning_defender_loots_the_attacker():
    table = acting("| gold-1", "|| defence").play("board 1")
    assert table.asked("loot treasure", "take gold-1") == [B, B]
    assert table.each("hold") == ["", "gold-1"]


def test_winning_allies_follow_in_rally_order_with_a_chosen_permanent_or_a_random_treasure_card():
    table = acting("", "| jade-1 ruby-1 | dig", "", "").play("board 1", "fight", "join attacker", "join attacker")
    assert table.asked("loot nothing", "loot treasure", "luck ruby-1", "loot permanent dig") == [A, C, "chance", D]
    assert (table.each("hold"), table.each("permanents")) == (["", "jade-1", "ruby-1", ""], ["", "", "", "dig"])


def test_only_the_losing_captain_is_looted():
    table = acting("", "|| dig", "| jade-1 | draw").play("board 1", "join defender")
    assert table.legal == ["loot nothing", "loot permanent dig"]


def test_a_ship_with_three_permanents_loots_no_other():
    table = acting("|| draw draw draw", "| jade-1 | dig").play("board 1", "fight")
    assert table.legal == ["loot nothing", "loot treasure"]


def test_a_pirate_who_can_take_nothing_is_not_asked():
    table = acting("|| draw draw draw", "|| dig", "", "").play("board 1", "join attacker", "join attacker")
    assert table.asked("loot permanent dig", "draw treasure") == [C, B]


def test_a_looter_throws_a_fifth_card_away_before_the_next_one_loots():
    table = acting(f"| {MIXED}", "| gold-1 gold-2", "").play("board 1", "fight", "join attacker", "loot treasure")
    assert table.asked("take gold-1", "jettison jade-1", "loot nothing") == [A, A, C]


def test_an_ally_throws_a_fifth_card_away_out_of_turn():
    table = acting("", "| gold-1", f"| {MIXED}").play("board 1", "fight", "join attacker", "loot nothing")
    assert table.asked("loot treasure", "luck gold-1", "jettison ruby-1") == [C, "chance", C]


def test_a_looted_combat_value_does_not_change_who_has_won():
    table = acting("| gold-1 | combat", "|| defence", "").play("board 1", "join defender", "loot permanent combat")
    assert (table.to_act, table.legal) == (C, ["loot nothing", "loot treasure"])


def test_loot_that_completes_a_treasure_wins_for_the_black_flag():
    table = acting("| gold-1 gold-2 gold-3", "| gold-4").play("board 1", "fight", "loot treasure", "take gold-4")
    assert table.winners == (A,)
