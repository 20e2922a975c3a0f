"""Who knows what."""

import oriflamme
from tests.oriflamme.table import A, B, line, placement


def cards(seen):
    return [[piece.card for piece in stack] for stack in seen.line]


def test_face_up_cards_are_public_even_once_covered_and_face_down_ones_are_their_owners():
    state = placement("A:heir/?spy B:?lord/?ambush").state
    assert cards(oriflamme.public_view(state)) == [["heir", None], [None, None]]
    assert cards(oriflamme.view(state, A)) == [["heir", "spy"], [None, None]]
    assert cards(oriflamme.view(state, B)) == [["heir", None], ["lord", "ambush"]]


def test_influence_owners_points_lost_cards_and_hand_sizes_are_public():
    seen = oriflamme.public_view(line("A:soldier B:?heir+3/?spy").play("target 2").state)
    assert (seen.influence, seen.out, seen.hand_sizes) == ((1, 0), ((), ("spy",)), (1, 1))
    assert [(piece.seat, piece.points) for stack in seen.line for piece in stack] == [(A, 0), (B, 3)]


def test_the_placements_on_offer_are_shown_to_their_owner_alone():
    state = placement(round=6, hands=["spy", "heir"]).state
    assert [str(move) for move in oriflamme.view(state, A).legal] == ["place spy left"]
    assert oriflamme.view(state, B).legal == oriflamme.public_view(state).legal == ()


def test_a_placed_card_is_named_to_its_owner_alone():
    placed = placement().play("place spy left").events[-1]
    assert [oriflamme.redact(placed, seat).card for seat in (A, B, None)] == ["spy", None, None]


def test_the_decree_does_not_show_the_card_that_it_moves():
    table = line("A:?decree B:?ambush").play("reveal", "move 2 to 0")
    assert repr("ambush") not in repr([oriflamme.redact(event, A) for event in table.events])
