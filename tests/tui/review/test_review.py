"""The review on screen, from the command line, and as a hint."""

import json

import pytest

from tests.tui.app.visitor import saved, synchronous, visit
from tests.tui.evenings import cursor_positions
from tests.tui.review.test_grading import analysed, last_round, piece
from tests.tui.tables import LONG_NAMES, OpenTable, Room, advance, dealt, press, prose, says, seated
from tui.analysis.review import Analysis
from tui.cli import main
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.settings import Settings
from tui.menus.context import Resume
from tui.table.review import ReviewController

each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, quick_search):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))


def reviewing(analysis, **settings):
    room, game = Room(Settings(**settings)), analysis.match.game.NAME
    return OpenTable(ReviewController(analysis, GAMES[game].presenter(), room, room), game, room)


def ambushed():
    line = piece("ambush", 1, 3), piece("soldier", 0, up=True), piece("conspiracy", 1, 4)
    return last_round(*line, moves=["wait", "target 1", "reveal"], influence=(12, 12))


@each_game
def test_every_stop_of_every_tour_shows_whole_at_80_by_24_in_french(game):
    match = advance(dealt(game, LONG_NAMES[:3]), lambda match: len(match.record.moves) > 70)
    seats.stop(match)
    analysis, stops = analysed(match), 0
    chart = reviewing(analysis, language="fr")
    assert all(prose(note.text) in says(chart) for note in chart.scene.chart.notes)
    for tour in [choice.key for choice in cursor_positions(chart) if not choice.why_not][:-1]:
        table = reviewing(analysis, language="fr")
        table.cursor.point(tour)
        while (screen := says(table, "confirm")) and table.scene.coaching:
            stops += 1
            assert len(table.scene.perspective.views) == 3
            assert prose(table.scene.coaching.text) in screen
            assert prose(table.scene.prompt.question) in screen
            assert prose(table.scene.prompt.choices[0].detail) in screen
    assert stops > len(analysis.grades) > 15


def test_the_first_screen_comes_before_any_work_and_can_be_left():
    table = reviewing(Analysis(ambushed(), GAMES["oriflamme"], jobs=1))
    assert "Not worked out yet." in press(table)
    assert table.scene.progress == 0
    press(table, "back")
    assert table.host.requests == ["leave"]


def test_an_attack_that_met_an_ambush_is_told_as_the_others_bluff():
    table = reviewing(analysed(ambushed()))
    assert "Tom won. Bluffing did most" in says(table)
    assert "Léa's move was sound: it met Tom's bluff." in says(table, "2", "confirm")


def review(capsys, *args):
    with pytest.raises(SystemExit) as ending:
        main(["review", *map(str, args)])
    return ending.value.code or 0, *capsys.readouterr()


def test_the_command_prints_a_grade_for_each_choice_and_the_chances_after_each_move(capsys):
    path = saved(last_round(piece("lord", 0, 4), piece("heir", 1), moves=["wait", "reveal"]))
    status, out, _ = review(capsys, path, "--json", "--seed", 4)
    answer = json.loads(out)
    assert [[row[key] for key in ("number", "seat", "played", "best", "grade")] for row in answer["moves"]] == [
        [1, 0, "wait", "reveal", "blunder"],
        [2, 1, "reveal", "reveal", "sound"],
    ]
    assert (status, len(answer["chances"]), answer["chances"][-1]) == (0, 3, [0, 1])
    assert review(capsys, path, "--json", "--seed", 4)[1] == out


def test_a_game_still_in_play_is_refused_and_one_that_was_stopped_is_not(capsys):
    match = dealt("oriflamme")
    status, out, err = review(capsys, saved(match), "--json")
    assert (status, out, "still being played" in err) == (2, "", True)
    seats.stop(match)
    assert json.loads(review(capsys, saved(match), "--json")[1])["moves"] == []


@synchronous
async def test_a_mistake_is_tried_again_against_bots_in_a_copy_that_counts_for_nothing():
    path = saved(last_round(piece("lord", 0, 4), moves=["wait"]))
    before = path.read_bytes()
    async with visit(Resume(Save.open(path, GAMES))) as visitor:
        assert "Review" in await visitor.press("a")
        while visitor.app.screen.table.scene.progress is not None:
            await visitor.pilot.pause(0.05)
        await visitor.click("Mistakes (1)")
        await visitor.click("Try again from here")
        record = visitor.match.record
        assert (record.players, record.moves, record.notes.practice) == (
            [Player("Léa"), Player("Tom", "normal")],
            [],
            True,
        )
        assert "Léa wins" in await visitor.press("enter")
    assert path.read_bytes() == before


def test_a_hint_points_at_a_move_with_its_reason_and_the_table_is_told_once():
    match = last_round(piece("lord", 0, 4), moves=[])
    match.record.players[1] = Player("Gaston", "easy")
    table = seated(match)
    assert "“Reveal” is better than “Wait”. The other move leaves 5 more points" in says(table, "left", "hint", "hint")
    assert (table.cursor.key, match.record.moves) == ("reveal", [])
    assert says(table, "journal").count("Léa took a hint.") == 1


def test_with_several_people_a_hint_needs_the_set_ups_leave_and_a_private_screen():
    match = last_round(piece("lord", 0, 4), moves=[])
    press(seated(match), "peek", "confirm", "lift", "hint")
    match.record.notes.hints_allowed = True
    table = seated(match)
    assert "peek first" in says(table, "hint")
    assert match.record.notes.hints == []
    assert "is better than" in says(table, "peek", "confirm", "lift", "hint")
    assert "is better than" not in says(table, "hide")
    assert "Léa took a hint." in says(table, "journal")
