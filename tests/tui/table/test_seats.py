"""People leave, arrive and give up. None of it is a quiet way to see a hand."""

import json
from itertools import islice

import pytest

from tests.tui.evenings import moments
from tests.tui.tables import OpenTable, Room, advance, dealt, press, says, seated
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Series
from tui.match.record_files import parse_record, record_text, status_of
from tui.match.settings import Settings
from tui.table.ending import Aftermath
from tui.table.replay import ReplayController
from tui.text.problems import Problem

each_game = pytest.mark.parametrize("game", GAMES)
GASTON = Player("Gaston", "easy")


def begun(game, players=("Léa", "Tom", "Zoé"), moves=12):
    return advance(dealt(game, players), lambda match: len(match.record.moves) >= moves)


def reopened(match):
    return Match(match.game, parse_record(record_text(match), GAMES))


def shown(table):
    return sorted(table.scene.perspective.views)


def pick(table, *keys):
    for key in keys:
        table.cursor.point(key)
        assert table.cursor.key == key
        screen = says(table, "confirm")
    return screen


def give_up(table, who):
    press(table, "back")
    return pick(table, "menu:give-up", who, "sure:yes")


@each_game
def test_a_bot_takes_a_seat_and_the_record_keeps_who_decided_what(game):
    match = begun(game)
    seats.hand_to_bot(match, 1, "easy")
    *_, table = moments(seated(reopened(match)), 1)
    match = reopened(table.viewer.match)
    assert match.record.players == [Player("Léa"), GASTON, Player("Zoé")]
    room = Room(Settings())
    replay = OpenTable(ReplayController(match, GAMES[game].presenter(), room, room), game, room)
    assert "Tom" in press(replay)
    assert "Gaston" not in press(replay)
    press(replay, "end")
    entries = [entry.told.text for entry in replay.scene.journal.oldest_first()]
    at = entries.index("Tom leaves. Gaston, a bot (easy), takes the seat.")
    assert ("Tom" in " ".join(entries[:at]), "Gaston" in " ".join(entries[:at])) == (True, False)
    assert ("Tom" in " ".join(entries[at + 1 :]), "Gaston" in " ".join(entries[at + 1 :])) == (False, True)


@each_game
@pytest.mark.parametrize(
    "others", [["Léa", "Tom"], ["Léa", Player("A", "easy")], [Player("A", "easy"), Player("B", "easy")]]
)
def test_a_newcomer_starts_behind_the_curtain_however_many_people_there_were(game, others):
    match = begun(game, [*others, GASTON])
    seats.give_to_person(match, 2, "Mia")
    assert json.loads(record_text(match))["players"][2] == {"name": "Mia"}
    table = seated(reopened(match))
    assert (table.scene.curtain, shown(table)) == (2, [])
    press(table, "back", "back", "confirm", "undo")
    assert (table.scene.curtain, shown(table)) == (2, [])
    press(table, "lift")
    assert shown(table) == [2]
    assert table.scene.perspective.shared == (len(match.humans) > 1)


@each_game
def test_the_last_person_left_lifts_one_last_curtain_even_after_quitting(game):
    match = begun(game, ["Léa", "Tom", GASTON])
    seats.hand_to_bot(match, 0, "easy")
    table = seated(reopened(match))
    assert "the last curtain" in says(table)
    assert shown(table) == []
    press(table, "lift")
    table = seated(reopened(table.viewer.match))
    assert {(each.scene.curtain, *shown(each)) for each in moments(table, 1) if each.viewer.stage != "over"} == {
        (None, 1)
    }


def test_a_name_that_has_held_another_seat_is_refused_and_renaming_does_not_free_it():
    match = begun("oriflamme", ["Léa", "Tom", GASTON])
    seats.rename(match, 1, "Thomas")
    seats.hand_to_bot(match, 1, "easy")
    record = reopened(match).record
    for name in ("tom", "THOMAS", " Léa"):
        with pytest.raises(Problem):
            seats.check_seat_name(record, 2, name)
    assert seats.check_seat_name(record, 1, "Tom") == "Tom"


