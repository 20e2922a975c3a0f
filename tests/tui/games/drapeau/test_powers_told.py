"""A power is named before the move that meets it, and when it applies."""

import pytest
from msgspec.structs import replace

from drapeau.decks import builtin_tables, from_tables
from drapeau.moves import Move
from tests.drapeau.table import DECK, position, with_cards
from tests.tui.tables import seated, started
from tui.games.drapeau import variants
from tui.games.drapeau.text import presenter
from tui.games.drapeau.text.cards import pirate_text, shared_texts
from tui.games.drapeau.text.reference import pages
from tui.match.players import Player
from tui.menus.help import Manual
from tui.table.presenter import Paragraph
from tui.table.prompts import routes
from tui.text.catalogue import Words

EN = Words("en")
SETUP = with_cards(
    crew="""
        parrot = { fight = { do = "reverse" } }
        master = { fight = { in = "duel", as = "defender", worth = 9 } }
        shot = { fight = { add = 5, per = "enemy ally" } }
        sniper = { fight = { do = "cancel" } }
    """,
    permanents="""
        nets = { power = { as = "defender", add = 3, per = "enemy ally" } }
        decoy = { power = { prevent = "flight loss", discard = true } }
        charm = { power = { prevent = "special", discard = true } }
        fort = { power = { prevent = "boarding" } }
        shy = { power = { when = "you stay out", do = "draw", what = "card" } }
        deep = { power = { hold = 5 } }
        sabre = { power = { in = "duel", add = 1 } }
    """,
    specials="""
        rope = { effect = [{ do = "draw", what = "card" }, { do = "board", who = "a pirate" }] }
        find = { effect = { do = "draw", what = "treasure" } }
        gale = { effect = { who = "others", do = "discard", what = "treasure" } }
        spy = { effect = { do = "look", what = "hand", of = "a pirate" }, text = "Psst." }
    """,
)
BOTS = [Player("Tom", "easy"), Player("Zoé", "easy")]
DIG = ["draw treasure", "luck ruby-4"]


def table(*ships, moves=(), viewer=None):
    match = started("drapeau", position(*ships), [*DIG, *moves], setup=SETUP)
    match.record.notes.looked = [len(match.record.moves)] * len(ships)
    at = seated(match)
    if viewer is not None:
        at.viewer.peek(viewer)
        at.show()
        at.press("lift")
    return at


def detail(at, *keys):
    prompt = at.scene.prompt
    for key in keys[:-1]:
        prompt = prompt.choice(key).then()
    return prompt.choice(keys[-1]).detail or prompt.choice(keys[-1]).why_not


def journal(at):
    return [entry.told.text for entry in at.scene.journal.oldest_first()]


def test_a_larger_draw_names_its_cause():
    match = started("drapeau", position("veteran: || draw", "", ""), ["draw adventure"], setup=SETUP)
    assert "Léa draws 4 Adventure cards (bonus: veteran, draw)." in journal(seated(match))


def test_before_boarding_the_defenders_powers_are_named():
    at = table("one", "| jade-1 | nets nets", "| jade-2 | fort", viewer=0)
    assert "Each ally of Léa gives Tom +6." in detail(at, "act:board", "ship:1")
    assert detail(at, "act:board", "ship:2") == "A power protects that ship: fort."


def test_flight_and_rally_say_what_a_power_changes():
    ships = ("one", "| jade-1 | nets decoy", "|| shy")
    assert "You discard decoy, and keep all" in detail(table(*ships, moves=["board 1"]), "flee")
    at = table(*ships, moves=["board 1", "fight"])
    assert "0 against 0 becomes 0 against 3" in detail(at, "join attacker")
    assert "shy: draw an Adventure card." in detail(at, "abstain")


def test_a_boarding_card_is_previewed_and_told_at_its_worth():
    moves = ["board 1", "fight", "join attacker", "commit four", "commit shot"]
    ships = ("four || attack", "shot | jade-1", "")
    assert "ahead, 7 against 3" in detail(table(*ships, moves=moves, viewer=1), "flip:1")
    assert journal(table(*ships, moves=[*moves, "flip shot"]))[-2:] == [
        "Attack 3, defence 0. Bonuses: attack +3.",
        "Tom turns shot: “In boardings, worth 5 more per ally on the other side.” It adds 7, and the defence has 7.",
    ]


