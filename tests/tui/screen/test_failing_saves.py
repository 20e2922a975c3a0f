"""While saves fail, no game is lost or wound back, and none is said to be saved."""

import errno
import os
import subprocess
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.sweeps import swept
from tests.tui.tables import NAMES, dealt
from tui.games.registry import GAMES
from tui.match.match import thought
from tui.match.players import Player
from tui.match.record_files import read_match
from tui.match.saves import Save
from tui.match.settings import Settings, saves_folder
from tui.menus import context as to
from tui.menus.exit_messages import exit_messages
from tui.menus.navigation import Router
from tui.table.prompts import Command, Play, Request
from tui.text.catalogue import Words

pytestmark = pytest.mark.usefixtures("quick_search")
NEW_GAME = to.NewGame("oriflamme", [Player(name) for name in NAMES[:3]], 0, {}, seed=1)
SAVED = "Your game is saved. To go on with it: etendard resume"
UNSAVED = "The last moves of your game of Oriflamme could not be saved. The disk is full."


@contextmanager
def full_disk():
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))):
        yield


@pytest.fixture
def router():
    router = Router(to.Context(Settings(language="en", pace="instant"), {}, lambda place: router.go(place)))
    yield router
    router.leave(None)


def play(host, count=1000):
    for _ in range(count):
        while host.game.viewer.stage in ("telling", "curtain"):
            host.dialogue.send(Command.LIFT if host.game.viewer.stage == "curtain" else Command.SKIP)
        if not host.match.is_over:
            host.dialogue.send(Play(host.table.decision, thought(host.match, "easy", 1)()))


@pytest.mark.parametrize("had_a_file", [True, False])
@pytest.mark.parametrize("stopped", [True, False])
@swept("opened", Request.REVIEW, Request.REPLAY, Request.HELP, Request.SETTINGS)
def test_what_opens_over_a_game_closes_on_that_same_game(router, opened, stopped, had_a_file):
    host = router.go(NEW_GAME).page if had_a_file else None
    with full_disk():
        host = host or router.go(NEW_GAME).page
        play(host, 4 if stopped else 1000)
        if stopped:
            host.dialogue.send(Command.STOP)
        moves = host.match.record.moves[:]
        host.dialogue.send(opened)
        assert router.stack[-1] is not host
        assert router.go(to.Back()).page is host
        assert (host.match.is_over, host.game.viewer.stage, host.match.record.moves) == (True, "over", moves)
        assert "not being saved" in host.dialogue.controller.warning()
        assert router.leave(None) == [UNSAVED]


def test_a_save_is_tried_again_while_nobody_moves(router, monkeypatch):
    monkeypatch.setattr("tui.match.saves._RETRY", 0.0)
    host = router.go(NEW_GAME).page
    with full_disk():
        play(host, 3)
        assert host.dialogue.tick() is not None
    assert read_match(host.save.path, GAMES).record.moves == []
    assert host.dialogue.tick() is None
    assert (read_match(host.save.path, GAMES).state, host.warning()) == (host.match.state, "")
    assert router.leave(None) == [SAVED]


def test_a_game_left_unsaved_is_kept_and_reopens_from_memory(router):
    host = router.go(NEW_GAME).page
    with full_disk():
        play(host, 3)
        assert "not saved yet" in router.go(to.Menu()).notice
        assert router.go(to.OpenSave(host.save.path)).page.match is host.match
        router.go(to.Menu())
    assert router.leave(None) == [SAVED]
    assert read_match(host.save.path, GAMES).state == host.match.state


def test_a_finished_game_is_left_with_no_word(router):
    play(router.go(NEW_GAME).page)
    assert router.leave(None) == []


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("ascii_only", [True, False])
@pytest.mark.parametrize(
    "name", ["-x.json", "a  b.json", "l’été.json", "it's $HOME.json", "a\nb.json", "L\udce9a.json"]
)
def test_the_printed_command_names_the_file_to_a_shell(home, monkeypatch, name, ascii_only):
    monkeypatch.chdir(home)
    first = Save.create(dealt("oriflamme"), saves_folder())
    first.close()
    save = Save.open(first.path.rename(home / name).relative_to(home), GAMES)
    save.close()
    (line,) = exit_messages(Words("en", ascii_only), [save], None, "printf %s")
    assert line.isascii() or not ascii_only
    printed = subprocess.run(["sh", "-c", line.partition("it: ")[2]], capture_output=True, check=True).stdout
    assert printed == os.fsencode(home / name)
