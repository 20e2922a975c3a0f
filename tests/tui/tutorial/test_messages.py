"""What the coach says: its length, and its numbers."""

import re
import tomllib
from collections import Counter

import pytest

from drapeau.decks import builtin_deck, builtin_source
from oriflamme.cards import CARDS
from oriflamme.events import Ambushed, Eliminated, Paid, Shifted, Stole
from tests.benchmarks.reading import KINDS, LIMIT, words_in
from tests.catalogues import Contents, entries, messages
from tests.tui.tables import press, prose
from tests.tui.tutorial.classroom import first_course, make, named, opened, pick, read, run, run_to, solve
from tui.games.registry import GAMES
from tui.text.catalogue import LANGUAGES
from tui.tutorial.lessons import Quiz, Remark, core, course

each_language = pytest.mark.parametrize("language", LANGUAGES)

SPELLED = {
    "en": "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice",
    "fr": "deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze",
}


def said_in(lesson):
    for step in (step for part in lesson.parts for step in part.steps):
        yield step.say
        if not isinstance(step, Remark):
            yield from (miss.say for miss in (step.mistakes if isinstance(step, Quiz) else step.slips))
            yield from filter(
                None, [step.hint, *([step.question, step.notes] if isinstance(step, Quiz) else [step.blind, step.then])]
            )
    yield from ("title", "about")


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_core_of_a_course_fits_in_ten_minutes(game, language):
    found = words_in(core(game), language)
    assert all(found[kind] > 100 for kind in KINDS)
    assert found.total() <= LIMIT


def test_each_message_of_the_lessons_is_said_exactly_once():
    said = Counter(lesson.key(say) for game in GAMES for lesson in course(game) for say in said_in(lesson))
    said.update(f"lesson-{game}-about" for game in GAMES)
    assert said == Counter(messages("en", "lesson").keys())


@each_language
@pytest.mark.parametrize("topic", ["lesson", "coach"])
def test_no_number_is_written_into_a_message(topic, language):
    """Each is a variable, filled in by the rules."""
    written = re.compile(rf"\d|\b({SPELLED[language]})\b", re.IGNORECASE)
    texts = {key: re.sub(r"\[\w+\]", "", text) for key, text in messages(language, topic).items()}
    assert [key for key, text in texts.items() if written.search(text)] == []


def facts_at(game, name, say):
    runner = run_to(game, name, say)
    return runner.facts, runner.viewer.match.state


def test_what_the_coach_says_of_oriflamme_without_a_figure_is_true():
    facts, _ = facts_at("oriflamme", "waiting", "paid")
    assert facts["gained"] == 2 * facts["taken_conspiracy"] == 6
    _, state = facts_at("oriflamme", "eliminating", "bounty")
    assert [(stack[-1].card, stack[-1].seat) for stack in state.line] == [("lord", 0), ("soldier", 0)]
    facts, state = facts_at("oriflamme", "ambush", "bait")
    assert state.line[0][-1].card == "ambush"
    facts, _ = facts_at("oriflamme", "finesse", "sprung")
    assert facts["gained"] == facts["ambush_pays"]
    facts, _ = facts_at("oriflamme", "last-round", "tie")
    assert (facts["influence"], facts["won"]) == (facts["rival_influence"], 1)
    facts, _ = facts_at("oriflamme", "pretender", "task")
    assert facts["influence"] == facts["rival_influence"]


def test_each_of_oriflammes_cards_is_seen_in_action():
    acted = set()
    for lesson in (lesson for lesson in first_course("oriflamme") if lesson.kind == "lesson"):
        runner = run(lesson)
        while not runner.is_last:
            for event in runner.attempt.follow(runner.step.solution).events if runner.attempt else ():
                if isinstance(event, Paid | Stole | Eliminated):
                    acted.add(event.card)
                elif isinstance(event, Ambushed | Shifted):
                    acted.add("ambush" if isinstance(event, Ambushed) else "decree")
            solve(runner)
    assert acted == set(CARDS)


def test_what_the_coach_says_of_drapeau_noir_without_a_figure_is_true():
    assert facts_at("drapeau", "duel", "commit")[1].holds[1] == ("gold-3",)
    facts, _ = facts_at("drapeau", "duel", "call")
    assert facts["own_card"] == facts["highest"]
    facts, _ = facts_at("drapeau", "boarding", "commit")
    assert facts["attack"] < facts["defence"]
    facts, _ = facts_at("drapeau", "defence", "surprised")
    assert facts["own_card"] < facts["rival_card"]
    _, state = facts_at("drapeau", "flag", "directions")
    assert (state.turn, state.flag) == (1, 2)


def test_the_cards_that_the_coach_describes_have_not_changed():
    """If this fails, reread the lessons and the tips that speak of the card."""
    deck = builtin_deck("high-seas")
    assert deck.abilities("zheng", ("cannons",)).strength.attack > deck.abilities("zheng", ()).strength.attack
    assert deck.cards["monkey"].value <= 2
    tables = tomllib.loads(builtin_source("high-seas"))
    assert tables["crew"]["parrot"]["fight"] == {"do": "reverse"}
    assert tables["crew"]["mercenary"]["fight"]["as"] == "ally"
    assert tables["specials"]["mutiny"]["effect"]["prize"] == "flag"
    shared = [(power.when, power.fight, power.role, power.do) for rule in deck.shared.values() for power in rule.powers]
    assert {("you-attack", "boarding", "any", "draw"), ("you-lose", "boarding", "ally", "discard")} <= set(shared)


