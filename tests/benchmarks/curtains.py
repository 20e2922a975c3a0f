"""How often the curtain comes down in a game of four humans, whose moves are a bot's. Nobody peeks."""

import argparse
from collections import Counter
from statistics import median

from msgspec.structs import replace

from drapeau.events import BoardingBegan, DuelBegan
from tests.tui.tables import NAMES, at_table, dealt
from tui.games.registry import GAMES
from tui.match.match import Match, automatic_move, thought
from tui.match.record import Notes


def plan_of(match, seat, move, level, seed):
    """The cards that the bot would go on to commit in the boarding that this move enters, if it does enter one.

    With no move, those of the boarding at hand.
    """
    game, cards = match.game, []
    trial = Match(game, replace(match.record, moves=match.record.moves[:], notes=Notes()))
    if move:
        trial.play(move)
    boarding = getattr(game.public_view(trial.state), "boarding", None)
    if not boarding or boarding.stage not in ("flight", "rally", "cards") or str(move) in ("abstain", "flee"):
        return None
    while (boarding := game.public_view(trial.state).boarding) and boarding.stage in ("flight", "rally", "cards"):
        following = automatic_move(trial, seed) or thought(trial, level, seed)()
        cards += [following.card] if trial.to_act == seat and following.verb == "commit" else []
        trial.play(following)
    return cards


def stages(viewer, level):
    """Plays the game, with the cards chosen ahead wherever they can be. Yields before each step."""
    match = viewer.match
    while viewer.stage != "over":
        yield viewer.stage
        if viewer.stage == "telling":
            viewer.skip()
        elif viewer.stage == "curtain":
            viewer.lift()
        elif viewer.stage == "looking":
            viewer.leave(None if viewer.optional else plan_of(match, viewer.seat, None, level, viewer.table.seed))
        else:
            move, seat = thought(match, level, viewer.table.seed)(), viewer.seat
            enters = match.game.can_plan(match.state) or str(move).startswith(("board", "play"))
            private = viewer.curtain.viewer == seat
            plan = plan_of(match, seat, move, level, viewer.table.seed) if enters and private else None
            viewer.play(viewer.table.decision, move, plan)


def curtains(game, seed, level, always=False, setup=None):
    """The curtains of one game, its turns or rounds, and its fights."""
    viewer = at_table(dealt(game, NAMES[:4], seed, setup), seed, always_curtain=always)
    count, match = Counter(stages(viewer, level))["curtain"], viewer.match
    fights = sum(isinstance(event, BoardingBegan | DuelBegan) for event in match.events)
    return count, match.game.progress(match.state), fights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for game, options in (("oriflamme", {}), ("drapeau", {}), ("drapeau", {"deck": "basic"})):
        setup = GAMES[game].variants().from_options(options, "play")
        for always in (False, True):
            played = [curtains(game, seed, "normal", always, setup) for seed in range(games)]
            counts, lengths, fights = zip(*played, strict=True)
            print(
                f"{game} {options}, {'a curtain before every decision' if always else 'default'}:"
                f" median {median(counts)}, most {max(counts)}; length {median(lengths)}, fights {median(fights)}"
            )


if __name__ == "__main__":
    main()
