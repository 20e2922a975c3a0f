import json
import re
import tracemalloc
import unicodedata

import pytest

from tests.tui.match.samples import EN, FIXTURES, FR, PAST_THE_LIMITS, as_object, dealt, played, position, write
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.match.record import MOVE_LIMIT, TakeBack
from tui.match.record_files import read_match, read_record
from tui.text.problems import Problem


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def refusal(file):
    """The line after the file's name."""
    with pytest.raises(Problem) as caught:
        read_match(file, GAMES)
    assert caught.value.word(FR) != caught.value.word(EN)
    name, _, line = caught.value.word(EN).partition(": ")
    assert name == str(file)
    return line


def test_oriflamme_in_format_1_still_loads():
    match = read_match(FIXTURES / "oriflamme-1.json", GAMES)
    assert match.record.players == [Player("Léa"), Player("Tom"), Player("Gaston", "hard")]
    assert (match.to_act, position(match)["round"], position(match)["influence"]) == (0, 4, [4, 4, 2])
    assert match.state.options.decree_may_stack
    assert match.record.notes.takebacks == [TakeBack(24, 1, ["wait"])]


def test_drapeau_in_format_1_still_loads_in_mid_boarding():
    match = read_match(FIXTURES / "drapeau-1.json", GAMES)
    assert match.to_act == 1
    assert [ship["committed"] for ship in position(match)["ships"]] == [["barter"], ["barter"], ["storm"]]
    assert match.record.notes.blind == {54: "flip #1"}


def pretty(record):
    return json.dumps(record, ensure_ascii=False, indent=2)


def shouted(record):
    return record | {"moves": [f" {move.upper().replace(' ', '  ')}\t" for move in record["moves"]]}


def shouted_values(value):
    if isinstance(value, dict):
        return {key: shouted_values(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(shouted_values, value))
    return f"{value.upper()} " if isinstance(value, str) else value


MANGLINGS = {
    "byte-order mark": lambda record: pretty(record).encode("utf-8-sig"),
    "UTF-16": lambda record: pretty(record).encode("utf-16"),
    "Windows-1252": lambda record: pretty(record).encode("cp1252"),
    "CRLF and tabs": lambda record: pretty(record).replace("\n", "\r\n").replace("  ", "\t").encode(),
    "no-break spaces": lambda record: pretty(record).replace("  ", "\u00a0 ").encode(),
    "decomposed accents": lambda record: unicodedata.normalize("NFD", pretty(record)).encode(),
    "sorted and escaped": lambda record: json.dumps(record, sort_keys=True).encode(),
    "case and spaces in moves": lambda record: pretty(shouted(record)).encode(),
    "case in the start": lambda record: pretty(record | {"start": shouted_values(record["start"])}).encode(),
    "the game's title": lambda record: pretty(record | {"game": EN(f"common-game-{record['game']}")}).encode(),
    "trailing commas": lambda record: re.sub(r'(["\]}])(\n *[\]}])', r"\1,\2", pretty(record)).encode(),
    "a Markdown fence": lambda record: f"```json\n{pretty(record)}\n```\n".encode(),
    "numbers with a point": lambda record: pretty(json.loads(pretty(record), parse_int=float)).encode(),
    "unknown and null keys": lambda record: pretty(record | {"notes": "Friday", "options": None}).encode(),
}


@pytest.mark.parametrize("mangling", MANGLINGS)
@pytest.mark.parametrize("game", GAMES)
def test_a_mangled_record_is_the_same_game(file, game, mangling):
    clean = played(game, 30)
    file.write_bytes(MANGLINGS[mangling](as_object(clean)))
    match = read_match(file, GAMES)
    assert (match.state, match.events) == (clean.state, clean.events)
    assert (match.record.players, match.record.moves) == (clean.record.players, clean.record.moves)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (" \n", "The file is empty."),
        ('{"format": 1,\n "game": "ori', "line 2, column 10: The file is cut off before its end."),
        ('{"format": 1,\n game: 2}', "line 2, column 2: This is not valid JSON."),
        ("Dear Tom", "line 1, column 1: This is not valid JSON."),
        ("[1]", "This is not one of Étendard's files: it holds no JSON object."),
        ('{"name": "left-pad"}', "This is not a saved game: it has no “format” key."),
        ('{"format": 1}', "The key “game” is missing."),
        ('{"moves": [], "moves": ["wait"]}', "The key “moves” appears twice, with different values."),
        ('{"format": ' + "9" * 5000 + "}", "The file holds a number that is too large."),
        ('{"x": "\\ud83d"}', "The file holds a \\u escape that is only half a character."),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_record_says_so(file, text, line):
    file.write_text(text)
    assert refusal(file) == line


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("{“format”: 1}", "line 1, column 2: This quotation mark is curly."),
        ('{"format": 1,\n "game": "drapeau”,\n "moves": []}', "line 2, column 18: This quotation mark is curly."),
        ('{"moves": ["wait”, "wait"]}', "line 1, column 17: This quotation mark is curly."),
        ('{"moves": [« wait »]}', "line 1, column 12: This quotation mark is curly."),
        ('{"name": "“Ace” Bob" "x"}', "line 1, column 22: This is not valid JSON."),
        ('// Friday\n{"format": 1}', "line 1, column 1: JSON has no comments."),
        ('{"a": ",]", "b": [1,], c}', "line 1, column 24: This is not valid JSON."),
    ],
)
def test_a_slip_of_the_editor_is_named(file, text, start):
    file.write_text(text, encoding="utf-8")
    assert refusal(file).startswith(start)


