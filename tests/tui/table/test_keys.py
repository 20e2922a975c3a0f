"""Keys on any keyboard, the cursor, and presses that were not meant."""

import pytest

from tests.tui.tables import advance, dealt, press, seated
from tui.drawing.keys import key_name
from tui.menus.debounce import Debounce


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("hide", ["h", "H", "shift+h", "caps_lock+h", "р", "Р", "η", "Η", "י", "ا", "ㅗ", "้", "ｈ"]),
        ("overview", ["s", "ы", "і", "σ"]),
        ("2", ["2", "é", "É", "shift+é", "２", "٢", "२"]),
        ("9", ["ç", "Ç"]),
        (None, ["ctrl+h", "alt+р", "x", "left_shift", "0", "plus"]),
    ],
)
def test_a_key_is_known_whatever_the_layout_or_the_case(name, keys):
    assert [key_name(key) for key in keys] == [name] * len(keys)


@pytest.mark.parametrize("delay", [0.25, 0.5, 0.66])
@pytest.mark.parametrize("repeat", [0.02, 0.11, 0.18, 0.3])
def test_a_held_enter_counts_once_and_again_after_it_is_let_go(delay, repeat):
    debounce, counted = Debounce(), []
    for time in [0, *(delay + number * repeat for number in range(int(5 / repeat))), 7]:
        if debounce.lets_confirm(time):
            counted.append(time)
            debounce.arm(time)
    assert counted == [0, 7]


def deciding():
    return seated(advance(dealt("oriflamme"), lambda match: not match.game.is_private(match.state)))


def test_a_peek_keeps_the_choice_both_ways():
    table = deciding()
    press(table, "right", "peek", "confirm", "lift")
    assert (table.cursor.key, bool(table.scene.perspective.views)) == ("reveal", True)
    press(table, "left", "back")
    assert (table.cursor.key, bool(table.scene.perspective.views)) == ("wait", False)


def test_the_next_decision_starts_afresh():
    table = deciding()
    press(table, "right", "left", "confirm", "right", "undo", "confirm")
    assert table.cursor.key == "wait"


def test_the_cursor_stops_at_the_ends():
    table = deciding()
    press(table, "left")
    assert table.cursor.key == "wait"
    press(table, "right", "right")
    assert table.cursor.key == "reveal"


def test_home_and_end_go_to_the_ends_of_the_hand():
    table = seated(dealt("oriflamme"))
    press(table, "lift", "end")
    hand = table.scene.perspective.view.hand
    assert table.cursor.key == f"hand:{hand[-1]}"
    press(table, "home")
    assert table.cursor.key == f"hand:{hand[0]}"


@pytest.mark.parametrize("game", ["oriflamme", "drapeau"])
def test_a_stray_enter_does_nothing_at_the_results(game):
    table = seated(advance(dealt(game), lambda match: False))
    assert press(table) == press(table, "confirm", "confirm")
    assert table.host.requests == []
    press(table, "right", "confirm")
    assert table.host.requests == ["rematch"]


def test_either_end_of_the_journal_words_only_what_it_shows(monkeypatch):
    match = advance(dealt("drapeau"), lambda match: False)
    table, told = seated(match), []
    tell = table.controller.presenter.tell
    monkeypatch.setattr(table.controller.presenter, "tell", lambda *args: told.append(args) or tell(*args))
    last = press(table, "journal")
    told.clear()
    assert "Turn 1: Léa" in press(table, "home")
    assert press(table, "down", "end") == last
    assert len(told) < 100 < len(match.events)
