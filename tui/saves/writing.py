"""Writes a match as the text of a record."""

import json
import zlib
from typing import Any

import msgspec
from msgspec import Struct

from tui.match.match import Match
from tui.match.record import FORMAT, NOTES_KEY, Record


class Standing(Struct, frozen=True):
    """Where a game stands. It is kept in the file, so that listing saves need not replay them."""

    progress: int
    finished: bool
    winners: tuple[int, ...]


def standing(match: Match) -> Standing:
    game, state = match.game, match.state
    return Standing(game.progress(state), match.to_act is None, game.winners(state))


def cached_standing(record: Record) -> Standing | None:
    """The standing in a file, unless the game has been edited since it was written."""
    cached: Any = (record.raw.get(NOTES_KEY) or {}).get("standing")
    try:
        found = msgspec.convert(cached, Standing)
    except msgspec.ValidationError:
        return None
    return found if cached.get("check") == _fingerprint(record, found) else None


def record_text(match: Match) -> str:
    """One key a line and one move a line. Keys that we do not know stay as they were read."""
    record, now = match.record, standing(match)
    notes = msgspec.to_builtins(record.notes, str_keys=True)
    notes["standing"] = msgspec.to_builtins(now) | {"check": _fingerprint(record, now)}
    players = [{"name": each.name} | ({"bot": each.bot} if each.bot else {}) for each in record.players]
    old_notes = record.raw.get(NOTES_KEY) or {}
    for key in ("takebacks", "viewings"):
        notes[key] = _merged(old_notes.get(key, []), notes[key])
    if isinstance(old_notes.get("standing"), dict):
        notes["standing"] = old_notes["standing"] | notes["standing"]
    ours = {
        "format": FORMAT,
        "game": record.game,
        "players": _merged(record.raw.get("players", []), players),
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


def _value(key: str, value: Any) -> str:
    if key == "moves" and value:
        return "[\n  " + _json(value, ",\n  ")[1:-1] + "\n ]"
    return _json(value)


def _json(value: Any, comma: str = ", ") -> str:
    return json.dumps(value, ensure_ascii=False, separators=(comma, ": "))


def _fingerprint(record: Record, now: Standing) -> int:
    parts = [record.game, len(record.players), record.setup, record.start, record.moves, now]
    return zlib.crc32(msgspec.json.encode(parts))
