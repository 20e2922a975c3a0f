"""How often the curtain comes down in a game of four humans, whose moves are a bot's. Nobody peeks."""

import argparse
from statistics import median

from tests.tui.tables import NAMES, dealt
from tui.match.automatic import thought
from tui.session.session import Session


def curtains(game, seed, level, prepare=False, always=False):
    """With `prepare`, a pirate is taken to have prepared, on their last private screen, the cards that they commit."""
    session = Session(dealt(game, NAMES[:4], seed), seed, always_curtain=always)
    match, count = session.match, 0
    while session.stage != "over":
        if session.stage == "telling":
            session.skip()
        elif session.stage == "curtain":
            session.lift()
            count += 1
        elif session.stage == "reading":
            session.leave()
        elif session.stage == "offer" and not prepare:
            session.peek(session.seat)
        else:
            session.play([thought(match, level, seed)()])
    return count, match.game.progress(match.state)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    ways = {"a curtain before every decision": {"always": True}, "default": {}, "cards prepared": {"prepare": True}}
    for game, level in (("oriflamme", "normal"), ("drapeau", "easy"), ("drapeau", "normal")):
        for name, way in list(ways.items())[: 2 if game == "oriflamme" else 3]:
            counts, lengths = zip(*(curtains(game, seed, level, **way) for seed in range(games)), strict=True)
            print(
                f"{game}, {level}, {name}: median {median(counts)}, most {max(counts)}; median length {median(lengths)}"
            )


if __name__ == "__main__":
    main()
