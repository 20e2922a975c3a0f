"""The table's words with any ten cards: they offer the legal moves, fit the screen and keep the secrets."""

from random import Random
from textwrap import wrap

import pytest
from hypothesis import given, settings

import oriflamme
from oriflamme import game
from oriflamme.moves import Swap
from tests import laws
from tests.oriflamme.games import GAMES, moments, redealt
from tests.oriflamme.table import A, B, line
from tui.games.oriflamme.text import presenter
from tui.match.players import Player
from tui.table.presenter import Perspective
from tui.table.prompts import Peek, routes
from tui.text.catalogue import LANGUAGES, Words

PLAYERS = [Player(name) for name in ("Léa", "Tom", "Zoé", "Ali", "Émile")]
WORDS = {language: Words(language) for language in LANGUAGES}
few_games_or_many = pytest.mark.parametrize("games", [5, pytest.param(40, marks=pytest.mark.sweep)])


def seen(state, events=(), viewer=None, language="en"):
    views = {} if viewer is None else {viewer: game.view(state, viewer)}
    known = [game.redact(event, viewer) for event in events]
    return Perspective(WORDS[language], PLAYERS, game.public_view(state), views, known)


def details(table, viewer=None):
    return {each.key: each.detail for each in presenter.prompt(seen(table.state, viewer=viewer)).choices}


def story(table, viewer=None, language="en"):
    perspective = seen(table.state, table.events, viewer, language)
    return " ".join(presenter.tell(event, perspective).text for event in perspective.events)


def all_that_is_said(perspective, asks):
    prompt = presenter.prompt(perspective) if asks else None
    return (
        [(each.key, each.label, each.detail, each.wins) for way in (routes(prompt) if prompt else ()) for each in way],
        [presenter.describe(perspective, key) for key in presenter.landmarks(perspective)],
        presenter.memory(perspective),
        presenter.recap(perspective, max(len(perspective.events) - 20, 0)),
        [presenter.tell(event, perspective) for event in perspective.events[-6:]],
    )


def check_decisions_and_events(language, played):
    for moment in moments(*played):
        state = moment.state
        if state.step == "over" or (state.step == "place" and len(moment.moves) % 4):
            continue
        for viewer in [state.seat] if game.is_private(state) else [state.seat, None]:
            prompt = presenter.prompt(seen(state, viewer=viewer, language=language))
            ends = [way[-1] for way in routes(prompt)]
            legal = [move for move in game.legal_moves(state) if viewer is not None or not isinstance(move, Swap)]
            assert sorted(str(each.move) for each in ends if each.move) == sorted(map(str, legal))
            assert len({each.label for each in prompt.choices}) == len(prompt.choices)
            assert len(prompt.question) <= 78
            assert [each.detail for each in ends if not 0 < len(wrap(each.detail, 78)) <= 3] == []
    perspective = seen(state, moment.events, 0, language)
    assert all(len(presenter.tell(event, perspective).text) <= 150 for event in perspective.events)


@few_games_or_many
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_decision_offers_the_legal_moves_in_three_lines_and_every_event_is_told(language, games):
    settings(max_examples=games)(given(played=GAMES)(check_decisions_and_events))(language)


@few_games_or_many
def test_twin_games_are_worded_alike(games):
    settings(max_examples=games)(given(GAMES)(check_twins))()


def check_twins(played):
    rng = Random(played[1])
    for moment in moments(*played):
        state = moment.state
        if state.ability or rng.random() < 0.1:
            viewer = rng.choice([None, state.seat])
            asks = state.step != "over" and (viewer is not None or not game.is_private(state))
            twin = laws.replay(oriflamme, *redealt(moment, viewer, rng), played[2])
            said = all_that_is_said(seen(state, moment.events, viewer), asks)
            assert all_that_is_said(seen(*twin, viewer), asks) == said


