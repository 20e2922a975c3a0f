"""The bots play any deck, keep to what they may know, mix their choices, and gang up on a likely winner."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean
from unittest.mock import patch

import pytest

import drapeau
from drapeau import game
from drapeau.bots import BOTS, judge, policy, search, weights
from drapeau.bots.features import all_features
from drapeau.bots.profile import profile_of
from drapeau.bots.search import Rivals, Trials
from drapeau.bots.value_net import HALF, SCALE, ValueNet, softmax
from drapeau.cards import SEATS, most_parts
from drapeau.decks import builtin_deck
from drapeau.memory import guess_layouts, known_cards, last_seen, likeliest, with_empty_places
from drapeau.positions import deck_of
from drapeau.sampling import sample_state
from drapeau.state import added, without
from tests import laws
from tests.drapeau.checks import collector, redealt
from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import GOLD, HIGH_SEAS, SETUP, A, B, C, acting, drawing, with_cards
from tui.analysis.simulation import PLAYERS, Plan, play_game, play_games
from tui.games.registry import GAMES

THREE = "gold-1 gold-2 gold-3"
TRICKY = with_cards(crew='x = { copies = 14, fight = { do = "reverse" } }')
every_level = pytest.mark.parametrize("level", BOTS)
every_size = pytest.mark.parametrize(
    "seats", [pytest.param(seats, marks=() if seats == 3 else pytest.mark.sweep) for seats in SEATS]
)
good_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def hasty(view, events, rng, divisor=20, layouts=9):
    """`hard`, with a part of its effort."""
    efforts = {step: effort // divisor for step, effort in search.EFFORT.items()}
    with patch.multiple(search, LAYOUTS=layouts, EFFORT=efforts):
        return search.hard(view, events, rng)


QUICK = {**BOTS, "hard": hasty}
LIGHT = {**BOTS, "hard": partial(hasty, divisor=5, layouts=40)}


def known(state, events, seat):
    return game.view(state, seat), [game.redact(event, seat) for event in events]


def move_of(bot, state, events, seed):
    return bot(*known(state, events, game.to_act(state)), Random(seed))


def choices(bot, table, count=10):
    return Counter(str(move_of(bot, table.state, table.events, seed)) for seed in range(count))


def decisions(seats, seed, setup, most_moves):
    moments = laws.random_game(game, seats, seed, setup, most_moves, collector)
    return (moment for moment in moments if isinstance(game.to_act(moment.state), int))


def a_game_of_every_level():
    return repr(play_game(Plan(GAMES["drapeau"].rules, tuple(QUICK.values()), 1, 5, HIGH_SEAS), 0).events)


@every_level
@every_size
def test_a_bot_has_a_legal_move_wherever_random_play_leads(level, seats):
    for moment in islice(decisions(seats, 0, SETUP, 400), 0, None, 3):
        assert move_of(QUICK[level], moment.state, moment.events, 0) in game.legal_moves(moment.state)


@every_level
@every_size
def test_a_bot_plays_any_deck(level, seats):
    for seed in range(4):
        setup = {"deck": random_deck(Random(f"{seats}-{seed}"), seats)}
        for moment in decisions(seats, seed, setup, 50):
            assert move_of(QUICK[level], moment.state, moment.events, seed) in game.legal_moves(moment.state)


@every_level
@pytest.mark.parametrize("setup", [pytest.param({}, marks=pytest.mark.sweep), HIGH_SEAS], ids=["basic", "high-seas"])
def test_twin_games_that_differ_only_in_secrets_get_the_same_move(level, setup):
    rng, different = Random(0), 0
    for seats in SEATS:
        for moment in islice(decisions(seats, 1, setup, 80), 0, None, 7):
            twin, events = laws.replay(drapeau, *redealt(moment, moment.state.seat, rng, setup), setup)
            assert move_of(QUICK[level], twin, events, 7) == move_of(QUICK[level], moment.state, moment.events, 7)
            different += twin != moment.state
    assert different > 25


@pytest.mark.sweep
def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    script = "from tests.drapeau.test_bots import a_game_of_every_level as play; print(ascii(play()))"
    here = ascii(a_game_of_every_level())
    env = os.environ | {"PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True).strip() == here


@every_level
@pytest.mark.parametrize("card", ["one", "four"])
def test_a_duel_claim_tells_nothing_of_the_card(level, card):
    table = acting("two | jade-1", f"{card} | ruby-1", "").play("duel 1", "commit two", f"commit {card}")
    assert 35 <= choices(LIGHT[level], table, 100)["claim higher"] <= 65


@good_levels
@pytest.mark.parametrize(("card", "call"), [("one", "call true"), ("four", "call false")])
def test_an_attacker_calls_from_its_own_card(level, card, call):
    table = acting(f"{card} | jade-1", "two | ruby-1", "")
    assert set(choices(LIGHT[level], table.play("duel 1", f"commit {card}", "commit two", "claim higher"))) == {call}


@pytest.mark.parametrize(("seen", "call"), [("four", "call true"), ("one", "call false")])
def test_hard_calls_from_the_hand_that_it_has_seen(seen, call):
    setup = with_cards(specials='x.effect = [{ do = "look", what = "hand" }, { do = "duel", who = "a pirate" }]')
    table = acting("x three | jade-1 jade-2", f"{seen} | jade-3", "", setup=setup)
    table.play("play x at 1", "commit three", f"commit {seen}", "claim higher")
    assert set(choices(BOTS["hard"], table, 5)) == {call}


def after_a_lost_final(leader, second, third):
    """The leader has shown a treasure, and lost one part of it to the third pirate. The second is to act."""
    ships = [f"one four four | {GOLD}", second, third]
    table = acting(*[ships[(seat - leader) % 3] for seat in range(3)], turn=leader, flag=(leader + 2) % 3)
    table.play("pass", "commit one", "commit two", "claim higher", "call false", "luck gold-4")
    return table.play("draw adventure", "luck three", "luck three")


@every_level
@pytest.mark.parametrize("leader", [A, C])
def test_a_bot_attacks_the_pirate_who_is_about_to_win(level, leader):
    """The missing part is sunk for all to see, so that the leader has only to fetch it from the island."""
    table = after_a_lost_final(leader, "two sink-treasure | jade-1 jade-2", "two four sink-treasure")
    table.play(f"play sink-treasure at {(leader + 2) % 3}", "luck gold-4", "draw adventure", "luck one", "luck three")
    moves = [move_of(LIGHT[level], table.state, table.events, seed) for seed in range(5)]
    assert all(move.seat == leader for move in moves)


@every_level
@pytest.mark.parametrize("leader_attacks", [False, True])
def test_a_bot_rallies_against_the_pirate_who_is_about_to_win(level, leader_attacks):
    table = after_a_lost_final(A, "two four | jade-1", "two four | ruby-1")
    if leader_attacks:
        table.play("pass", "draw adventure", "luck one", "luck one", "pass", "draw adventure", "luck one", "luck one")
    table.play("board 1" if leader_attacks else "board 0", "fight")
    assert table.to_act == C
    assert choices(LIGHT[level], table)["join defender" if leader_attacks else "join attacker"] >= 9


@every_level
def test_a_bot_takes_the_part_that_completes_its_treasure(level):
    table = drawing(f"one | {THREE}", "", "", island="gold-4 jade-1 ruby-1").play("draw island")
    assert set(choices(LIGHT[level], table)) == {"take gold-4"}


@every_level
def test_a_bot_takes_a_third_part_at_once_when_a_rival_has_the_fourth(level):
    table = acting("see-holds search-island | gold-1 gold-2", "| gold-4", "", island="gold-3 jade-1", setup=TRICKY)
    table.play("play see-holds", *["draw adventure", "luck two", "luck three", "pass"] * 2, "draw island")
    assert set(choices(LIGHT[level], table, 5)) == {"take gold-3"}


@every_level
def test_a_bot_with_a_complete_treasure_seizes_the_flag(level):
    table = acting(f"two seize-flag | {GOLD}", "one | jade-1", "one | ruby-1")
    assert set(choices(LIGHT[level], table, 5)) == {"play seize-flag"}


@good_levels
def test_a_bot_goes_back_for_a_part_that_it_saw_on_the_island(level):
    table = drawing("one | gold-1 gold-2", "", "", island="gold-3 gold-4 jade-1")
    table.play("draw island", "take gold-3", "pass", *["draw adventure", "luck two", "luck three", "pass"] * 2)
    assert set(choices(LIGHT[level], table, 5)) == {"draw island"}


@every_size
def test_an_imagined_state_keeps_every_card_and_all_that_is_certain(seats):
    rng, certain = Random(seats), 0
    for moment in islice(decisions(seats, 2, HIGH_SEAS if seats % 2 else {}, 900), 0, None, 9):
        view, events = known(moment.state, moment.events, rng.randrange(seats))
        state = sample_state(view, events, rng)
        assert game.view(state, view.seat) == view
        down = [laid.card for each in state.laid for laid in each if not laid.up]
        adventure = sum([*state.hands, *state.permanents], (*state.adventure_pile, *state.discard, *down))
        assert sorted(adventure) == sorted(state.deck.adventure_cards())
        places = dict(enumerate(state.holds)) | {"island": state.island, "pile": state.treasure_pile}
        assert sorted(sum(places.values(), ())) == sorted(state.deck.treasure_cards(seats))
        for card, seen in last_seen(view, events).items():
            assert card in places[seen.place] or not seen.certain
            certain += seen.certain and seen.place != view.seat
        truth = dict(enumerate(moment.state.holds)) | {"island": moment.state.island}
        for seen in last_seen(view, with_empty_places(view, events)).values():
            assert not seen.certain if seen.gone else truth[seen.place]
        for seat, cards in known_cards(view, events).items():
            for either in (state, moment.state):
                assert Counter(cards) <= Counter([*either.hands[seat], *[laid.card for laid in either.laid[seat]]])
    assert certain > 10


def test_a_large_hold_that_shows_a_treasure_is_imagined_with_its_spare_card():
    setup = with_cards(pirates="zed.power = { hold = 5 }")
    table = acting(f"zed: one | {GOLD} jade-1", "see-holds", "two", setup=setup)
    table.play("pass", "commit one", "commit two", "claim higher", "call false", "luck gold-4")
    for seed in range(10):
        assert sample_state(*known(table.state, table.events, B), Random(seed)).holds[C][0].startswith("gold")
    table.play("draw treasure", "luck ruby-1", "play see-holds")
    assert sample_state(*known(table.state, table.events, B), Random(0)).holds == table.state.holds


def test_a_card_that_left_a_hold_unseen_is_imagined_only_where_it_can_be():
    table = acting("see-holds", "| jade-1 ruby-1", "sink-treasure | silk-1", "")
    table.play("play see-holds", "draw adventure", "luck one", "luck one", "pass")
    table.play("draw adventure", "luck one", "luck one", "play sink-treasure at 1", "luck jade-1")
    imagined = [sample_state(*known(table.state, table.events, A), Random(seed)) for seed in range(20)]
    assert {(*state.holds[B], *state.island) for state in imagined} == {("jade-1", "ruby-1"), ("ruby-1", "jade-1")}


@pytest.mark.parametrize(("level", "games"), [("easy", 12), ("normal", 12), ("hard", 4)])
@pytest.mark.sweep
def test_a_bot_beats_random_play(level, games):
    tally = play_games(
        Plan(GAMES["drapeau"].rules, (QUICK[level], "random", "random", "random"), games, 1), range(games)
    )
    wins = tally.sample(PLAYERS, "1")
    assert wins.amount >= 0.75 * wins.occasions


@good_levels
def test_a_bot_does_not_search_the_island_again_for_a_part_that_has_left_it(level):
    table = drawing("one | gold-1 gold-2", "", island="gold-3 gold-4 jade-1 jade-2 ruby-1 ruby-2")
    table.play("draw island", "take gold-3", "pass", "draw island", "take gold-4", "pass")
    assert set(choices(LIGHT[level], table, 3)) == {"draw island"}
    table.play("draw island", "take jade-1", "pass", "draw island", "take jade-2", "pass")
    assert policy.normal_beliefs(*known(table.state, table.events, A)).chance("island", "gold") == pytest.approx(0)
    assert "draw island" not in choices(LIGHT[level], table, 3)


@every_level
def test_a_bot_joins_the_certain_winner_for_free_loot(level):
    table = acting("four four || combat combat attack", "| jade-1 ruby-1 ruby-2 | dig draw", "one | gold-1")
    assert choices(LIGHT[level], table.play("board 1", "fight"))["join attacker"] >= 8


@good_levels
def test_a_bot_with_much_to_lose_keeps_out_of_a_fight_that_sinks_allies(level):
    sinks = '{ when = "%s", who = "enemy allies", do = "discard", what = "treasure", pick = "you" }'
    setup = with_cards(permanents=f"x.power = [{sinks % 'you win'}, {sinks % 'you lose'}]")
    table = acting("one | ruby-1 | x", "one | jade-1 | x", f"four | {THREE}", setup=setup).play("board 1", "fight")
    assert set(choices(LIGHT[level], table, 5)) == {"abstain"}


@good_levels
def test_a_bot_commits_the_card_that_is_worth_most_in_this_fight(level):
    setup = with_cards(crew='x = { value = 1, fight = { add = 9, per = "enemy ally" } }')
    table = acting("", "x three three | gold-1 gold-2", "", setup=setup).play("board 1", "fight", "join attacker")
    assert set(choices(LIGHT[level], table)) == {"commit x"}


@good_levels
def test_a_bot_blocks_a_theft_but_not_a_look(level):
    setup = with_cards(
        permanents='x.power = { prevent = "special", discard = true }',
        specials='peek.effect = { do = "look", what = "hand" }',
    )
    for special, answer in (("swap-treasure", "block x"), ("peek", "allow")):
        table = acting(f"{special} | gold-4", f"one | {THREE} | x", "", setup=setup).play(f"play {special} at 1")
        assert choices(LIGHT[level], table, 5)[answer] >= 4


@good_levels
def test_a_bot_turns_no_card_in_a_lost_cause_and_leaves_no_loot(level):
    table = acting("four four | gold-1", "|| defence defence defence", "")
    table.play("board 1", "abstain", "commit four", "commit four")
    assert set(choices(QUICK[level], table)) == {"keep"}
    assert set(choices(QUICK[level], acting("", "|| wins-ties", "").play("board 1", "abstain"))) == {
        "loot permanent wins-ties"
    }


@good_levels
def test_a_bot_varies_its_duel_cards(level):
    table = acting("one four x | jade-1", "one four x | gold-1 gold-2", "", setup=TRICKY).play("duel 1")
    attacks = choices(QUICK[level], table, 60)
    defences = choices(QUICK[level], table.play("commit one"), 60)
    assert max(attacks.values()) < 58
    assert max(defences.values()) < 58


def test_hard_spends_its_effort_even_on_a_hand_that_leaves_no_choice():
    """Only sizes are public, so the time taken must not tell a hand that can only pass from one that can act."""
    spent = []
    for hand in ("one", "dig"):
        table = acting(hand, "", "")
        with patch.object(Trials, "run", autospec=True, side_effect=Trials.run) as run:
            move_of(hasty, table.state, table.events, 0)
        spent.append(sum(call.args[2] for call in run.call_args_list))
    assert spent[0] == spent[1] > 0


def test_the_chances_add_up_and_favour_a_complete_treasure():
    table = acting(f"one four | {GOLD}", "two | jade-1", "two | ruby-1")
    chances = judge.chances(table.state, Random(0), 2)
    assert sum(chances) == pytest.approx(1)
    assert chances[A] > 0.7


def test_a_game_that_drags_on_loosens_the_choices():
    table = acting("combat | gold-1", "")
    early = choices(BOTS["normal"], table, 40)
    table.state.turns = 2 * (policy.PATIENCE + 20)
    assert len(choices(BOTS["normal"], table, 40)) > len(early)


@pytest.mark.parametrize("setup", [{}, HIGH_SEAS], ids=["basic", "high-seas"])
@pytest.mark.sweep
def test_the_judge_rates_a_part_aboard_above_the_same_part_ashore(setup):
    """Otherwise a search would put off fetching it. A fourth part is left out: either way, the next turn has it."""
    gains = []
    for number in range(12):
        outcome = play_game(Plan(GAMES["drapeau"].rules, ("normal",) * 4, 1, 3, setup), number)
        state = drapeau.load(outcome.start, setup=setup)
        judge = ValueNet(profile_of(state.deck))
        for move in outcome.moves:
            for seat, hold in enumerate(state.holds if state.step == "draw" else ()):
                for card in state.island:
                    if len(hold) < 4 and 4 > most_parts([*hold, card]) > most_parts(hold) > 0:
                        fetched = game.copy(state)
                        fetched.holds[seat], fetched.island = added(hold, card), without(state.island, card)
                        gains.append(judge.chances(fetched)[seat] - judge.chances(state)[seat])
            state, _ = drapeau.play(state, move)
    assert fmean(gains) > 0.04
    assert fmean(gain > 0 for gain in gains) > 0.8


def test_the_judge_remembers_without_mixing_states_up():
    states = [m.state for m in decisions(4, 0, HIGH_SEAS, 600) if m.state.step == "draw"]
    profile = profile_of(states[0].deck)
    judge, rows = ValueNet(profile), weights.value(profile.nearest)
    for state in states:
        sums = [
            [sum(column) for column in zip(*[rows[sign] for sign in signs if sign in rows], strict=True)]
            for signs in all_features(state, profile)
        ]
        scores = [(z[0] + sum(map(abs, z[1 : HALF + 1])) - sum(map(abs, z[HALF + 1 :]))) / SCALE for z in sums]
        assert judge.chances(state) == pytest.approx(softmax(scores))


def test_an_imagined_rival_knows_its_own_hold_and_not_what_another_saw():
    table = drawing("one | gold-1 gold-2", "| ruby-1", "| ruby-2", island="gold-3 jade-1 jade-2")
    table.play("draw island", "take gold-3")
    rival = Rivals(*known(table.state, table.events, A)).beliefs(B, ("jade-3",))
    assert rival.parts(B, "jade") == 1
    assert rival.parts(A, "gold") == pytest.approx(rival.parts(A, "ruby"))
    assert rival.parts("island", "jade") < 1


def test_an_imagined_attacker_has_chosen_its_duel_card():
    table = acting("one two three four four | jade-1", "two | ruby-1", "").play("duel 1", "commit one")
    trials = Trials(*known(table.state, table.events, B), Random(0))
    odds = trials.beliefs.profile.attack_odds
    starts = [trials.deal([])[0] for _ in range(100)]
    laid = fmean(odds[start.laid[A][0].card] for start in starts)
    assert laid > 0.03 + fmean(odds[card] for start in starts for card in start.hands[A])


def test_a_hand_kept_for_some_rounds_is_imagined_with_fewer_permanents():
    deck, shares = builtin_deck("high-seas"), []
    state = drapeau.load(drapeau.deal(4, Random(0), setup=HIGH_SEAS), setup=HIGH_SEAS)
    for state.turns in (1, 12):
        trials = Trials(game.view(state, 0), [], Random(0))
        cards = [card for _ in range(200) for card in trials.deal([])[0].hands[1]]
        shares.append(fmean(deck.cards[card].kind == "permanent" for card in cards))
    assert shares[1] < 0.7 * shares[0]


@pytest.mark.sweep
def test_hard_suspects_three_parts_about_as_often_as_they_are_there():
    rng, suspected, there = Random(0), 0.0, 0
    for number in range(60):
        outcome = play_game(Plan(GAMES["drapeau"].rules, ("normal",) * 4, 1, 4, HIGH_SEAS), number)
        moves = outcome.moves[: 3 * len(outcome.moves) // 4]
        state, events = laws.replay(drapeau, outcome.start, moves, HIGH_SEAS)
        for seat in range(4):
            view, seen = known(state, events, seat)
            layouts = likeliest(guess_layouts(view, seen, rng, 30), seen, 30, rng)
            for other in {0, 1, 2, 3} - {seat}:
                suspected += fmean(most_parts(layout[other]) > 2 for layout in layouts)
                there += most_parts(state.holds[other]) > 2
    assert suspected == pytest.approx(there, rel=0.15)


def test_the_built_in_decks_are_known_as_learnt_however_they_are_loaded():
    assert profile_of(deck_of(None)).learnt
    assert profile_of(deck_of(json.loads(json.dumps(HIGH_SEAS)))).learnt
    assert not profile_of(deck_of(TRICKY)).learnt


@pytest.mark.parametrize(
    ("claim", "call", "count"), [("higher", "true", 1), ("lower", "false", 0), ("lower", "true", 0)]
)
def test_a_duel_is_a_bluff_if_a_lie_was_believed(claim, call, count):
    table = acting("three | jade-1", "two | ruby-1", "")
    table.play("duel 1", "commit three", "commit two", f"claim {claim}", f"call {call}")
    assert len(list(judge.bluffs(table.events))) == count
