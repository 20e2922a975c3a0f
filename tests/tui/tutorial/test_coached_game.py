"""The coached game: warnings before a trap, and suggestions from the learner's view alone."""

from random import Random

import pytest

from tests.catalogues import messages
from tests.laws import sample_state
from tests.sweeps import swept
from tests.tui.tables import at_table, prose, started, wander
from tests.tui.tutorial.classroom import each, make, named, opened, pick, read, run_to
from tui.drawing.layout import COACH_ROWS
from tui.drawing.text import wrap
from tui.games.registry import GAMES
from tui.text.catalogue import LANGUAGES, Words
from tui.tutorial.controllers import deal
from tui.tutorial.lessons import LEARNER
from tui.tutorial.runner import players

pytestmark = pytest.mark.usefixtures("quick_search")

UNARMED_RALLY = (
    "draw treasure",
    "luck crown-1",
    "pass",
    "draw island",
    "take crown-3",
    "board 2",
    "luck fog",
    "luck fog",
    "fight",
)


def coached_at(game, name, say, *moves):
    """A coached game on the table of a lesson's step, after some more moves."""
    runner = run_to(game, name, say)
    record, table = runner.viewer.match.record, opened(named(game, "coached"))
    match = started(game, record.start, [*record.moves, *moves], players(table.lesson), record.setup)
    table.controller.game.look_through(at_table(match))
    table.controller.table = table.controller.game.table
    table.show()
    return table


def warning(table, text):
    game, state = table.viewer.match.game, table.viewer.match.state
    advice = GAMES[game.NAME].coach().warning(game.view(state, LEARNER), game.parse(text))
    return advice and advice.key.partition("-trap-")[2]


@pytest.mark.parametrize(
    ("where", "trap", "name", "safe"),
    [
        (("oriflamme", "finesse", "beware"), "reveal", "must-strike-own", "wait"),
        (("oriflamme", "eliminating", "strike", "reveal"), "target 1", "strike-own", "target 3"),
        (("oriflamme", "waiting", "ripen"), "reveal", "early-conspiracy", "wait"),
        (("oriflamme", "last-round", "end"), "wait", "wait-last", "reveal"),
        (("oriflamme", "ambush", "shoot"), "target 1", "ambush", "target 4"),
        (("oriflamme", "finesse", "lure"), "reveal", "own-ambush", "wait"),
        (("drapeau", "hold", "limit"), "jettison gold-1", "breaks-up", "jettison pearl-2"),
        (("drapeau", "flag", "end"), "board 1", "risks-treasure", "pass"),
        (("drapeau", "duel", "commit"), "commit cannons", "middling", "commit first-mate"),
        (("drapeau", "duel", "call"), "call true", "long-odds", "call false"),
        (("drapeau", "draws", "arm", *UNARMED_RALLY), "join attacker", "unarmed", "abstain"),
        (("drapeau", "draws", "arm", "draw adventure", "luck cannons", "luck cannons"), "duel 1", "guessing", "pass"),
        (("drapeau", "boarding", "fight"), "keep", "gives-up", "flip first-mate"),
    ],
)
def test_the_coach_warns_before_a_trap_and_the_learner_has_the_last_word(where, trap, name, safe):
    table = coached_at(*where)
    moves = table.viewer.match.record.moves
    played = len(moves)
    assert (warning(table, trap), warning(table, safe)) == (name, None)
    for way_back in ("confirm", "back"):
        make(table, trap)
        assert "Careful!" in read(table)
        assert "Careful!" not in read(table, way_back)
        assert len(moves) == played
    make(table, trap)
    pick(table, "tutorial:insist")
    assert moves[played] == trap