def test_nobody_takes_back_a_decision_made_before_the_seat_changed_hands():
    match = begun("oriflamme", ["Léa", GASTON, "Zoé"], moves=2)
    seats.give_to_person(match, 1, "Mia")
    table = seated(match)
    press(table, "undo")
    assert "a seat has changed hands" in table.dialogue.notice


@each_game
def test_resigning_asks_first_then_hides_the_hand_and_a_bot_plays_on(game):
    table = seated(dealt(game))
    press(table, "lift", "back")
    pick(table, "menu:give-up")
    assert shown(table) == []
    pick(table, "resign:0")
    press(table, "confirm")
    assert table.viewer.match.humans == [0, 1, 2]
    assert "Léa resigns." in give_up(table, "resign:0")
    assert (table.viewer.stage, shown(table)) == ("waiting", [])
    assert not status_of(table.viewer.match).given_up
    assert seats.next_players(table.viewer.match.record)[0] == Player("Léa")


@each_game
def test_with_no_person_left_the_game_is_given_up_and_the_bots_can_finish_at_once(game):
    table = seated(dealt(game, ["Léa", GASTON]), pace="normal")
    assert "finish at once" in give_up(table, "resign:0")
    assert (status_of(table.viewer.match).given_up, shown(table)) == (True, [])
    press(table, "end")
    assert {each.viewer.stage for each in moments(table, 1)} == {"waiting", "over"}


@each_game
def test_a_stopped_game_shows_the_standing_and_stays_stopped(game):
    match = begun(game)
    before = match.game.position(match.state)
    assert "Stopped, with no winner." in give_up(seated(match), "stop")
    again = reopened(match)
    assert (status_of(again).given_up, again.game.position(again.state), again.to_act) == (True, before, match.to_act)
    assert "Stopped, with no winner." in says(seated(again), "confirm")


def test_a_seat_counts_for_whoever_made_most_of_its_decisions_under_their_latest_name():
    def main_player_if_tom_leaves_after(moves):
        match = begun("oriflamme", moves=moves)
        seats.rename(match, 1, "Thomas")
        seats.hand_to_bot(match, 1, "easy")
        return seats.main_player(reopened(advance(match, lambda match: False)), 1)

    length = len(begun("oriflamme", moves=1000).record.moves)
    assert (main_player_if_tom_leaves_after(3), main_player_if_tom_leaves_after(length - 3)) == (
        GASTON,
        Player("Thomas"),
    )


def test_each_way_on_from_the_results_has_a_key():
    table = seated(begun("oriflamme", moves=1000))
    table.host.aftermath = Aftermath(other_game="drapeau")
    table.show()
    assert "r rematch  a review  v replay  g Drapeau Noir" in press(
        table, "rematch", "review", "view", "other", "leave"
    )
    assert table.host.requests == ["rematch", "review", "replay", "other_game", "leave"]


@pytest.mark.parametrize(
    ("before", "said"), [(0, "Match, first to 2 wins: {} (1)"), (1, "{0} wins the match! {0} (2)")]
)
def test_the_results_give_the_score_of_a_match(before, said):
    match = begun("oriflamme", moves=1000)
    [winner] = match.game.winners(match.state)
    match.record.notes.series = Series(2, ["oriflamme"], [before * (seat == winner) for seat in range(3)])
    assert said.format(match.record.players[winner].name) in says(seated(reopened(match)))
    assert status_of(match).series_goes_on == (before == 0)


@each_game
def test_a_digit_of_the_pause_menu_means_the_same_all_through_a_game(game):
    meanings = set()
    for table in islice(moments(seated(dealt(game, ["Léa", "Tom", GASTON])), 1), 120):
        meanings |= {(digit, choice.key) for digit, choice in enumerate(table.scene.menu, 1)}
    assert len(meanings) == len(dict(meanings)) > 8
