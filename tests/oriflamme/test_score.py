"""A whole game, from the deal to the count."""

import oriflamme
from oriflamme.score import Score, influence_by_round, scores
from tests.oriflamme.table import A, B, line, placement


def twelve_point_game():
    hands = ["ambush soldier assassination conspiracy heir spy lord", "archer lord heir spy soldier decree ambush"]
    table = placement(hands=hands, influence=[1, 1])
    table.play("place ambush left", "place archer right", "wait", "wait")
    # B's Archer shoots the Ambush.
    table.play("place lord right", "place soldier right", "wait", "reveal", "target 1", "wait", "wait")
    table.play("place assassination left", "place heir right", "wait", "wait", "wait", "wait")
    # The Conspiracy has no point to pay. The Assassination takes its 1, and eliminates the Lord.
    table.play("place spy right", "place conspiracy left", "reveal", "reveal", "target 2", "wait", "wait", "wait")
    # The Soldier takes its 3, and eliminates B's Heir.
    table.play("place heir left", "place soldier right", "wait", "reveal", "target 3", "wait", "wait")
    # A's Spy has only its own family beside it. The Heir waits again, and the Soldier eliminates B's Spy.
    return table.play("place decree right", "place spy left", "reveal", "target 2", "wait", "target 4", "wait", "wait")


def test_one_to_start_four_from_reveals_three_eliminations_and_an_ambush_make_twelve():
    table = twelve_point_game()
    assert table.line == "A:spy A:?heir+2 A:soldier B:?soldier+2 B:?decree+1"
    assert (table.phase, table.influence, table.winners) == ("over", [1 + 4 + 3 + 4, 3], (A,))


def test_the_count_gives_each_part_of_the_twelve():
    table = twelve_point_game()
    counted = scores(oriflamme.public_view(table.state), [oriflamme.redact(event, None) for event in table.events])
    assert counted[A] == Score(start=1, reveals=4, eliminations=3, ambushes=4, left_on_cards=2)
    assert counted[B] == Score(start=1, reveals=1, eliminations=1, left_on_cards=3)
    assert [score.total for score in counted] == [12, 3]


def test_the_count_follows_influence_from_round_to_round():
    table = twelve_point_game()
    history = influence_by_round(oriflamme.public_view(table.state), table.events)
    assert history == {1: (1, 1), 2: (5, 3), 3: (5, 3), 4: (7, 3), 5: (11, 3), 6: (12, 3)}


def test_the_count_tells_abilities_from_thefts():
    table = line("A:spy B:heir B:?conspiracy+3", influence=[0, 5]).play("target 2", "reveal")
    counted = scores(oriflamme.public_view(table.state), table.events)
    assert counted == [Score(stolen=1), Score(start=5, reveals=3, abilities=2 + 3, lost=1)]
