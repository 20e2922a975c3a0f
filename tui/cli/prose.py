"""Sections of the rules reference, laid out for a terminal or a pipe."""

import re
import textwrap
from collections.abc import Iterator

import click

from tui.cli.streams import columns, prints_on_terminal, takes_styles
from tui.scenes.reference import BULLET, Section
from tui.text.catalogue import Words

_PIPE_WIDTH = 80
_WIDEST = 100
_FRENCH_SPACE = re.compile(r" (?=[:;?!»])|(?<=«) ")
_GLUE = "\u00a0"


def width() -> int:
    """A pipe gets the same text whatever the size of the window."""
    return max(20, min(_WIDEST, columns() - 1)) if prints_on_terminal() else _PIPE_WIDTH


def heading(title: str, rule: str) -> list[str]:
    """Underlined with `rule`, which survives a pipe."""
    return ["", click.style(title, bold=True) if takes_styles() else title, rule * len(title)]


def lay_out(words: Words, section: Section) -> Iterator[str]:
    yield from heading(section.title, "-")
    for index, paragraph in enumerate(section.paragraphs):
        indent = " " * len(BULLET) if paragraph.startswith(BULLET) else ""
        if index and not indent:
            yield ""
        glued = _FRENCH_SPACE.sub(_GLUE, words.own(paragraph))
        for line in textwrap.wrap(glued, width(), subsequent_indent=indent, break_on_hyphens=False):
            yield line.replace(_GLUE, " ")
