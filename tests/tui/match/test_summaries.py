import json
import os
from types import SimpleNamespace

import pytest

from tests.tui.match.samples import EN, as_object, played, write
from tui.games.registry import GAMES
from tui.match.match import BadMove
from tui.match.record_files import record_text
from tui.match.saves import latest_unfinished, list_saves

UNLOADABLE = dict.fromkeys(GAMES, SimpleNamespace(rules=pytest.fail))


def put(folder, name, minute, text):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    os.utime(path, (1_700_000_000 + 60 * minute,) * 2)
    return path


def test_a_missing_folder_has_no_saves(tmp_path):
    assert list_saves(tmp_path / "gone", GAMES) == []
    assert latest_unfinished(tmp_path / "gone", GAMES) is None


@pytest.mark.parametrize(("game", "moves"), [("oriflamme", 20), ("oriflamme", 500), ("drapeau", 60)])
def test_our_saves_need_no_game_and_other_programs_saves_say_the_same(tmp_path, game, moves):
    match = played(game, moves)
    put(tmp_path, "ours.json", 1, record_text(match))
    put(tmp_path, "theirs.json", 0, json.dumps(as_object(match)))
    for summary in (list_saves(tmp_path, UNLOADABLE)[0], list_saves(tmp_path, GAMES)[1]):
        assert (summary.game, list(summary.players), summary.problem) == (game, match.record.players, None)
        assert (summary.progress, summary.finished) == (match.game.progress(match.state), moves == 500)
        assert summary.winners == match.game.winners(match.state)


def test_an_edited_save_is_not_believed(tmp_path):
    record = json.loads(record_text(played(moves=500)))
    write(tmp_path / "game.json", record | {"moves": record["moves"][:2]})
    [summary] = list_saves(tmp_path, GAMES)
    assert (summary.progress, summary.finished, summary.winners) == (1, False, ())


def test_bad_files_are_listed_with_their_problem_and_spoil_nothing(tmp_path):
    good = as_object(played())
    put(tmp_path, "good.json", 0, json.dumps(good))
    put(tmp_path, "illegal.json", 1, json.dumps(good | {"moves": ["wait"]}))
    put(tmp_path, "empty.json", 2, "")
    put(tmp_path, "readme.txt", 3, "")
    put(tmp_path, "._good.json", 3, "")
    (tmp_path / "folder.json").mkdir()
    empty, illegal, sound = list_saves(tmp_path, GAMES)
    assert "empty" in empty.problem.word(EN)
    assert (type(illegal.problem), illegal.game, len(illegal.players)) == (BadMove, "oriflamme", 3)
    assert (sound.problem, sound.modified.timestamp()) == (None, 1_700_000_000)
    assert latest_unfinished(tmp_path, GAMES).path == sound.path


def test_listing_reads_no_file_until_its_row_is_asked_for(tmp_path):
    put(tmp_path, "theirs.json", 0, json.dumps(as_object(played())))
    assert [summary.path.name for summary in list_saves(tmp_path, UNLOADABLE)] == ["theirs.json"]


def test_the_latest_unfinished_game_is_sought_among_the_newest(tmp_path):
    put(tmp_path, "old.json", 0, record_text(played()))
    wanted = put(tmp_path, "new.json", 1, record_text(played()))
    put(tmp_path, "over.json", 2, record_text(played(moves=500)))
    assert latest_unfinished(tmp_path, UNLOADABLE).path == wanted
    assert latest_unfinished(tmp_path, UNLOADABLE, among=1) is None
