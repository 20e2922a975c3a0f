"""Whom a saved game counts for, worked out from the saves alone."""

import json
import os
import shutil
from contextlib import closing
from datetime import UTC, datetime

import pytest

from oriflamme.events import Revealed
from tests.tui.match.samples import FIXTURES
from tests.tui.match.seasons import TRIO, finished, game_until, order_of, play_out, read, saved, table, tallies
from tests.tui.tables import dealt
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.outcomes import _CACHE_NAME, Reading
from tui.match.players import Player
from tui.match.record import Series
from tui.match.saves import Save, latest_unfinished, list_saves
from tui.match.settings import saves_folder

pytestmark = pytest.mark.usefixtures("home")
RELEASED = FIXTURES / "released" / "saves"


def places():
    [outcome] = read().outcomes()
    return {each.name: each.place for each in outcome.results}


def test_released_saves_count_if_they_are_finished_or_resigned(tmp_path):
    counted = 0
    for path in RELEASED.glob("*.json"):
        text = shutil.copyfile(path, tmp_path / path.name).read_text("utf-8")
        counted += '"finished": true' in text or '"resigned": true' in text
    reading = read(tmp_path)
    assert (reading.damaged, len(reading.outcomes())) == ({}, counted)
    assert counted > 3


def test_copies_practice_unfinished_stopped_and_bots_games_count_for_nothing():
    path = saved(finished())
    alone = tallies()
    assert sorted(alone.values()) == [(1, 0), (1, 0), (1, 1)]
    shutil.copyfile(path, path.with_name("copy.json"))
    practice, stopped = finished(seed=2), dealt("oriflamme")
    practice.record.notes.practice = True
    seats.stop(stopped)
    for match in (practice, stopped, dealt("drapeau"), finished(players=[Player("A", "easy"), Player("B", "easy")])):
        saved(match)
    assert tallies() == alone


@pytest.mark.parametrize(("game", "expected"), [("oriflamme", [1, 2, 3]), ("drapeau", [1, 2, 2])])
def test_places_follow_the_finishing_order_and_pirates_who_did_not_win_share_one(game, expected):
    saved(finished(game))
    assert [places()[TRIO[seat]] for seat in order_of(game)] == expected


@pytest.mark.parametrize(("left", "level"), [(3, "easy"), (-3, "hard")])
def test_a_bot_counts_at_the_level_that_made_most_of_its_decisions(left, level):
    winner, loser = order_of(seats=2)
    players = {winner: Player("Ann"), loser: Player("Margot", "easy")}
    match = game_until(left, players=[players[0], players[1]])
    seats.hand_to_bot(match, loser, "hard")
    saved(play_out(match))
    assert (table()["Ann"].strongest_bot, table()["Ann"].alone) == (level, {level: (1, 1)})


def test_resigning_is_a_loss_at_once_and_moves_no_rating_until_the_game_is_won():
    match = game_until(3)
    seats.hand_to_bot(match, 0, "easy", resigned=True)
    saved(match)
    assert (tallies(), places(), table()["Léa"].rating, table()["Léa"].alone) == ({"Léa": (1, 0)}, {"Léa": 3}, None, {})


@pytest.mark.parametrize(
    ("game", "won", "expected"), [("oriflamme", [0, 1, 0], [3, 1, 2]), ("drapeau", [0, 0.5, 0.5], [3, 1, 1])]
)
def test_a_stand_in_takes_no_win_or_match_point_and_the_referee_does_not_change(game, won, expected):
    order, match = order_of(game), game_until(2, game)
    match.record.notes.series = series = Series(2, [game], [0, 0, 0])
    seats.hand_to_bot(match, order[0], "easy", resigned=True)
    saved(play_out(match))
    assert match.game.winners(match.state) == (order[0],)
    assert [tallies()[TRIO[seat]].won for seat in order] == [seats.score(match, series)[seat] for seat in order] == won
    assert [places()[TRIO[seat]] for seat in order] == expected
    assert {(each.quickest_win, each.strongest_bot) for each in table().values()} == {(None, None)}
    assert list_saves(saves_folder(), GAMES)[0].winners == tuple(
        sorted(seat for seat in order if won[order.index(seat)])
    )


def test_a_pirate_who_resigns_shares_the_place_of_those_who_did_not_win():
    order, match = order_of("drapeau"), game_until(2, "drapeau")
    seats.hand_to_bot(match, order[2], "easy", resigned=True)
    saved(play_out(match))
    assert [places()[TRIO[seat]] for seat in order] == [1, 2, 2]


def test_resigning_belongs_to_the_person_and_not_to_the_seat():
    winner, match = order_of()[0], game_until(-2)
    seats.hand_to_bot(match, winner, "normal", resigned=True)
    seats.give_to_person(play_out(match, 2), winner, "Mia")
    saved(play_out(match))
    assert (tallies()["Mia"], tallies()[TRIO[winner]]) == ((1, 1), (1, 0))
    assert (places()["Mia"], places()[TRIO[winner]]) == (1, 4)


