"""The saved games, and what happens at the table when saving goes wrong."""

import errno
import os
import shutil
from contextlib import closing

from tests.tui.match.samples import played
from tests.tui.screen.visitor import saved, synchronous, visit
from tests.tui.tables import advance, dealt
from tui.games.registry import GAMES
from tui.match import saves
from tui.match.record_files import read_match
from tui.match.saves import Save
from tui.menus.context import Replay, Resume


async def first_save(visitor):
    await visitor.click("Saved games")
    return await visitor.press("enter")


@synchronous
async def test_of_2000_saves_only_those_on_screen_are_read_and_a_bad_one_spoils_nothing(home, monkeypatch):
    path = saved(played(moves=8))
    for number in range(1998):
        shutil.copy2(path, path.with_name(f"copy-{number}.json"))
    path.with_name("bad.json").write_text("{")
    read, read_record = [], saves.read_record
    monkeypatch.setattr(saves, "read_record", lambda path, games: read.append(path) or read_record(path, games))
    async with visit() as visitor:
        text = await visitor.click("Saved games")
        assert "bad.json damaged" in text
        assert "Oriflamme Léa, Tom, Zoé round" in text
        await visitor.press("end", "enter")
        assert "Round" in await visitor.click("Resume")
    assert len(read) < 50


@synchronous
async def test_the_cursor_stays_on_a_game_that_moves_in_the_list():
    older = saved(played("drapeau"))
    os.utime(older, (1e9, 1e9))
    saved(played())
    async with visit() as visitor:
        await visitor.click("Saved games")
        await visitor.press("down", "enter")
        os.utime(older, (3e9, 3e9))
        assert "▶ Drapeau Noir" in await visitor.press("escape")


@synchronous
async def test_a_game_open_elsewhere_is_neither_resumed_nor_replayed_with_its_secrets():
    with closing(Save.open(saved(played(moves=2)), GAMES)):
        async with visit() as visitor:
            assert "another window" in await visitor.click("Continue")
            await first_save(visitor)
            await visitor.click("Replay")
            assert "stay hidden" in await visitor.press("v", "5", "enter", "2", "enter")
            assert not visitor.app.screen.table.scene.perspective.views


@synchronous
async def test_the_table_is_told_once_that_a_replay_showed_a_hand():
    path = saved(played(moves=2))
    async with visit(Replay(path, read_match(path, GAMES))) as visitor:
        assert "This game is not over" in await visitor.press("v", "3", "enter")
        assert "Pass the device to Tom" in await visitor.press("2", "enter")
        assert "PRIVATE: Tom" in await visitor.press("space")
    async with visit(Resume(Save.open(path, GAMES))) as visitor:
        assert "Before you play on" in visitor.text
        assert "with Tom's cards shown" in visitor.text
        await visitor.press("enter", "space", "enter", "enter")
    async with visit(Resume(Save.open(path, GAMES))) as visitor:
        assert "Before you play on" not in visitor.text


@synchronous
async def test_a_full_disk_shows_a_warning_until_saving_works_again(monkeypatch):
    def full(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = saved(dealt("oriflamme"))
    async with visit(Resume(Save.open(path, GAMES))) as visitor:
        with monkeypatch.context() as patch:
            patch.setattr("tui.match.saves.write_atomically", full)
            assert "not being saved" in await visitor.press("space", "enter", "enter")
        assert read_match(path, GAMES).record.moves == []
        assert "not being saved" not in await visitor.press("space", "enter", "enter")
    assert len(read_match(path, GAMES).record.moves) == 2


@synchronous
async def test_the_results_lead_to_a_replay_and_to_a_rematch_that_keeps_the_table_and_the_tally():
    finished = advance(dealt("oriflamme"), lambda match: False)
    match = advance(dealt("oriflamme"), lambda match: len(match.record.moves) == len(finished.record.moves) - 1)
    async with visit(Resume(Save.open(saved(match), GAMES))) as visitor:
        await visitor.press("space", "enter")
        winner = match.record.players[match.game.winners(visitor.match.state)[0]].name
        assert f"Wins this evening: {winner} (1)" in visitor.text
        assert "Replay: move 0" in await visitor.click("Replay")
        assert f"Wins this evening: {winner} (1)" in await visitor.press("escape")
        assert "Pass the device to Tom" in await visitor.click("Rematch")
        assert (visitor.match.record.players, visitor.match.record.moves) == (match.record.players, [])
