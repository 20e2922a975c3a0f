"""What the balance report counts in Drapeau Noir."""

from collections import Counter

from drapeau import game
from tests.drapeau.table import GOLD, acting
from tests.laws import random_game
from tui.games.drapeau.balance import count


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
