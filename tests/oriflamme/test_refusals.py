"""Notation, and the moves and positions that the rules refuse."""

import copy
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oriflamme
from oriflamme import moves
from oriflamme.cards import ALL_CARDS
from tests.oriflamme.table import A, Table, line, placement, position

MOVES = ["place spy left", "place heir right", "place lord on 12", "wait", "reveal", "target 3", "copy 2"]
MOVES += ["place twin on 2", "give 1", "mark 4", "gain", "swap deal", "activate 2", "cash"]
WORDS = sorted({word for move in MOVES for word in move.split()} | {"move", "to", "007"})
SLOT, CARD = st.integers(0, 999), st.sampled_from(ALL_CARDS)
ANY_MOVE = st.one_of(
    st.builds(moves.Place, CARD, st.sampled_from(["left", "right"]) | SLOT),
    st.builds(moves.Swap, CARD),
    st.sampled_from([moves.WAIT, moves.REVEAL, moves.GAIN, moves.CASH]),
    *(st.builds(kind, SLOT) for kind in (moves.Target, moves.Copy, moves.Give, moves.Mark, moves.Activate)),
    *(st.builds(kind, SLOT, SLOT) for kind in (moves.Shift, moves.ShiftOnto)),
)


@pytest.mark.parametrize("text", [*MOVES, "move 3 to 0", "move 1 on 4"])
def test_a_move_is_written_as_it_is_read(text):
    assert str(oriflamme.parse(text)) == text


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=5).map(" ".join))
@settings(max_examples=300)
def test_any_text_is_a_move_that_reads_back_or_is_refused_as_unreadable(text):
    with suppress(oriflamme.NotationError):
        move = oriflamme.parse(text)
        assert oriflamme.parse(str(move)) == move


@given(ANY_MOVE, st.sampled_from([str, str.upper, str.title]), st.sampled_from([" ", "\t", "   "]))
@settings(max_examples=200)
def test_every_move_reads_back_in_any_case_and_spacing(move, case, space):
    assert oriflamme.parse(case(space + str(move).replace(" ", space))) == move


def test_case_and_spacing_do_not_matter():
    assert oriflamme.parse("  Place\tSPY  left ") == oriflamme.parse("place spy left")


