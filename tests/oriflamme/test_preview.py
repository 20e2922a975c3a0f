"""What a viewer can foresee."""

from random import Random

import pytest

import oriflamme
from oriflamme.moves import Place
from oriflamme.preview import reach, reach_once_placed, winning_moves
from oriflamme.sampling import sample_state
from tests.oriflamme.games import moments
from tests.oriflamme.table import A, line, placement


def test_a_card_reaches_what_it_could_aim_at_or_counts_but_an_unknown_card_reaches_nothing():
    state = placement("B:?soldier A:archer A:felon A:?plot B:queen").state
    seen = oriflamme.view(state, A)
    assert [reach(seen, slot) for slot in range(1, 6)] == [(), (1, 5), (2, 4), (2, 3), ()]
    assert reach(oriflamme.public_view(state), 4) == ()


def test_a_card_about_to_be_placed_reaches_slots_by_their_present_numbers():
    seen = oriflamme.view(placement("B:heir A:lord B:spy").state, A)
    assert [reach_once_placed(seen, Place("soldier", where)) for where in ("left", 2, "right")] == [(1,), (1, 3), (3,)]
    assert reach_once_placed(seen, Place("archer", "left")) == (3,)


@pytest.mark.parametrize(
    ("table", "private", "public"),
    [
        (line("A:?conspiracy+2", influence=[0, 3]), ["reveal"], []),
        (line("A:?conspiracy+2", influence=[0, 5]), [], []),
        (line("A:?conspiracy+2", influence=[0, 3], round=5), [], []),
        (line("B:lord A:soldier B:heir", influence=[3, 2]), ["target 3"], ["target 3"]),
        (line("B:?spy A:soldier B:lord", influence=[3, 3]).play("wait"), ["target 3"], ["target 3"]),
        (line("A:?heir B:?spy+3", influence=[3, 0]), [], []),
    ],
)
def test_a_move_wins_only_if_no_hidden_card_or_reply_can_stop_it(table, private, public):
    for seen, moves in ((oriflamme.view(table.state, A), private), (oriflamme.public_view(table.state), public)):
        assert sorted(map(str, winning_moves(seen))) == moves


def can_force_a_win(state, seat):
    if state.step == "over":
        return oriflamme.winners(state) == (seat,)
    outcomes = (can_force_a_win(oriflamme.play(state, move)[0], seat) for move in oriflamme.legal_moves(state))
    return any(outcomes) if state.seat == seat else all(outcomes)


def test_a_winning_move_wins_however_the_hidden_cards_lie():
    rng, found = Random(0), 0
    for seed in range(30):
        for moment in moments(3, seed, {"box": "mixed"}):
            if (seat := oriflamme.to_act(moment.state)) is not None and moment.state.round == 6:
                seen = oriflamme.view(moment.state, seat)
                for move in winning_moves(seen):
                    found += 1
                    for state in (moment.state, sample_state(seen, (), rng)):
                        assert can_force_a_win(oriflamme.play(state, move)[0], seat)
    assert found > 5
