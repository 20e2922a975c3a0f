"""Duels, and the final duel."""

import pytest

from tests.drapeau.table import GOLD, MIXED, A, B, C, acting

TIE = ("commit two", "commit two", "claim higher", "call false")
ATTACKER_WINS = ("commit one", "commit two", "claim higher", "call true")
DEFENDER_WINS = ("commit one", "commit two", "claim higher", "call false")


def test_the_attacker_needs_a_card_in_hand():
    assert acting("", "two | jade-1").refusal("duel 1") == "empty-hand"


def test_the_defender_needs_a_treasure_card_and_the_attacker_does_not():
    assert acting("one", "two || combat", "| jade-1").offers("duel") == ["duel 2"]


def test_the_attacker_commits_first_then_the_defender_commits_and_claims_and_the_attacker_calls():
    assert acting("one", "two | jade-1").asked("duel 1", *ATTACKER_WINS) == [A, A, B, B, A]


def test_the_cards_stay_face_down_until_the_call_then_both_are_discarded():
    table = acting("one three", "two | jade-1").play("duel 1", "commit one", "commit two", "claim lower")
    assert (table.each("committed"), table.discard) == (["one", "two"], [])
    table.play("call false")
    assert (table.each("committed"), table.discard, table.each("hand")) == (["", ""], ["one", "two"], ["three", ""])


@pytest.mark.parametrize(
    ("defence", "claim", "call", "winner"),
    [
        ("three", "higher", "true", A),
        ("three", "higher", "false", B),
        ("three", "lower", "true", B),
        ("three", "lower", "false", A),
        ("one", "higher", "true", B),
        ("one", "higher", "false", A),
        ("one", "lower", "true", A),
        ("one", "lower", "false", B),
    ],
)
def test_the_attacker_wins_if_the_call_was_right_and_the_defender_if_not(defence, claim, call, winner):
    table = acting("two | gold-1", f"{defence} | jade-1")
    table.play("duel 1", "commit two", f"commit {defence}", f"claim {claim}", f"call {call}")
    assert table.play(*table.legal).each("hold")[winner] == "gold-1 jade-1"


def test_the_prize_is_taken_at_random():
    table = acting("one", "two | jade-1 ruby-2").play("duel 1", *ATTACKER_WINS)
    assert (table.to_act, table.legal) == ("chance", ["luck jade-1", "luck ruby-2"])


def test_a_loser_with_no_treasure_card_loses_nothing():
    table = acting("one", "two | jade-1").play("duel 1", *DEFENDER_WINS)
    assert (table.turn, table.each("hold")) == (B, ["", "jade-1"])


def test_a_defender_who_wins_a_fifth_card_throws_one_away_out_of_turn():
    table = acting("one | gold-1", f"two | {MIXED}").play("duel 1", *DEFENDER_WINS, "luck gold-1")
    assert (table.turn, table.to_act, len(table.offers("jettison"))) == (A, B, 5)


def test_with_equal_values_nothing_happens():
    table = acting("two | gold-1", "dig | jade-1")
    table.play("duel 1", "commit two", "commit dig", "claim higher", "call false")
    assert (table.turn, table.each("hold"), table.discard) == (B, ["gold-1", "jade-1"], ["dig", "two"])


@pytest.mark.parametrize(
    ("attacker", "defender", "prize"),
    [("wins-ties", "", ["luck jade-1"]), ("", "wins-ties", ["luck gold-1"]), ("wins-ties wins-ties", "wins-ties", [])],
)
def test_wins_ties_wins_equal_values_unless_both_have_it(attacker, defender, prize):
    table = acting(f"two | gold-1 | {attacker}", f"two | jade-1 | {defender}").play("duel 1", *TIE)
    assert table.offers("luck") == prize


def test_a_committed_card_has_no_effect_but_its_value():
    table = acting("seize-flag", "three | jade-1", "").play("duel 1", "commit seize-flag", "commit three")
    assert (table.play("claim higher", "call true").flag, table.turn) == (C, B)


def test_combat_values_do_not_count_in_a_duel():
    assert acting("two || combat attack", "two | jade-1").play("duel 1", *TIE).turn == B


def test_an_empty_handed_defender_draws_one_card_before_anyone_commits():
    table = acting("one", "| jade-1 | draw")
    assert table.asked("duel 1", "luck two", "commit one") == [A, "chance", A]
    assert table.legal == ["commit two"]


def test_if_a_duellist_still_has_no_card_nobody_wins_even_with_wins_ties():
    table = acting("one || wins-ties", "| jade-1", "", pile="").play("duel 1")
    assert (table.turn, table.each("hand")[A], table.each("hold")[B]) == (B, "one", "jade-1")


def test_a_complete_treasure_attacks_the_black_flag_who_needs_no_treasure_card():
    assert acting(f"one | {GOLD}", "", "two").asked("pass", *ATTACKER_WINS) == [A, A, C, C, A]


def test_winning_the_final_duel_wins_the_game_and_takes_no_card():
    table = acting(f"one | {GOLD}", "", "two | jade-1").play("pass", *ATTACKER_WINS)
    assert (table.winners, table.turn, table.flag, table.each("hold")) == ((A,), A, C, [GOLD, "", "jade-1"])


@pytest.mark.parametrize("duel", [DEFENDER_WINS, TIE], ids=["loss", "tie"])
def test_after_a_loss_or_a_tie_the_black_flag_takes_one_of_the_four_cards_at_random(duel):
    table = acting(f"one two | {GOLD}", "", "two").play("pass", *duel)
    assert (table.to_act, table.legal) == ("chance", [f"luck {card}" for card in GOLD.split()])
    assert (table.play("luck gold-2").each("hold"), table.turn) == (["gold-1 gold-3 gold-4", "", "gold-2"], B)


def test_wins_ties_wins_the_final_duel():
    assert acting(f"two | {GOLD} | wins-ties", "", "two").play("pass", *TIE).winners == (A,)


def test_the_black_flag_throws_a_fifth_card_away():
    table = acting(f"one | {GOLD}", "", f"two | {MIXED}").play("pass", *DEFENDER_WINS, "luck gold-1")
    assert (table.to_act, len(table.offers("jettison"))) == (C, 5)


def test_a_black_flag_who_keeps_a_complete_treasure_does_not_win_out_of_turn():
    table = acting(f"one | {GOLD}", "", "two | jade-1 jade-2 jade-3 jade-4").play("pass", *DEFENDER_WINS)
    assert (table.play("luck gold-1", "jettison gold-1").winners, table.turn) == ((), B)


def test_in_a_final_duel_both_empty_hands_draw_the_attacker_first():
    table = acting(f"| {GOLD}", "", "").play("pass", "luck one", "luck two")
    assert (table.each("hand"), table.to_act) == (["one", "", "two"], A)


def test_a_final_duel_with_no_card_to_draw_is_a_tie():
    table = acting(f"| {GOLD} | wins-ties", "", "", flag=B, pile="one").play("pass", "luck one")
    assert table.play("luck gold-1").each("hold") == ["gold-2 gold-3 gold-4", "gold-1", ""]
    assert table.each("hand")[A] == "one"


def test_a_duel_that_completes_a_treasure_leads_to_the_final_duel_in_the_same_turn():
    table = acting("one one | gold-1 gold-2 gold-3", "two | gold-4", "two").play("duel 1", *ATTACKER_WINS)
    assert table.play("luck gold-4", *ATTACKER_WINS).winners == (A,)
