"""Writes a match as the text of a record."""

import json
import zlib
from typing import Any

import msgspec
from msgspec import Struct

from tui.match.match import Match
from tui.match.record import FORMAT, NOTES_KEY, Record
from tui.match.seats import resigned
from tui.match.series import goes_on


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
    return Status(game.progress(state), match.to_act is None, game.winners(state), given_up, goes_on(match))


def cached_status(record: Record) -> Status | None:
    """The status in a file, unless the game has been edited since it was written."""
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
    for key in ("takebacks", "viewings", "hints", "seat_changes"):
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
