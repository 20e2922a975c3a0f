"""Whole games and single decisions, by their text alone."""

import json
import re
import time
from types import SimpleNamespace
from unicodedata import category
from unittest.mock import patch

import pytest

from tests.tui.lines.listener import PAIR, TO_RESOLUTION, Sitting, at_random, choices
from tests.tui.match.samples import as_object, dealt, played, write
from tui.analysis.review import Analysis
from tui.games.registry import GAMES
from tui.lines.answers import LETTERS
from tui.match.record_files import read_match
from tui.match.settings import cache_folder
from tui.table.game import GameController
from tui.table.prompts import Play
from tui.table.table import DEADLINES
from tui.text.catalogue import LANGUAGES, Words

ALONE = ("play", "oriflamme", "--players", "Léa,bot:easy,bot:easy", "--seed", 1)


def saved(home):
    (path,) = (home / "saves").glob("*.json")
    return path


def moves(home):
    return json.loads(saved(home).read_text(encoding="utf-8"))["moves"]


def symbols(text):
    return {char for char in text if (category(char)[0] in "SC" or char in "·•#*") and char not in "\n+°"}


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("oriflamme", "Léa,bot:easy,bot:easy", ("--lang", "en")),
        ("oriflamme", "Léa,Tom,Zoé,bot:easy", ("--lang", "fr", "--box", "mixed")),
        ("oriflamme", "Léa,Tom", ("--lang", "en", "--box", "alliance")),
        ("drapeau", "Léa,bot,bot", ("--lang", "fr")),
        ("drapeau", "Léa,Tom,bot", ("--lang", "en")),
    ],
)
def test_a_whole_game_is_played_by_numbers_and_ends_after_the_results(home, game, players, options):
    sitting = Sitting("play", game, "--players", players, "--seed", 3, *options, typist=at_random(1))
    match = read_match(saved(home), GAMES)
    assert (sitting.status, match.is_over, None in sitting.typed) == (0, True, False)
    winner = match.record.players[match.game.winners(match.state)[0]].name
    assert re.search(f"{winner}.* (wins|gagne|remporte)", sitting.said[-1])
    assert symbols(sitting.text) == set()
    assert ("type your name" in sitting.text or "tapez votre nom" in sitting.text) == ("Tom" in players)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.sweep)])
def test_every_command_answers_throughout_a_game_and_plays_nothing(home, game, language):
    asked = [
        "table",
        "score",
        "card",
        "slot 1",
        "ship Léa",
        "journal",
        "memory",
        "preview",
        "preview 1",
        "main",
        "help",
    ]
    player, waiting = at_random(2, 25), []

    def typist(said):
        if not waiting and (line := player(said)) is not None:
            waiting.extend([*asked, line])
        return waiting.pop(0) if waiting else None

    play = ("play", game, "--players", "Léa,bot:easy,bot:easy", "--seed", 2, "--lang", language)
    curious = Sitting(*play, typist=typist)
    with_questions = moves(home)
    saved(home).unlink()
    Sitting(*play, typist=at_random(2, 25))
    assert (curious.status, with_questions) == (0, moves(home))
    assert all(curious.said)
    assert symbols(curious.text) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_played_again_in_notation(home, game):
    """With one seed, the bots and chance do the same again."""
    play = ("play", game, "--players", "Léa,bot:easy", "--seed", 5)
    with patch.object(GameController, "handle", autospec=True, side_effect=GameController.handle) as handle:
        Sitting(*play, typist=at_random(4, 40))
    own = [str(call.args[1].move) for call in handle.call_args_list if isinstance(call.args[1], Play)]
    match = read_match(saved(home), GAMES)
    saved(home).unlink()
    Sitting(*play, typist=own)
    assert len(own) > 10
    assert moves(home) == match.record.moves


@pytest.mark.parametrize(
    "lines",
    [
        ["3", "1"], ["3.", " 1 "], ["３", "1)"], ["HEIR", "left"], ["heir left"], ["Place my Heir at the left end"],
        ["place  heir LEFT"], ["spy", "back", "heir", "left end"], ["\ufeff3\r", "1\r"],
    ],
)  # fmt: skip
def test_a_move_is_a_number_words_or_notation(home, lines):
    Sitting(*ALONE, typist=lines)
    assert moves(home)[0] == "place heir left"


def test_french_words_need_no_accents(home):
    Sitting(*ALONE, "--lang", "fr", typist=["poser l'heritier a gauche"])
    assert moves(home)[0] == "place heir left"


@pytest.mark.parametrize(
    "line", ["", "0", "3", "-1", "1.5", "1 2", "the", "wait reveal", "don't wait", "place spy left", "\x1b[A", "9" * 50]
)
def test_anything_else_lists_the_choices_and_plays_nothing(home, line):
    sitting = Sitting(*PAIR, typist=[*TO_RESOLUTION, line])
    assert sitting.after(line).startswith("Not understood.")
    assert choices(sitting.after(line)) == ["Wait", "Reveal"]
    assert len(moves(home)) == 2


def test_a_preview_is_asked_for_by_name_or_with_a_question_mark(home):
    sitting = Sitting(*ALONE, typist=["preview 2", "2?", "spy?", "aperçu spy"])
    assert {said.partition(":")[0] for said in sitting.said[1:-1]} == {"Spy"}
    assert moves(home) == []


def test_a_greyed_choice_has_no_number_and_says_why():
    sitting = Sitting("play", "drapeau", "--players", "Léa,bot", "--seed", 1, typist=["island"])
    assert "Search the island" not in choices(sitting.said[0])
    assert sitting.after("island") == Words()("drapeau-why-island-empty") + "\n"


