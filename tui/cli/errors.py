"""Click's own errors, as messages of the catalogues."""

import click

from tui.cli.parameter_types import OneOf, label
from tui.text.problems import Problem


def usage_problem(error: click.ClickException) -> Problem:
    """Each line ends by naming the `--help` to read."""
    context = error.ctx if isinstance(error, click.UsageError) else None
    return Problem("cli-see-help", cause=_cause(error), command=context.command_path if context else "etendard")


def _cause(error: click.ClickException) -> Problem:
    match error:
        case click.NoSuchOption(possibilities=[nearest, *_]):
            return Problem("cli-option-misspelt", option=error.option_name[:60], nearest=nearest)
        case click.NoSuchOption():
            return Problem("cli-option-unknown", option=error.option_name[:60])
        case click.BadOptionUsage():
            params = error.ctx.command.get_params(error.ctx) if error.ctx else []
            is_flag = any(error.option_name in each.opts and getattr(each, "is_flag", False) for each in params)
            return Problem("cli-option-is-flag" if is_flag else "cli-option-needs-value", option=error.option_name)
        case click.MissingParameter(param=click.Parameter(type=OneOf() as kind) as param):
            return Problem("cli-missing-choice", name=label(param), known=", ".join(kind.choices))
        case click.MissingParameter(param=click.Parameter() as param):
            return Problem("cli-missing", name=label(param))
        case click.BadParameter(param=click.Parameter() as param):
            return Problem("cli-bad-value", name=label(param))
    return Problem("cli-bad-usage")
