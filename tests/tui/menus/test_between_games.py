"""From the results of one game to the next: what they say, matches, and a table that changes."""

import pytest

from drapeau.decks import builtin_tables
from oriflamme.boxes import BOXES
from tests.tui.match.seasons import TRIO, finished, game_until, order_of, saved
from tests.tui.menus.guest import Guest
from tests.tui.phones.room import Room
from tests.tui.phones.test_seats import hand_on
from tests.tui.tables import dealt
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.players import Player
from tui.match.record import Series
from tui.match.saves import Save, list_saves
from tui.match.settings import saves_folder
from tui.menus.context import OpenSave, Play, Resume
from tui.table.prompts import Request
from tui.text.problems import Problem


def at(match, wins=None, games=None):
    """A guest at a game, of a match to 3 if it has `wins`."""
    match.record.notes.series = wins and Series(3, games or [match.game.NAME], wins)
    return Guest(Resume(Save.create(match, saves_folder())))


def open_matches():
    return sum(
        each.can_continue and "series" in each.path.read_text("utf-8") for each in list_saves(saves_folder(), GAMES)
    )


def score(guest):
    return dict(
        zip((each.name for each in guest.match.record.players), guest.match.record.notes.series.wins, strict=True)
    )


def test_the_results_say_who_takes_a_stand_ins_win_and_their_title_has_the_new_score():
    first, second, _ = order_of()
    seats.hand_to_bot(match := game_until(2), first, "normal", resigned=True)
    with at(match, [0, 0, 0]) as guest:
        assert "Match 0-0-0" in guest.text
        text = guest.finish()
        assert f"{TRIO[first]} has resigned. A stand-in takes no win: it goes to {TRIO[second]}." in text
        assert f"Match {'-'.join(str(int(seat == second)) for seat in range(3))}" in text
        assert {name: won for name, won in guest.page.aftermath.tally.items() if won} == {TRIO[second]: 1}
        guest.pick("Next game")
        assert score(guest) == {name: name == TRIO[second] for name in TRIO}


@pytest.mark.parametrize("game", GAMES)
def test_when_one_player_is_left_the_game_can_end_there(game):
    with at(dealt(game)) as guest:
        guest.back()
        assert "is left" not in guest.pick("Give up", "Zoé", "I resign")
        guest.back()
        assert "Only Léa is left. End the game here?" in guest.pick("Give up", "Tom", "I resign")
        text = guest.pick("End here")
        assert "Léa, the last one left, wins." in text
        assert "Ratings: Léa 15" in text


def test_a_match_is_still_in_continue_after_one_of_its_games_is_stopped():
    with at(dealt("oriflamme"), [1, 0, 0]) as guest:
        guest.back()
        guest.pick("Give up", "The whole table", "Yes, stop")
    with Guest() as guest:
        assert "the match goes on" in guest.row("Continue").detail
        guest.pick("Continue", "Next game")
        assert score(guest) == {"Léa": 1, "Tom": 0, "Zoé": 0}


def test_a_rematch_of_an_earlier_game_of_a_match_is_a_game_apart():
    with at(finished(), [0, 0, 0]) as guest:
        path = guest.page.save.path
        guest.pick("Next game")
    with Guest(OpenSave(path)) as guest:
        guest.pick("Rematch")
        assert (guest.match.record.notes.series, open_matches()) == (None, 1)


def test_a_rematch_of_a_match_that_is_won_starts_another_from_nothing():
    with at(finished(), [2, 2, 2]) as guest:
        assert "wins the match" in guest.text
        guest.pick("Rematch")
        assert set(score(guest).values()) == {0}


