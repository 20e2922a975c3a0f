"""The two times that the line mode waits for something other than a line. A signal cuts either short."""

import time
from typing import Final

from tui.lines.signals import Signals
from tui.session.bots import BotTurn

_POLL: Final = 0.4
"""Seconds between two looks at work that is going on."""


def bot_move(turn: BotTurn, signals: Signals) -> object:
    """It comes at its deadline, never sooner, so that the time taken tells nothing."""
    due, think = time.monotonic() + turn.deadline, turn.prepare(None)
    with signals.waiting():
        move = think()
        time.sleep(max(due - time.monotonic(), 0))
    return move


def let_work_go_on(signals: Signals) -> None:
    with signals.waiting():
        time.sleep(_POLL)
