"""What a viewer can foresee."""

import oriflamme
from oriflamme.moves import Place
from oriflamme.preview import reach, reach_once_placed
from tests.oriflamme.table import A, placement


def test_a_card_reaches_what_it_could_aim_at_or_counts_but_an_unknown_card_reaches_nothing():
    state = placement("B:?soldier A:archer A:felon A:?plot B:queen").state
    seen = oriflamme.view(state, A)
    assert [reach(seen, slot) for slot in range(1, 6)] == [(), (1, 5), (2, 4), (2, 3), ()]
    assert reach(oriflamme.public_view(state), 4) == ()


def test_a_card_about_to_be_placed_reaches_slots_by_their_present_numbers():
    seen = oriflamme.view(placement("B:heir A:lord B:spy").state, A)
    assert [reach_once_placed(seen, Place("soldier", where)) for where in ("left", 2, "right")] == [(1,), (1, 3), (3,)]
    assert reach_once_placed(seen, Place("archer", "left")) == (3,)
