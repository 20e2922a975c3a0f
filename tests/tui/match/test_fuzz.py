"""Whatever a file holds, nothing but the typed errors comes out of the readers."""

import copy
import json
import os
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tui.match.samples import EN, FIXTURES, FR, dealt, play_on
from tui.games.registry import GAMES
from tui.match.match import Match, refusal
from tui.match.record_files import cached_status, parse_record, read_match, record_text
from tui.match.settings import Settings, load
from tui.text.problems import Problem

THOROUGH = settings(max_examples=30 * int(os.environ.get("ETENDARD_FUZZ", "1")))
"""`ETENDARD_FUZZ` multiplies the runs."""
ODDITIES = [
    None, True, False, 0, 1, 2, 5, -1, 10**30, -(10**400), 1.5, float("nan"), "", " ", "0", "\x1b[2J", "{ $x }", "`$\n",
    "x" * 3000, "\ud800", "²", "٣", "#1", [], [[]], [None], [0], ["spy"], {}, {"": {}}, {"-1": {}}, {"name": "A"},
]  # fmt: skip
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
ODD_VALUES = st.sampled_from(ODDITIES) | JSON
ODD_WORDS = st.sampled_from(["9", "999", "1000", "-1", "at", "on", *(odd for odd in ODDITIES if isinstance(odd, str))])
JUNK = st.sampled_from([b"", b"1", b'"', b"\\", b",", "”".encode(), b"//"]) | st.binary(max_size=2)
ENCODINGS = ["utf-8", "utf-16", "utf-32-be", "cp1252"]
DELETED = object()
REQUIRED = {"format": int, "game": str, "players": list, "start": dict, "moves": list}
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.json"


@cache
def samples(game):
    """A record with every kind of note, and one with house rules or a deck."""
    other = {"oriflamme": "oriflamme-5-whole-house-rules", "drapeau": "drapeau-3-whole-own-deck"}[game]
    paths = FIXTURES / f"{game}-1.json", FIXTURES / "released" / "saves" / f"{other}.json"
    records = [json.loads(path.read_text(encoding="utf-8")) for path in paths]
    records[1]["moves"][20:] = []
    return [json.dumps(record, ensure_ascii=False) for record in records]


def is_storable(value):
    """Half a character makes a file damaged as a whole."""
    return value != "\ud800"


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
    cached_status(match.record)  # The list of saves reads this note, whatever it holds.
    again = Match(match.game, parse_record(record_text(match).encode().decode(), GAMES))
    assert again.events == match.events
    assert cached_status(again.record) is not None
    return True


@each_game
@THOROUGH
@given(data=st.data())
def test_records_with_odd_values(file, game, data):
    text = data.draw(st.sampled_from(samples(game)))
    file.write_text(text, encoding="utf-8")
    assert outcome(file)
    record = json.loads(text)
    spots = list(places(record))
    (container, key), (other, other_key) = (spots[data.draw(st.integers(0, len(spots) - 1))] for _ in range(2))
    value = data.draw(st.sampled_from([DELETED, copy.deepcopy(other[other_key])]) | ODD_VALUES)
    if value is DELETED:
        del container[key]
    else:
        container[key] = value
    file.write_text(json.dumps(record))
    opens = outcome(file)
    if record == json.loads(text) and not isinstance(value, bool):  # Python has `True == 1`.
        assert opens
    if container is record and key in REQUIRED and (value is DELETED or type(value) is not REQUIRED[key]):
        assert not opens


@each_game
@THOROUGH
@given(data=st.data(), encoding=st.sampled_from(ENCODINGS), cut=st.sampled_from([0, 1, 4, 10_000]), junk=JUNK)
def test_records_with_damaged_bytes(file, game, data, encoding, cut, junk):
    damaged = bytearray(samples(game)[0].encode(encoding))
    file.write_bytes(damaged)
    assert outcome(file)
    start = data.draw(st.integers(0, len(damaged) - 1))
    damaged[start : start + cut] = junk
    file.write_bytes(damaged)
    opens = outcome(file)
    assert not (opens and cut == 10_000)  # Its end is gone.


@each_game
@given(note=JSON, encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_an_unknown_key_survives_saving(file, game, note, encoding):
    file.write_text(json.dumps(json.loads(samples(game)[0]) | {"note": note}, ensure_ascii=False), encoding=encoding)
    assert json.loads(record_text(read_match(file, GAMES)))["note"] == note


@THOROUGH
@given(stored=st.dictionaries(st.sampled_from(Settings.__struct_fields__), ODD_VALUES.filter(is_storable)))
def test_odd_settings_never_cost_a_sound_one(file, stored):
    file.write_text(json.dumps(stored | {"pace": "step"}))
    loaded, notice = load(file, Settings)
    assert loaded.pace == "step"
    if notice:
        assert_readable(notice)


@cache
def moments(game):
    """Each state of a random game, and the words of its legal moves."""
    match, states = dealt(game), []
    while match.to_act is not None and len(states) < 200:
        states.append(match.state)
        play_on(match, 1, len(states))
    return states, sorted({str(move) for state in states for move in match.game.legal_moves(state)})


@each_game
@THOROUGH
@given(data=st.data())
def test_notation_in_every_kind_of_position(game, data):
    rules, (states, moves) = GAMES[game].rules(), moments(game)
    state = states[data.draw(st.integers(0, len(states) - 1))]
    words = data.draw(st.sampled_from(moves)).split()
    at = data.draw(st.integers(0, len(words)))
    words[at : at + data.draw(st.integers(0, 1))] = data.draw(st.lists(ODD_WORDS, max_size=1))
    try:
        move = rules.parse(" ".join(words))
        assert rules.parse(str(move)) == move or str(move) == "flip"
        rules.check(state, rules.resolve(state, move))
    except ValueError as error:
        assert_readable(refusal(rules, error))