def test_a_chair_is_removed_and_another_added_and_those_who_stay_keep_their_wins():
    winner = order_of()[0]
    wins = dict(zip(TRIO, [0.5, 1, 1.5], strict=True))
    with at(finished(), [*wins.values()], ["oriflamme", "drapeau"]) as guest:
        wins[TRIO[winner]] += 1
        assert "Drapeau Noir · Next game" in guest.pick("Change the table")
        seating = guest.page.seating
        seating.remove(seating.seats[0])
        seating.add("hard")
        seating.move(seating.seats[0], 1)
        guest.start()
        assert guest.match.record.players[guest.match.to_act].name == "Tom"
        assert score(guest) == {"Zoé": wins["Zoé"], "Tom": wins["Tom"], "Gaston": 0}
        assert (guest.match.record.notes.series.games, open_matches()) == (["drapeau", "oriflamme"], 1)
        assert len(guest.router.stack) == 1


def test_going_back_from_the_set_up_returns_to_the_results_with_the_match_untouched():
    with at(finished(), [0, 0, 0]) as guest:
        before = guest.text
        guest.pick("Change the table")
        assert guest.back() == before
        assert "Next game" in before


def test_a_match_of_both_games_refuses_a_table_that_one_cannot_seat():
    with at(finished(), [0, 0, 0], ["oriflamme", "drapeau"]) as guest:
        guest.pick("Change the table")
        for _ in range(3):
            guest.page.seating.add()
        with pytest.raises(Problem, match="setup-length-crowded"):
            guest.start()
        assert "Next game" in guest.back()


def test_a_typed_list_keeps_the_bots_that_stay_and_whose_turn_it_is_to_start():
    players = [Player("Léa"), Player("Tom"), Player("Gaston", "easy"), Player("Margot", "hard")]
    with at(finished(players=players), [0, 0, 0, 1]) as guest:
        guest.pick("Change the table")
        guest.page.seating.fill([Player("Gaston", "hard"), Player("Léa"), Player("Tom"), Player("Margot", "normal")])
        guest.start()
        assert [each.name for each in guest.match.record.players] == ["Margot", "Léa", "Tom", "Blanche"]
        assert (score(guest)["Margot"] >= 1, score(guest)["Blanche"], guest.match.to_act) == (True, 0, 2)


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("oriflamme", {}),
        ("oriflamme", {"box": "ablaze", "options": {"decree_may_stack": False}}),
        ("oriflamme", {"box": "mixed"}),
        ("drapeau", {}),
        ("drapeau", {"deck": builtin_tables("high-seas")}),
    ],
)
def test_the_set_up_opens_on_the_cards_of_the_game_before(game, setup):
    seats.stop(match := dealt(game, setup=setup))
    with at(match) as guest:
        guest.pick("Change the table")
        guest.start()
        before, after = match.record, guest.match.record
        assert (after.start.get("cards"), after.setup.get("deck")) == (
            before.start.get("cards"),
            before.setup.get("deck"),
        )


def test_the_cards_change_between_two_games():
    with at(finished(), [0, 0, 0]) as guest:
        guest.pick("Change the table")
        guest.row("Cards").choose("ablaze")
        guest.start()
        assert guest.match.record.start["cards"] == sorted(BOXES["ablaze"])
        assert sum(score(guest).values()) == 1


def test_the_set_up_points_out_a_name_that_is_nearly_a_regulars():
    saved(finished())
    with Guest(Play("oriflamme", None, 1, {}), spoken=True) as guest:
        seating = guest.page.seating
        seating.fill([Player("Lea"), Player("Tom"), Player("Tomm"), Player("zoé")])
        assert guest.text.count("did you mean") == 1
        assert "did you mean" not in guest.pick("Lea: did you mean Léa?")
        assert seating.seats[0].name == "Léa"


def test_phones_keep_their_seats_when_the_table_changes():
    with Room(finished()) as room:
        lea, zoe = room.seat("Léa", "Zoé")
        room.send(Request.CHANGE_TABLE)
        seating = room.front.seating
        seating.remove(seating.seats[1])
        seating.move(seating.seats[0], 1)
        room.do(room.front.start)
        assert [each.name for each in room.match.record.players] == ["Zoé", "Léa"]
        assert room.host.table.remote == {0, 1}
        assert [hand_on(phone.get()) for phone in (zoe, lea)] == [sorted(hand) for hand in room.match.state.hands]
