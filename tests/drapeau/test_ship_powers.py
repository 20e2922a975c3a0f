"""The powers of pirates and permanents: limits, bonuses, guards, and effects that a moment sets off."""

import pytest

import drapeau
from drapeau import events as ev
from drapeau.state import Share
from tests.drapeau.table import GOLD, MIXED, A, B, C, D, acting, drawing, with_cards

DUEL = ("duel 1", "commit one", "commit two", "claim higher")


def deck(power, **more):
    """The permanent `x` and the pirate `zed` have this power."""
    pirates = {} if "discard = " in power or "laid" in power else {"pirates": f"zed.power = {power}"}
    return with_cards(permanents=f"x.power = {power}", **pirates, **more)


def test_a_hold_of_five_wins_with_a_spare_card_and_risks_only_the_four_parts():
    table = drawing(f"zed: one | {GOLD}", "", "two", setup=deck("{ hold = 5 }")).play("draw treasure", "luck jade-1")
    table.play("pass", "commit one", "commit two", "claim higher", "call false")
    assert table.legal == [f"luck {card}" for card in GOLD.split()]


def test_a_limit_counts_again_as_soon_as_its_permanent_is_lost():
    table = acting("destroy-permanent", f"| {MIXED} gold-1 | x", "", setup=deck("{ hold = 5 }"))
    assert table.play("play destroy-permanent at 1 x").asked("jettison gold-1") == [B]
    setup = deck("{ permanents = 5 }")
    table = acting("destroy-permanent", "|| x dig dig draw combat", "", setup=setup).play(
        "play destroy-permanent at 1 x"
    )
    assert table.asked("discard dig") == [B]
    assert (table.each("permanents")[B], table.turn) == ("combat dig draw", B)


def test_the_largest_limit_counts():
    setup = deck("{ permanents = 4 }")
    assert acting("zed: dig || x draw draw", "", setup=setup).offers("lay") == ["lay dig"]
    assert acting("zed: dig || x draw draw draw", "", setup=setup).refusal("lay dig") == "no-room"
    with pytest.raises(drapeau.PositionError, match=r"over-limit.*count=4"):
        acting("zed: || x x draw draw draw", "", setup=setup)


def test_a_bonus_in_duels_changes_the_cards_value_and_is_named():
    table = acting("one || x x", "two | jade-1", "", setup=deck('{ in = "duel", add = 1 }')).play(*DUEL, "call false")
    (ended,) = table.told(ev.DuelEnded)
    assert (ended.winner, ended.values, ended.shares) == (A, (3, 2), (Share(A, "x", 1), Share(A, "x", 1)))


def test_a_penalty_counts_for_whoever_boards_and_for_nobody_else():
    setup = deck('{ in = "boarding", as = "defender", add = -2, to = "enemy" }')
    assert acting("|| attack", "|| x", "", setup=setup).play("board 1").totals == (1, 0)
    assert acting("|| x", "|| dig", "", setup=setup).play("board 1").totals == (0, 0)


@pytest.mark.parametrize(
    ("per", "times"),
    [("enemy ally", 2), ("ally", 0), ("treasure", 1), ("enemy treasure", 3), ("permanent", 2), ("enemy permanent", 1)],
)
def test_a_bonus_counts_once_for_each(per, times):
    setup = deck(f'{{ as = "defender", add = 3, per = "{per}" }}')
    table = acting("| gold-1 gold-2 gold-3 | dig", "| jade-1 | x dig", "", "", setup=setup)
    table.play("board 1", "fight", "join attacker", "join attacker")
    assert table.told(ev.CombatBegan) == [
        ev.CombatBegan(0, 3 * times, (Share(B, "x", 3 * times, per=per.replace(" ", "-")),) * bool(times))
    ]


def test_a_captains_bonus_counts_on_either_side_but_not_for_an_ally():
    table = acting("|| x", "|| x", "|| x", setup=deck('{ as = "captain", add = 3 }'))
    assert table.play("board 1", "join attacker").totals == (3, 3)


def test_allies_cannot_loot_a_guarded_hold_but_may_take_the_guard():
    table = acting("", f"| {MIXED} | x", "", "", setup=deck('{ prevent = "ally loot" }'))
    table.play("board 1", "fight", "join attacker", "join attacker", "loot treasure", "take jade-1")
    assert (table.refusal("loot treasure"), table.events[-1]) == (
        "target-guarded",
        ev.Guarded(B, "x", "ally-loot", False),
    )
    assert (table.play("loot permanent x").to_act, table.offers("loot treasure")) == (D, ["loot treasure"])


def test_a_flight_costs_the_permanent_instead_of_the_treasure_card():
    table = acting("", "| jade-1 | x x", "", setup=deck('{ prevent = "flight loss", discard = true }'))
    table.play("board 1", "flee")
    assert (table.each("hold")[B], table.each("permanents")[B], table.discard, table.turn) == ("jade-1", "x", ["x"], B)


@pytest.mark.parametrize("action", ["play sink-treasure at 1", "duel 1", "board 1"])
def test_a_guard_that_is_discarded_is_a_public_choice(action):
    threat = {"play": "special", "duel": "duel", "board": "boarding"}[action.split()[0]]
    setup = deck(f'{{ prevent = "{threat}", discard = true }}')
    blocked, allowed = (acting("sink-treasure one", "two | jade-1 | x", "", setup=setup).play(action) for _ in "12")
    assert list(map(str, drapeau.public_view(blocked.state).legal)) == ["block x", "allow"]
    assert blocked.asked("block x") == [B]
    assert (blocked.turn, blocked.each("hold")[B], blocked.told(ev.Guarded)) == (
        B, "jade-1", [ev.Guarded(B, "x", threat, True)],
    )  # fmt: skip
    assert allowed.play("allow").state.step in ("luck-treasure", "commit", "flight")
    assert allowed.each("permanents")[B] == "x"


