"""A record as a file: reading it and replaying it into a match, and writing it back."""

import json
import unicodedata
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import msgspec
from msgspec import Struct, field

from tui.match.game import AnyGame
from tui.match.json_files import at, check_format, convert, parse_object
from tui.match.match import BadMove, Match
from tui.match.players import LEVELS, Player, check_name
from tui.match.record import FORMAT, MOVE_LIMIT, NOTES_KEY, SETUP_KEYS, SIZE_LIMIT, Notes, Record
from tui.match.seats import goes_on, resigned, winners
from tui.match.text_files import in_file, read_text, shown
from tui.text.languages import find_game
from tui.text.problems import Problem


class HasRules(Protocol):
    def rules(self) -> AnyGame:
        """Loads the game's package."""


Games: TypeAlias = Mapping[str, HasRules]
"""By name, a function that imports each game."""

_PLAYER_LIMIT = 100
"""Far more than any game seats: checking names takes time in the square of their number."""


class _Header(Struct):
    format: int


class _Body(Struct):
    game: str
    players: list[Player]
    start: Any
    moves: list[str]
    options: dict[str, Any] | None = None
    notes: Notes | None = field(default=None, name=NOTES_KEY)


def read_match(path: Path, games: Games) -> Match:
    """Read and replay a file, without locking it. Raises a `Problem` that names it: `BadMove` for an illegal move."""
    return replay(path, read_record(path, games), games)


def read_record(path: Path, games: Collection[str]) -> Record:
    """The record in a file, well formed but not yet checked against the rules."""
    text = read_text(path, SIZE_LIMIT)
    with naming_file(path):
        return parse_record(text, games)


def replay(path: Path, record: Record, games: Games) -> Match:
    with naming_file(path):
        return Match(games[record.game].rules(), record)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Put a file's name in front of any problem."""
    try:
        yield
    except BadMove as problem:
        problem.name_file(shown(path))
        raise
    except Problem as problem:
        raise in_file(path, problem) from problem


def parse_record(text: str, games: Collection[str]) -> Record:
    """The record in a text. Raises `Problem`."""
    raw = parse_object(text)
    if "format" not in raw:
        raise Problem("record-foreign")
    check_format(convert(raw, _Header).format, FORMAT)
    body = convert(raw, _Body)
    if len(body.moves) > MOVE_LIMIT:
        raise at("moves", Problem("record-too-long", limit=MOVE_LIMIT))
    record = Record(
        game=_one_of(find_game(body.game, games) or body.game, games, "game"),
        players=_players(body.players),
        start=_lower_case(body.start),
        moves=list(body.moves),
        setup={key: raw[key] for key in SETUP_KEYS if raw.get(key) is not None},
        notes=body.notes or Notes(),
        raw=raw,
    )
    _check_notes(record)
    _check_seating(record, games)
    record.cut_notes()  # Deleting the last moves in an editor is a fair way to go back.
    return record


def _one_of(typed: str, known: Collection[str], where: str) -> str:
    value = typed.strip().lower()
    if value not in known:
        raise at(where, Problem("record-not-one-of", value=typed[:60], known=", ".join(known)))
    return value


def _lower_case(value: Any) -> Any:
    """The words of a position, which like those of a move may be typed in any case."""
    if isinstance(value, dict):
        return {key: _lower_case(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_lower_case, value))
    return unicodedata.normalize("NFC", value).strip().lower() if isinstance(value, str) else value


def _players(listed: list[Player]) -> list[Player]:
    if len(listed) > _PLAYER_LIMIT:
        raise at("players", Problem("record-crowd"))
    players: list[Player] = []
    for seat, player in enumerate(listed):
        players.append(_player(player, players, f"players[{seat}]"))
    return players


def _player(player: Player, others: list[Player], where: str) -> Player:
    try:
        name = check_name(player.name, [other.name for other in others])
    except Problem as problem:
        raise at(f"{where}.name", problem) from problem
    return Player(name, None if player.bot is None else _one_of(player.bot, LEVELS, f"{where}.bot"))