DRAPEAU_FIGURES = {
    "hold-goal": {(4, 2)}, "hold-limit": {(4,)}, "hold-gold": {(2,)}, "cards-laid": {(6,)},
    "duel-commit": {(1, 9)}, "duel-middling": {(4,)}, "duel-fooled": {(9, 5)},
    "boarding-commit": {(3, 9)}, "boarding-beaten": {(3, 9)}, "boarding-looted": {(3, 4)},
    "final-duel-call": {(9,)}, "final-duel-lost": {(5,)},
    "draws-found": {(3,)}, "draws-arm": {(5, 2)}, "draws-armed": {(6,)}, "specials-swapped": {(3,)},
    "defence-expected": {(4, 8), (5, 8)}, "defence-surprised": {(5, 8)}, "fog-solved": {(12, 9)},
}  # fmt: skip
"""Worked out from the lessons' positions and the deck."""


def test_every_figure_that_drapeau_noirs_coach_quotes_is_right_when_it_is_shown():
    """After every move of the solution, and of every way to go wrong."""
    quoting = {entry.id.name for _, entry in entries("en") if Contents(entry).variables - {"medium"}}
    quoting, shown = {key for key in quoting if key.startswith("lesson-drapeau")}, {}

    def look(table):
        runner = table.runner
        moved = runner.attempt and runner.attempt.decisions
        key = table.lesson.key(runner.miss.say if runner.miss else (moved and runner.step.then) or runner.step.say)
        if key in quoting:
            figures = tuple(map(int, re.findall(r"\d+", table.scene.coaching.text)))
            shown.setdefault(key.removeprefix("lesson-drapeau-"), set()).add(figures)

    def follow(table, moves):
        for move in moves:
            make(table, move)
            look(table)

    for lesson in (each for each in course("drapeau") if each.parts):
        table = opened(lesson)
        while look(table) or not table.runner.is_last:
            step = table.runner.step
            if isinstance(step, Remark):
                pick(table, "tutorial:go-on")
                continue
            for ending in list(table.runner.attempt.endings()):
                if not ending.succeeds and lesson.key(ending.slip.say) in quoting:
                    follow(table, ending.decisions)
                    pick(table, "tutorial:go-on")
            follow(table, step.solution)
    assert shown == DRAPEAU_FIGURES
    assert len(shown) == len(quoting)


def test_drapeau_noirs_table_is_brought_in_piece_by_piece():
    signs = {"Aztec Gold": "goal", "Treasure 4": "dig", "Island 1": "island", "Zheng Yi Sao": "pirate", "Gunner": "lay"}
    signs["◆ Flag"] = "hand-on"
    first_seen = {}
    for lesson in core("drapeau")[:5]:
        table = opened(lesson)
        while True:
            board = press(table).partition("─ Coach")[0]
            first_seen = {sign: table.runner.step.say for sign in signs if sign in board} | first_seen
            if table.runner.is_last:
                break
            press(table, "hint", "confirm")
    assert first_seen == signs


def test_the_counted_game_is_as_its_notes_say():
    facts, state = facts_at("oriflamme", "counting", "count")
    assert state.step == "over"
    assert sorted(state.out[0]) == ["ambush", "conspiracy", "heir", "soldier", "spy"]
    assert (facts["own_strikes"], facts["strikes"], facts["paid_heir"]) == (2, 3, facts["heir_pays"])
    assert (facts["paid_ambush"], facts["stolen"], facts["left"]) == (facts["wasted_ambush_pays"], 0, 2)


@pytest.mark.parametrize(
    ("answer", "explanation"),
    [
        (14, "You counted the Lord's 2 points"),
        (11, "You forgot the 1 that everyone starts with"),
        (9, "You forgot the eliminations"),
        (10, "Eliminating her own cards earned 1 each"),
        (15, "Revealed by Léa, only 1"),
        (12, "1 + 4 + 3 + 4 = 12"),
    ],
)
def test_each_way_of_counting_gets_its_own_explanation(answer, explanation):
    table = opened(named("oriflamme", "counting"))
    pick(table, f"answer:{answer}")
    assert explanation in prose(read(table))


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_the_score_to_count_is_nowhere_on_the_table_until_it_is_found(size):
    table = opened(named("oriflamme", "counting"))
    assert "Léa ●?" in prose(press(table, size=size))
    assert "●" * 12 not in press(table, size=size)
    for command in ["inspect", *["right"] * 8, "back", "journal"]:
        assert "12" not in press(table, command, size=size)
    press(table, "back")
    pick(table, "answer:12")
    assert "Léa ●12" in prose(press(table, size=size))


@each_language
def test_the_answers_cannot_be_taken_for_the_numbers_of_their_buttons(language):
    choices = opened(named("oriflamme", "counting"), language=language).scene.prompt.choices
    assert len({choice.label for choice in choices if choice.label.isalpha()}) == len(choices) == 6


@each_language
def test_a_shapeshifter_beside_an_heir_is_told_what_would_stop_it(language):
    table = opened(named("oriflamme", "tricks"), language=language)
    make(table, "reveal")
    detail = table.cursor.choice("slot:1").detail
    assert table.words("oriflamme-preview-copy-heir") in detail
    assert table.words("oriflamme-text-heir") not in detail
