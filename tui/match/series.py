"""A series of games, first to a number of wins. Players call it a match. Each save carries the score so far."""

from msgspec.structs import replace

from tui.match.match import Match
from tui.match.record import Series
from tui.match.seats import resigned


def shares(match: Match) -> list[float]:
    """What each seat has won of this game: a shared win is split, and a seat that resigned gets nothing."""
    winners = () if match.record.notes.stopped else match.game.winners(match.state)
    lost = {change.seat for change in resigned(match.record)}
    return [
        1 / len(winners) if seat in winners and seat not in lost else 0 for seat in range(len(match.record.players))
    ]


def score(match: Match, series: Series) -> list[float]:
    """Each seat's wins, this game included."""
    return [round(before + now, 6) for before, now in zip(series.wins, shares(match), strict=True)]


def champion(match: Match, series: Series) -> int | None:
    """The seat that has reached the target and leads alone."""
    wins = score(match, series)
    best = max(wins)
    return wins.index(best) if best >= series.target and wins.count(best) == 1 else None


def goes_on(match: Match) -> bool:
    """Whether this game is followed by one that has not been started."""
    series = match.record.notes.series
    return bool(series and not series.continued and champion(match, series) is None)


def following(match: Match, series: Series) -> Series:
    """The series as the next game starts: the same one, or once it is decided a new one like it."""
    wins = score(match, series) if champion(match, series) is None else [0.0] * len(series.wins)
    return replace(series, games=[*series.games[1:], series.games[0]], wins=wins, continued=False)
