"""Choosing the ten cards, on the command line and in the set-up."""

import pytest

from oriflamme import game
from oriflamme.boxes import BOXES, box_of
from tui.games.oriflamme import variants
from tui.games.oriflamme.text import reference
from tui.match.match import Match
from tui.match.players import Player
from tui.table.reference import search
from tui.text.catalogue import Words
from tui.text.problems import Problem

EN, FR = Words("en"), Words("fr")
NINE = "archer,queen,judge,heir,felon,prince,deal,plot,trap"
TOPS = {"options": {"tie_counts_tops": True}}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    return tmp_path


def rows(form):
    return {field.key: field for field in form.fields(EN)}


def test_a_box_goes_by_any_of_its_names_and_alliance_brings_its_tie_break():
    assert variants.from_options({"box": " Embrasement"}, "play") == {"box": "ablaze"}
    assert variants.from_options({"box": "ALLIANCE"}, "simulate") == {"box": "alliance", **TOPS}
    assert variants.from_options({}, "play") == {}


def test_cards_go_by_their_ids_or_their_names():
    for tenth in (",decree", ", Royal Decree,", ";décret royal"):
        assert "decree" in variants.from_options({"cards": NINE + tenth}, "play")["cards"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"cards": NINE + ",rebelion"}, "--cards: There is no card “rebelion”. Did you mean “rebellion”?"),
        ({"cards": NINE + ",wizard"}, "--cards: There is no card “wizard”."),
        ({"cards": NINE + ",Reine"}, "--cards: “queen” is listed twice."),
        ({"cards": NINE + ",twin"}, "the Twin comes with the Prince"),
        ({"cards": NINE}, "--cards: A game needs ten cards, not 9."),
        ({"box": "fire"}, "--box: “fire” is unknown. The choices are: base, ablaze, alliance, mixed."),
        ({"box": "base", "cards": NINE}, "not both"),
    ],
)
def test_a_wrong_choice_names_its_fault(options, said):
    with pytest.raises(Problem) as refused:
        variants.from_options(options, "play")
    assert said in refused.value.word(EN)


def test_the_set_up_turns_alliances_rule_on_for_that_box_alone():
    form = variants.form({})
    assert form.setup() == {}
    form.set("box", ["alliance"])
    assert form.setup() == {**TOPS, "cards": list(BOXES["alliance"])}
    assert set(rows(form)) == {"box", "tie_counts_tops"}
    form.set("box", ["ablaze"])
    assert "options" not in form.setup()


def test_a_mix_is_shown_before_the_game_and_can_be_drawn_again():
    form, mixes = variants.form({"box": "mixed"}), set()
    for _ in range(3):
        cards = form.setup()["cards"]
        assert all(EN(f"oriflamme-name-{card}") in rows(form)["draw"].detail for card in cards)
        mixes.add(tuple(cards))
        form.set("draw", [])
    assert len(mixes) > 1


def test_ten_cards_picked_by_hand_are_remembered_and_nine_are_refused():
    form = variants.form({})
    form.set("box", ["picked"])
    form.set("cards", NINE.split(","))
    with pytest.raises(Problem, match="oriflamme-setup-count"):
        form.setup()
    form.set("cards", [*NINE.split(","), "spy"])
    form.remember()
    assert variants.form({}).setup() == form.setup()
    assert box_of(variants.form({"box": "ablaze"}).setup()["cards"]) == "ablaze"


@pytest.mark.parametrize("text", ["{", '{"box": "fire"}', '{"box": "picked", "cards": ["wizard", 3]}'])
def test_a_spoilt_memory_of_the_last_choice_gives_the_base_box(home, text):
    (home / "oriflamme.json").write_text(text, encoding="utf-8")
    assert variants.form({}).setup() == {}


def test_a_record_keeps_its_cards_in_its_start_and_a_rematch_has_the_same():
    record = Match.deal(game, [Player("Léa"), Player("Tom")], 1, setup={"box": "mixed", **TOPS}).record
    assert record.setup == TOPS
    assert variants.again(record) == {**TOPS, "cards": record.start["cards"]}


def test_the_rules_pages_follow_the_cards():
    pages = reference.pages(EN, {"box": "alliance", **TOPS})
    assert all(search(pages, words) for words in ("five Verdicts", "most top cards", "unofficial transcription"))
    assert not search(pages, "Soldier")
    assert not search(pages, "five piles")
    assert search(reference.pages(EN, {"box": "mixed"}), "five piles")


def test_the_sequels_pages_mark_the_same_rulings_in_both_languages_and_our_own_names():
    english, french = (reference.pages(words, {"box": "mixed"}) for words in (EN, FR))
    marks = [
        [text.count(mark) for section in pages[1].sections for text in section.paragraphs]
        for pages, mark in ((english, "[ruling]"), (french, "[arbitrage]"))
    ]
    assert marks[0] == marks[1]
    [names] = french[2].sections[-1].paragraphs
    assert ("Spadassin" in names, "Reine" in names) == (True, False)
