"""`etendard simulate`, as a user runs it."""

import doctest
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tui.cli import main

COMMAND = [sys.executable, "-c", "from tui.cli import main; main()"]


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def run(capsys):
    def run(line, *more):
        with pytest.raises(SystemExit) as end:
            main([*line.split(), *more, *([] if "--lang" in line else ["--lang", "en"])])
        return end.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("game", ["oriflamme", "drapeau"])
def test_json_goes_to_standard_output_and_is_the_same_for_any_number_of_jobs(run, game):
    line = f"simulate {game} --players bot:easy,Random,random --games 9 --seed 3 --json"
    (status, alone, progress), (_, shared, _) = run(line, "--jobs", "1"), run(line, "--jobs", "2")
    report = json.loads(alone)
    assert (status, report["games"], sum(report["wins"]) + report["unfinished"]) == (0, 9, pytest.approx(9))
    assert min(report["moves"], report["seconds"]) > 0
    assert report | {"seconds": 0} == json.loads(shared) | {"seconds": 0}
    assert "9/9" in progress


def test_the_manuals_example_is_what_the_command_prints(run):
    page = (Path(__file__).parents[3] / "docs" / "simulation.md").read_text(encoding="utf-8")
    command, shown = re.search(r"```console\n\$ etendard (.*?)\n(.*?)```", page, re.DOTALL).groups()
    status, out, _ = run(command, "--jobs", "1")
    assert status == 0
    assert doctest.OutputChecker().check_output(shown.replace("…", "..."), out, doctest.ELLIPSIS), out


def test_the_seed_that_is_printed_gives_the_same_games_again(run):
    line = "simulate oriflamme --players random,random --games 5 --json --jobs 1"
    report = json.loads(run(line)[1])
    assert json.loads(run(line, "--seed", str(report["seed"]))[1])["tables"] == report["tables"]


@pytest.mark.parametrize(("game", "jobs"), [("oriflamme --rule decree_may_stack", 1), ("drapeau", 2)])
def test_the_records_replay_to_the_wins_of_the_report(run, tmp_path, game, jobs):
    folder = tmp_path / "new" / "games"
    line = f"simulate {game} --players easy,normal,random --games 10 --seed 7 --json --jobs {jobs} --records"
    report = json.loads(run(line, str(folder))[1])
    files = sorted(folder.iterdir())
    assert [file.name for file in files] == [f"{game.split()[0]}-7-{number:02}.json" for number in range(1, 11)]
    records = [json.loads(file.read_text(encoding="utf-8")) for file in files]
    status, answers, _ = run("replay --json", *map(str, files))
    wins = dict.fromkeys(["easy", "normal", "random"], 0)
    for record, answer in zip(records, map(json.loads, answers.splitlines()), strict=True):
        for seat in answer["winners"]:
            wins[record["players"][seat]["bot"]] += 1 / len(answer["winners"])
    assert (status, list(wins.values())) == (0, pytest.approx(report["wins"]))
    assert sum(len(record["moves"]) for record in records) == report["moves"]


def test_records_never_overwrite_a_file(run, tmp_path):
    mine = tmp_path / "oriflamme-1-1.json"
    mine.write_text("mine")
    line = "simulate oriflamme --players easy,easy --games 1 --seed 1 --records"
    assert (run(line, str(tmp_path))[0], mine.read_text()) == (0, "mine")
    assert (tmp_path / "oriflamme-1-1-2.json").exists()
    status, _, complaint = run(line, str(mine))
    assert (status, "a folder is needed" in complaint) == (2, True)


def test_a_house_rule_reaches_the_games(run):
    line = "simulate oriflamme --players random,random --games 30 --seed 1 --json --jobs 1"
    assert json.loads(run(line)[1])["tables"] != json.loads(run(line, "--rule", "lord_counts_covered")[1])["tables"]


