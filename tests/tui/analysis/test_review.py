"""The review on screen, from the command line, and as a hint."""

import json
import shutil
from dataclasses import replace

import pytest

from tests.tui.analysis.reviews import analysed, last_round, piece, reviewing, snared
from tests.tui.screen.visitor import saved, synchronous, visit
from tests.tui.tables import LONG_NAMES, advance, dealt, press, prose, says, seated
from tui.analysis.grading import Comparison
from tui.analysis.review import Analysis
from tui.cli import main
from tui.drawing.canvas import Canvas, Focus
from tui.drawing.chart import draw_review
from tui.games.oriflamme.text.cards import gap_key
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.settings import cache_folder
from tui.menus.context import Resume, SavedGames

each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, quick_search):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))


def ambushed():
    line = piece("ambush", 1, 3), piece("soldier", 0, up=True), piece("conspiracy", 1, 4)
    return last_round(*line, moves=["wait", "target 1", "reveal"], influence=(12, 12))


def shown_whole(table, *keys):
    screen, scene = says(table, *keys), table.scene
    for said in (*(note.text for note in scene.chart.notes), scene.prompt.question if scene.prompt else ""):
        assert prose(said) in screen
    return scene


def take(table, key):
    table.cursor.point(key)
    assert table.cursor.key == key
    table.press("confirm")


@each_game
def test_every_stop_of_every_tour_shows_whole_at_80_by_24_in_french(game):
    match = advance(dealt(game, LONG_NAMES[:3]), lambda match: len(match.record.moves) > 45)
    seats.stop(match)
    analysis, stops = analysed(match), 0
    table = reviewing(analysis, language="fr")
    for tour in [choice.key for choice in shown_whole(table).prompt.choices if not choice.why_not]:
        take(table, tour)
        while shown_whole(table).prompt and table.scene.chart.cursor is not None:
            stops += 1
            table.press("confirm")
        table.press("back")
    assert stops > len(analysis.grades) > 15


def test_a_lesson_marks_both_moves_on_the_table_as_its_player_saw_it():
    table = reviewing(analysed(last_round(piece("lord", 0, 4), piece("heir", 1), moves=["wait", "reveal"])))
    screen = says(table, "confirm")
    assert all(each in screen for each in ("×played", "+better", "Léa's lesson 1 of 1: a blunder", "As Léa saw it"))
    assert list(table.scene.perspective.views) == [0]
    assert "ALL CARDS SHOWN" in says(table, "view")


def test_the_better_move_is_played_out_and_leads_back():
    table = reviewing(analysed(last_round(piece("lord", 0, 4), piece("heir", 1), moves=["wait", "reveal"])))
    table.press("confirm")
    take(table, "review:variation")
    assert "Léa reveals the Lord" in says(table)
    assert "Léa's chance is now 100%, against 0% by then in the real game." in says(table, "end")
    assert "lesson 1 of 1" in says(table, "confirm")


def test_the_chart_has_names_and_rounds_and_a_cursor_that_keys_and_clicks_move():
    table = reviewing(analysed(ambushed()))
    assert all(each in press(table) for each in (" A Léa", " B Tom", "Round 6"))
    take(table, "tour:explore")
    assert "Tom chose “Wait with the Ambush”" in says(table)
    assert "Léa chose “Eliminate Tom's hidden card (slot 1)”" in says(table, "right")
    assert "Decision 2 of 3" in says(table, "confirm")
    assert (table.press("back"), table.scene.chart.cursor) == (None, 1)
    canvas = table.paint(80, 24)
    table.click(canvas.spot_at(78, next(y for y, row in enumerate(str(canvas).splitlines()) if " Round 6" in row[:9])))
    assert "The game ends here." in says(table)


def test_all_moves_can_be_narrowed_to_one_players():
    table = reviewing(analysed(ambushed()))
    for key in ("tour:decisions", "review:filter", "whose:1"):
        take(table, key)
    assert "Decision 1 of 2, Tom" in says(table)
    assert "Decision 2 of 2, Tom" in says(table, "confirm")


def test_a_summary_agrees_with_the_chart_and_opens_its_moment():
    table = reviewing(analysed(last_round(piece("lord", 0, 4), moves=["wait"])))
    assert "Léa lost: from 99% to 0% during round 6, with a mistake." in says(table)
    assert [chances[0] for chances in table.scene.chart.chances] == [pytest.approx(0.99, abs=0.01), 0]
    take(table, "verdict:0")
    assert "Léa, from 99% to 0%: the key move" in says(table)
    assert "Léa made a blunder." in says(table)


def test_the_first_screen_comes_before_any_work_and_can_be_left():
    table = reviewing(Analysis(ambushed(), GAMES["oriflamme"], jobs=1))
    assert "Not worked out yet." in press(table)
    assert table.scene.progress == 0
    press(table, "back")
    assert table.host.requests == ["leave"]


def test_a_snare_that_nobody_chose_is_not_called_a_bluff():
    assert "No bluff paid" in says(reviewing(analysed(ambushed())), "3")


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
    assert (answer["lessons"], "Better: “Reveal the Lord”. Then your Lord" in answer["moves"][0]["reason"]) == (
        [1],
        True,
    )
    assert review(capsys, path, "--json", "--seed", 4)[1:] == (out, "")
    shutil.rmtree(cache_folder())
    assert review(capsys, path, "--json", "--seed", 4)[1] == out


