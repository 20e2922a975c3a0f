"""What Oriflamme's screens say before and after a move."""

from tests.tui.tables import press, says, seated, started


def table(*cards, round=5, **settings):  # noqa: A002
    """Each card is its owner's seat, its id with `?` in front if it is hidden, and its points."""
    line = [
        [{"card": card.lstrip("?"), "seat": seat, "up": card[0] != "?", "points": points}]
        for seat, card, points in cards
    ]
    start = {"round": round, "phase": "resolve", "first": 0, "influence": [1, 1, 1], "line": line}
    return seated(started("oriflamme", start | {"hands": [["decree", "archer"]] * 3, "out": [[], [], []]}), **settings)


def test_what_a_conspiracy_pays_is_told_in_the_peek_alone():
    at = table((0, "?conspiracy", 3), (1, "?spy", 0))
    assert says(at, "2") == says(table((0, "?heir", 3), (1, "?spy", 0)), "2")
    assert "You gain 6 now." in says(at, "peek", "confirm", "lift", "2")
    press(at, "confirm")
    assert at.viewer.match.state.influence[0] == 7


def test_a_soldier_is_warned_that_it_will_strike_its_own_family():
    at = table((0, "?soldier", 0), (0, "?lord", 0))
    assert "own family" not in says(at, "2")
    assert "own family" in says(at, "peek", "confirm", "lift", "2")


def test_waiting_in_the_last_round_is_said_to_earn_nothing():
    assert "nothing" in says(table((0, "?spy", 1), round=6), "1")


def test_each_event_is_told_with_its_cards_lit():
    at = table((0, "?soldier", 2), (1, "?ambush", 0), (2, "?spy", 0), pace="step")
    press(at, "2", "confirm")
    told = []
    while at.viewer.stage == "telling":
        told.append((at.scene.message, at.scene.lit))
        press(at, "confirm")
    assert [lit[0] for _, lit in told][:3] == ["slot:1", "slot:1", "slot:2"]
    assert [figure in text for figure, (text, _) in zip(("+2", "+1", "gains 4"), told, strict=False)] == [True] * 3


def test_the_results_give_the_sum_the_points_left_and_the_tie_break():
    at = table((0, "?spy", 1), (1, "?spy", 0), (1, "?lord", 2), round=6)
    screen = says(at, "1", "confirm", "1", "confirm", "1", "confirm")
    assert "Tom wins with 1 Influence" in screen
    assert "A 1, B 2, C 0" in screen
    assert "B Tom 1 +0 +0 +0 +0 +0 -0 = 1 (4)" in screen
