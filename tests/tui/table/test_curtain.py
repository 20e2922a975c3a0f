"""Passing the device."""

from itertools import pairwise
from random import Random

import pytest

from tests.benchmarks.curtains import curtains
from tests.drapeau.table import SETUP, position
from tests.tui.evenings import moments
from tests.tui.tables import NAMES, dealt, press, prose, seated, started
from tui.drawing.keys import KEYS
from tui.games.registry import GAMES
from tui.match.players import Player

each_game = pytest.mark.parametrize("game", GAMES)
SHIPS = ("one four | gold-1", "two three | jade-1", "one two | ruby-1")


def pirates(*ships, **settings):
    return seated(started("drapeau", position(*ships or SHIPS), setup=SETUP), **settings)


def shown(table):
    return sorted(table.scene.perspective.views)


def watch(table):
    """Checks each scene against the one before, and keeps them all."""
    scenes, keys, refresh, press_key = [table.scene], [], table.dialogue.refresh, table.press

    def checked_refresh():
        refresh()
        before, after = scenes[-1], table.scene
        scenes.append(after)
        views = after.perspective.views
        assert after.curtain is None or not views
        if views and views.keys() != before.perspective.views.keys() and table.viewer.stage != "over":
            assert (list(views), keys[-1]) == ([before.curtain], "lift")

    def noted_press(name):
        keys.append(name)
        press_key(name)

    table.dialogue.refresh, table.press = checked_refresh, noted_press
    return scenes


@each_game
@pytest.mark.parametrize("pace", ["instant", "step"])
def test_whatever_is_pressed_a_private_screen_follows_only_itself_or_its_own_curtain(game, pace):
    rng, lifted = Random(1), 0
    for seed in range(3):
        players = [*NAMES[: 2 + seed], Player("Gaston", "easy")]
        table = seated(dealt(game, players, seed), seed, pace=pace, always_curtain=seed == 2)
        scenes = watch(table)
        for _ in moments(table, seed):
            if table.viewer.stage != "over" and rng.random() < 0.2:
                for name in rng.choices([*KEYS, "1", "2"], k=3):
                    table.press(name)
                table.show()
        lifted += sum(
            before.curtain is not None and bool(after.perspective.views) for before, after in pairwise(scenes)
        )
    assert lifted > 40


@each_game
def test_no_key_but_space_and_no_click_lifts_the_curtain(game):
    for command in KEYS.keys() - {"lift"}:
        table = seated(dealt(game))
        press(table, command, command)
        assert not shown(table)
    for key in seated(dealt(game)).paint(80, 24).spots:
        table = seated(dealt(game))
        table.click(key)
        assert not shown(table)


@each_game
def test_one_key_drops_the_curtain_and_it_returns_even_for_the_same_player(game):
    table = seated(dealt(game))
    assert "PRIVATE: Léa" in press(table, "lift")
    assert "Pass the device to Léa" in press(table, "hide")
    assert not shown(table)


@each_game
def test_a_lone_human_never_meets_the_curtain_and_never_sees_a_bots_cards(game):
    table = seated(dealt(game, [Player("Gaston", "easy"), "Léa", Player("Margot", "easy")]))
    assert {(each.scene.curtain, *shown(each)) for each in moments(table, 1) if each.viewer.stage != "over"} == {
        (None, 1)
    }


def test_any_player_may_peek_and_sees_the_cards_set_aside():
    table = seated(dealt("oriflamme"))
    assert "Pass the device to Tom" in press(table, "peek", "right", "confirm")
    assert "Set aside:" in press(table, "lift")
    assert shown(table) == [1]
    assert "Pass the device to Léa" in press(table, "confirm")


def test_the_setting_puts_a_curtain_before_public_decisions():
    table = seated(dealt("oriflamme"), always_curtain=True)
    assert all(shown(each) for each in moments(table, 1) if each.viewer.stage == "deciding")


def test_a_plain_turn_of_drapeau_noir_needs_one_curtain():
    table = pirates()
    assert "Pass the device to Tom" in press(table, "lift", "confirm", "5", "confirm")


def test_a_defender_claims_on_the_screen_where_they_commit_and_the_call_is_public():
    table = pirates()
    press(table, "lift", "confirm", "3", "confirm", "confirm", "confirm")
    assert "Tom, what do you claim" in press(table, "lift", "confirm")
    assert shown(table) == [1]
    press(table, "confirm")
    assert (table.viewer.stage, table.viewer.seat, table.scene.perspective.table.step) == ("deciding", 0, "call")
    assert not shown(table)


def test_a_call_confirmed_from_a_peek_is_shown_down_in_public():
    moves = ["draw adventure", "luck one", "luck one", "duel 1", "commit one", "commit two", "claim higher"]
    table = seated(started("drapeau", position(*SHIPS), moves, setup=SETUP), pace="step")
    press(table, "peek", "confirm", "lift")
    assert shown(table) == [0]
    assert "Léa had one (1), and Tom had two (2)" in prose(press(table, "confirm", "confirm"))
    assert not shown(table)


def test_the_curtain_says_why_it_comes_before_a_public_decision():
    table = pirates()
    assert "not seen your cards yet" in press(table, "lift", "confirm", "4", "confirm", "confirm", "1", "confirm")
    table = seated(dealt("drapeau", NAMES[:4]))
    assert any("private news to read first" in press(each) for each in moments(table, 1))


def test_a_forced_move_plays_itself_and_says_so():
    table = pirates("one one one one one one | gold-1", *SHIPS[1:])
    assert "Léa draws a Treasure card. (No other choice.)" in press(table, "journal")


def test_what_a_pirate_loses_out_of_turn_waits_on_their_next_private_screen():
    table = pirates("sink-treasure | gold-1", *SHIPS[1:])
    press(table, "lift", "2", "confirm", "1", "confirm", "confirm")
    assert "Tom loses a part overboard" in prose(press(table, "confirm"))
    assert "Tom loses jade 1" in prose(press(table, "lift"))


def test_four_families_need_24_curtains_at_most():
    assert max(curtains("oriflamme", seed, "easy")[0] for seed in range(5)) == 24
