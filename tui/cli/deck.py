"""`etendard deck`: a Drapeau Noir deck to start from, and a check of one's own."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from drapeau.cards import Deck, name_in
from drapeau.decks import DECK_NAMES, from_tables
from tui.cli.common import File, Group, OneOf, complain, heading, lay_out, say, width, words
from tui.cli.streams import is_utf8
from tui.games.drapeau import deck_files
from tui.games.drapeau.deck_files import BadDeck, find_name, named_or_read
from tui.games.drapeau.text.reference import card_sections, spread
from tui.text.catalogue import Words
from tui.text.problems import Problem


@click.group("deck", cls=Group, help="deck-help")
def command() -> None:
    pass


@command.command("export", help="deck-export-help")
@click.argument("name", type=OneOf(DECK_NAMES, "NAME", find_name), default="basic")
def export(name: str) -> None:
    # Through any other encoding, only escapes are sure to bring the names back as they are.
    safe = words() if is_utf8(sys.stdout) else Words(words().language, ascii_only=True)
    say(deck_files.export(safe, name).rstrip())


@command.command("check", help="deck-check-help")
@click.argument("file", type=File())
@click.pass_context
def check(ctx: click.Context, file: Path) -> None:
    try:
        deck = from_tables(named_or_read(file))
    except BadDeck as bad:
        for fault in bad.each:
            complain(fault.word(words()))
        ctx.exit(2)
    lines = [Problem("deck-sound", file=str(file), seats=_table_sizes(deck)).word(words())]
    for ids in dict.fromkeys(deck.namesakes(words().language).values()):
        name = name_in(deck.treasures.get(ids[0]) or deck.source(ids[0]).names, words().language)
        lines.append(Problem("deck-namesakes", name=name, ids=", ".join(ids)).word(words()))
    for section in card_sections(words(), deck):
        lines += lay_out(words(), section)
    say("\n".join([*lines, *heading(words()("rules-drapeau-values"), "-"), *_bars(deck)]))


def _table_sizes(deck: Deck) -> str:
    *first, last = map(str, deck.treasures_in_play)
    return words()("deck-or", first=", ".join(first), last=last) if first else last


def _bars(deck: Deck) -> Iterator[str]:
    """One block for each card, unless that would not fit."""
    counts = spread(deck)
    labels = [words().own(words()("rules-drapeau-value", value=value, count=count)) for value, count in counts.items()]
    margin = max(map(len, labels)) + 2
    scale = min(1, (width() - margin) / max(counts.values()))
    for label, count in zip(labels, counts.values(), strict=True):
        yield label.ljust(margin) + words().own("█" * max(1, round(count * scale)))
