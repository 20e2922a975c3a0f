"""Games on phones alone, with any cards, and what a phone may and may not learn from its pages."""

from random import Random

import pytest

from oriflamme.boxes import BOXES
from tests.drapeau.table import HIGH_SEAS
from tests.laws import sample_state
from tests.tui.games.drapeau.test_any_deck import random_setup
from tests.tui.tables import NAMES, dealt
from tui.table.prompts import Command, routes

TABLES = {
    **{box: ("oriflamme", {"cards": sorted(cards)}) for box, cards in BOXES.items()},
    "basic": ("drapeau", None),
    "high-seas": ("drapeau", HIGH_SEAS),
}


def seated(open_room, cards, seed, seats=3, **settings):
    game, setup = TABLES.get(cards) or ("drapeau", random_setup(seed, seats))
    room = open_room(dealt(game, NAMES[:seats], seed, setup), **settings)
    room.host.table.seed = seed
    handsets = [room.claim(name, ("en", "fr")[seat % 2], wired=True) for seat, name in enumerate(NAMES[:seats])]
    room.go_on()
    return room, handsets


def decisions(room, handsets, rng, most):
    """Stops before each decision, then takes it at random on its phone."""
    for _ in range(most):
        if room.match.is_over:
            return
        yield
        moves = len(room.match.record.moves)
        handsets[room.match.to_act].play(rng.choice)
        assert len(room.match.record.moves) > moves


def moves_on_page(room, handset, path=""):
    """Every move that can be confirmed, found by tapping all that the pages offer."""
    page = handset.post(choose=path)
    if confirmable := page.values("confirm"):
        moment = room.lobby.phones[NAMES[room.match.to_act]].moment()
        return [[*moment.steps(moment.scene.prompt, confirmable[0])][-1].chosen.move]
    return [move for each in page.onward(path) for move in moves_on_page(room, handset, each)]


def browse(handset, rng):
    """What a player does while they wait: read something, and prepare each decision that can be."""
    page = handset.get()
    for topic in filter(None, page.values("prepare")):
        path, prepared = "", handset.post(prepare=topic)
        while choices := prepared.onward(path):
            prepared = handset.post(choose=(path := rng.choice(choices)))
        assert not prepared.find(name="confirm")
        handset.post(choose="")
    handset.post(prepare="")
    assert handset.post(read=rng.choice(page.values("read"))).status == 200


@pytest.mark.parametrize("cards", ["base", "high-seas"])
def test_with_a_phone_each_the_terminal_never_drops_a_curtain_or_shows_a_secret(open_room, cards):
    room, handsets = seated(open_room, cards, 3, seats=3)
    for _ in decisions(room, handsets, Random(1), 12):
        assert (room.scene.curtain, room.scene.perspective.views) == (None, {})


@pytest.mark.parametrize(
    ("cards", "seed", "most"),
    [
        ("alliance", 1, 4),
        ("high-seas", 1, 2),
        *(pytest.param(cards, 2, 20, marks=pytest.mark.sweep) for cards in TABLES),
        *(pytest.param("random", seed, 12, marks=pytest.mark.sweep) for seed in range(2)),
    ],
)
def test_every_legal_move_can_be_tapped_and_every_page_read_at_any_moment(open_room, cards, seed, most):
    (room, handsets), rng = seated(open_room, cards, seed, pace="step"), Random(seed)
    room.send(Command.SKIP)
    for _ in range(most):
        match, seat = room.match, room.match.to_act
        if match.is_over:
            break
        tapped = {str(match.game.resolve(match.state, move)) for move in moves_on_page(room, handsets[seat])}
        assert tapped == set(map(str, match.game.legal_moves(match.state)))
        handsets[seat].post(choose="")
        handsets[seat].play(rng.choice)
        while room.scene.telling:
            browse(rng.choice(handsets), rng)
            room.send(Command.NEXT)
        assert rng.choice(handsets).get(rng.choice(["/journal", "/memory", "/cards"])).status == 200


@pytest.mark.parametrize(
    ("cards", "most"),
    [("base", 6), ("high-seas", 6), *(pytest.param(cards, 30, marks=pytest.mark.sweep) for cards in TABLES)],
)
def test_twin_games_send_a_phone_the_same_bytes(open_room, cards, most):
    """At each decision, all that one seat has not seen is dealt again or wiped."""
    (room, handsets), rng, differing = seated(open_room, cards, 5), Random(5), 0

    def pages(handset):
        room.lobby.changed()
        found = [handset.get(path).source for path in ("/", "/journal", "/memory")]
        found += [handset.post(prepare=topic).source for topic in handset.get().values("prepare")]
        handset.post(prepare="")
        return found

    for _ in decisions(room, handsets, rng, most):
        match, seat = room.match, rng.randrange(3)
        real, state, events = pages(handsets[seat]), match.state, match.events
        with room.lock:
            seen = match.seen_by(seat)
            match.state = sample_state(match.game, match.game.view(state, seat), seen, rng)
            match.events, match._seen, differing = seen, {}, differing + (match.state != state)
            assert pages(handsets[seat]) == real
            match.state, match.events, match._seen = state, events, {}
    assert differing > most / 3


def test_the_prompt_on_a_phone_is_the_scenes_own(open_room):
    room, (lea, *_) = seated(open_room, "base", 1)
    prompt = room.lobby.phones["Léa"].moment().scene.prompt
    assert prompt.question in lea.get().text
    card, place = next(routes(prompt))
    page = lea.post(choose=lea.get().onward("")[0])
    assert card.then().question in page.text
    assert place.detail in page.text
