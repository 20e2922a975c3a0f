"""Who knows what."""

import pytest

import drapeau
from drapeau.events import Completed
from tests.drapeau.table import GOLD, MIXED, A, B, C, acting, drawing

EVERYONE = [A, B, C, None]
DUEL = ("duel 1", "commit one", "commit two", "claim higher", "call true")


def test_pirates_permanents_the_flag_the_discards_and_all_sizes_are_public():
    table = acting("one two | gold-1 | dig", "three | jade-1 jade-2", "", island="ruby-1", discard="four")
    seen = drapeau.public_view(table.play("board 1", "fight", "abstain", "commit one").state)
    ships = [(ship.pirate, ship.permanents, ship.hand_size, ship.hold_size, ship.laid) for ship in seen.ships]
    assert ships == [("ann", ("dig",), 1, 1, (None,)), ("bob", (), 1, 2, ()), ("cat", (), 0, 0, ())]
    assert (seen.flag, seen.discard, seen.island, seen.treasure_pile) == (C, ("four",), 1, 8)


def test_a_pirate_sees_their_own_hand_hold_and_committed_cards():
    seen = drapeau.view(acting("one two | gold-1", "three | jade-1").play("duel 1", "commit one").state, A)
    assert (seen.hand, seen.hold, seen.laid, seen.legal) == (("two",), ("gold-1",), ("one",), ())


@pytest.mark.parametrize(
    ("table", "card", "witnesses"),
    [
        (drawing("", "", "").play("draw adventure", "luck four"), "four", [A]),
        (drawing("", "", "").play("draw treasure", "luck gold-1"), "gold-1", [A]),
        (drawing("", "", "", island="gold-1 gold-2").play("draw island", "take gold-2"), "gold-1", [A]),
        (drawing("", "", "", island="gold-1 gold-2").play("draw island", "take gold-2"), "gold-2", [A]),
        (drawing(f"| {MIXED}", "", "").play("draw treasure", "luck gold-1", "jettison jade-1"), "jade-1", [A]),
        (acting("one", "two | jade-1", "").play(*DUEL[:4]), "two", [B]),
        (acting("one", "two | jade-1", "").play(*DUEL), "two", EVERYONE),
        (acting("one", "two | jade-1", "").play(*DUEL, "luck jade-1"), "jade-1", [A, B]),
        (acting("", "| jade-1", "").play("board 1", "flee", "jettison jade-1"), "jade-1", [B]),
        (acting("", "four || dig", "").play("board 1", "abstain", "commit four", "keep"), "four", [B]),
        (acting("", "four || dig", "").play("board 1", "abstain", "commit four", "flip four"), "four", EVERYONE),
        (acting("", "| jade-1", "").play("board 1", "fight", "abstain", "loot treasure"), "jade-1", [A]),
        (acting("sink-treasure", "| jade-1", "").play("play sink-treasure at 1", "luck jade-1"), "jade-1", [B]),
        (
            acting("swap-treasure | gold-1", "| jade-1", "").play(
                "play swap-treasure at 1", "take jade-1", "give gold-1"
            ),
            "gold-1",
            [A, B],
        ),
    ],
    ids=[
        "a drawn Adventure card", "a drawn Treasure card", "the island searched", "a card taken from the island",
        "a card over the limit", "a committed card", "a duel's card once shown", "a duel's prize",
        "a card thrown in flight", "a boarding card kept", "a boarding card turned", "a looted hold",
        "a sunk card", "a card given",
    ],
)  # fmt: skip
def test_a_card_is_named_to_those_who_see_it_and_to_nobody_else(table, card, witnesses):
    assert [seat for seat in EVERYONE if repr(card) in table.seen_by(seat)] == witnesses


def test_only_the_pirate_who_searches_looks_at_the_island():
    state = drawing("", "", island="gold-1 jade-1").play("draw island").state
    assert [drapeau.view(state, seat).looking_at for seat in (A, B)] == [("gold-1", "jade-1"), ()]
    assert drapeau.public_view(state).legal == ()


def test_a_complete_treasure_is_shown_to_all_after_the_action():
    table = acting(f"one | {GOLD}", "", "two")
    assert "gold" not in table.seen_by(None)
    assert Completed(A, "gold") in [drapeau.redact(event, None) for event in table.play("pass").events]
