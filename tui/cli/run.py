"""Runs a command line, and turns whatever stops it into one line and a status."""

import sys
from collections.abc import Sequence

import click

from tui.cli.errors import usage_problem
from tui.cli.group import etendard
from tui.cli.invocation import Invocation
from tui.cli.streams import abandon_output, complain, is_closed_pipe, prepare_streams
from tui.storage.text_files import system_fault
from tui.text.problems import Problem


def run(args: Sequence[str] | None) -> int:
    prepare_streams()
    invocation = Invocation(sys.argv[1:] if args is None else args)
    try:
        status = etendard.main(args, "etendard", standalone_mode=False, obj=invocation)
        if sys.stdout:
            sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except Problem as refusal:
        problem = refusal
    except click.ClickException as error:
        problem = usage_problem(error)
    except click.Abort:
        return 130
    except OSError as error:
        abandon_output()
        if is_closed_pipe(error):
            return 1
        problem = Problem("cli-output-failed", cause=system_fault(error))
    complain(problem.word(invocation.words))
    return 2
