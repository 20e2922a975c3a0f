"""Seeded fuzzing: nothing but the typed errors comes out of the readers. `ETENDARD_FUZZ` multiplies the runs."""

import json
import os
import tomllib
from importlib.resources import files
from random import Random

import pytest

from tests.tui.match.samples import EN, FIXTURES, FR, dealt, play_on
from tui.games.registry import GAMES
from tui.match.match import Match, refusal
from tui.saves.reading import parse_record, read_match
from tui.saves.writing import cached_standing, record_text
from tui.text.problems import Problem

RUNS = 400 * int(os.environ.get("ETENDARD_FUZZ", "1"))
ODDITIES = [
    None, True, False, 0, 1, 2, 5, -1, 10**30, -(10**400), 1.5, float("nan"), "", " ", "0", "\x1b[2J", "{ $x }", "`$\n",
    "x" * 3000, "\ud800", "²", "٣", "#1", [], [[]], [None], [0], ["spy"], {}, {"": {}}, {"-1": {}}, {"name": "A"},
]  # fmt: skip
each_game = pytest.mark.parametrize("game", GAMES)


def samples(game):
    yield (FIXTURES / f"{game}-1.json").read_text(encoding="utf-8")
    if game == "drapeau":
        tables = tomllib.loads(files("drapeau.decks").joinpath("builtin.toml").read_text(encoding="utf-8"))
        yield record_text(play_on(dealt(game, setup={"deck": tables}), 20))


def places(value):
    """Every container of a JSON value, with each of its keys."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def assert_readable(problem):
    for words in (EN, FR):
        line = problem.word(words)
        assert line.isprintable()
        assert len(line) < 700
        assert "Expected `" not in line


def outcome(path):
    """Whether the file opens. If it does, it must also save and open again as the same game."""
    try:
        match = read_match(path, GAMES)
    except Problem as problem:
        assert_readable(problem)
        return False
    cached_standing(match.record)
    again = Match(match.game, parse_record(record_text(match).encode().decode(), GAMES))
    assert again.events == match.events
    assert cached_standing(again.record) is not None
    return True


@each_game
def test_records_with_odd_values(tmp_path, game):
    rng, texts, outcomes = Random(1), list(samples(game)), set()
    for _ in range(RUNS):
        record = json.loads(rng.choice(texts))
        spots = list(places(record))
        (container, key), (other, other_key) = rng.sample(spots, 2)
        match rng.randrange(4):
            case 0:
                del container[key]
            case 1:
                container[key] = json.loads(json.dumps(other[other_key]))
            case _:
                container[key] = rng.choice(ODDITIES)
        (tmp_path / "f").write_text(json.dumps(record))
        outcomes.add(outcome(tmp_path / "f"))
    assert outcomes == {True, False}


@each_game
def test_records_with_damaged_bytes(tmp_path, game):
    rng, text, outcomes = Random(2), next(samples(game)), set()
    for _ in range(RUNS):
        data = bytearray(text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "utf-32-be", "cp1252"])))
        start = rng.randrange(len(data))
        data[start : start + rng.choice([0, 1, 1, 4, 10_000])] = rng.choice([b"", b"1", b'"', b"\\", rng.randbytes(2)])
        (tmp_path / "f").write_bytes(data)
        outcomes.add(outcome(tmp_path / "f"))
    assert outcomes == {True, False}


@each_game
def test_notation_in_every_kind_of_position(game):
    rng, match, reasons = Random(3), dealt(game), set()
    rules, seen = match.game, []
    extra = ["0", "9", "999", "1000", "-1", "at", "on", "to", *(odd for odd in ODDITIES if isinstance(odd, str))]
    for run in range(RUNS):
        match = play_on(match, 1, run) if match.to_act is not None else dealt(game, seed=run)
        seen += [str(move).split() for move in rules.legal_moves(match.state)[:6]]
        for _ in range(8):
            words = list(rng.choice(seen))
            at = rng.randrange(len(words) + 1)
            words[at : at + rng.randrange(2)] = rng.choice([[], [rng.choice(extra)], rng.choice(seen)[-1:]])
            try:
                move = rules.parse(" ".join(words))
                assert rules.parse(str(move)) == move or str(move) == "flip"
                rules.check(match.state, rules.resolve(match.state, move))
            except ValueError as error:
                problem = refusal(rules, error)
                if problem.key not in reasons:
                    assert_readable(problem)
                reasons.add(problem.key)
    assert len(reasons) > 8