def test_a_file_cut_anywhere_is_called_cut_off(file):
    text = (FIXTURES / "oriflamme-1.json").read_text(encoding="utf-8").rstrip()
    for length in range(1, len(text), 7):
        file.write_text(text[:length], encoding="utf-8")
        assert "cut off" in refusal(file)


@pytest.mark.parametrize(
    ("path", "value", "line"),
    [
        (["format"], True, "format: This must be a whole number."),
        (["format"], 0, "format: This must be at least 1."),
        (["game"], "chess", "game: “chess” is unknown. The choices are: oriflamme, drapeau."),
        (["moves"], "wait", "moves: This must be a list."),
        (["moves", 1], 7, "moves[1]: This must be text, in quotation marks."),
        (["moves", 1], "dance", "move 2 (“dance”): This is not a move of Oriflamme."),
        (["moves", 1], "reveal", "move 2 (“reveal”): A card must be placed now."),
        (["players", 1], "Tom", "players[1]: This must be an object, in braces."),
        (["players", 1, "name"], "léa", "players[1].name: Two players are called “léa”."),
        (["players", 1, "bot"], "x", "players[1].bot: “x” is unknown. The choices are: easy, normal, hard, random."),
        (["players"], [{"name": "Léa"}], "players: The list has 1, but the start position is for 3."),
        (["options"], {"decree_may_stack": 1}, "options.decree_may_stack: This must be true or false."),
        (["start"], {}, "start: The key “round” is missing."),
        (["start", "round"], 7, "start.round: This must be at most 6."),
        (["start", "hands", 2, 0], "king", "start.hands[2][0]: “king” is not allowed here."),
        (["start", "line"], [[]], "start.line[0]: This list cannot be empty."),
        (["start", "first"], 3, "start.first: There is no seat 3."),
        (["etendard"], {"viewings": [{"at": 0, "seat": 3}]}, "etendard.viewings: There is no seat 3."),
        (["etendard"], {"blind": {"1": 2}}, "etendard.blind[...]: This must be text, in quotation marks."),
    ],
)
def test_a_fault_is_told_with_its_place_and_cause(file, path, value, line):
    record = inner = as_object(played(moves=3))
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    assert refusal(write(file, record)) == line


def test_a_bad_deck_in_a_record_is_told_with_its_place(file):
    assert refusal(write(file, as_object(dealt("drapeau")) | {"deck": {"crew": 3}})).startswith("deck")


def test_a_newer_format_says_to_upgrade_whatever_its_shape(file):
    assert "Upgrade Étendard" in refusal(write(file, {"format": 2, "moves": {}}))


def test_moves_deleted_in_an_editor_take_their_notes_with_them(file):
    record = json.loads((FIXTURES / "drapeau-1.json").read_text(encoding="utf-8"))
    notes = read_match(write(file, record | {"moves": record["moves"][:5]}), GAMES).record.notes
    assert (notes.looked, notes.blind, notes.takebacks[0].at, notes.viewings[0].at) == ([5, 5, 5], {}, 5, 5)


def test_a_record_at_the_limits_is_read(file):
    nested = json.loads("[" * 99 + "]" * 99)
    record = as_object(dealt()) | {"moves": ["wait"] * MOVE_LIMIT, "photo": "x" * 5_000_000, "nested": nested}
    assert len(read_record(write(file, record), GAMES).moves) == MOVE_LIMIT


@pytest.mark.parametrize("limit", PAST_THE_LIMITS)
def test_a_file_past_a_limit_is_refused_before_it_is_built_in_memory(file, limit):
    file.write_text(PAST_THE_LIMITS[limit]())
    assert limit in refusal(file)
    tracemalloc.start()
    with pytest.raises(Problem):
        read_match(file, GAMES)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 25_000_000
