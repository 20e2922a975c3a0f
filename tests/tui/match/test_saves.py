import errno
import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.tui.match.samples import EN, FIXTURES, as_object, dealt, names_in, play_on, played, write
from tui.games.registry import GAMES
from tui.match.locks import Busy
from tui.match.match import BadMove
from tui.match.record_files import read_match
from tui.match.saves import Save, delete_save, export_save
from tui.text.problems import Problem


def moves_in(path):
    return json.loads(path.read_text(encoding="utf-8"))["moves"]


def failing(number):
    def fail(*args):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.fixture
def save(tmp_path):
    opened = Save.create(played(moves=2), tmp_path)
    yield opened
    opened.close()


@pytest.mark.parametrize("game", GAMES)
def test_every_move_can_be_resumed_with_the_journal_whole(tmp_path, game):
    save = Save.create(dealt(game), tmp_path)
    for seed in range(40):
        live = play_on(save.match, 1, seed)
        save.close()
        save = Save.open(save.path, GAMES)
        assert (save.match.state, save.match.events, save.match.trail) == (live.state, live.events, live.trail)
    save.close()
    assert names_in(tmp_path) == [save.path.name]


def test_games_started_in_the_same_second_get_files_of_their_own(tmp_path):
    opened = [Save.create(dealt(seed=seed), tmp_path) for seed in range(3)]
    opened[0].close()
    opened.append(Save.create(dealt(seed=3), tmp_path))
    for seed, save in enumerate(opened):
        save.close()
        assert read_match(save.path, GAMES).state == dealt(seed=seed).state
    assert len(names_in(tmp_path)) == 4


def test_opening_and_closing_never_changes_a_file(tmp_path):
    path = tmp_path / "game.json"
    data = json.dumps(as_object(played())).encode("utf-16")
    path.write_bytes(data)
    Save.open(path, GAMES).close()
    assert (path.read_bytes(), names_in(tmp_path)) == (data, ["game.json"])


def test_a_closed_save_leaves_its_file_to_another_window_and_never_writes_over_it(save):
    save.close()
    other = Save.open(save.path, GAMES)
    play_on(save.match, 1)
    other.close()
    assert (len(moves_in(other.path)), len(moves_in(save.path))) == (2, 3)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_the_game_goes_on_while_saving_fails_and_saving_resumes(save, monkeypatch, number, cause):
    good = save.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(number))
        play_on(save.match, 2)
    assert cause in save.warning.word(EN)
    assert save.path.read_bytes() == good
    assert not list(save.path.parent.glob(".*.tmp"))
    play_on(save.match, 1)
    assert (save.warning, len(moves_in(save.path))) == (None, 5)


