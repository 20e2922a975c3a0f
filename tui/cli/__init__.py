"""The `etendard` command. This module imports next to nothing, so that Ctrl+C is quiet from the start."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn

__all__ = ["main"]


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run a command line, by default the process's own, and exit with its status."""
    try:
        from tui.cli.interrupts import importing

        with importing():
            from tui.cli.run import run

        raise SystemExit(run(args))
    except KeyboardInterrupt:
        raise SystemExit(130) from None
