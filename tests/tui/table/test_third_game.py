"""A game that `tui` has never heard of gets the curtain, saves, undo and simulation."""

from contextlib import closing
from types import SimpleNamespace

from tests.simulated import simulate
from tests.tui.match import fists
from tests.tui.tables import at_table
from tui.analysis.report import win_rate
from tui.analysis.simulation import PLAYERS, Plan
from tui.match.match import Match
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.undo import undo_point


def game():
    return fists


def new_match():
    return Match.deal(fists, [Player("Léa"), Player("Tom")], seed=1)


def play(viewer, *moves):
    """Returns who could see the screen on which each move was made."""
    viewers = []
    for move in moves:
        viewer.lift()
        viewers.append(viewer.curtain.viewer)
        viewer.play(viewer.table.decision, move)
        viewer.skip()
    return viewers


def test_the_curtain_comes_before_its_private_decisions_alone():
    viewer = at_table(new_match(), 1)
    assert (viewer.stage, viewer.curtain.viewer) == ("curtain", None)
    assert play(viewer, "hide 2", "hide 0", "guess 2", "guess 3") == [0, 1, None, None]
    assert viewer.stage == "over"
    assert viewer.match.seen_by(1)[:2] == [(0, "hide", None), (1, "hide", 0)]


def test_it_is_saved_after_each_move_and_resumes(tmp_path):
    with closing(Save.create(new_match(), tmp_path)) as save:
        play(at_table(save.match, 1), "hide 2", "hide 0", "guess 2")
    with closing(Save.open(save.path, {"fists": SimpleNamespace(rules=game)})) as again:
        assert (again.match.state, again.match.to_act) == (save.match.state, 1)


def test_undo_stops_where_chance_has_played():
    viewer = at_table(new_match(), 1)
    play(viewer, "hide 2", "hide 0", "guess 2")
    viewer.table.take_back(None, viewer.table.decision)
    assert (viewer.match.state.guesses, undo_point(viewer.match), viewer.match.undo_bar) == ([], None, "draw")


def test_it_is_simulated_alike_on_any_number_of_cores():
    plan = Plan(game, ("normal", "random"), games=200, seed=1)
    alone, together = (simulate(plan, jobs).sample(PLAYERS, "1") for jobs in (1, 2))
    assert alone == together
    assert win_rate(alone).low > 0.5
