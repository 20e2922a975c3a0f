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
    """Whom a seat counts for: whoever made most of its decisions, or of those since the last resignation from it.

    A person goes by their latest name, and a bot by the level that decided most. Of two who made as many, the earlier.
    """
    occupant, end, start = match.record.players[seat], len(match.deciders), 0
    stints: list[tuple[Player, int]] = []
    for change in reversed(match.record.notes.seat_changes):
        if change.seat != seat or change.before.bot == change.after.bot:
            continue
        if change.resigned:
            start = change.at
            break
        stints.insert(0, (occupant, match.deciders[change.at : end].count(seat)))
        same_bot = change.before.bot and change.after.bot
        occupant, end = Player(occupant.name, change.before.bot) if same_bot else change.before, change.at
    stints.insert(0, (occupant, match.deciders[start:end].count(seat)))
    by_name, by_level = Counter[str](), Counter[Player]()
    for player, count in stints:
        by_name[player.name.casefold()] += count
        by_level[player] += count
    most = max(by_name, key=by_name.__getitem__)
    theirs = [player for player in by_level if player.name.casefold() == most]
    return max(theirs, key=by_level.__getitem__) if theirs[-1].bot else theirs[-1]


def forfeited(match: Match) -> set[int]:
    """The seats that cannot win: someone resigned there, and no other person has done most of the playing since."""
    changes = resigned(match.record)
    names = {change.before.name.casefold() for change in changes}
    players = {change.seat: main_player(match, change.seat) for change in changes}
    return {seat for seat, player in players.items() if player.bot or player.name.casefold() in names}


def last_player(match: Match) -> int | None:
    """The one seat that is left, once all the others have resigned."""
    taken_over = {change.seat for change in resigned(match.record)} & set(match.humans)
    left = set(range(len(match.record.players))) - (forfeited(match) - taken_over)
    return left.pop() if len(left) == 1 else None


def winners(match: Match) -> tuple[int, ...]:
    """The best placed of those who stayed. A stopped game has none, unless only one was left."""
    if match.record.notes.stopped:
        return () if (last := last_player(match)) is None or last in forfeited(match) else (last,)
    if match.to_act is not None:
        return ()
    out = forfeited(match)
    ranks = {seat: rank for seat, rank in enumerate(match.game.ranks(match.state)) if seat not in out}
    return tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))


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
    notes.seat_changes.append(SeatChange(len(record.moves), seat, before, player, resigned, announced=resigned))
    record.players = [player if other == seat else each for other, each in enumerate(record.players)]
    if before.bot and not player.bot:
        notes.looked[seat] = -1
        notes.awaited.append(seat)
    elif people > len(match.humans) == 1:
        notes.awaited = match.humans
    notes.awaited = [each for each in notes.awaited if each in match.humans]
    match.on_change()


def shares(match: Match) -> list[float]:
    """What each seat has won of this game: a shared win is split."""
    won = winners(match)
    return [1 / len(won) if seat in won else 0 for seat in range(len(match.record.players))]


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


def following(match: Match) -> Series | None:
    """The series as the next game starts: the same one, or after its end a new one like it.

    From an earlier game of a series, whose next game exists already, there is none.
    """
    series = match.record.notes.series
    if series is None or (series.continued and champion(match, series) is None):
        return None
    wins = score(match, series) if goes_on(match) else [0.0] * len(series.wins)
    return replace(series, games=[*series.games[1:], series.games[0]], wins=wins, continued=False)


def note_continued(match: Match) -> None:
    """The next game of its series has been started."""
    if series := match.record.notes.series:
        series.continued = True
        match.on_change()
