"""Help, the global options, and command lines that are wrong."""

import pytest

from tui import __version__
from tui.cli.run import COMMANDS
from tui.games.registry import GAMES
from tui.match.settings import Settings, save_settings


@pytest.mark.parametrize("args", [["--version"], ["play", "--version"], ["--lang", "fr", "--version"]])
def test_version(run, args):
    assert run(*args) == (0, f"etendard {__version__}\n", "")


@pytest.mark.parametrize("command", ["", *COMMANDS, "deck check", "deck export"])
def test_every_help_is_in_the_players_language(run, command):
    english, french = (run(*command.split(), "--help", "--lang", language) for language in ("en", "fr"))
    assert (english.status, french.status) == (0, 0)
    assert english.out.startswith(f"Usage: etendard {command}")
    assert french.out.startswith(f"Utilisation : etendard {command}")
    assert {line for line in english.out.splitlines() if line.endswith(".")}.isdisjoint(french.out.splitlines())


def test_the_help_of_play_names_every_game_and_house_rule(run):
    for language in ("en", "fr"):
        text = run("play", "-h", "--lang", language).out
        assert all(word in text for name, game in GAMES.items() for word in (name, *game.rules().OPTIONS))


def test_the_option_beats_the_setting_which_beats_the_locale(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert run("--help").out.startswith("Utilisation")
    save_settings(Settings(language="en"))
    assert run("--help").out.startswith("Usage")
    assert run("--help", "--lang=FR").out.startswith("Utilisation")


@pytest.mark.parametrize("typed", ["FR", "fr_FR", "fr-CA", "fr_BE.UTF-8@euro", "français", "Francais", "French"])
def test_a_language_may_be_named_in_any_usual_way(run, typed):
    assert run("rules", "--help", "--lang", typed) == run("rules", "--help", "--lang", "fr")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("help", ""),
        ("aide", ""),
        ("/?", ""),
        ("help play", "play"),
        ("Help deck check", "deck check"),
        ("deck help", "deck"),
    ],
)
def test_help_is_a_command_too(run, typed, meant):
    assert run(*typed.split(), "--lang", "fr") == run(*meant.split(), "--help", "--lang", "fr")


def test_ascii_applies_to_messages(run):
    assert run("--help", "--lang", "fr", "--ascii").out.isascii()


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ("dance", "no command “dance”"),
        ("--colour", "no option --colour"),
        ("play oriflamme --player A,B", "Did you mean --players?"),
        ("--lang de", "--lang: “de” is unknown. The choices are: en, fr."),
        ("play oriflamme --pace warp", "--pace: “warp” is unknown"),
        ("--ascii=yes", "--ascii takes no value"),
        ("play oriflamme --seed", "--seed needs a value"),
        ("play oriflamme --seed 1.5", "--seed: “1.5” is not a whole number"),
        ("play", "GAME is missing. The choices are: oriflamme, drapeau."),
        ("play chess", "GAME: “chess” is unknown"),
        ("tutorial chess", "GAME: “chess” is unknown"),
        ("play oriflamme drapeau", "“drapeau” is one too many"),
        ("play oriflamme --rule fast", "--rule: “fast” is unknown. The choices are: lord_counts_covered"),
        ("play drapeau --rule decree_may_stack", "Drapeau Noir has no house rules"),
        ("play oriflamme --deck d.toml", "--deck: Oriflamme has no such option"),
        ("play drapeau --deck d.toml", "d.toml: There is no such file"),
        ("play oriflamme --players Léa", "--players: Oriflamme is for 2 to 5 players, not 1."),
        ("play drapeau --players a,b,c,d,e,f,g", "2 to 6 players, not 7"),
        ("play oriflamme --players Léa,,Tom", "--players: A name cannot be empty."),
        ("play oriflamme --players Léa,LÉA", "Two players are called"),
        ("play oriflamme --players Léa,Hubert-Bonisseur-de-La-Bath", "20 characters at most"),
        ("play oriflamme --players Léa,bot:wise", "“bot:wise” is unknown. The choices are: bot:easy"),
        ("play oriflamme --players Léa,bot=wise", "If it is a person's name, put it in double quotes."),
        ('play oriflamme --players "Smith,J,Tom', 'The quotation mark in “"Smith” is never closed.'),
        ("play oriflamme --players Léa Tom", "“Tom” is one too many. Give the players as one list"),
        ("help dance", "no command “dance”"),
        ("play Drapeau Rouge", "“Rouge” is one too many"),
        ("replay", "FILE is missing"),
        ("replay a.json b.json", "only one file"),
        ("replay a.json", "a.json: There is no such file"),
        ("resume", "no unfinished game"),
        ("resume .", "This is a folder"),
        ("suggest a.json", "--bot is missing. The choices are: easy"),
        ("deck", "COMMAND is missing"),
        ("deck shuffle", "no command “shuffle”"),
        ("\x1b[2J", "no command “[2J”"),
        ("", "needs a terminal"),
        ("play oriflamme --players Léa,Tom", "needs a terminal"),
        ("tutorial", "needs a terminal"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, tmp_path, args, said):
    english, french = run(*args.split()), run("--lang", "fr", *args.split())
    for status, out, err in (english, french):
        assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in english.err
    assert french.err != english.err
    assert list(tmp_path.iterdir()) == []


def test_an_error_is_in_the_language_asked_for_after_it(run):
    assert "n'existe pas" in run("--colour", "play", "--lang", "fr").err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", ["plain,resume", "plain,replay", "plain,review"]),
        ("play d", ["plain,drapeau"]),
        ("play oriflamme --rule d", ["plain,decree_may_stack"]),
        ("play --play", ["plain,--players"]),
        ("--lang f", ["plain,fr"]),
        ("deck ch", ["plain,check"]),
        ("resume sa", ["file,sa"]),
        ("play chess --pace i", ["plain,instant"]),
    ],
)
def test_shell_completion(run, monkeypatch, typed, offered):
    monkeypatch.setenv("_ETENDARD_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"etendard {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert run() == (0, "\n".join(offered) + "\n", "")


def test_completion_describes_options_in_words(run, monkeypatch):
    monkeypatch.setenv("_ETENDARD_COMPLETE", "zsh_complete")
    monkeypatch.setenv("COMP_WORDS", "etendard --vers")
    monkeypatch.setenv("COMP_CWORD", "1")
    assert "Print the version." in run().out
