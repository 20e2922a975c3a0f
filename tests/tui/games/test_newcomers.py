"""What a newcomer cannot guess is said where they meet it, and nothing is cut without a sign."""

import pytest

from drapeau.decks import builtin_tables
from tests.tui.tables import advance, as_played, dealt, press, prose, seated, started
from tui.drawing.journal import _shortened
from tui.games.drapeau.text import presenter, reference
from tui.games.drapeau.text.cards import part_name, pirate_power
from tui.match.players import Player
from tui.text.catalogue import LANGUAGES, Words

each_language = pytest.mark.parametrize("language", LANGUAGES)
SIX = ["parrot"] * 6
DIG = ["draw treasure", "luck crown-4"]
ALONE = [Player("Léa"), Player("Tom", "easy"), Player("Zoé", "hard")]


def at_sea(hand, moves=(), island=(), rival=("gunner",), **settings):
    hands = {"bonny": hand, "clisson": rival, "read": ()}
    ships = [
        {"pirate": pirate, "hand": list(cards), "hold": [f"gold-{n}", f"pearl-{n}"], "permanents": []}
        for n, (pirate, cards) in enumerate(hands.items(), 1)
    ]
    start = {"turn": 0, "flag": 2, "island": list(island), "discard": [], "ships": ships}
    match = started("drapeau", start, moves, ALONE, {"deck": builtin_tables("high-seas")})
    match.record.notes.looked = [len(moves)] * 3
    return seated(match, **settings)


@pytest.mark.parametrize(
    ("hand", "island", "is_told"), [(SIX, [], True), (SIX[:5], [], False), (SIX, ["crown-1"], False)]
)
def test_a_draw_forced_by_a_full_hand_is_explained(hand, island, is_told):
    assert ("With 6 cards in hand, you could not" in prose(press(at_sea(hand, DIG, island)))) == is_told


DUEL = [*DIG, "duel 1"]
BOARDING = [*DIG, "board 1", "luck monkey", "luck monkey", "fight"]


def test_a_duellists_odds_count_cards_at_their_worth_and_the_reversals():
    """A 9 is beaten by 3 Fencing Masters and 7 Parrots, and equalled by the 3 other First Mates."""
    table = at_sea(["first-mate", "fencing-master"], DUEL)
    assert "3 equal, 10 higher; 7 are reversals." in table.scene.prompt.choice("hand:first-mate").detail
    assert table.scene.prompt.choice("hand:fencing-master").label == "Fencing Master (worth 2)"


def test_a_duellist_with_a_parrot_is_told_the_odds_once_reversed():
    """The 4 Cabin Boys are among the cards that count as higher than a Parrot's 5, and the Gunners are not."""
    table = at_sea(["parrot", "gunner"], DUEL)
    deck = table.scene.perspective.table.deck
    below = sum(card.copies for card in deck.cards.values() if card.value < 5)
    assert f"{below} higher" in table.scene.prompt.choice("hand:parrot").detail


def test_an_ally_is_told_what_a_defeat_costs():
    rally = at_sea(["parrot"], BOARDING).scene.perspective
    assert "Defeat: you lose a random Treasure card overboard." in presenter.prompt(rally).choices[0].detail


@pytest.mark.parametrize(("deck", "is_told"), [("high-seas", True), ("basic", False)])
def test_the_summary_has_the_rules_that_every_pirate_shares(deck, is_told):
    [summary] = reference.pages(Words("en"), {"deck": builtin_tables(deck)})[0].sections
    assert [name in " ".join(summary.paragraphs) for name in ("All Hands", "Sworn Ally")] == [is_told] * 2


def test_a_shared_power_is_told_under_its_own_name():
    told = [entry.told.text for entry in at_sea(["parrot"], BOARDING).scene.journal.oldest_first()]
    assert "All Hands (Léa): “When you board, draw 2 Adventure cards.”" in told


@each_language
def test_a_dealt_game_introduces_the_players_pirate(language):
    match = advance(dealt("drapeau", ALONE, setup=as_played("drapeau")), lambda match: match.to_act == 0)
    table = seated(match, language=language)
    public = table.scene.perspective.table
    assert pirate_power(table.words, public.deck, public.ships[0].pirate) in prose(press(table))
    assert "Anne Bonny" not in at_sea(["parrot"]).scene.prompt.choices[0].detail


def test_a_ship_says_that_it_is_a_bots():
    perspective = at_sea(["parrot"]).scene.perspective
    assert ["is a bot" in presenter.describe(perspective, f"ship:{seat}") for seat in range(3)] == [False, True, True]


def test_a_part_does_not_sound_like_a_value():
    deck = at_sea([]).scene.perspective.table.deck
    names = [part_name(Words("fr", spoken=heard), deck, "idol-4") for heard in (False, True)]
    assert names == ["Idole de jade 4", "Idole de jade (morceau 4)"]


def test_a_log_entry_that_is_cut_ends_in_an_ellipsis():
    entry = [[("• ", ""), ("one two", "")], [("  ", ""), ("three", "")]]
    assert _shortened(entry, 12, 1) == [[("• ", ""), ("one two…", "")]]
    assert _shortened(entry, 12, 2) == entry


@each_language
def test_four_families_show_who_is_a_bot(language):
    players = [Player("Léa"), *(Player(name, "easy") for name in ("Gaston", "Blanche", "Yves"))]
    table = seated(dealt("oriflamme", players), language=language)
    [plates] = [row for row in press(table).splitlines() if "Blanche" in row and "●" in row]
    assert plates.split().count(table.words("oriflamme-bot")) == 3
