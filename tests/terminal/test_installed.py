"""From another folder and in French, the command finds its stylesheet, catalogues, deck, lessons and bots' weights."""

import pytest

from tests.terminal.phones import PHONES, TableTerminal
from tests.tui.phones.room import Handset
from tui.games.registry import GAMES
from tui.text.catalogue import Words

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize("game", GAMES)
def test_some_moves_of_each_game(run, tmp_path, game):
    terminal = run("play", game, "--players", "Léa,bot:hard,bot", "--lang", "fr", "--pace", "instant", "--seed", "1")
    terminal.wait_for("Léa, ")
    terminal.confirm()
    terminal.wait_for(Words("fr")("drapeau-ask-act", name="Léa") if game == "drapeau" else "pour ouvrir la File")
    terminal.send(*"5" * (game == "drapeau"))
    terminal.confirm()
    terminal.wait_for("Gaston p")


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_opens(run, game):
    terminal = run("tutorial", game, "--lang", "fr")
    terminal.wait_for("Échap retour")
    terminal.confirm()
    terminal.wait_for("Léa")


def test_a_phone_gets_its_page_with_its_script_and_its_stylesheet(tmp_path):
    with TableTerminal(tmp_path, "play", "drapeau", "--players", "Léa,Tom", *PHONES) as terminal:
        lea = Handset(terminal.address, "fr")
        lea.join(terminal.address, "Léa")
        terminal.go_on()
        assert "À vous, Léa" in lea.get().text
        assert [lea.get(path).status for path in ("/phone.css", "/phone.js")] == [200, 200]
