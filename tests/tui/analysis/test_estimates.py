"""Intervals, against textbook values and against a known truth."""

from collections import Counter
from random import Random

import pytest

from tui.analysis.report import Estimate, mean, mean_of, median_of, win_rate
from tui.analysis.simulation import Tally


def sample(games):
    tally = Tally()
    for amount, occasions in games:
        tally.count([("table", "row", amount, occasions)])
    return tally.sample("table", "row")


def figures(estimate):
    return pytest.approx((estimate.value, estimate.low, estimate.high), abs=0.001)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [
        (50, 100, (0.5, 0.4038, 0.5962)),
        (0, 10, (0, 0, 0.2775)),
        (10, 10, (1, 0.7225, 1)),
        (1, 4, (0.25, 0.0456, 0.6994)),
    ],
)
def test_a_win_rate_has_wilsons_interval(wins, games, expected):
    assert expected == figures(win_rate(sample([(1, 1)] * wins + [(0, 1)] * (games - wins))))


def test_a_mean_has_students_interval():
    half = 2.2622 * 3.0277 / 10**0.5
    assert figures(mean_of(Counter(range(1, 11)))) == (5.5, 5.5 - half, 5.5 + half)


def test_too_few_games_give_no_interval():
    assert mean(sample([(3, 1), (5, 1)])) == Estimate(4)
    assert mean(sample([(0, 0)] * 9)) == win_rate(sample([])) == Estimate()


def test_the_interval_of_a_mean_holds_the_truth_19_times_in_20_when_a_games_occasions_go_together():
    rng, held = Random(0), 0
    for _ in range(400):
        games = [(rng.choice([0, 4]) * occasions, occasions) for occasions in rng.choices(range(5), k=60)]
        held += mean(sample(games)).against(2) is None
    assert 0.92 < held / 400 < 0.98


@pytest.mark.parametrize(("reference", "mark"), [(0.9, "high"), (1, None), (3, None), (3.1, "low"), (None, None)])
def test_only_a_reference_outside_the_interval_gives_a_mark(reference, mark):
    assert Estimate(2, 1, 3).against(reference) == mark


def test_the_median():
    assert [median_of(Counter(lengths)) for lengths in ([], [7], [1, 1, 9], [1, 5, 9, 9, 9])] == [None, 7, 1, 9]
