"""`python -m drapeau.bots.training leanings|prospects DECK GAMES` goes on from the weights of that deck's style."""

import argparse
import json
from pathlib import Path
from random import Random

from drapeau.bots import weights
from drapeau.bots.profile import profile_of
from drapeau.bots.training import leanings, prospects
from drapeau.decks import DECK_NAMES, builtin_deck, builtin_tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["leanings", "prospects"])
    parser.add_argument("deck", choices=DECK_NAMES)
    parser.add_argument("games", type=int)
    asked = parser.parse_args()
    tables, style, rng = builtin_tables(asked.deck), profile_of(builtin_deck(asked.deck)).style, Random(asked.games)
    if asked.table == "prospects":
        write(weights.path("prospects", style), prospects.learn(tables, asked.games, rng, weights.prospects(style)))
    else:
        learnt = dict(weights.leanings(style))
        leanings.learn(tables, asked.games, learnt, rng)
        write(weights.path("leanings", style), {cue: round(each, 2) for cue, each in learnt.items() if round(each, 2)})


def write(file: Path, table: dict[str, float] | dict[str, list[int]]) -> None:
    """As JSON, with an entry to a line."""
    lines = [f"{json.dumps(name)}: {json.dumps(table[name], separators=(',', ':'))}" for name in sorted(table)]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
