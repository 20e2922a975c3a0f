"""A whole simulation in one call."""

from tui.analysis.simulation import Tally, batches


def simulate(plan, jobs=None):
    return sum(batches(plan, jobs), Tally())