def test_blocking_cancels_the_whole_special_and_only_one_aimed_at_you():
    specials = """
        both.effect = [{ do = "draw", what = "card" }, { do = "take", what = "treasure", from = "left" }]
        wide.effect = { do = "discard", what = "treasure", who = "others" }
    """
    setup = deck('{ prevent = "special", discard = true }', specials=specials)
    assert acting("both", "| jade-1 | x", "", setup=setup).play("play both", "block x").each("hand")[A] == ""
    assert acting("wide", "| jade-1 | x", "", setup=setup).play("play wide").legal == ["jettison jade-1"]


@pytest.mark.parametrize(
    ("threat", "action"), [("special", "play sink-treasure at 1"), ("duel", "duel 1"), ("boarding", "board 1")]
)
def test_a_lasting_guard_makes_the_move_illegal(threat, action):
    table = acting("sink-treasure one", "zed: | jade-1", "", setup=deck(f'{{ prevent = "{threat}" }}'))
    assert table.refusal(action) == "target-guarded"


def test_nothing_prevents_the_final_duel():
    table = acting(f"one | {GOLD}", "", "zed: two | jade-1", setup=deck('{ prevent = "duel" }')).play("pass")
    assert table.legal == ["commit one"]


def test_a_win_sets_off_its_effect_after_the_loot_and_names_its_source():
    setup = deck('{ when = "you win", in = "boarding", do = "draw", what = "card" }')
    table = acting("zed:", "| jade-1", "|| x", setup=setup).play("board 1", "fight", "join attacker")
    table.play("loot treasure", "take jade-1", "luck one", "luck two")
    assert [(used.seat, used.source) for used in table.told(ev.PowerUsed)] == [(A, "zed"), (C, "x")]
    assert acting("zed: one", "two | jade-1", "", setup=setup).play(*DUEL, "call true", "luck jade-1").turn == B


@pytest.mark.parametrize(
    ("when", "seat", "moves"),
    [
        ("you pass", A, ["pass"]),
        ("you flee", B, ["board 1", "flee", "jettison jade-1"]),
        ("enemy flees", A, ["board 1", "flee", "jettison jade-1"]),
        ("you stay out", C, ["board 1", "fight", "abstain", "ready", "ready", "loot nothing"]),
        ("you lose", A, [*DUEL, "call false"]),
    ],
)
def test_each_moment_sets_off_the_power_of_the_pirate_concerned(when, seat, moves):
    setup = deck(f'{{ when = "{when}", do = "draw", what = "card" }}')
    table = acting("one || x", "two | jade-1 | x", "|| x", setup=setup).play(*moves, "luck four")
    assert (table.told(ev.Drew), table.turn) == ([ev.Drew(seat, "four")], B)


def test_a_tie_is_neither_won_nor_lost():
    setup = deck('[{ when = "you win", do = "seize flag" }, { when = "you lose", do = "seize flag" }]')
    table = acting("zed: one", "one | jade-1 | x", "", setup=setup)
    assert table.play("duel 1", "commit one", "commit one", "claim higher", "call true").flag == C


def test_each_turn_comes_between_the_draw_and_the_action():
    table = drawing("zed:", "", setup=deck('{ when = "each turn", do = "draw", what = "card" }'))
    assert table.asked("draw treasure", "luck gold-1", "luck one", "pass") == [A, "chance", "chance", A]


def test_a_permanent_acts_when_laid_but_not_when_stolen():
    setup = deck('{ when = "laid", do = "draw", what = "card" }')
    assert acting("x", "", setup=setup).play("lay x").to_act == "chance"
    assert acting("steal-permanent", "|| x", setup=setup).play("play steal-permanent at 1 x").to_act == B


def test_events_name_the_traits_that_apply():
    assert drawing("veteran: || draw", "").play("draw adventure").told(ev.Drawing)[0].sources == ("veteran", "draw")
    assert acting("|| no-flight", "| jade-1").play("board 1").told(ev.BoardingBegan)[0].sources == ("no-flight",)
    tied = acting("one", "one | jade-1 | wins-ties").play(
        "duel 1", "commit one", "commit one", "claim lower", "call true"
    )
    assert tied.told(ev.DuelEnded)[0].sources == ("wins-ties",)


def test_a_power_that_every_pirate_has_is_written_once_and_comes_before_the_flight():
    rule = {"name": "Rule", "power": {"when": "you attack", "in": "boarding", "do": "draw", "what": "card"}}
    setup = deck('{ when = "you are attacked", do = "draw", what = "card" }')
    setup["deck"]["every_pirate"] = {"rule": rule}
    ships = ("one", "zed: | jade-1", "")
    table = acting(*ships, setup=setup).play("board 1", "luck two", "luck three")
    assert (table.each("hand"), table.legal) == (["one two", "three", ""], ["fight", "flee"])
    assert [event.source for event in table.told(ev.PowerUsed)] == ["rule", "zed"]
    assert [event.source for event in acting(*ships, setup=setup).play("duel 1").told(ev.PowerUsed)] == ["zed"]


def test_the_final_duel_sets_off_no_power_as_it_starts():
    setup = deck('{ when = "you attack", do = "draw", what = "card" }')
    assert acting(f"zed: one | {GOLD}", "", "two", setup=setup).play("pass").legal == ["commit one"]
