"""The app's dealings with a real terminal: its input stream, signals, suspension and the way out."""

from tui.app.terminal.base import TerminalApp

__all__ = ["TerminalApp"]