def test_a_game_still_in_play_is_refused_and_one_that_was_stopped_is_not(capsys):
    match = dealt("oriflamme")
    status, out, err = review(capsys, saved(match), "--json")
    assert (status, out, "still being played" in err) == (2, "", True)
    seats.stop(match)
    assert json.loads(review(capsys, saved(match), "--json")[1])["moves"] == []


@synchronous
async def test_a_mistake_is_tried_again_then_played_on_in_a_copy_that_leads_back():
    path = saved(last_round(piece("lord", 0, 4), piece("heir", 0), moves=["wait", "reveal"], influence=(10, 14)))
    before = path.read_bytes()
    save = Save.open(path, GAMES)
    async with visit(Resume(save)) as visitor:
        assert "Review" in await visitor.press("a")
        while visitor.app.screen.table.scene.progress is not None:
            await visitor.pilot.pause(0.05)
        await visitor.press("enter")
        await visitor.click("Try again")
        assert "that is the best move found" in await visitor.click("Reveal")
        assert "(copy)" in await visitor.press("3", "enter")
        record = visitor.match.record
        assert record.players == [Player("Léa"), Player("Tom", "normal")]
        assert (record.moves, record.notes.practice) == (["reveal"], True)
        assert "Léa wins" in await visitor.click("Reveal")
        assert "Léa tries again" in await visitor.click("Back to the review")
        await visitor.press("escape", "escape", "escape")
        assert visitor.match is save.match
    async with visit(SavedGames()) as visitor:
        assert "finished (copy)" in visitor.text
    assert path.read_bytes() == before


def test_a_hint_points_at_a_move_with_its_reason_and_the_table_is_told_once():
    match = last_round(piece("lord", 0, 4), moves=[])
    match.record.players[1] = Player("Gaston", "easy")
    table = seated(match)
    assert (
        "“Reveal the Lord” is best: your Lord earns 5 Influence. "
        "With “Wait with the Lord”, the game ends with 5 points wasted"
    ) in says(table, "left", "hint", "hint")
    assert (table.cursor.key, match.record.moves) == ("reveal", [])
    assert says(table, "journal").count("Léa took a hint.") == 1


def test_with_several_people_a_hint_needs_the_set_ups_leave_and_a_private_screen():
    match = last_round(piece("lord", 0, 4), moves=[])
    press(seated(match), "peek", "confirm", "lift", "hint")
    match.record.notes.hints_allowed = True
    table = seated(match)
    assert "peek first" in says(table, "hint")
    assert match.record.notes.hints == []
    assert "is best" in says(table, "peek", "confirm", "lift", "hint")
    assert "is best" not in says(table, "hide")
    assert "Léa took a hint." in says(table, "journal")


def test_a_game_stopped_before_any_decision_has_a_summary_and_nothing_to_tour():
    match = dealt("oriflamme")
    seats.stop(match)
    table = reviewing(analysed(match))
    assert "with no sharp turn" in says(table)
    assert "The game ends here." in says(table, "confirm", "right", "down")


def test_the_lessons_open_before_the_rest_is_worked_out():
    match = last_round(piece("lord", 0, 4), piece("heir", 1), moves=["wait", "reveal"])
    match.record.players[1] = Player("Gaston", "easy")
    analysis = Analysis(match, GAMES["oriflamme"], jobs=1)
    next(None for _ in analysis.steps() if analysis.has_lessons)
    table = reviewing(analysis)
    assert (0 < table.scene.progress < 1, "Working through the game" in says(table)) == (True, True)
    assert "Léa's lesson 1 of 1" in says(table, "confirm")


@pytest.mark.parametrize(
    ("move", "answer"),
    [("reveal", "That is the move that was played."), ("wait", "Worse: it wins 0% of the time, against 100%.")],
)
def test_a_new_move_is_answered_at_once_against_the_one_played(move, answer):
    table = reviewing(analysed(last_round(piece("lord", 0, 4), moves=["reveal"])))
    for key in ("tour:decisions", "review:again", move):
        take(table, key)
    assert answer in says(table)
    assert "Decision 1 of 1" in says(table, "confirm")


def test_a_mark_on_an_end_of_the_line_replaces_its_plus():
    analysis = snared("place decree left", "place ambush right", "wait", "target 3")
    analysis.grades[0] = Comparison("place decree right", "place decree left", (0.6, 0.4), measure="chance")
    table = reviewing(analysis)
    take(table, "tour:decisions")
    canvas = table.paint(80, 24)
    ends = [canvas.spots[gap_key(gap)] for gap in (0, 1)]
    drawn = [[cell for row in canvas.cells[y : y + h] for cell in row[x : x + w]] for x, y, w, h in ends]
    assert [[cell for cell in cells if cell in "×+"] for cells in drawn] == [["×"], ["+"]]


def test_no_name_on_the_chart_covers_a_turning_point():
    table = reviewing(analysed(ambushed()))
    scene = replace(table.scene, chart=replace(table.scene.chart, chances=[[0.92, 0.08]] * 78, marks=[2]))
    canvas = Canvas(80, 20)
    draw_review(canvas.area, scene, Focus(), None)
    assert ("B Tom" in str(canvas), str(canvas).count("◆")) == (True, 2)