def test_each_command_has_its_own_names_and_letters():
    names = {
        command: {*letters, *(name.strip() for code in LANGUAGES for name in Words(code)(key).split(","))}
        for command, letters in LETTERS.items()
        for key in [f"lines-command-{command}"]
    }
    assert sum(map(len, names.values())) == len(set().union(*names.values()))
    sitting = Sitting(*ALONE, typist=["hand", "main", "h", "H", "card heir", "carte heir", "c Heir"])
    assert len(set(sitting.said[1:5])) == len(set(sitting.said[5:8])) == 1
    assert sitting.said[1].startswith("Hand: Soldier")
    assert sitting.said[5].startswith("Heir: ")


def test_the_cards_in_play_are_read_from_the_pause_menu_or_by_name():
    sitting = Sitting(*ALONE, typist=["card", "card heir", "card dragon", "menu", "Cards"])
    assert sitting.after("card heir") in sitting.after("card")
    assert sitting.after("Cards").startswith(sitting.after("card"))
    assert sitting.after("card dragon").startswith("Type card and one of these names: Archer, ")


def test_undo_is_told_once_and_asks_again(home):
    sitting = Sitting(*PAIR, typist=[*TO_RESOLUTION, "wait", "undo", "1", "wait", "u", "we all agree"])
    assert sitting.text.count("Léa's decision was taken back.") == 2
    assert sitting.text.count("Tom places a card") == 1
    assert sitting.text.count("Léa waits") == 2
    assert len(moves(home)) == 2


def test_the_end_of_input_leaves_the_game_saved_for_either_mode(home):
    sitting = Sitting(*PAIR, typist=TO_RESOLUTION)
    assert (sitting.status, sitting.said[-1]) == (0, "Your game is saved. To go on with it: etendard resume --plain\n")
    assert [path.suffix for path in (home / "saves").glob("[!.]*")] == [".json"]
    resumed = Sitting("resume").text
    assert "Slot 1, Léa: hidden card." in resumed
    assert "wait or reveal?" in resumed


def test_a_bot_moves_at_its_deadline_and_never_sooner(home, monkeypatch):
    slept, now = [], time.monotonic
    monkeypatch.setitem(DEADLINES, "easy", 500)
    monkeypatch.setattr("tui.lines.console.Console.sleep", lambda self, seconds: slept.append(seconds))
    monkeypatch.setattr("tui.table.table.time", SimpleNamespace(monotonic=lambda: now() + sum(slept), sleep=time.sleep))
    Sitting(*ALONE, typist=["heir left"])
    bots = len(moves(home)) - 1
    assert bots >= 2
    assert 400 * bots < sum(slept) < 600 * bots


def test_a_replay_goes_both_ways_and_shows_a_hand_when_asked(home):
    path = write(home / "over.json", as_object(played(moves=500)))
    sitting = Sitting("replay", path, typist=["", "", "previous move", "next round", "view", "2", "end", "hand"])
    assert "move 1 of" in sitting.said[1]
    assert sitting.said[3] == sitting.said[1]
    assert "Round 2 of 6" in sitting.after("next round")
    assert "Set aside" not in "".join(sitting.said[:6])
    assert "Set aside" in sitting.after("2")
    assert "The game is over" in sitting.after("end")


def test_a_finished_game_offers_what_comes_next(home):
    sitting = Sitting(
        "resume", write(home / "over.json", as_object(played(moves=500))), typist=["show cards", "rematch"]
    )
    assert " Influence" in sitting.said[0]
    assert sitting.after("show cards").count("Set aside") == 3
    assert "Pass to Tom." in sitting.after("rematch")


def test_a_review_is_worked_out_then_toured(home, quick_search):
    path = write(home / "over.json", as_object(played(moves=500, seats=2)))
    assert Sitting("review", path, typist=["close"]).said[0].count("Working through") == 1
    list(Analysis(read_match(path, GAMES), GAMES["oriflamme"], jobs=1, cache=cache_folder()).steps())
    sitting = Sitting("review", path, typist=["turning points", "next", "table", "try again", "hand"])
    assert re.search(r"^\w+: (won|lost)", sitting.said[0], re.MULTILINE)
    assert re.search(r"(?s)Turning point 2 of 3, .*\n.* from \d+% to \d+%", sitting.after("next"))
    assert sitting.after("hand").startswith("Hand: ")


def test_a_hint_names_a_move_and_plays_nothing(home, quick_search):
    said = Sitting(*ALONE, typist=["hint"]).after("hint")
    assert re.search(r"^Suggested: [\w ]+, Left end\.\n\Z", said, re.MULTILINE)
    assert moves(home) == []


def test_an_illegal_move_can_be_salvaged_or_refused(home, capsys):
    path = write(home / "bad.json", as_object(dealt()) | {"moves": ["wait"]})
    assert Sitting("resume", path, typist=["leave it"]).status == 2
    assert "move 1" in capsys.readouterr().err
    assert "Pass to Léa." in Sitting("resume", path, typist=["1"]).after("1")


def test_a_fault_of_its_own_names_no_card(monkeypatch):
    monkeypatch.setattr("tui.lines.queries.Queries.score", lambda self: {}["Ambush"])
    sitting = Sitting(*ALONE, typist=["score"])
    assert (sitting.status, "KeyError" in sitting.said[-1], "Ambush" in sitting.said[-1]) == (1, True, False)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_states_its_goal_once(home, game):
    said = Sitting("play", game, "--players", "Léa,bot,bot", "--seed", "1", typist=["1"] * 8).text
    assert said.count("Goal: ") == 1
    assert "Goal: " not in Sitting("resume").text
