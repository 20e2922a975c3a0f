"""The CPU time that a bot takes for a decision, at every player count, and how often it passes the table's deadline.

Moves with no alternative are left out, as they would flatter the mean.
"""

import argparse
import time
from statistics import fmean

from tui.analysis.simulation import Plan, play_games
from tui.games.registry import GAMES
from tui.table.table import DEADLINES


def tables():
    """Each game with its usual cards at every count, then its hardest cases."""
    for game, entry in GAMES.items():
        yield from ((game, "", seats, entry.variants().from_options({}, "play")) for seats in entry.rules().SEATS)
    yield "oriflamme", "mixed", 5, {"box": "mixed"}
    deck = GAMES["drapeau"].variants().from_options({}, "play")["deck"]
    cards = [card for kind in ("crew", "permanents", "specials") for card in deck[kind].values()]
    times = 2000 // sum(card["copies"] for card in cards)
    vast = {
        kind: {name: card | {"copies": card["copies"] * times} for name, card in deck[kind].items()}
        for kind in ("crew", "permanents", "specials")
    }
    yield "drapeau", f"{times * sum(card['copies'] for card in cards)} cards", 6, {"deck": deck | vast}


def thinking_times(game, level, seats, setup, games, seed):
    bot, times = GAMES[game].rules().bot(level), []

    def timed(view, events, rng):
        began = time.process_time()
        move = bot(view, events, rng)
        if len(view.legal) > 1:
            times.append(time.process_time() - began)
        return move

    play_games(Plan(GAMES[game].rules, (timed, *["normal"] * (seats - 1)), games, seed, setup), range(games))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each table")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    for game, cards, seats, setup in tables():
        for level in ("easy", "normal", "hard"):
            times = thinking_times(game, level, seats, setup, asked.games, asked.seed)
            late = sum(seconds > DEADLINES[level] for seconds in times)
            print(
                f"{game} {cards}, {seats} players, {level}: mean {1000 * fmean(times):.0f} ms,"
                f" most {1000 * max(times):.0f} ms; {late} of {len(times)} past {DEADLINES[level]} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
