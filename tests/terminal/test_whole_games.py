"""From the menu to the results by keys alone. A table with no terminal plays along, and each screen must match it."""

import re
from functools import partial

import pytest

from drapeau import events
from tests.tui.evenings import commands_for
from tests.tui.tables import NAMES, advance, as_played, dealt, press, prose, seated
from tui.games.registry import GAMES
from tui.match.match import thought
from tui.match.record_files import read_match
from tui.text.catalogue import Words


def eventful_seed():
    """The seed of a short game with a duel, a boarding with an ally, and a final duel."""
    for seed in range(2000):
        match = advance(
            dealt("drapeau", seed=seed, setup=as_played("drapeau")), lambda match: len(match.record.moves) > 170, seed
        )
        duels = {event.final for event in match.events if isinstance(event, events.DuelEnded)}
        allied = any(isinstance(event, events.Rallied) and event.side for event in match.events)
        if match.to_act is None and duels == {False, True} and allied:
            return seed
    raise AssertionError("no such game")


def next_commands(table, seed):
    viewer = table.viewer
    if viewer.stage == "curtain":
        return ["lift"]
    if viewer.stage != "deciding":
        return ["confirm"]
    return commands_for(table, thought(viewer.match, "easy", seed)())


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "language"), [("oriflamme", "en"), ("drapeau", "fr")])
def test_a_game_from_the_menu_to_the_results(run, tmp_path, game, language):
    seed, words = eventful_seed() if game == "drapeau" else 1, Words(language)
    # The menu takes no seed, so the interpreter is started with its source of seeds fixed.
    (tmp_path / "sitecustomize.py").write_text(f"import random\nrandom.SystemRandom.getrandbits = lambda *_: {seed}\n")
    terminal = run("--lang", language, "--pace", "instant", PYTHONPATH=str(tmp_path))
    terminal.wait_for(words("menu-welcome"))
    terminal.send("home", *["down"] * list(GAMES).index(game), "confirm")
    terminal.wait_for(words("setup-seats"))
    terminal.send(*(key for name in NAMES[:3] for key in (name, "confirm")))
    terminal.confirm()

    table = seated(dealt(game, seed=seed, setup=as_played(game)), seed, language=language)
    while table.viewer.stage != "over":
        terminal.wait_until(lambda: terminal.text == press(table), press(table))
        for command in next_commands(table, seed):
            press(table, command)
            {"lift": terminal.lift, "confirm": terminal.confirm}.get(command, partial(terminal.send, command))()

    match = table.viewer.match
    terminal.wait_for(words("table-end-rematch"))
    # The real table also has ratings to show, so its picture is smaller.
    scores = [line for line in press(table).splitlines() if re.match(r"\W*[A-C] \w+ .*\d", line)]
    assert len(scores) == 3
    terminal.wait_until(lambda: set(scores) <= set(terminal.text.splitlines()), press(table))
    assert table.controller.presenter.verdict(table.scene.perspective)[0] in prose(terminal.text)
    (saved,) = (tmp_path / "saves").glob("*.json")
    assert read_match(saved, GAMES).record.moves == match.record.moves
    terminal.send("quit")
    assert terminal.wait_for_exit() == 0