def test_a_card_that_cancels_is_previewed_with_both_totals():
    moves = ["board 1", "fight", "abstain", "commit sniper", "commit four", "flip four"]
    assert "ahead, 2 against 0" in detail(table("sniper", "four | jade-1", "", moves=moves, viewer=0), "flip:1")


def test_a_duel_shows_the_cards_then_what_changes_them_then_who_wins():
    moves = ["duel 1", "commit parrot", "commit master", "claim higher", "call true"]
    assert (
        "Léa had parrot (worth 3), and Tom had master (worth 9). Powers: +1 for Léa (sabre). "
        "parrot reverses the order! Léa's card counts as higher: Léa guessed wrong, so Tom wins the duel."
    ) in journal(table("parrot || sabre", "master | jade-1", "", moves=moves))


def test_a_question_out_of_turn_names_the_card_that_asks_it():
    at = table("gale", "| jade-1 jade-2", "", moves=["play gale"], viewer=1)
    assert at.scene.prompt.question == "gale: Tom, which card do you throw into the sea?"


def test_a_block_is_foreseen_and_asked_with_the_specials_text():
    ships = ("spy", "one || charm", "")
    assert "Tom may block this with charm." in detail(table(*ships, viewer=0), "act:play", "hand:spy", "ship:1")
    assert detail(table(*ships, moves=["play spy at 1"]), "allow").endswith("spy: “Psst.”")


def test_a_hand_that_was_seen_is_told_and_remembered_for_the_spy_alone():
    ships, moves = ("spy", "four", ""), ["play spy at 1"]
    spy, third = (table(*ships, moves=moves, viewer=seat) for seat in (0, 2))
    assert "Léa sees in Tom's hand: four." in journal(spy)
    assert Paragraph("Still in hand: four.", 1) in presenter.memory(spy.scene.perspective)
    assert "four" not in repr([journal(third), presenter.memory(third.scene.perspective)])


def test_the_built_wording_is_shown_on_inspection():
    perspective = table("spy", "", "", viewer=0).scene.perspective
    assert presenter.describe(perspective, "hand:spy").endswith("Psst. (Exact rule: Look at a rival's hand.)")


def test_a_larger_hold_gets_no_false_warning():
    for permanent, warned in (("", True), ("deep", False)):
        at = table(f"find | gold-1 gold-2 gold-3 | {permanent}", "| jade-1", "", viewer=0)
        assert ("Full hold" in detail(at, "act:play", "hand:find")) == warned


def test_the_special_that_starts_a_boarding_is_not_offered_as_one_of_its_cards():
    at = table("board-by-surprise one", "| jade-1", "", viewer=0)
    plans = {way[-1].plan for way in routes(at.scene.prompt) if way[0].key == "act:play"}
    assert plans == {("one",), (), None}


def test_an_attacker_who_draws_before_boarding_lays_the_new_card_in_the_same_visit():
    at = table("rope", "| jade-1 | defence", "", viewer=0)
    assert "Attack 0, defence 4" in detail(at, "act:play", "hand:rope", "ship:1")
    at.play(Move("play", "rope", 1))
    [drawn] = at.scene.perspective.view.hand
    assert (at.viewer.stage, at.scene.prompt.first) == ("looking", f"hand:{drawn}")
    at.press("confirm")
    at.play(Move("fight"))
    at.play(Move("abstain"))
    assert at.viewer.match.record.moves[-1] == f"commit {drawn}"


def test_a_duellist_is_not_told_what_their_card_does_in_boardings():
    at = table("shot parrot", "one | jade-1", "", moves=["duel 1"], viewer=0)
    assert "other side" not in detail(at, "hand:shot")
    assert "the lower card counts as the higher" in detail(at, "hand:parrot")


def test_a_win_that_comes_with_a_secret_is_shown_to_the_whole_table():
    start = position("search-island | gold-1 gold-2 gold-3", "", "", flag=0, island="gold-4")
    at = seated(started("drapeau", start, ["draw adventure", "luck one", "luck one"], setup=SETUP))
    at.press("lift")
    at.play(Move("play", "search-island"))
    assert (at.scene.results, at.scene.perspective.viewer) == (True, None)


