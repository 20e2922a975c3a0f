"""What cards do when they are turned in a duel or a boarding, and how two such cards meet."""

import pytest

import drapeau
from drapeau import events as ev
from drapeau.preview import duel_odds
from tests.drapeau.table import A, B, C, acting, with_cards

SETUP = with_cards(
    crew="""
    sniper.fight = { do = "send back" }
    hex.fight = { do = "cancel" }
    mirror.fight = { worth = "highest enemy card" }
    hireling.fight = { as = "ally", add = 3 }
    grape.fight = { add = 5, per = "enemy ally" }
    fencer.fight = [{ in = "duel", as = "defender", worth = 9 }, { in = "duel", as = "attacker", worth = 0 }]
    parrot.fight = { do = "reverse" }
    torch.fight = { who = "enemy allies", do = "discard", what = "treasure", pick = "random" }
    cook.fight = { when = "you lose", do = "draw", what = "card" }
    """
)


def combat(attack, defence, ally="", side="abstain"):
    """A boarding at its combat, with every card committed in the order given. The ships add nothing."""
    table = acting(attack, f"{defence} || dig", f"{ally} | ruby-1", setup=SETUP).play("board 1", side)
    return table.play(*(f"commit {card}" for card in f"{attack} {defence} {ally}".split()))


def duel(attack, defence):
    """The end of a duel in which the attacker calls that the defender's card is the higher."""
    table = acting(attack, f"{defence} | jade-1", "", setup=SETUP).play("duel 1", f"commit {attack}")
    return table.play(f"commit {defence}", "claim higher", "call true").told(ev.DuelEnded)[0]


def test_the_captains_first_face_down_card_goes_back_unseen():
    table = combat("four three", "sniper", "one", "join attacker").play("flip sniper")
    assert (table.each("hand")[A], table.each("committed")) == ("four", ["three", "", "one"])
    assert table.told(ev.SentBack) == [ev.SentBack(B, "sniper", A, 1)]
    assert "four" not in table.seen_by(B)
    assert list(map(str, drapeau.public_view(table.state).legal)) == ["flip #1", "keep"]


def test_an_allys_card_goes_back_when_the_captain_has_none():
    assert combat("", "sniper", "one", "join attacker").play("flip sniper").each("hand")[C] == "one"


def test_a_copy_is_worth_what_the_best_enemy_card_counts_as():
    table = combat("mirror", "grape", "one", "join attacker").play("flip grape", "flip mirror")
    assert (table.totals, [each.worth for each in table.told(ev.Turned)]) == ((7, 7), [7, 7])


def test_a_copy_with_nothing_to_copy_keeps_its_value_and_never_changes_afterwards():
    assert combat("four", "mirror").play("flip mirror", "flip four").totals == (4, 2)


def test_a_cancelled_card_is_worth_nothing_even_to_a_copy():
    table = combat("hex mirror", "four three").play("flip four", "flip hex")
    assert (table.totals, table.told(ev.Cancelled)) == ((2, 0), [ev.Cancelled(A, "hex", B, "four", 0)])
    assert table.play("flip three", "flip mirror").totals == (5, 3)


def test_a_card_is_worth_more_for_an_ally_only():
    assert combat("", "hireling", "hireling", "join attacker").play("flip hireling", "flip hireling").totals == (5, 2)


def test_a_turned_cards_effect_waits_for_the_loot_and_a_kept_card_has_none():
    table = combat("", "torch", "", "join attacker").play("flip torch")
    assert table.play("luck ruby-1").island == ["ruby-1"]
    assert combat("", "torch", "", "join attacker").play("keep", "loot nothing", "loot nothing").turn == B


def test_a_card_may_act_only_on_a_defeat():
    table = acting("cook", "four | jade-1", "", setup=SETUP)
    table.play("duel 1", "commit cook", "commit four", "claim higher", "call false", "luck one")
    assert table.each("hand")[A] == "one"


@pytest.mark.parametrize(
    ("attack", "defence", "values", "winner"),
    [
        ("four", "fencer", (4, 9), A),
        ("fencer", "one", (0, 1), A),
        ("one", "parrot", (1, 2), B),
        ("parrot", "one", (2, 1), A),
        ("parrot", "fencer", (2, 9), B),
        ("two", "parrot", (2, 2), None),
        ("four", "mirror", (4, 2), B),
        ("one", "grape", (1, 2), A),
    ],
)
def test_what_cards_count_as_in_a_duel(attack, defence, values, winner):
    ended = duel(attack, defence)
    assert (ended.values, ended.winner) == (values, winner)


def test_two_reversals_cancel_out():
    setup = with_cards(crew='low.fight = { do = "reverse" }\nhigh = { value = 6, fight = { do = "reverse" } }')
    table = acting("low", "high | jade-1", setup=setup).play("duel 1", "commit low", "commit high", "claim higher")
    (ended,) = table.play("call true").told(ev.DuelEnded)
    assert (ended.winner, ended.reversed_by) == (A, ("low", "high"))


def test_the_odds_of_a_duel_count_the_reversals_that_are_unseen():
    view = drapeau.view(acting("one parrot", "| jade-1", setup=SETUP).state, A)
    assert duel_odds(view, "one", A, B)[:2] == (2, 7)