@pytest.mark.parametrize(
    "text", ["", "dance", "place", "place king left", "place spy up", "place spy on x", "target -1", "target 1.5",
             "target ²", "wait 1", "move 1 2", "move 1 to", "copy " + "9" * 5000],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_text_that_names_no_move_is_unreadable(text):
    with pytest.raises(oriflamme.NotationError) as refused:
        oriflamme.parse(text)
    assert refused.value.details["move"] == text[:60]


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (placement(), "place spy right", "empty-line"),
        (placement(), "place ambush left", "not-in-hand"),
        (placement(), "place spy on 1", "not-own-slot"),
        (placement("B:heir"), "place spy on 1", "not-own-slot"),
        (placement("A:heir"), "place spy on 0", "not-own-slot"),
        (placement(), "wait", "expected-place"),
        (line("A:?spy"), "place archer left", "expected-decide"),
        (line("A:?spy B:heir"), "target 2", "expected-decide"),
        (line("A:archer B:heir B:lord"), "target 2", "beyond-archer"),
        (line("A:archer B:heir B:lord"), "target 0", "beyond-archer"),
        (line("A:soldier B:heir B:lord"), "target 3", "beyond-soldier"),
        (line("A:spy B:heir"), "target 1", "beyond-spy"),
        (line("A:spy B:heir"), "reveal", "must-act"),
        (line("A:spy B:heir"), "copy 2", "expected-target"),
        (line("A:?assassination B:heir").play("reveal"), "target 1", "beyond-assassination"),
        (line("A:shapeshifter B:heir B:lord"), "copy 3", "cannot-copy"),
        (line("A:shapeshifter B:soldier"), "target 2", "expected-copy"),
        (line("A:?decree B:heir").play("reveal"), "move 1 to 2", "cannot-shift"),
        (line("A:?decree B:heir").play("reveal"), "move 2 to 2", "cannot-shift"),
        (line("A:?decree B:heir").play("reveal"), "target 2", "expected-shift"),
        (line("A:?decree B:heir B:spy").play("reveal"), "move 2 on 3", "no-house-rule"),
        (line("A:?decree B:heir A:spy", rule="decree_may_stack").play("reveal"), "move 2 on 3", "cannot-stack"),
        (line("A:heir"), "wait", "game-over"),
        (line("A:cutthroat B:heir B:lord"), "target 3", "beyond-cutthroat"),
        (line("A:?bribery B:heir B:spy/lord").play("reveal"), "target 3", "beyond-bribery"),
        (line("A:?prince").play("reveal"), "place twin on 1", "twin-slot"),
        (line("A:?prince").play("reveal"), "place spy left", "expected-twin"),
        (placement("A:prince"), "place twin left", "not-in-hand"),
        (line("A:?plot+1 A:queen").play("reveal"), "cash", "must-activate"),
        (line("A:?plot A:queen B:queen").play("reveal"), "activate 2", "cannot-activate"),
        (line("A:empress A:?spy B:?spy"), "give 2", "beyond-empress"),
        (line("A:diplomat B:diplomat"), "give 1", "beyond-diplomat"),
        (line("A:diplomat B:diplomat"), "gain", "must-give"),
        (line("A:judge B:heir"), "target 2", "no-verdict"),
        (line("A:judge B:heir!"), "mark 2", "cannot-mark"),
        (line("A:judge B:heir"), "gain", "must-mark"),
        (line("A:judge B:heir"), "wait", "must-act"),
        (line("A:judge B:heir"), "cash", "expected-choose"),
        (line("A:informer@B", hands=["spy", ""]), "swap spy", "bribed-informer"),
        (line("A:informer", hands=["spy", ""]), "swap heir", "not-in-hand"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_leaves_the_game_as_it_was(table, move, reason):
    before = copy.deepcopy(table.state)
    assert table.refusal(move) == reason
    assert table.state == before


def test_an_error_quotes_the_move_and_no_secret():
    with pytest.raises(ValueError, match=r"^expected-decide move='target 2'$"):
        line("A:?spy B:?ambush").play("target 2")


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (position("A:heir A:?heir"), "card-twice"),
        (position("A:heir", hands=["heir", "spy"]), "card-twice"),
        (position("A:heir") | {"out": [["heir"], []]}, "card-twice"),
        (position(hands=["spy spy", "spy"]), "card-twice"),
        (position() | {"line": [position("A:heir")["line"][0] + position("B:spy")["line"][0]]}, "mixed-stack"),
        *[(position(f"A:{card}"), "face-up") for card in ("assassination", "decree", "conspiracy", "ambush")],
        (position("A:ambush/?spy"), "face-up"),
        (position(round=5, phase="place", hands=["spy heir", "spy"]), "hand-too-small"),
        (position(round=5, phase="resolve", hands=["spy", ""]), "hand-too-small"),
        (position(seats=1), "seat-count"),
        (position(seats=6), "seat-count"),
        (position(first=2), "no-such-seat"),
        (position("C:heir"), "no-such-seat"),
        (position(influence=[1, 1, 1]), "one-each"),
        (position() | {"out": [[]]}, "one-each"),
        (position(influence=[1, -1]), "shape"),
        (position(influence=[1, True]), "shape"),
        (position("A:king"), "shape"),
        (position() | {"round": 7}, "shape"),
        (position() | {"round": 0}, "shape"),
        (position(phase="over"), "shape"),
        (position() | {"line": [[]]}, "shape"),
        (position("A:?twin"), "hidden-twin"),
        (position(hands=["twin", ""]), "hidden-twin"),
        (position("A:?queen@B"), "hidden-bribe"),
        (position("A:queen@C"), "no-such-seat"),
        (position("A:queen@B B:queen"), "card-twice"),
        (position("A:judge! A:spy!/heir! B:judge! B:spy! B:heir!"), "too-many-verdicts"),
        (position("A:queen") | {"cards": None}, "not-in-play"),
        (position("A:twin") | {"cards": position("A:queen")["cards"]}, "not-in-play"),
        (position(reserve=["queen", ""]), "not-for-reserve"),
        (position(reserve=["infiltration+1", ""]), "infiltration-points"),
        (position("A:?deal", reserve=["deal", ""]), "card-twice"),
        (position(reserve=["deal"]), "one-each"),
        (position() | {"cards": ["queen"]}, "ten-cards"),
        ({}, "shape"),
        (None, "shape"),
    ],
)
def test_a_position_that_no_game_can_have_is_refused(start, reason):
    with pytest.raises(oriflamme.PositionError) as refused:
        oriflamme.load(start)
    assert refused.value.reason == reason
    assert refused.value.details["where"].startswith("start")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | CARD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["card", "points", "seat"]), inner),
    max_leaves=6,
)


@given(st.sampled_from(sorted(position("A:queen"))), JSON)
@settings(max_examples=150)
def test_any_value_under_any_key_loads_or_is_refused_with_its_place(key, value):
    try:
        state = oriflamme.load(position("A:?queen B:judge") | {key: value})
    except oriflamme.PositionError as error:
        where = error.details["where"]
    else:
        where = "start"
        assert oriflamme.legal_moves(state) or oriflamme.winners(state)
    assert where.startswith("start")


def test_a_house_rule_is_true_or_false():
    with pytest.raises(oriflamme.PositionError, match="options"):
        Table(position(), {"options": {"decree_may_stack": "no"}})


def test_a_hand_needs_only_the_cards_still_to_be_placed():
    assert placement(round=5, hands=["spy heir", "spy heir"]).to_act == A
    assert line("A:?spy", round=6, hands=["", ""]).to_act == A


def test_the_cards_that_appear_nowhere_are_set_aside():
    start = position("A:heir/?spy", hands=["archer soldier lord", ""]) | {"out": [["ambush", "decree"], []]}
    assert sorted(oriflamme.view(Table(start).state, A).aside) == ["assassination", "conspiracy", "shapeshifter"]


def test_a_position_is_written_as_it_is_read_with_hands_and_out_sorted():
    start = position("A:heir/?spy+2 B:?ambush+1", phase="place", hands=["soldier archer", "spy"])
    written = oriflamme.position(oriflamme.load(start | {"out": [["lord", "decree"], []]}))
    assert written == start | {"hands": [["archer", "soldier"], ["spy"]], "out": [["decree", "lord"], []]}


def test_playing_never_changes_the_position_that_was_loaded():
    start = position("A:heir B:lord")
    Table(start)
    assert start == position("A:heir B:lord")
