"""A fight costs each person one visit behind the curtain, and nothing is played before its turn."""

from collections import Counter

import pytest

from drapeau import events
from tests.benchmarks.curtains import stages
from tests.drapeau.table import SETUP, position
from tests.sweeps import swept
from tests.tui.tables import NAMES, at_table, dealt, press, says, seated, started
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record_files import parse_record, record_text

SHIPS = ("one four | gold-1", "two three | jade-1", "one two | ruby-1")
DRAWN = ["draw treasure", "luck gold-2"]


def table_after(moves=DRAWN, ships=SHIPS, read=True):
    match = started("drapeau", position(*ships), moves, setup=SETUP)
    match.record.notes.looked = [len(moves) if read else -1] * len(ships)
    return seated(match)


def declared(*keys, **table):
    """Léa boards Tom, and picks her cards with some keys."""
    at = table_after(**table)
    press(at, "lift", "4", "confirm", "confirm", *keys)
    return at


def played(table):
    return table.viewer.match.record.moves[len(DRAWN) :]


@pytest.mark.parametrize("purpose", ["play", "simulate"], ids=["default deck", "basic"])
@swept("seats", 4, 2, 3, 6)
def test_a_fight_costs_each_person_one_visit_at_most_loot_aside(seats, purpose):
    setup, fights = GAMES["drapeau"].variants().from_options({}, purpose), 0
    for seed in range(3):
        viewer = at_table(dealt("drapeau", NAMES[:seats], seed, setup), seed)
        match, visits = viewer.match, Counter()
        for stage in stages(viewer, "easy"):
            table = match.game.public_view(match.state)
            undecided = (table.duel and not table.duel.decided) or (table.boarding and not table.boarding.winner)
            if stage in ("deciding", "looking") and undecided and (seat := viewer.curtain.viewer) is not None:
                began = sum(isinstance(each, events.DuelBegan | events.BoardingBegan) for each in match.events)
                visits[began, seat] = visits[began, seat] or 1
            elif stage == "curtain" and undecided and not viewer.optional:
                began = sum(isinstance(each, events.DuelBegan | events.BoardingBegan) for each in match.events)
                declarer = table.boarding and viewer.seat == table.boarding.attacker
                visits[began, viewer.seat] += 1 + bool(declarer)
        assert set(visits.values()) <= {1}
        fights += len({fight for fight, _ in visits})
    assert fights >= 3


def test_the_attacker_picks_cards_with_the_declaration_and_they_are_laid_only_in_their_turn():
    table = declared("confirm", "confirm")
    assert played(table) == ["board 1"]
    assert "Pass the device to Tom" in press(table, "confirm", "3", "confirm")
    assert played(table) == ["board 1", "fight", "abstain", "commit four", "commit one"]


def test_nothing_public_tells_what_was_picked():
    screens = [press(declared(*keys)) for keys in (["confirm", "confirm"], ["1", "confirm"], ["2", "confirm"])]
    assert len(set(screens)) == 1


def test_whoever_wants_to_see_the_sides_first_comes_back():
    table = declared("2", "confirm")
    assert "Pass the device to Léa" in press(table, "confirm", "3", "confirm")


def test_a_defender_and_an_ally_may_answer_and_pick_their_cards_in_one_visit():
    table = declared("1", "confirm")
    press(table, "3", "confirm", "lift", "confirm", "confirm", "1", "confirm")
    press(table, "4", "confirm", "lift", "2", "confirm", "confirm")
    assert played(table) == ["board 1", "fight", "join defender", "ready", "commit three", "ready", "commit two"]
    assert table.scene.curtain is None


def test_the_cards_picked_survive_a_save():
    match = declared("confirm", "confirm").viewer.match
    table = seated(Match(match.game, parse_record(record_text(match), GAMES)))
    press(table, "confirm", "3", "confirm")
    assert played(table)[-2:] == ["commit four", "commit one"]


def test_undo_passes_over_the_cards_that_were_laid_for_someone_and_forgets_them_with_the_declaration():
    table = declared("confirm", "confirm")
    press(table, "confirm", "3", "confirm")
    assert "Zoé, do you join" in press(table, "undo", "confirm")
    press(table, "undo", "confirm", "undo", "confirm")
    assert (played(table), table.viewer.match.record.notes.plans) == ([], {})


def test_a_lone_person_sees_the_sides_before_picking_cards():
    players = ["Léa", Player("Gaston", "easy"), Player("Margot", "easy")]
    table = seated(started("drapeau", position(*SHIPS), DRAWN, players, SETUP))
    press(table, "4", "confirm", "confirm")
    assert (played(table), table.viewer.match.record.notes.plans) == (["board 1"], {})


DUEL = [*DRAWN, "duel 2", "commit four", "commit one", "claim higher"]


@pytest.mark.parametrize(("call", "winner", "prize"), [("2", "Léa", "ruby 1"), ("1", "Zoé", "gold")])
def test_the_winner_of_a_duel_sees_the_card_at_once(call, winner, prize):
    table = table_after(DUEL)
    screen = says(table, call, "confirm")
    assert f"Pass the device to {winner}" in screen
    assert prize not in screen
    assert prize in says(table, "lift")
    assert "Pass the device to Tom" in press(table, "confirm")


def test_the_winner_may_leave_the_look_for_later():
    assert "Pass the device to Tom" in press(table_after(DUEL), "2", "confirm", "back")
