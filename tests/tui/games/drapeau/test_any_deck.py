"""High Seas and random decks at the table: every move can be made, and twins read and look the same."""

from itertools import islice, pairwise
from random import Random
from typing import get_args

import pytest

from drapeau import events
from drapeau.state import Step
from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import HIGH_SEAS, position, with_cards
from tests.tui.evenings import kind_of, moments
from tests.tui.tables import NAMES, dealt, seated, started
from tests.tui.twins import fork, picture, twin_of, with_a_peek
from tui.games.drapeau.text import presenter
from tui.table.curtain import Curtain
from tui.table.presenter import perspective_of
from tui.table.prompts import routes
from tui.text.catalogue import Words

DECISIONS = {step for step in get_args(Step) if not step.startswith("luck")} - {"busy", "over"}


PICKS = with_cards(
    permanents='charm = { power = { prevent = "special", discard = true } }',
    specials="""
        spy = { effect = [{ do = "swap", what = "card" }, { do = "salvage", what = "card" }] }
        gale = { effect = { who = "everyone", do = "discard", what = "permanent" } }
    """,
)
PICKS_START = position("spy gale || combat draw", "one two | jade-1 | charm draw", "", discard="one two")
"""The steps that random decks seldom reach are all near."""


def random_setup(seed, seats):
    deck = random_deck(Random(seed), seats)
    for section in ("pirates", "crew", "permanents", "specials"):
        for name, entry in deck.get(section, {}).items():
            entry["name"] = name
    deck["treasures"] = {name: name for name in deck["treasures"]}
    return {"deck": deck}


def tables(high_seas, random):
    """In each language by turns."""
    for moves in (["play gale"], ["play spy at 1"], ["play spy at 1", "allow"]):
        yield seated(started("drapeau", PICKS_START, ["draw treasure", "luck gold-1", *moves], setup=PICKS))
    for seed in range(high_seas + random):
        seats = 4 if seed < high_seas else 2 + seed % 5
        setup = HIGH_SEAS if seed < high_seas else random_setup(seed, seats)
        yield seated(dealt("drapeau", NAMES[:seats], seed, setup), seed, language=("en", "fr")[seed % 2])


def situation(table):
    """A kind of screen, told apart by why a card moves or by what could be blocked."""
    public = table.scene.perspective.table
    return *kind_of(table), getattr(public.transfer or public.card_transfer, "cause", None), public.threat


def first_of_each_situation(games):
    seen = set()
    for seed, table in enumerate(games):
        for moment in islice(moments(table, seed, whimsy=0.6), 90):
            if (kind := situation(moment)) not in seen:
                seen.add(kind)
                yield moment


def all_words(table):
    scene = table.scene
    perspective = scene.perspective
    ways = islice(routes(scene.prompt), 200) if scene.prompt else ()
    return [
        (scene.message, scene.prompt, list(ways)),
        [presenter.describe(perspective, key) for key in presenter.landmarks(perspective)],
        (presenter.memory(perspective), presenter.cards(perspective)),
        [entry.told for entry in islice(scene.journal.newest_first(), 20)],
    ]


def assert_every_move_is_offered(table):
    prompt, match = table.scene.prompt, table.viewer.match
    labels = [choice.label for choice in prompt.choices]
    assert all(labels)
    assert len(set(labels)) == len(labels)
    assert all(choice.detail or choice.why_not for choice in prompt.choices)
    offered = set()
    for choice in prompt.choices:
        offered |= {str(match.game.resolve(match.state, move)) for move in moves_of(choice)}
    assert offered == set(map(str, match.game.legal_moves(match.state)))


def moves_of(choice):
    """The cards planned for a boarding all go with one move, so only the last of their choices is followed."""
    if choice.why_not or not choice.then:
        return [choice.move] if choice.move else []
    following = choice.then().choices
    planning = any(each.key == "ready" for each in following)
    return [move for each in (following[-1:] if planning else following) for move in moves_of(each)]


def test_every_situation_offers_every_move_and_keeps_its_secrets():
    rng, met, differing = Random(1), set(), 0
    for table in first_of_each_situation(tables(high_seas=1, random=8)):
        met.add(kind_of(table)[1])
        for seen in with_a_peek(table) if table.viewer.stage != "over" else ():
            twin = twin_of(seen, rng)
            differing += twin.viewer.match.state != seen.viewer.match.state
            assert all_words(twin) == all_words(seen)
            assert picture(twin) == picture(fork(seen))
            if seen.viewer.stage == "deciding":
                assert_every_move_is_offered(seen)
    assert differing > 30
    assert DECISIONS - met == set()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_event_is_told_with_its_secret_to_those_who_see_it_and_never_to_the_others(language):
    words, told = Words(language), {}
    for seed in range(40):
        match, rng = dealt("drapeau", NAMES[:3], seed, random_setup(seed, 3)), Random(seed)
        while match.to_act is not None and len(match.record.moves) < 300:
            match.play(rng.choice(match.game.legal_moves(match.state)))
        perspective = perspective_of(match, match.state, 0, Curtain(None), words)
        for event, following in pairwise([*match.events, None]):
            kind = type(event), getattr(event, "cause", None), getattr(event, "threat", None)
            if told.setdefault(kind, seed) != seed:
                continue
            public = match.game.redact(event, None)
            whole, shown = (presenter.tell(each, perspective) for each in (event, public))
            if type(event) is events.Looked and event.place == "island" and len(event.cards) == 1:
                # The island's only card must be taken, and is told then.
                assert shown is None
                assert following in (None, events.TreasureMoved("island", event.seat, "search", event.cards[0]))
            else:
                assert (whole != shown) == (event != public)
            assert whole is None or "  " not in whole.text.strip() == whole.text
    assert set(get_args(events.Event)) - {kind for kind, _, _ in told} == set()


@pytest.mark.sweep
def test_a_game_of_high_seas_is_drawn_to_its_end():
    table = seated(dealt("drapeau", NAMES[:3], 5, HIGH_SEAS), 5, language="fr")
    for moment in moments(table, 5, whimsy=0.1):
        assert moment.scene.message or moment.scene.prompt
        picture(moment)
    assert table.scene.results
