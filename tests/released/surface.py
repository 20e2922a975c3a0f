"""Describes what a program can see of the two packages and of the command, as JSON values.

The JSON files beside the released saves are these descriptions, made by the released code. The tests make
them again from today's code, and compare.
"""

import contextlib
import inspect
import io
import json
import re
from pathlib import Path

import drapeau
import oriflamme
from tui.cli import main

RELEASED = Path(__file__).parent.parent / "fixtures" / "released"
SAVES = sorted((RELEASED / "saves").glob("*.json"))
PACKAGES = {"oriflamme": oriflamme, "drapeau": drapeau}


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def run(*args):
    """The status and the output of a command line."""
    out = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="")
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try:
            main([*map(str, args), "--lang", "en"])
        except SystemExit as end:
            return end.code, out.detach().getvalue().decode()


def parameters(function):
    """The name, the kind and the default of each parameter. A default that is a function is only said to be there."""
    return [
        [each.name, each.kind.name, *([] if each.default is each.empty else [_default(each.default)])]
        for each in inspect.signature(function).parameters.values()
    ]


def _default(value):
    return "function" if callable(value) else repr(value)


def setup_of(record):
    return {key: record[key] for key in ("options", "deck") if key in record}


def replay(record):
    """Yields each state of a game from its start, with the events that led to it."""
    package, events = PACKAGES[record["game"]], []
    state = package.load(record["start"], setup=setup_of(record), log=events.append)
    yield state, events
    for text in record["moves"]:
        state, events = package.play(state, package.parse(text))
        yield state, events


def refusal(record):
    """The error that a record's start or moves raise."""
    try:
        list(replay(record))
    except ValueError as error:
        return {"class": type(error).__name__, "reason": error.reason, "details": dict(error.details)}
    return None


def options(command):
    """The options in a command's help, each with whether it takes a value."""
    status, text = run(*command.split(), "--help")
    assert status == 0
    rows = re.findall(r"^  (-[^ ,]+(?:, -[^ ,]+)*)( \S)?", text, re.MULTILINE)
    return {flag: bool(value) for flags, value in rows for flag in flags.split(", ")}


def report_keys(game):
    """Every path of keys in `simulate --json`, with the ids of its tables' rows."""
    args = ("--players", "easy,easy,easy", "--games", 6, "--seed", 1, "--jobs", 1, "--json")
    status, text = run("simulate", game, *args)
    assert status == 0
    report = json.loads(text)
    rows = {f"tables.{key}:{row['id']}" for key, table in report["tables"].items() for row in table["rows"]}
    return {*_paths(report, ""), *rows}


def _paths(value, path):
    if isinstance(value, list):
        for each in value:
            yield from _paths(each, path)
    elif isinstance(value, dict):
        for key, each in value.items():
            if not key.isdigit():
                yield path + key
                yield from _paths(each, f"{path}{key}.")


def like(old, new):
    """`new` without the keys that `old` lacks, so that the two are equal unless something was changed or removed."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: like(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new
