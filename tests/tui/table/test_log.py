"""What no player may miss stays in sight, even at 80×24 and with nothing narrated."""

import re

import pytest

from drapeau.events import TreasureMoved, TurnBegan
from tests.drapeau.table import SETUP, position
from tests.tui.evenings import moments
from tests.tui.tables import NAMES, as_played, dealt, press, prose, says, seated, started
from tui.drawing.text import wrap
from tui.games.drapeau.text.lookups import card_name, part_name
from tui.games.registry import GAMES
from tui.match import seats

SHIPS = ("one four | gold-1", "two three | jade-1 jade-2", "one two | ruby-1")
DUEL = ("duel 1", "commit four", "commit two", "claim higher", "call false")


def after(*moves):
    table = seated(started("drapeau", position(*SHIPS), setup=SETUP))
    press(table, "lift", "confirm")
    for move in moves:
        table.play(GAMES["drapeau"].rules().parse(move))
    return table


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (DUEL, r"Léa .*duel.* Tom"),
        (("board 1", "flee", "jettison jade-1"), r"Léa.* boards Tom.* fle"),
        (("board 1", "fight", "abstain", "ready", "ready", "loot nothing"), r"Léa.* boards Tom.* wins"),
    ],
)
def test_the_curtain_after_a_fight_says_who_fought_whom_and_how_it_ended(moves, ending):
    table = after(*moves)
    table.viewer.conceal()
    table.show()
    assert table.viewer.stage == "curtain"
    assert re.search(ending, says(table))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_curtain_and_the_screen_behind_it_tell_every_turn_since_the_player_last_looked(language):
    told = 0
    games = (seated(dealt("drapeau", NAMES[:4], seed, as_played("drapeau")), language=language) for seed in (1, 2))
    for table in (each for game in games for each in moments(game, 1)):
        scene = table.scene
        if table.viewer.stage in ("curtain", "deciding") and scene.perspective.table.step == "draw":
            lines = scene.journal.recap(0)[::-1][: len(scene.journal.recap(scene.fresh))]
            turns = [each for each in scene.perspective.events[scene.fresh :] if isinstance(each, TurnBegan)]
            assert len(lines) >= len(turns) - 1
            if sum(len(wrap(line.text, 76)) for line in lines) <= 4:
                told += len(lines)
                assert all(prose(line.text) in says(table).replace("▲ ", "") for line in lines), press(table)
    assert told > 50


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_private_screen_shows_or_names_the_card_of_the_latest_news(language):
    told = 0
    for table in moments(seated(dealt("drapeau", NAMES[:4], 1, as_played("drapeau")), language=language), 1):
        scene = table.scene
        news = [entry.event for entry in scene.journal.oldest_first(scene.fresh) if entry.news]
        if news and (card := getattr(news[-1], "card", None)) and table.viewer.stage != "over":
            told += 1
            name = part_name if isinstance(news[-1], TreasureMoved) else card_name
            is_on_show = any(key.endswith(card) for key in table.paint(80, 24).spots)
            assert is_on_show or prose(name(scene.perspective, card)) in says(table), press(table)
    assert told > 20


def test_the_recap_keeps_the_names_of_those_who_sat_there_and_tells_of_the_change():
    table = after(*DUEL)
    seats.rename(table.viewer.match, 0, "Ugo")
    table.viewer.table.reset()
    table.show()
    first, *_, note = table.scene.journal.recap(0)
    assert ("Léa" in first.text, "Ugo" in first.text, "Ugo" in note.text) == (True, False, True)


def test_a_recap_too_long_for_its_rows_keeps_what_befell_the_reader_and_says_that_there_is_more():
    cut = 0
    for table in moments(seated(dealt("oriflamme", NAMES[:5], 3)), 3):
        scene, presenter = table.scene, table.controller.presenter
        if table.viewer.stage == "curtain":
            lines = scene.journal.recap(presenter.last_turn(scene.perspective, scene.curtain))
            name, screen = NAMES[scene.curtain], says(table)
            own = [line.text for line in lines if line.weight == "grand" and name in line.text]
            if len(lines) > 6 and 0 < len(own) < 3:
                cut += 1
                assert all(prose(text) in screen for text in [*own, lines[-1].text, "▲"]), press(table)
            assert len(lines) > 3 or "▲" not in screen
    assert cut >= 3
