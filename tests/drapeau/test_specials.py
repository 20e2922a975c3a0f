"""Each verb of the card language, played as a special: what happens, what it needs, and who sees what."""

import pytest

import drapeau
from drapeau import events as ev
from tests.drapeau.table import GOLD, MIXED, A, B, C, Table, acting, with_cards

EVERYONE = [A, B, C, None]


def holding(effect, *ships, **changes):
    """The first pirate is to act, and has the special `x` as well as the cards given."""
    return acting(f"x {ships[0]}", *ships[1:], setup=with_cards(specials=f"x.effect = {effect}"), **changes)


def witnesses(table, card):
    return [seat for seat in EVERYONE if repr(card) in table.seen_by(seat)]


def test_draw_two():
    table = holding('{ do = "draw", count = 2, what = "cards" }', "", "", "").play("play x", "luck one", "luck four")
    assert (table.each("hand")[A], table.discard, table.turn) == ("four one", ["x"], B)


def test_effects_happen_in_order_and_a_discard_is_shown():
    effect = '[{ do = "draw", what = "treasure" }, { do = "discard", what = "card" }]'
    table = holding(effect, f"one two | {MIXED}", "", "").play("play x", "luck gold-1", "jettison jade-1")
    assert table.legal == ["discard one", "discard two"]
    assert witnesses(table.play("discard two"), "two") == EVERYONE


def test_cards_taken_at_random_are_seen_by_both_pirates():
    table = holding('{ do = "take", count = 2, what = "cards", from = "a pirate" }', "", "one two four", "")
    assert table.offers("play") == ["play x at 1"]
    assert table.refusal("play x at 2") == "target-no-card"
    assert table.play("play x at 1").asked("luck four", "luck one") == ["chance", "chance"]
    assert table.each("hand") == ["four one", "two", ""]
    assert (witnesses(table, "four"), witnesses(table, "two")) == ([A, B], [])


def test_what_cannot_be_done_in_full_is_done_in_part():
    table = holding('{ do = "take", count = 3, what = "cards" }', "", "one", "").play("play x at 1", "luck one")
    assert table.turn == B


def test_the_black_flag_is_another_pirate():
    effect = '{ do = "take", what = "treasure", from = "the Black Flag" }'
    table = holding(effect, "", "| jade-1", "| ruby-1").play("play x", "luck ruby-1")
    assert (table.each("hold"), witnesses(table, "ruby-1")) == (["ruby-1", "jade-1", ""], [A, C])
    assert holding(effect, "| gold-1", "", "", flag=A).refusal("play x") == "holds-flag"
    assert holding(effect, "", "| jade-1", "").refusal("play x") == "target-no-treasure"


def test_whom_an_effect_reaches_is_settled_when_the_card_is_played():
    table = holding('["seize-flag", { do = "take", what = "treasure", from = "flag" }]', "", "", "| ruby-1")
    assert table.play("play x", "luck ruby-1").each("hold")[A] == "ruby-1"


def test_a_look_at_a_hand_is_for_that_pirate_alone():
    table = holding('{ do = "look", what = "hand", of = "a pirate" }', "", "four", "").play("play x at 1")
    assert witnesses(table, "four") == [A]


def test_every_other_pirate_throws_a_card_of_their_choice():
    effect = '{ who = "every other pirate", do = "throw", what = "treasure" }'
    table = holding(effect, "| gold-1", "| jade-1 jade-2", "| ruby-1").play("play x")
    assert table.asked("jettison jade-2", "jettison ruby-1") == [B, C]
    assert (table.island, witnesses(table, "jade-2")) == (["jade-2", "ruby-1"], [B])
    assert holding(effect, "| gold-1", "", "").refusal("play x") == "nobody-affected"


def test_everyone_picks_before_anything_is_passed():
    table = holding('{ do = "pass left", what = "treasure" }', "| gold-1", f"| {MIXED}", "").play("play x")
    table.play("give gold-1")
    assert (table.to_act, witnesses(table, "gold-1")) == (B, [A])
    assert "give gold-1" not in table.legal
    assert (drapeau.view(table.state, A).passing, drapeau.public_view(table.state).passing) == (("gold-1",), (A,))
    table.play("give ruby-2")
    assert table.each("hold") == ["", "gold-1 jade-1 jade-2 ruby-1", "ruby-2"]
    assert (table.turn, witnesses(table, "gold-1"), witnesses(table, "ruby-2")) == (B, [A, B], [B, C])


def test_two_cards_passed_to_the_right_are_two_different_cards():
    table = holding('{ do = "pass right", count = 2, what = "cards" }', "one two", "four", "")
    assert table.play("play x", "give one").legal == ["give two"]
    assert table.play("give two", "give four").each("hand") == ["four", "", "one two"]


def test_a_stalled_pirate_draws_but_does_not_act_once():
    table = holding('{ do = "stall" }', "", "one", "").play("play x at 1")
    assert [ship.get("stalled") for ship in table.ships] == [None, True, None]
    table = Table(drapeau.position(table.state), with_cards(specials="x.effect = []"))
    table.play("draw treasure", "luck gold-1")
    assert (table.turn, table.told(ev.ActionLost), table.state.stalled) == (C, [ev.ActionLost(B)], ())


def test_a_stalled_pirate_can_still_win():
    table = holding('{ do = "stall" }', "", "| gold-1 gold-2 gold-3", "", flag=B)
    assert table.play("play x at 1", "draw treasure", "luck gold-4").winners == (B,)


def test_a_card_is_salvaged_in_public_and_never_by_itself():
    effect = '{ do = "salvage", what = "card" }'
    table = holding(effect, "", "", "", discard="four one x").play("play x")
    assert list(map(str, drapeau.public_view(table.state).legal)) == ["take four", "take one"]
    assert witnesses(table.play("take four"), "four") == EVERYONE
    assert holding(effect, "", "", "", discard="x").refusal("play x") == "discard-empty"


