"""The nine effects."""

import pytest

from tests.drapeau.table import GOLD, MIXED, A, B, C, acting


def test_a_special_is_discarded_before_its_effect_so_it_can_be_drawn_again():
    table = acting("draw-three", "", pile="").play("play draw-three")
    assert table.legal == ["luck draw-three"]
    assert (table.play("luck draw-three").each("hand")[A], table.turn) == ("draw-three", B)


def test_see_holds_shows_every_other_hold_to_that_pirate_alone():
    table = acting("see-holds", "| jade-1", "| ruby-2 ruby-3").play("play see-holds")
    assert all(card in table.seen_by(A) for card in ("jade-1", "ruby-2", "ruby-3"))
    assert "ruby" not in table.seen_by(B) + table.seen_by(None)
    assert (table.discard, table.turn) == (["see-holds"], B)


def test_draw_three_draws_three_whatever_the_hand_and_the_draw_trait():
    table = acting("draw-three " + "one " * 7 + "|| draw", "").play("play draw-three", *["luck two"] * 3)
    assert (len(table.ships[A]["hand"]), table.turn) == (10, B)


def test_search_island_takes_one_card_and_the_hold_keeps_its_limit():
    table = acting(f"search-island | {MIXED}", "", island="gold-1 gold-2")
    assert table.asked("play search-island", "take gold-2", "jettison ruby-1") == [A, A, A]
    assert table.island == ["gold-1", "ruby-1"]


def test_a_seized_flag_is_handed_on_at_the_end_of_the_turn():
    assert acting("seize-flag", "", "", flag=B).play("play seize-flag").flag == C


def test_seizing_the_flag_with_a_complete_treasure_wins_at_once():
    table = acting(f"seize-flag | {GOLD}", "", "").play("play seize-flag")
    assert (table.winners, table.flag) == ((A,), A)


def test_sink_treasure_sends_a_random_card_to_the_island():
    table = acting("sink-treasure", "| jade-1 ruby-1").play("play sink-treasure at 1")
    assert (table.to_act, table.legal) == ("chance", ["luck jade-1", "luck ruby-1"])
    assert (table.play("luck ruby-1").island, table.each("hold")) == (["ruby-1"], ["", "jade-1"])


def test_swap_treasure_takes_a_chosen_card_then_gives_one():
    table = acting("swap-treasure | gold-1", "| jade-1 ruby-1")
    assert table.asked("play swap-treasure at 1", "take jade-1", "give gold-1") == [A, A, A]
    assert table.each("hold") == ["jade-1", "gold-1 ruby-1"]


def test_a_swap_may_give_back_the_same_card_and_does_not_check_the_limit_in_between():
    table = acting(f"swap-treasure | {MIXED}", "| gold-1").play("play swap-treasure at 1", "take gold-1")
    assert table.legal == [f"give {card}" for card in f"gold-1 {MIXED}".split()]
    assert (table.play("give gold-1").each("hold"), table.turn) == ([MIXED, "gold-1"], B)


def test_a_pirate_boarded_by_surprise_cannot_flee():
    table = acting("board-by-surprise", "| jade-1", "").play("play board-by-surprise at 1")
    assert (table.to_act, table.offers("join")) == (C, ["join attacker", "join defender"])


def test_destroy_permanent_discards_one_permanent_of_another_pirate():
    table = acting("destroy-permanent || combat combat draw", "|| dig dig draw")
    assert table.offers("play") == ["play destroy-permanent at 1 dig", "play destroy-permanent at 1 draw"]
    table.play("play destroy-permanent at 1 dig")
    assert (table.each("permanents")[B], table.discard) == ("dig draw", ["destroy-permanent", "dig"])


def test_steal_permanent_moves_it_to_ones_own_ship():
    table = acting("steal-permanent || dig", "|| dig draw").play("play steal-permanent at 1 dig")
    assert (table.each("permanents"), table.discard) == (["dig dig", "draw"], ["steal-permanent"])


@pytest.mark.parametrize(
    ("ships", "move", "reason"),
    [
        (("search-island", ""), "play search-island", "island-empty"),
        (("seize-flag", ""), "play seize-flag", "holds-flag"),
        (("sink-treasure | gold-1", "|| dig"), "play sink-treasure at 1", "target-no-treasure"),
        (("swap-treasure | gold-1", ""), "play swap-treasure at 1", "target-no-treasure"),
        (("swap-treasure", "| gold-1"), "play swap-treasure at 1", "own-hold-empty"),
        (("board-by-surprise | gold-1", "one"), "play board-by-surprise at 1", "nothing-to-loot"),
        (("destroy-permanent || dig", ""), "play destroy-permanent at 1 dig", "target-no-permanent"),
        (("steal-permanent || dig", ""), "play steal-permanent at 1 dig", "target-no-permanent"),
        (("steal-permanent || dig dig dig", "|| draw"), "play steal-permanent at 1 draw", "no-room"),
    ],
)
def test_a_special_cannot_be_played_without_what_it_needs(ships, move, reason):
    table = acting(*ships)
    assert (table.offers("play"), table.refusal(move)) == ([], reason)
