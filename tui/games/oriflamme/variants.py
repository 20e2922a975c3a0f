"""Choosing how Oriflamme is played."""

from collections.abc import Mapping
from typing import Any

from oriflamme import game
from tui.match.game import Setup
from tui.match.record import Record
from tui.scenes.variants import HouseRules, Purpose, RulesForm


def from_options(options: Mapping[str, str], purpose: Purpose) -> dict[str, Any]:
    return {}


def again(record: Record) -> Setup:
    return record.setup


def form(given: Setup) -> RulesForm:
    return HouseRules(game, given)
