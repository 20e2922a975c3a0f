"""What the balance report counts in Oriflamme."""

from tests.oriflamme.table import line
from tests.oriflamme.test_score import twelve_point_game
from tui.games.oriflamme.balance import count, topics
from tui.text.catalogue import Words


def counted(table, topic):
    return {row: amount for key, row, amount, _ in count(table.state, table.events) if key == topic and amount}


def test_each_point_of_a_game_goes_to_the_card_that_earned_it():
    assert counted(twelve_point_game(), "points") == {"ambush": 4, "soldier": 3 + 2, "assassination": 2, "archer": 2}


def test_points_are_set_against_the_times_that_a_card_was_placed():
    table = twelve_point_game()
    assert {("points", "soldier", 5, 2), ("points", "shapeshifter", 0, 0)} <= set(count(table.state, table.events))


def test_actions_are_counted():
    expected = {"left": 5, "right": 7, "wait": 18, "reveal": 5, "eliminate": 4}
    assert counted(twelve_point_game(), "actions") == expected


def test_a_shapeshifter_keeps_what_it_earns_by_copying():
    table = line("A:shapeshifter B:heir A:spy B:?conspiracy+3").play("copy 2", "target 2", "reveal")
    assert counted(table, "points") == {"shapeshifter": 2, "heir": 2, "spy": 1, "conspiracy": 6}
    assert counted(table, "actions") == {"copy": 1, "steal": 1, "reveal": 1}


def test_the_sequels_cards_are_credited_with_what_they_earn_and_what_they_cost_rivals():
    table = line("A:felon B:soldier A:?trap A:?deal+2", influence=[0, 9]).play("target 3", "reveal")
    assert counted(table, "points") == {"soldier": 1, "trap": 3, "deal": 2}
    assert counted(table, "harm") == {"felon": 1, "trap": 3}


def test_the_report_has_a_row_for_each_card_of_the_box_or_of_every_mix():
    rows = [len(topics(Words(), setup)[2].names) for setup in ({}, {"box": "ablaze"}, {"box": "mixed"})]
    assert rows == [10, 11, 31]
