"""The standings are worked out from the saves alone."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.tui.tables import advance, dealt
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.standings import _CACHE_NAME, Outcome, Reading, Result, standings

RELEASED = Path(__file__).parents[2] / "fixtures" / "released" / "saves"


def saved(folder, match):
    with closing(Save.create(match, folder)) as save:
        return save.path


def finished(players=("Léa", "Tom", "Zoé"), seed=1):
    return advance(dealt("oriflamme", players, seed), lambda match: False)


def read(folder):
    reading = Reading(folder, GAMES)
    list(reading.steps())
    return reading


def rows(folder):
    return {each.name: (each.played, each.won) for each in standings(read(folder).outcomes())}


def game(*results, length=6):
    return Outcome("oriflamme", 0, length, [Result(*each) for each in results])


def test_a_standing_adds_up_a_persons_games_whatever_the_case_of_their_name():
    lea, tom = standings(
        [
            game(("léa", None, 1, 14), ("Tom", None, 0, 9), ("Gaston", "normal", 0, 3)),
            game(("LÉA", None, 0.5, 21), ("Tom", None, 0.5, 21), ("Gaston", "easy", 0, 3)),
            game(("Léa", None, 0, 5), ("Gaston", "hard", 1, 30)),
        ]
    )
    assert (lea.name, lea.played, lea.won, lea.form, lea.best_score, lea.strongest_bot) == (
        "Léa",
        3,
        1.5,
        [1, 0.5, 0],
        21,
        "normal",
    )
    assert [(each.name, each.won, each.lost) for each in (*lea.rivals.values(), *tom.rivals.values())] == [
        ("Tom", 1, 0),
        ("LÉA", 0, 1),
    ]


def test_the_games_of_the_first_release_count(tmp_path):
    for path in RELEASED.glob("*.json"):
        shutil.copyfile(path, tmp_path / path.name)
    reading = read(tmp_path)
    assert reading.damaged == {}
    assert (
        len(reading.outcomes())
        == sum('"finished": true' in path.read_text("utf-8") for path in RELEASED.glob("*.json"))
        > 3
    )


def test_copies_practice_unfinished_stopped_and_bots_games_count_for_nothing(tmp_path):
    path = saved(tmp_path, finished())
    alone = rows(tmp_path)
    assert sorted(alone.values()) == [(1, 0), (1, 0), (1, 1)]
    shutil.copyfile(path, tmp_path / "copy.json")
    practice, stopped = finished(seed=2), dealt("oriflamme")
    practice.record.notes.practice = True
    seats.stop(stopped)
    for match in (practice, stopped, dealt("drapeau"), finished([Player("A", "easy"), Player("B", "easy")])):
        saved(tmp_path, match)
    assert rows(tmp_path) == alone


def test_resigning_is_a_loss_at_once_and_even_if_the_bot_goes_on_to_win(tmp_path):
    whole = finished()
    [winner] = whole.game.winners(whole.state)
    name = whole.record.players[winner].name
    match = advance(dealt("oriflamme"), lambda match: len(match.record.moves) > len(whole.record.moves) - 3)
    seats.hand_to_bot(match, winner, "easy", resigned=True)
    saved(tmp_path / "early", match)
    assert rows(tmp_path / "early") == {name: (1, 0)}
    saved(tmp_path / "late", advance(match, lambda match: False))
    assert match.game.winners(match.state) == (winner,)
    assert set(rows(tmp_path / "late").values()) == {(1, 0)}


def test_a_damaged_save_is_skipped_and_named_each_time(tmp_path):
    saved(tmp_path, finished())
    (tmp_path / "torn.json").write_text("{")
    for _ in range(2):
        reading = read(tmp_path)
        assert (len(reading.outcomes()), [*reading.damaged]) == (
            1,
            ["torn.json"],
        )


@pytest.mark.parametrize("cache", [None, b"", b"\xff[", b'{"a": 1}'])
def test_the_cache_follows_the_saves_and_can_be_thrown_away(tmp_path, cache):
    first, _ = saved(tmp_path, finished()), saved(tmp_path, finished(seed=2))
    both = rows(tmp_path)
    assert Reading(tmp_path, GAMES).left == []
    file = tmp_path / _CACHE_NAME
    file.unlink() if cache is None else file.write_bytes(cache)
    assert rows(tmp_path) == both
    first.unlink()
    assert {played for played, _ in rows(tmp_path).values()} == {1}
