"""A whole simulation in one call."""

from tui.simulation.tally import Tally
from tui.simulation.workers import batches


def simulate(plan, jobs=None):
    return sum(batches(plan, jobs), Tally())