def test_whoever_resigns_and_sits_down_again_has_still_lost():
    order, match = order_of(), game_until(-2)
    seats.hand_to_bot(match, order[0], "normal", resigned=True)
    seats.give_to_person(match, order[0], TRIO[order[0]].upper())
    saved(play_out(match))
    assert [tallies()[TRIO[seat]] for seat in order] == [(1, 0), (1, 1), (1, 0)]


def test_the_last_one_left_wins_a_game_that_is_ended_there():
    match = game_until(-4, "drapeau", TRIO[:2])
    seats.hand_to_bot(match, 0, "normal", resigned=True)
    seats.stop(match)
    saved(match)
    assert (tallies(), table()["Tom"].quickest_win) == ({"Tom": (1, 1), "Léa": (1, 0)}, None)
    assert table()["Tom"].rating.points > table()["Léa"].rating.points


def test_each_players_best_feats_are_kept():
    match = next(
        match
        for match in (finished(seed=seed) for seed in range(20))
        if any(type(each) is Revealed and each.card == "conspiracy" and each.taken for each in match.events)
    )
    saved(match)
    paid = {TRIO[e.seat]: e.taken for e in match.events if type(e) is Revealed and e.card == "conspiracy" and e.taken}
    feats = {name: each.parts[0].result.feats for name, each in table().items()}
    assert {name: own["conspiracy"] for name, own in feats.items() if "conspiracy" in own} == paid
    assert [feats[name]["influence"] for name in TRIO] == list(match.state.influence)


def test_copies_without_their_file_times_keep_their_dates_and_their_order():
    old, new = (datetime(2025, month, 1, tzinfo=UTC) for month in (1, 2))
    paths = [saved(match, at=at) for at in (new, old) for match in (dealt("oriflamme"), finished(seed=at.month))]
    for second, path in enumerate(paths):
        os.utime(path, (2e9 + second,) * 2)
    for _ in ("read", "cached"):
        assert [each.modified for each in list_saves(saves_folder(), GAMES)] == [new, new, old, old]
        assert latest_unfinished(saves_folder(), GAMES).path == paths[0]
        assert [each.time for each in read().outcomes()] == [old.timestamp(), new.timestamp()]


@pytest.mark.parametrize("rewrite", [lambda text: text.encode("utf-16"), lambda text: f"{text[:-1]},}}".encode()])
def test_a_save_that_an_editor_wrote_again_keeps_its_date(rewrite):
    path = saved(dealt("oriflamme"), at=(at := datetime(2025, 1, 1, tzinfo=UTC)))
    path.write_bytes(rewrite(path.read_text("utf-8")))
    [summary] = list_saves(saves_folder(), GAMES)
    assert (summary.problem, summary.modified) == (None, at)


def test_a_finished_game_keeps_its_date_whatever_is_noted_in_it_later():
    match = finished()
    match.record.notes.series = Series(2, ["oriflamme"], [0, 0, 0])
    path = saved(match, at=(at := datetime(2025, 1, 1, tzinfo=UTC)))
    with closing(Save.open(path, GAMES)) as save:
        seats.note_continued(save.match)
    assert json.loads(path.read_text("utf-8"))["etendard"]["series"]["continued"]
    assert [each.time for each in read().outcomes()] == [at.timestamp()]


def test_a_match_whose_game_was_stopped_goes_on_whatever_its_file_last_said():
    seats.stop(match := dealt("oriflamme"))
    path = saved(match)
    assert latest_unfinished(saves_folder(), GAMES) is None
    record = json.loads(path.read_text("utf-8"))
    record["etendard"]["series"] = {"target": 2, "games": ["oriflamme"], "wins": [1, 0, 0]}
    path.write_text(json.dumps(record))
    assert latest_unfinished(saves_folder(), GAMES).path == path


def test_a_damaged_save_is_skipped_and_named_each_time():
    saved(finished()).with_name("torn.json").write_text("{")
    for _ in range(2):
        reading = read()
        assert (len(reading.outcomes()), [*reading.damaged]) == (1, ["torn.json"])


@pytest.mark.parametrize("cache", [None, b"", b"\xff[", b'{"a": 1}'])
def test_the_cache_follows_the_saves_and_can_be_thrown_away(cache):
    first, _ = saved(finished()), saved(finished(seed=2))
    both = tallies()
    assert Reading(saves_folder(), GAMES).left == []
    file = saves_folder() / _CACHE_NAME
    file.unlink() if cache is None else file.write_bytes(cache)
    assert tallies() == both
    first.unlink()
    assert {played for played, _ in tallies().values()} == {1}
