"""Undo at the table."""

from tests.drapeau.table import SETUP, position
from tests.tui.tables import dealt, press, prose, seated, started


def boarding():
    """Léa has drawn, and boarded Tom."""
    table = seated(started("drapeau", position("one | gold-1", "two || dig", "three"), setup=SETUP))
    press(table, "lift", "confirm", "4", "confirm", "confirm", "1", "confirm")
    return table


def test_a_placement_is_taken_back_with_the_tables_agreement_and_returns_behind_the_curtain():
    table = seated(dealt("oriflamme"))
    assert "The whole table must agree" in press(table, "lift", "confirm", "confirm", "undo")
    assert "Pass the device to Tom" in press(table, "2", "confirm")
    screen = press(table, "undo", "confirm")
    assert "Pass the device to Léa" in screen
    assert "Léa's decision was taken back." in screen
    assert table.viewer.match.record.moves == []


def test_undo_on_a_private_screen_never_asks_the_table_in_front_of_the_hand():
    table = seated(dealt("oriflamme"))
    assert "must agree" in press(table, "lift", "confirm", "confirm", "lift", "undo")
    assert not table.scene.perspective.views


def test_undo_goes_back_through_the_rally_and_stops_at_the_draw_with_the_reason():
    table = boarding()
    assert "Zoé, do you join" in press(table, "lift", "3", "confirm", "undo", "confirm")
    assert "Pass the device to Léa" in press(table, "undo", "confirm")
    assert "a card was drawn" in prose(press(table, "undo"))
    assert table.viewer.match.state.step == "act"