def test_a_power_that_every_pirate_has_is_worded_once():
    tables = with_cards()["deck"]
    common = {"add": 6, "per": "enemy ally"}
    shared = tables | {"pirates": {name: each | {"power": common} for name, each in tables["pirates"].items()}}
    deck, start = from_tables(shared), position("", "veteran: | jade-1", "")
    at = seated(started("drapeau", start, [*DIG, "board 1", "fight", "join attacker"], setup={"deck": shared}))
    assert "Attack 0, defence 7. Bonuses: Shared rule +6." in journal(at)
    assert shared_texts(EN, deck) == ["Every pirate: “In boardings, +6 per ally on the other side.”"]
    assert pirate_text(EN, deck, "ann") == "Attack 0, defence 0. No power."
    assert shared_texts(EN, from_tables(tables)) == []


@pytest.mark.parametrize(("typed", "chosen"), [({}, "high-seas"), ({"deck": "basic"}, "basic")])
def test_the_set_up_opens_on_the_deck_that_play_means(typed, chosen, tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    form = variants.form(variants.from_options(typed, "play"))
    [field] = form.fields(EN)
    assert ([value.id for value in field.values], field.chosen) == (["high-seas", "basic"], [chosen])
    assert form.setup() == ({} if chosen == "basic" else {"deck": builtin_tables(chosen)})
    assert variants.form({}).setup() == {"deck": builtin_tables("high-seas")}


def test_the_set_up_after_a_game_with_no_deck_opens_on_basic():
    record = started("drapeau", position("", "", ""), setup=SETUP).record
    assert variants.form(variants.again(replace(record, setup={}))).fields(EN)[0].chosen == ["basic"]


def test_a_strength_reads_alike_however_it_is_typed():
    setup = with_cards(pirates='x.combat = 3\ny.power = { in = "boarding", add = 3 }')
    deck = from_tables(setup["deck"])
    assert deck.abilities("x", ()).strength == deck.abilities("y", ()).strength
    assert {pirate_text(EN, deck, each) for each in "xy"} == {"Attack 3, defence 3, 3 as an ally. No power."}


def test_the_cursor_starts_on_the_card_that_is_worth_most_in_this_fight():
    ships, moves = ("master four", "master four | jade-1", ""), ["duel 1", "commit four"]
    assert [table(*ships, moves=moves[: n + 1], viewer=n).scene.prompt.first for n in (0, 1)] == [
        "hand:four",
        "hand:master",
    ]


def test_a_pass_that_wins_says_so_and_has_the_cursor():
    start = position("one | gold-1 gold-2 gold-3", "", "", flag=0)
    at = seated(started("drapeau", start, ["draw treasure", "luck gold-4"], setup=SETUP))
    assert not any("complete" in text for text in journal(at))
    at.press("lift")
    prompt = at.scene.prompt
    assert [(each.key, each.label) for each in prompt.choices if each.wins] == [(prompt.first, "Pass, and you win")]
    assert "Léa finds gold 4. That completes a treasure: gold!" in journal(at)


def test_no_other_choice_does_not_follow_the_list_that_a_forced_search_finds():
    start = position("one one one one one one", "", "", island=" ".join(from_tables(DECK).treasure_cards(3)))
    told = journal(seated(started("drapeau", start, ["draw island"], [Player("Léa"), *BOTS], SETUP)))
    assert told[-1].endswith("ruby 1+2+3+4.")


def test_the_help_shows_high_seas_from_the_menu_and_basic_in_a_game_with_no_deck():
    titles = [Manual(EN, game, {}).pages("drapeau")[2].sections[0].title for game in (None, "oriflamme", "drapeau")]
    assert titles == ["The High Seas deck", "The High Seas deck", "The basic deck"]


def test_a_deck_gets_the_rulings_that_it_needs_each_marked():
    def rulings(setup):
        return [text for each in pages(EN, setup)[2].sections if "meet" in each.title for text in each.paragraphs]

    assert rulings({}) == []
    assert all(text.endswith("[ruling].") for text in rulings(SETUP))
    assert any("Two reversals" in text for text in rulings(SETUP))
    assert not any("are passed" in text for text in rulings(SETUP))