def test_closing_tries_a_failed_save_once_more(save, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        play_on(save.match, 1)
    save.close()
    assert len(moves_in(save.path)) == 3


def test_a_game_starts_without_a_folder_and_is_saved_once_there_is_one(tmp_path):
    (tmp_path / "saves").touch()
    save = Save.create(dealt(), tmp_path / "saves")
    assert "not being saved" in save.warning.word(EN)
    (tmp_path / "saves").unlink()
    play_on(save.match, 1)
    assert (save.warning, len(moves_in(save.path))) == (None, 1)
    with pytest.raises(Busy):
        Save.open(save.path, GAMES)
    save.close()


def test_a_folder_deleted_during_the_game_is_made_again(tmp_path):
    save = Save.create(dealt(), tmp_path / "saves")
    shutil.rmtree(tmp_path / "saves", ignore_errors=True)
    play_on(save.match, 1)
    save.close()
    assert (save.warning, len(moves_in(save.path))) == (None, 1)


def test_a_second_window_is_told_until_the_first_closes(save):
    for _ in range(2):
        with pytest.raises(Busy) as caught:
            Save.open(save.path, GAMES)
    assert caught.value.word(EN) == f"{save.path}: This game is already open in another window."
    assert read_match(save.path, GAMES).state == save.match.state
    save.close()
    Save.open(save.path, GAMES).close()


@pytest.mark.skipif(os.name != "posix", reason="links")
def test_a_link_to_an_open_game_is_the_same_game(save, tmp_path):
    (tmp_path / "link.json").symlink_to(save.path)
    with pytest.raises(Busy):
        Save.open(tmp_path / "link.json", GAMES)


def test_a_dead_process_leaves_no_lock_and_its_litter_is_cleared(tmp_path):
    path = shutil.copy(FIXTURES / "oriflamme-1.json", tmp_path / "game.json")
    script = "import sys; from tui.match.locks import Lock; lock = Lock(sys.argv[1]); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with pytest.raises(Busy):
            Save.open(path, GAMES)
        other.kill()
    (tmp_path / f".game.json.{other.pid}.tmp").write_text("{")
    Save.open(path, GAMES).close()
    assert names_in(tmp_path) == ["game.json"]


def test_a_file_that_another_program_changed_is_not_overwritten(save):
    first = write(save.path, as_object(played(moves=9)))
    play_on(save.match, 1)
    assert (len(moves_in(first)), len(moves_in(save.path))) == (9, 3)
    assert save.path.name in save.warning.word(EN)
    play_on(save.match, 1)
    assert (save.warning, len(moves_in(save.path))) == (None, 4)


def test_a_game_opened_where_no_lock_could_be_made_never_overwrites_another_window(tmp_path, monkeypatch):
    path = write(tmp_path / "game.json", as_object(played(moves=2)))
    with monkeypatch.context() as patch:
        patch.setattr("tui.match.saves.Lock", failing(errno.EROFS))
        unlocked = Save.open(path, GAMES)
        play_on(unlocked.match, 1)
    assert "read-only" in unlocked.warning.word(EN)
    locked = Save.open(path, GAMES)
    play_on(unlocked.match, 1)
    play_on(locked.match, 1)
    unlocked.close()
    locked.close()
    assert (locked.path, len(moves_in(path)), len(moves_in(unlocked.path))) == (path, 3, 4)


@pytest.mark.skipif(os.name != "posix", reason="flock")
@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS])
def test_a_drive_without_locks_saves_and_resumes(tmp_path, monkeypatch, number):
    monkeypatch.setattr("fcntl.flock", failing(number))
    first = Save.create(played(moves=2), tmp_path)
    first.close()
    second = Save.open(first.path, GAMES)
    play_on(second.match, 1)
    second.close()
    assert (second.warning, len(moves_in(first.path)), names_in(tmp_path)) == (None, 3, [first.path.name])


def test_a_game_too_long_to_be_read_again_keeps_its_last_good_save(save, monkeypatch):
    monkeypatch.setattr("tui.match.saves.MOVE_LIMIT", 2)
    play_on(save.match, 1)
    assert "too long" in save.warning.word(EN)
    assert len(moves_in(save.path)) == 2


def test_an_illegal_move_is_salvaged_in_a_copy(tmp_path):
    record = as_object(played(moves=9)) | {"comment": "kept"}
    record["moves"][2] = "reveal"
    path = write(tmp_path / "game.json", record)
    before = path.read_bytes()
    with pytest.raises(BadMove) as caught:
        Save.open(path, GAMES)
    assert caught.value.word(EN) == f"{path}: move 3 (“reveal”): A card must be placed now."
    copy = Save.salvage(path, GAMES, tmp_path / "saves")
    copy.close()
    assert as_object(read_match(copy.path, GAMES)) == record | {"moves": record["moves"][:2]}
    assert (path.read_bytes(), names_in(tmp_path)) == (before, ["game.json", "saves"])


def test_opening_a_missing_file_makes_nothing(tmp_path):
    with pytest.raises(Problem):
        Save.open(tmp_path / "gone" / "game.json", GAMES)
    assert names_in(tmp_path) == []


def test_an_export_never_overwrites(save, tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    (folder / "mine.json").write_text("mine")
    assert export_save(save.path, folder / "mine.json") == folder / "mine-2.json"
    assert export_save(save.path, folder) == folder / save.path.name
    assert (folder / "mine.json").read_text() == "mine"
    assert (folder / "mine-2.json").read_bytes() == save.path.read_bytes()
    with pytest.raises(Problem) as caught:
        export_save(save.path, folder / "gone" / "game.json")
    assert "no such file or folder" in caught.value.word(EN)


def test_an_open_game_cannot_be_deleted(save, tmp_path):
    with pytest.raises(Busy):
        delete_save(save.path)
    assert save.path.exists()
    save.close()
    delete_save(save.path)
    assert names_in(tmp_path) == []
