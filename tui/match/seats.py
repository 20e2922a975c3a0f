"""People leaving, arriving and resigning in mid-game, who has won, and a series of games (a match, to players)."""

from collections import Counter

from msgspec.structs import replace

from tui.match.match import Match
from tui.match.players import Player, bot_name, check_name
from tui.match.record import Record, SeatChange, Series
from tui.text.problems import Problem


def hand_to_bot(match: Match, seat: int, level: str, resigned: bool = False) -> None:
    """Also changes the level of a seat that is a bot's already."""
    record = match.record
    player = record.players[seat]
    name = player.name if player.bot else bot_name([*_names_elsewhere(record, seat), player.name])
    _change(match, seat, Player(name, level), resigned)


def give_to_person(match: Match, seat: int, name: str) -> None:
    """`name` comes from `check_seat_name`."""
    _change(match, seat, Player(name))


def rename(match: Match, seat: int, name: str) -> None:
    _change(match, seat, Player(name, match.record.players[seat].bot))


def stop(match: Match) -> None:
    """End the game where it stands, with no winner."""
    match.record.notes.stopped = True
    match.on_change()


def check_seat_name(record: Record, seat: int, typed: str) -> str:
    """The name as it will be shown. Raises `Problem` if it has held another seat: its bearer knows those cards."""
    name = check_name(typed, [player.name for other, player in enumerate(record.players) if other != seat])
    if name.casefold() in map(str.casefold, _names_elsewhere(record, seat)):
        raise Problem("seats-name-held", name=name)
    return name


def players_after(match: Match, told: int) -> list[Player]:
    """Who sat where once so many events had happened."""
    players = list(match.record.players)
    for change in reversed(match.record.notes.seat_changes):
        if match.marks[change.at] > told:
            players[change.seat] = change.before
    return players


def resigned(record: Record) -> list[SeatChange]:
    return [change for change in record.notes.seat_changes if change.resigned]


def next_players(record: Record) -> list[Player]:
    """The table for another game: whoever resigned this one sits down again."""
    last = {change.seat: change for change in record.notes.seat_changes}
    return [
        last[seat].before if seat in last and last[seat].resigned else player
        for seat, player in enumerate(record.players)
    ]


def main_player(match: Match, seat: int) -> Player:
    """Whoever made most of a seat's decisions, under their latest name; of two who made as many, the earlier."""
    changes = [change for change in match.record.notes.seat_changes if change.seat == seat]
    occupant, end = match.record.players[seat], len(match.deciders)
    turns: list[tuple[Player, int]] = []
    for change in reversed(changes):
        if change.before.bot != change.after.bot:
            turns.append((occupant, match.deciders[change.at : end].count(seat)))
            occupant, end = change.before, change.at
    turns.append((occupant, match.deciders[:end].count(seat)))
    counts: Counter[str] = Counter()
    for player, count in reversed(turns):
        counts[player.name.casefold()] += count
    most = max(counts, key=counts.__getitem__)
    return next(player for player, _ in turns if player.name.casefold() == most)


def _names_elsewhere(record: Record, seat: int) -> list[str]:
    changes = [change for change in record.notes.seat_changes if change.seat != seat]
    present = [player for other, player in enumerate(record.players) if other != seat]
    return [player.name for player in (*present, *(change.before for change in changes))]


def _change(match: Match, seat: int, player: Player, resigned: bool = False) -> None:
    """A newcomer must lift the curtain before play goes on, and so must the last person left."""
    record, notes, people = match.record, match.record.notes, len(match.humans)
    before = record.players[seat]
    if player == before:
        return
    notes.seat_changes.append(SeatChange(len(record.moves), seat, before, player, resigned))
    record.players = [player if other == seat else each for other, each in enumerate(record.players)]
    if before.bot and not player.bot:
        notes.looked[seat] = -1
        notes.awaited.append(seat)
    elif people > len(match.humans) == 1:
        notes.awaited = match.humans
    notes.awaited = [each for each in notes.awaited if each in match.humans]
    match.on_change()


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