def test_the_attacker_alone_chooses_a_duels_prize():
    def duel(call):
        table = holding('{ do = "duel", pick = "you" }', "one | gold-1", "two | jade-1 ruby-1", "")
        return table.play("play x at 1", "commit one", "commit two", "claim higher", call)

    assert (duel("call true").legal, duel("call false").to_act) == (["take jade-1", "take ruby-1"], "chance")
    assert holding('{ do = "duel" }', "", "| jade-1", "").refusal("play x at 1") == "empty-hand"


def test_an_effect_may_follow_a_fight():
    table = holding('[{ do = "board" }, { do = "draw", what = "card" }]', "", "| jade-1", "")
    table.play("play x at 1", "flee", "jettison jade-1")
    assert (table.to_act, table.state.boarding) == ("chance", None)


@pytest.mark.parametrize("effect", ['"none"', "[]"])
def test_a_special_with_no_effect_is_only_discarded(effect):
    table = holding(effect, "", "", "").play("play x")
    assert (table.discard, table.turn) == (["x"], B)


@pytest.mark.parametrize(
    ("effect", "moves", "asked", "card", "seen_by"),
    [
        ('do = "take", what = "card", pick = "you"', ["take four"], [A], "three", [A]),
        ('do = "take", what = "card", pick = "owner"', ["give four"], [B], "three", []),
        ('do = "take", what = "treasure", pick = "you"', ["take jade-1"], [A], "ruby-1", [A]),
        ('do = "take", what = "treasure", pick = "owner"', ["give jade-1"], [B], "jade-1", [A, B]),
        ('do = "give", what = "treasure"', ["give gold-1"], [A], "gold-1", [A, B]),
        ('do = "give", what = "card", pick = "random"', ["luck one"], ["chance"], "one", [A, B]),
        ('do = "swap", what = "card"', ["take four", "give one"], [A, A], "one", [A, B]),
        ('do = "discard", what = "card", pick = "you"', ["discard four"], [A], "three", [A]),
        ('do = "discard", what = "card", pick = "random"', ["luck four"], ["chance"], "four", EVERYONE),
        ('do = "discard", what = "permanent"', ["discard dig"], [B], "dig", EVERYONE),
        ('do = "take", what = "permanent", pick = "owner"', ["give dig"], [B], "dig", EVERYONE),
        ('do = "draw", what = "card"', ["luck two"], ["chance"], "two", [B]),
    ],
)
def test_who_picks_and_who_sees(effect, moves, asked, card, seen_by):
    table = holding(f'{{ {effect}, who = "a pirate" }}', "one | gold-1", "three four | jade-1 ruby-1 | dig", "")
    assert table.play("play x at 1").asked(*moves) == asked
    assert (table.turn, witnesses(table, card)) == (B, seen_by)


def test_a_card_sunk_by_choice_is_known_to_its_picker_and_its_owner():
    effect = '{ do = "discard", what = "treasure", who = "left", pick = "you" }'
    table = holding(effect, "", f"| {GOLD}", "").play("play x", "take gold-2")
    (sunk,) = table.told(ev.TreasureMoved)
    assert [drapeau.redact(sunk, seat).card for seat in EVERYONE] == ["gold-2", "gold-2", None, None]
    assert table.island == ["gold-2"]


def test_the_move_names_the_first_permanent_and_the_next_is_asked_for():
    table = holding('{ do = "take", count = 2, what = "permanents" }', "", "|| dig draw combat", "")
    assert table.play("play x at 1 dig").legal == ["take combat", "take draw"]
    assert table.play("take draw").each("permanents") == ["dig draw", "combat", ""]


def test_a_look_at_the_island_is_seen_by_one_pirate_and_takes_nothing():
    look = '{ do = "look", what = "island" }'
    assert holding(look, "", "", "").refusal("play x") == "island-empty"
    table = holding(look, "", "", "", island="jade-1").play("play x")
    assert (witnesses(table, "jade-1"), table.island, table.turn) == ([A], ["jade-1"], B)


def test_extra_actions_come_once_in_a_turn_and_before_the_win():
    table = holding('{ do = "act again", count = 2 }', f"x dig | {GOLD}", "", "", flag=A).play("play x")
    assert table.refusal("play x") == "acted-again"
    assert table.asked("lay dig", "pass") == [A, A]
    assert table.winners == (A,)


FOR_THE_FLAG = '{ do = "duel", prize = "flag" }'
DUEL = ("play x", "commit one", "commit two", "claim higher")


@pytest.mark.parametrize(("call", "flag"), [("call true", C), ("call false", B)])
def test_a_duel_for_the_flag_has_no_other_stake(call, flag):
    """The winner hands the flag on, at the end of the turn."""
    table = holding(FOR_THE_FLAG, "one | gold-1", "two", "", flag=B).play(*DUEL, call)
    assert (table.flag, table.turn, table.each("hold")) == (flag, B, ["gold-1", "", ""])


def test_a_duel_for_the_flag_wins_a_game_or_leaves_the_final_duel_to_come():
    ships = (f"one one | {GOLD}", "", "two two")
    assert holding(FOR_THE_FLAG, *ships).play(*DUEL, "call true").winners == (A,)
    lost = holding(FOR_THE_FLAG, *ships).play(*DUEL, "call false")
    assert [(duel.for_flag, duel.final) for duel in lost.told(ev.DuelBegan)] == [(True, False), (False, True)]
    assert holding(FOR_THE_FLAG, *ships, flag=A).refusal("play x") == "holds-flag"
    assert holding(FOR_THE_FLAG, "", "", "two").refusal("play x") == "empty-hand"
