"""The `etendard` command. Each subcommand's module is imported only when it is run."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from tui.cli.errors import usage_problem
from tui.cli.group import etendard
from tui.cli.invocation import Invocation
from tui.cli.streams import abandon_output, complain, prepare_streams
from tui.storage.text_files import system_fault
from tui.text.problems import Problem

__all__ = ["main"]


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run a command line, by default the process's own, and exit with its status."""
    prepare_streams()
    invocation = Invocation(sys.argv[1:] if args is None else args)
    try:
        status = etendard.main(args, "etendard", standalone_mode=False, obj=invocation)
        if sys.stdout:
            sys.stdout.flush()
        sys.exit(status if isinstance(status, int) else 0)
    except Problem as refusal:
        problem = refusal
    except click.ClickException as error:
        problem = usage_problem(error)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)
    except OSError as error:
        abandon_output()
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        problem = Problem("cli-output-failed", cause=system_fault(error))
    complain(problem.word(invocation.words))
    sys.exit(2)
