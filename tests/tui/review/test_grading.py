"""A decision is graded on what its player could know."""

from random import Random

import pytest

from tests.catalogues import messages
from tests.drapeau.table import SETUP, position
from tests.laws import sample_state
from tests.tui.tables import advance, dealt, started
from tui.analysis.grading import Comparison
from tui.analysis.review import Analysis, decision_at
from tui.games.registry import GAMES
from tui.table.review import ReviewText
from tui.text.catalogue import Words


def piece(card, seat, points=0, up=False):
    return [{"card": card, "seat": seat, "up": up, "points": points}]


def last_round(*line, moves, influence=(10, 12)):
    start = {"round": 6, "phase": "resolve", "first": 0, "influence": list(influence), "line": list(line)}
    return started("oriflamme", start | {"hands": [["decree"]] * 2, "out": [[], []]}, moves, ["Léa", "Tom"])


def analysed(match, seed=0):
    analysis = Analysis(match, GAMES[match.game.NAME], seed, jobs=1)
    list(analysis.steps())
    return analysis


def text(analysis, language="en"):
    return ReviewText(analysis, GAMES[analysis.match.game.NAME].presenter(), Words(language))


def test_waiting_in_the_last_round_is_a_blunder_with_its_reason():
    analysis = analysed(last_round(piece("lord", 0, 4), moves=["wait"]))
    graded = analysis.grades[0]
    assert (graded.better, graded.grade, graded.loss) == ("reveal", "blunder", 1)
    assert text(analysis).decision(0).verdict == "Léa chose “Wait”: a blunder. Better was “Reveal”."
    assert "5 more points on the cards when the game ends, where they are lost" in text(analysis).decision(0).reason
    assert analysis.chances == [pytest.approx([1, 0], abs=0.1), [0, 1]]


def test_an_attack_gets_the_same_grade_whether_or_not_it_met_an_ambush():
    def attack(card, *then):
        line = piece("soldier", 0), piece(card, 1, 3)
        return analysed(last_round(*line, moves=["reveal", "target 2", *then], influence=(12, 12)))

    ambushed, lucky = attack("ambush"), attack("conspiracy")
    assert ambushed.grades[0] == lucky.grades[0]
    assert ambushed.grades[0].grade == "sound"
    assert (ambushed.chances[-1], lucky.chances[-1]) == ([0, 1], [1, 0])


def test_passing_up_a_sure_treasure_is_a_blunder_in_drapeau_noir():
    start = position("one | gold-1 gold-2 gold-3", "two | jade-1", "two | ruby-1", flag=0, island="gold-4 ruby-2")
    match = started("drapeau", start, ["draw island", "take ruby-2", "pass"], setup=SETUP)
    analysis = analysed(match)
    assert (analysis.grades[1].better, analysis.grades[1].grade) == ("take gold-4", "blunder")
    assert text(analysis).decision(1).consequences.startswith("It wins the game this turn")


@pytest.mark.parametrize("game", GAMES)
def test_a_grade_is_the_same_whatever_the_cards_that_the_seat_could_not_see(game):
    match = advance(dealt(game), lambda match: len(match.record.moves) > 20)
    rules, seat, moment = match.game, match.to_act, len(match.record.moves)
    played = str(rules.legal_moves(match.state)[-1])
    ours = decision_at(match, GAMES[game].judge(), match.state, moment, 3).graded(played, 0.2)
    twin = sample_state(rules, rules.view(match.state, seat), match.seen_by(seat), Random(1))
    match.events = match.seen_by(seat)
    assert twin != match.state
    assert decision_at(match, GAMES[game].judge(), twin, moment, 3).graded(played, 0.2) == ours


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0.04, 0, "sound"),
        (0.3, 0.16, "sound"),
        (0.06, 0.01, "inaccuracy"),
        (0.15, 0.01, "mistake"),
        (0.3, 0.1, "blunder"),
    ],
)
def test_a_difference_within_the_noise_is_sound(loss, error, grade):
    assert Comparison("a", "b", (0.5, 0.5 - loss), error).grade == grade


@pytest.mark.parametrize("game", GAMES)
def test_each_figure_of_a_judge_has_its_reason(game):
    reasons = {
        key.removeprefix(f"review-{game}-") for key in messages("en", "review") if key.startswith(f"review-{game}-")
    }
    assert reasons == set(GAMES[game].judge().WEIGHTS)