def test_the_public_table_does_not_say_whether_an_impersonations_card_is_set_aside():
    aside, held = (line("A:?impersonation B:queen", hands=[hand, ""]).play("reveal") for hand in ("spy", "queen"))
    assert details(aside) == details(held)
    assert "If your Queen is set aside" in details(aside)["slot:2"]
    assert "Your Queen takes the slot" in details(aside, A)["slot:2"]
    assert "takes the slot" not in details(held, A)["slot:2"]


def test_the_informer_gains_in_public_and_exchanges_behind_the_curtain():
    table = line("A:informer B:?deal+3", hands=["spy", ""])
    gain, exchange = presenter.prompt(seen(table.state)).choices
    assert gain.detail.startswith("You gain 3 now.")
    assert (exchange.action, exchange.then) == (Peek(A), None)
    table.play("swap spy")
    assert ["Spy" in story(table, viewer) for viewer in (A, B, None)] == [True, False, False]


@pytest.mark.parametrize(
    ("table", "viewer", "key", "said"),
    [
        (line("A:cutthroat B:queen C:queen", seats=3), None, "slot:2", "Eliminates Tom's Queen and Zoé's Queen (+4)."),
        (line("A:soldier B:prince B:twin"), None, "slot:2", "With it falls Tom's Twin."),
        (line("A:deserter B:heir"), None, "slot:2", "(+2). Your Deserter is then discarded."),
        (line("A:soldier B:?trap", out=["", "ambush"]), None, "slot:2", "If it is a Trap, Tom takes 1 from you"),
        (line("A:soldier B:?extortion A:heir", out=["", "ambush"]), None, "slot:2", "Extortion, Tom gains 4"),
        (line("A:judge B:heir!"), None, "slot:1", "You gain 1 now. You put a Verdict on Léa's Judge."),
        (line("A:diplomat+4"), None, "cash", "You gain 4 now. Your Diplomat is discarded."),
        (line("A:?plot+2 A:queen").play("reveal", "activate 1"), None, "slot:1", "It costs the Plot a point."),
        (line("A:?schemer B:spy/heir"), A, "reveal", "it is beside a stack, and will be discarded"),
        (line("A:?rebellion B:heir"), A, "reveal", "only shown to everyone"),
        (line("A:?rebellion+2 B:heir"), A, "reveal", "You gain 1 now. Eliminates Tom's Heir (+1)."),
        (line("A:?shapeshifter B:?heir"), A, "wait", "it would have nothing to act on"),
        (line("A:?deal+2"), A, "reveal", "It will pay 2 a round"),
        (line("A:?deal+2"), None, "reveal", "unless the card says otherwise"),
    ],
)
def test_a_preview_gives_what_the_rules_will_do(table, viewer, key, said):
    assert said in details(table, viewer)[key]


def test_french_gives_each_card_its_article():
    table = line("A:?queen B:?impersonation A:?bribery").play("reveal", "reveal", "target 3")
    told = story(table, language="fr")
    for said in (
        "Léa révèle sa Reine",
        "La Reine de Léa rapporte 2",
        "L'Usurpation de Tom élimine la Corruption de Léa",
    ):
        assert said in told


def test_the_memory_aid_follows_the_rebellion_and_the_informer():
    table = line("A:informer B:?rebellion", round=5, hands=["spy heir", "spy"]).play("swap spy", "reveal")
    _, lea, tom = (note.text for note in presenter.memory(seen(table.state)))
    assert (lea.count("Informer"), tom.count("Rebellion")) == (1, 1)
    assert lea.endswith("In hand for certain: Informer.")
    assert tom.endswith("Rebellion hidden in slot 2.")


def test_the_cards_page_has_the_ten_in_play_and_the_twin():
    texts = [note.text for note in presenter.cards(seen(line("A:prince").state)) if not note.quiet]
    assert len(texts) == 11
    assert any(text.startswith("Twin: You gain 1.") for text in texts)


def test_the_score_is_explained_card_by_card():
    table = line("A:queen B:felon A:?plot+1", influence=[3, 3]).play("reveal", "activate 1", "cash")
    said = presenter.describe(seen(table.state, table.events), "score:0")
    assert said == "By card: Queen +4, Plot +1. Lost to: Felon -2."