def test_the_report_follows_the_deck_and_its_names_stay_text(run, tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text(run("deck export")[1].replace('"Blackbeard"', '"[red]Kidd[/]"'), encoding="utf-8")
    status, page, _ = run("simulate drapeau --players easy,easy --games 2 --jobs 1 --deck", str(deck))
    assert (status, "[red]Kidd[/]" in page, "Blackbeard" in page) == (0, True, False)


def test_a_row_is_marked_exactly_when_its_interval_leaves_out_the_reference(run):
    line = "simulate oriflamme --players easy,random,random --games 60 --seed 1 --jobs 1"
    marks = []
    for table in json.loads(run(line, "--json")[1])["tables"].values():
        for row in table["rows"]:
            outside = table["reference"] is not None and not row["low"] <= table["reference"] <= row["high"]
            assert (row["mark"] is not None) == outside
            marks.append(row["mark"])
    tables = run(line)[1].rpartition("\n\n")[0]
    assert (tables.count("▲"), tables.count("▼")) == (marks.count("high"), marks.count("low"))
    assert set(marks) == {"high", "low", None}


@pytest.mark.parametrize("game", ["oriflamme", "drapeau"])
@pytest.mark.parametrize(("language", "title"), [("en", "Win rate by order"), ("fr", "Taux de victoire selon")])
def test_the_report_fits_80_columns_in_both_languages_and_in_ascii(run, game, language, title):
    status, page, progress = run(f"simulate {game} --players easy,easy --games 6 --jobs 1 --ascii --lang {language}")
    assert (status, title in page, "####" in page, (page + progress).isascii()) == (0, True, True, True)
    assert max(map(len, page.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("oriflamme --players easy,expert --games 1", "expert"),
        ("oriflamme --players easy,bot: --games 1", "bot:"),
        ("oriflamme --players easy,easy:hard --games 1", "easy:hard"),
        ("oriflamme --players easy,,easy --games 1", "--players"),
        ("oriflamme --players easy --games 1", "2 to 5"),
        ("drapeau --players " + ",".join(["easy"] * 7) + " --games 1", "2 to 6"),
        ("oriflamme --players easy,easy --games 0", "--games"),
        ("oriflamme --players easy,easy --games many", "many"),
        ("oriflamme --players easy,easy --games 1 --jobs 0", "--jobs"),
        ("oriflamme --players easy,easy", "--games"),
        ("oriflamme --players easy,easy --games 1 --rule cheat", "cheat"),
        ("drapeau --players easy,easy --games 1 --deck nowhere.toml", "nowhere.toml"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(run, arguments, named):
    status, page, complaint = run(f"simulate {arguments}")
    assert (status, page, complaint.count("\n")) == (2, "", 1)
    assert named in complaint


@pytest.fixture
def endless():
    """Starts a long simulation in a process group of its own, and returns once it has played a game."""
    started = []

    def start(jobs):
        arguments = f"simulate oriflamme --players random,random --games 100000000 --jobs {jobs} --json".split()
        process = subprocess.Popen(
            [*COMMAND, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1", "TERM": "xterm"},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        shown = b""
        while not re.search(rb"[1-9][0-9]*/100000000", shown):
            shown += process.stderr.read1() or pytest.fail(shown.decode())
        return process

    yield start
    for process in started:
        process.kill()


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_games_played_so_far_and_leaves_no_process(endless, jobs):
    process = endless(jobs)
    os.killpg(process.pid, signal.SIGINT)
    page, progress = process.communicate(timeout=60)
    report = json.loads(page)
    assert (process.returncode, b"Traceback" in progress) == (130, False)
    assert 0 < report["games"] == sum(report["wins"]) < report["asked"]


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_the_workers_leave_even_when_the_command_is_killed_outright(endless):
    process = endless(2)
    process.kill()
    # The workers share these two pipes, which therefore end only once every one of them has gone.
    assert b"Traceback" not in process.communicate(timeout=60)[1]
