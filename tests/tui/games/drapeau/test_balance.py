"""What the balance report counts in Drapeau Noir."""

from collections import Counter

import pytest

from drapeau import game
from drapeau.duel import tie_winner
from drapeau.preview import duel_odds
from tests.drapeau.table import GOLD, HIGH_SEAS, acting, with_cards
from tests.laws import random_game
from tui.games.drapeau.balance import attackers_chances, count

WON_DUEL = ("commit one", "commit two", "claim higher", "call true")
DUEL_BONUS = 'x = { copies = 20, power = { in = "duel", add = 1, per = "treasure" } }'


def counted(ended, topic):
    return {row: amount for key, row, amount, _ in count(ended.state, ended.events) if key == topic and amount}


def test_the_counts_made_from_events_agree_with_the_moves_played():
    *_, end = random_game(game, 4, 0, {}, most_moves=1500)
    verbs = Counter(move.verb.replace(" ", "-") for move in end.moves)
    actions, fights = counted(end, "actions"), counted(end, "fights")
    assert len(actions) == 8
    assert actions == {row: verbs[row] for row in actions}
    assert (fights["flight"], fights["ally"]) == (verbs["flee"], verbs["join-attacker"] + verbs["join-defender"])
    assert counted(end, "cards") == Counter(move.card for move in end.moves if move.verb in ("lay", "play"))
    assert counted(end, "committed") == Counter(move.card for move in end.moves if move.verb == "commit")


def test_fights_and_the_winning_pirate_are_counted():
    table = acting(f"one | {GOLD}", "|| dig", "two").play("board 1", "abstain", "ready", "loot nothing")
    table.play("commit one", "commit two", "claim higher", "call true")
    assert counted(table, "fights") == {"combat": 1, "combat-won": 1, "final": 1, "final-won": 1}
    pirates = [each[1:] for each in count(table.state, table.events) if each[0] == "pirates"]
    assert pirates == [("ann", 1, 1), ("bob", 0, 1), ("cat", 0, 1)]


def test_the_shares_are_counted_with_their_occasions():
    table = acting("|| no-flight", "four | jade-1", "", "").play("board 1", "join attacker", "abstain")
    table.play("commit four", "flip four", "loot nothing")
    shares = {row: (amount, out_of) for key, row, amount, out_of in count(table.state, table.events) if key == "drama"}
    assert shares == {
        "may-flee": (0, 1), "card-turned": (1, 1), "combat-won": (0, 1), "duel-won": (0, 0), "duel-sure": (0, 0),
        "join-attack": (1, 2), "join-defence": (0, 2), "stay-out": (1, 2), "join-hurts": (0, 1), "ally-turned": (0, 1),
        "plain-fight": (1, 1), "pass": (0, 1), "won-final": (0, 0), "won-flag-duel": (0, 0), "won-seized": (0, 0),
    }  # fmt: skip


def test_an_ally_who_puts_their_side_further_behind_is_counted():
    setup = with_cards(permanents='x.power = { add = 7, per = "enemy ally" }')
    table = acting("", "| jade-1 | x", "", "", setup=setup).play("board 1", "fight", "join attacker", "join defender")
    assert counted(table, "drama")["join-hurts"] == 1


@pytest.mark.parametrize(
    ("moves", "row"),
    [(["play seize-flag"], "won-seized"), (["play x", *WON_DUEL], "won-flag-duel"), (["pass", *WON_DUEL], "won-final")],
)
def test_each_ending_is_counted(moves, row):
    setup = with_cards(specials='x.effect = { do = "duel", prize = "flag" }')
    table = acting(f"one x seize-flag | {GOLD}", "", "two", setup=setup).play(*moves)
    assert [each for each in counted(table, "drama") if each.startswith("won")] == [row]


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_winding_a_game_back_gives_the_odds_that_each_attacker_could_count(seed):
    setup, seen = HIGH_SEAS if seed else with_cards(permanents=DUEL_BONUS), []
    for moment in random_game(game, 4, seed, setup, most_moves=900):
        state, duel = moment.state, moment.state.duel
        if state.step == "call" and not (duel.treasure or duel.for_flag):
            lower, equal, higher = duel_odds(
                game.view(state, state.seat), state.laid[state.seat][0].card, duel.attacker, duel.defender
            )
            ties = equal * (tie_winner(state, duel.attacker, duel.defender) == duel.attacker)
            seen.append((max(lower, higher) + ties) / (lower + equal + higher))
    wound = list(attackers_chances(moment.state, moment.events))[::-1]
    assert len(wound) > 3
    assert wound == seen[: len(wound)]