def _check_notes(record: Record) -> None:
    notes = record.notes
    seats: dict[str, list[int | None]] = {
        "plans": list(notes.plans),
        "takebacks": [takeback.seat for takeback in notes.takebacks],
        "viewings": [viewing.seat for viewing in notes.viewings],
        "seat_changes": [change.seat for change in notes.seat_changes],
        "hints": [hint.seat for hint in notes.hints],
        "awaited": list(notes.awaited),
    }
    for key, named in seats.items():
        for seat in named:
            if seat is not None and not 0 <= seat < len(record.players):
                raise at(f"{NOTES_KEY}.{key}", Problem("record-no-such-seat", seat=str(seat)[:20]))


def _check_seating(record: Record, games: Collection[str]) -> None:
    notes = record.notes
    for index, change in enumerate(notes.seat_changes):
        where = f"{NOTES_KEY}.seat_changes[{index}]"
        change.before, change.after = _player(change.before, [], where), _player(change.after, [], where)
    for index, phone in enumerate(notes.phones):
        phone.name = _player(Player(phone.name), [], f"{NOTES_KEY}.phones[{index}]").name
    notes.awaited = [seat for seat in dict.fromkeys(notes.awaited) if not record.players[seat].bot]
    if series := notes.series:
        series.games = [_one_of(game, games, f"{NOTES_KEY}.series.games") for game in series.games]
        series.wins = (series.wins + [0] * len(record.players))[: len(record.players)]


class Status(Struct, frozen=True, omit_defaults=True):
    """Where a game stands. It is kept in the file, so that listing saves need not replay them."""

    progress: int
    finished: bool
    winners: tuple[int, ...]
    given_up: bool = False
    """The table stopped it, or its last person resigned."""
    series_goes_on: bool = False


def status_of(match: Match) -> Status:
    game, state, record = match.game, match.state, match.record
    given_up = record.notes.stopped or bool(resigned(record) and not match.humans and match.to_act is not None)
    return Status(game.progress(state), match.to_act is None, winners(match), given_up, goes_on(match))


def cached_status(record: Record) -> Status | None:
    """The status in a file, unless the game has been edited since, or was given up, which older files misjudge."""
    if resigned(record) or record.notes.stopped:
        return None
    cached: Any = (record.raw.get(NOTES_KEY) or {}).get("standing")
    try:
        found = msgspec.convert(cached, Status)
    except msgspec.ValidationError:
        return None
    return found if cached.get("check") == _fingerprint(record, found) else None


def record_text(match: Match) -> str:
    """One key a line and one move a line. Keys that we do not know stay as they were read."""
    record, now = match.record, status_of(match)
    notes = msgspec.to_builtins(record.notes, str_keys=True)
    notes["standing"] = msgspec.to_builtins(now) | {"check": _fingerprint(record, now)}
    players = _merged(record.raw.get("players", []), msgspec.to_builtins(record.players))
    old_notes = record.raw.get(NOTES_KEY) or {}
    for key in ("takebacks", "viewings", "hints", "seat_changes", "phones"):
        notes[key] = _merged(old_notes.get(key, []), notes[key])
    if isinstance(old_notes.get("standing"), dict):
        notes["standing"] = _without_flags(old_notes["standing"]) | notes["standing"]
    ours = {
        "format": FORMAT,
        "game": record.game,
        "players": [{key: value for key, value in each.items() if value or key != "bot"} for each in players],
        **record.setup,
        "start": record.raw.get("start", record.start),
        "moves": record.moves,
        NOTES_KEY: {key: value for key, value in (old_notes | notes).items() if value or key not in notes},
    }
    lines = (f" {_json(key)}: {_value(key, value)}" for key, value in (record.raw | ours).items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _merged(old: list[dict[str, Any]], new: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each entry with the unknown keys of the one that was read at its place: these lists only ever grow."""
    return [old[index] | entry if index < len(old) else entry for index, entry in enumerate(new)]


def _without_flags(status: dict[str, Any]) -> dict[str, Any]:
    """These are written only while they are true."""
    return {key: value for key, value in status.items() if key not in ("given_up", "series_goes_on")}


def _value(key: str, value: Any) -> str:
    if key == "moves" and value:
        return "[\n  " + _json(value, ",\n  ")[1:-1] + "\n ]"
    return _json(value)


def _json(value: Any, comma: str = ", ") -> str:
    return json.dumps(value, ensure_ascii=False, separators=(comma, ": "))


def _fingerprint(record: Record, now: Status) -> int:
    parts = [record.game, len(record.players), record.setup, record.start, record.moves, now]
    return zlib.crc32(msgspec.json.encode(parts + [True] * record.notes.stopped))
