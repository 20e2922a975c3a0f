"""What a newcomer cannot guess is said where they meet it, and nothing is cut without a sign."""

import pytest

from drapeau.decks import builtin_tables
from tests.tui.tables import advance, as_played, dealt, press, prose, seated, started
from tui.drawing.journal import _shortened
from tui.games.drapeau.text import presenter, reference, spoken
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


def test_a_duellist_is_told_what_beats_the_highest_value_and_what_a_card_is_worth():
    table = at_sea(["first-mate", "fencing-master"], [*DIG, "duel 1"])
    assert "(by a power: Parrot, Fencing Master)" in table.scene.prompt.choice("hand:first-mate").detail
    assert table.scene.prompt.choice("hand:fencing-master").label == "Fencing Master (worth 2)"
    moves = [*DIG, "duel 1", "commit fencing-master", "commit gunner", "claim higher"]
    assert "6→2" in press(at_sea(["first-mate", "fencing-master"], moves))


def test_a_duellist_with_a_parrot_is_told_the_odds_once_reversed():
    detail = at_sea(["parrot", "gunner"], [*DIG, "duel 1"]).scene.prompt.choice("hand:parrot").detail
    assert "After the reversal" in detail
    assert "by a power" not in detail


def test_an_ally_is_told_which_cards_can_strike_them():
    rally = at_sea(["parrot"], [*DIG, "board 1", "fight"]).scene.perspective
    assert "but beware: Fireship." in presenter.prompt(rally).choices[0].detail


@pytest.mark.parametrize(("deck", "is_told"), [("high-seas", True), ("basic", False)])
def test_the_summary_has_the_rule_that_every_pirate_shares(deck, is_told):
    [summary] = reference.pages(Words("en"), {"deck": builtin_tables(deck)})[0].sections
    assert ("gives the other side's captain +7" in " ".join(summary.paragraphs)) == is_told


def test_the_bonus_for_allies_is_told_as_a_rule():
    table = at_sea(["parrot"], [*DIG, "board 1", "fight", "join attacker", "ready", "ready"])
    told = " ".join(entry.told.text for entry in table.scene.journal.oldest_first())
    assert "Tom +7 for facing an ally" in told
    [jeanne] = [card for card in spoken.cards(table.scene.perspective) if card.key == "clisson"]
    assert "gives the other side's captain +7" in jeanne.detail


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
    assert plates.count(f"{table.words('oriflamme-bot')} ") == 3