@pytest.mark.parametrize(
    ("where", "tip", "pointed"),
    [
        (("oriflamme", "first-round", "place"), "place", ()),
        (("oriflamme", "first-round", "reveal"), "decide-character", ()),
        (("oriflamme", "stacking", "cover"), "place-cover", ("slot:2",)),
        (("oriflamme", "neighbours", "lord"), "place-lord", ("slot:5",)),
        (("oriflamme", "waiting", "ripen"), "decide-conspiracy", ()),
        (("oriflamme", "waiting", "harvest"), "decide-threatened", ("slot:3",)),
        (("oriflamme", "finesse", "lure"), "decide-ambush", ()),
        (("oriflamme", "finesse", "free"), "decide-intrigue", ()),
        (("oriflamme", "last-round", "end"), "decide-last", ()),
        (("drapeau", "hold", "dig"), "draw-full", ()),
        (("drapeau", "draws", "search"), "draw-island", ()),
        (("drapeau", "draws", "arm"), "draw-close", ()),
        (("drapeau", "cards", "lay"), "act-lay", ()),
        (("drapeau", "flag", "hand-on"), "act", ()),
        (("drapeau", "draws", "arm", "draw island", "take crown-3"), "act-close", ()),
        (("drapeau", "flag", "end"), "act-complete-flag", ()),
        (("drapeau", "defence", "defend"), "commit-defending", ()),
    ],
)
def test_a_tip_speaks_of_what_is_on_the_table(where, tip, pointed):
    table = coached_at(*where)
    view = table.scene.perspective.view
    assert GAMES[where[0]].coach().reminder(view).key == f"coach-{where[0]}-{tip}"
    assert table.scene.coaching.pointed == pointed


@each("game")
def test_the_coach_has_a_word_for_every_decision(lesson):
    """Random moves reach the rarer questions that cards ask."""
    game, coach, words, said = GAMES[lesson.game].rules(), GAMES[lesson.game].coach(), Words(), set()
    for seed in range(30):
        state, rng = deal(lesson, game, coach, seed).state, Random(seed)
        for _ in range(300):
            if (seat := game.to_act(state)) is None:
                break
            move = rng.choice(game.legal_moves(state))
            if seat != "chance":
                view = game.view(state, seat)
                said.update(advice.key for advice in (coach.reminder(view), coach.warning(view, move)) if advice)
            game.apply(state, move, lambda event: None)
    assert [key for key in said if not words.has(key)] == []
    assert len(said) > 0.8 * sum(key.startswith(f"coach-{lesson.game}") for key in messages("en", "coach"))


def test_a_ripe_conspiracy_is_no_trap():
    assert warning(coached_at("oriflamme", "waiting", "harvest"), "reveal") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_the_coach_may_say_fits_in_its_lines(language):
    words = Words(language)
    numbers = dict.fromkeys(
        ["points", "lowest", "highest", "ambush_pays", "wasted_ambush_pays", "elimination_pays"], 10
    )
    assert [key for key in messages(language, "coach") if len(wrap(words(key, **numbers), 78)) > COACH_ROWS] == []


@pytest.mark.parametrize("language", LANGUAGES)
@each("game")
def test_following_the_suggestions_plays_a_whole_game(lesson, language):
    table = opened(lesson, seed=len(language + lesson.game), language=language)
    assert [player.bot for player in table.viewer.match.record.players] == [None, "easy", "easy"]
    while table.viewer.stage != "over":
        played = len(table.viewer.match.record.moves)
        if table.viewer.stage == "waiting":
            wander(table, None)
        else:
            assert prose(read(table, "hint")).count(prose(table.dialogue.tip).rstrip(".")) == 1
            read(table, "confirm")
        assert len(table.viewer.match.record.moves) > played
    assert table.host.has_finished
    read(table, "confirm")
    assert table.host.requests == []
    read(table, "1", "confirm", "2", "confirm")
    assert table.host.requests == ["review", "next_lesson"]


@swept("seed", 1, 0, 2)
@each("game")
def test_what_the_coach_says_does_not_change_with_the_secrets_of_others(lesson, seed):
    table, rng, game = opened(lesson, seed, language="fr"), Random(seed), GAMES[lesson.game].rules()
    match, compared = table.viewer.match, 0

    def advice():
        table.show()
        return read(table, "hint"), [warning(table, str(move)) for move in game.legal_moves(match.state)]

    while table.viewer.stage != "over" and compared < 25:
        if table.viewer.stage == "deciding":
            real, said = match.state, advice()
            match.state = sample_state(game, game.view(real, LEARNER), match.seen_by(LEARNER), rng)
            assert advice() == said
            match.state = real
            table.show()
            compared += 1
        played = len(match.record.moves)
        while len(match.record.moves) == played:
            wander(table, rng)
            read(table)
    assert compared > 5
