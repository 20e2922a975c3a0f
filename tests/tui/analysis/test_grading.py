"""A decision is graded on what its player could know."""

from dataclasses import replace as replace_field
from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from tests.catalogues import messages
from tests.drapeau.table import GOLD, SETUP, position, with_cards
from tests.laws import sample_state
from tests.tui.analysis.reviews import analysed, check_against_record, evening, last_round, piece, snared, text
from tests.tui.tables import advance, as_played, dealt, started
from tui.analysis.consequences import Consequence, Side, explain
from tui.analysis.grading import Comparison
from tui.analysis.review import Analysis, decision_at
from tui.analysis.story import Story, Swing, lessons
from tui.games.registry import GAMES
from tui.match.match import Timeline, automatic_move
from tui.match.players import Player
from tui.table.hints import hint_text


def test_waiting_in_the_last_round_is_a_blunder_with_its_reason():
    analysis = analysed(last_round(piece("lord", 0, 4), moves=["wait"]))
    graded = analysis.grades[0]
    assert (graded.better, graded.grade, graded.loss) == ("reveal", "blunder", 1)
    assert str(text(analysis).decision(0)) == (
        "Played: “Wait with the Lord”. Then the game ends with 5 points wasted on your Lord. "
        "Better: “Reveal the Lord”. Then your Lord earns 5 Influence. "
        "The better move wins 100% of the time, against 0%."
    )
    assert analysis.chances == [pytest.approx([1, 0], abs=0.1), [0, 1]]


@pytest.mark.parametrize("influence", [(1, 30), (30, 1)])
def test_where_the_chances_are_equal_the_score_decides_and_nobody_is_told_to_wait(influence):
    analysis = analysed(last_round(piece("lord", 0, 4), moves=["wait"], influence=influence))
    graded = analysis.grades[0]
    assert (graded.better, graded.grade, graded.measure) == ("reveal", "sound", "score")
    assert str(text(analysis).decision(0)).endswith("the better move scores more.")
    advice = decision_at(analysis.match, analysis.judge, analysis.timeline.state(0), 0, 0).advice()
    assert hint_text(text(analysis).commentary(0), advice).startswith("“Reveal the Lord” is best: your Lord earns 5")


def test_an_attack_gets_the_same_grade_whether_or_not_it_met_an_ambush():
    def attack(card, *then):
        line = piece("soldier", 0), piece(card, 1, 3)
        return analysed(last_round(*line, moves=["reveal", "target 2", *then], influence=(12, 12)))

    ambushed, lucky = attack("ambush"), attack("conspiracy")
    assert ambushed.grades[0] == lucky.grades[0]
    assert ambushed.grades[0].grade == "sound"
    assert (ambushed.chances[-1], lucky.chances[-1]) == ([0, 1], [1, 0])


def test_passing_up_a_sure_treasure_is_a_blunder_in_drapeau_noir():
    start = position("one | gold-1 gold-2 gold-3", "two | jade-1", "two | ruby-1", flag=0, island="gold-4 ruby-2")
    match = started("drapeau", start, ["draw island", "take ruby-2", "pass"], setup=SETUP)
    analysis = analysed(match)
    assert (analysis.grades[1].better, analysis.grades[1].grade) == ("take gold-4", "blunder")
    assert "and you win the game on the spot" in str(text(analysis).decision(1))


@pytest.mark.parametrize("game", GAMES)
def test_a_grade_is_the_same_whatever_the_cards_that_the_seat_could_not_see(game):
    match = advance(dealt(game), lambda match: len(match.record.moves) > 20)
    rules, seat, moment = match.game, match.to_act, len(match.record.moves)
    played = str(rules.legal_moves(match.state)[-1])
    ours = decision_at(match, GAMES[game].judge(), match.state, moment, 3).graded(played, 0.2)
    twin = sample_state(rules, rules.view(match.state, seat), match.seen_by(seat), Random(1))
    match.events = match.seen_by(seat)
    assert twin != match.state
    assert decision_at(match, GAMES[game].judge(), twin, moment, 3).graded(played, 0.2) == ours


@pytest.mark.parametrize(
    ("loss", "measure", "grade"),
    [
        (0.04, "chance", "sound"),
        (0.3, None, "sound"),
        (0.06, "chance", "inaccuracy"),
        (0.15, "chance", "mistake"),
        (0.3, "chance", "blunder"),
    ],
)
def test_a_difference_that_is_small_or_within_the_noise_is_sound(loss, measure, grade):
    assert Comparison("a", "b", (0.5, 0.5 - loss), measure=measure).grade == grade


def test_a_rare_event_is_no_reason_and_a_figure_is_the_share_of_the_playouts():
    rare, usual = {("falls", "heir"): (1, -50)}, {("strikes", "spy"): (1, 2)}
    pairs = [(usual if deal < 42 else {}, rare if deal < 9 else {}) for deal in range(60)]
    (better,), (worse,) = explain(pairs, *[Side((), lambda fact, happens: True)] * 2, (), is_close=False)
    assert (better.fact, better.figures, worse.fact, worse.figures) == (*usual, (7, 0), *usual, (0, 7))


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_fact_has_its_words_both_ways(game):
    keys = {key.removeprefix(f"review-{game}-") for key in messages("en", "review") if game in key}
    assert {kind for kind in keys if f"{kind}-not" in keys} == set(GAMES[game].judge().KINDS)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_fact_is_worded_whoever_it_concerns(game, language):
    match = advance(dealt(game, setup=as_played(game)), lambda match: len(match.record.moves) > 25)
    analysis, said = Analysis(match, GAMES[game]), set()
    moment, seat = max(analysis.timeline.choices.items())
    rival, commentary = (seat + 1) % 3, text(analysis, language).commentary(moment)
    played = match.record.moves[moment]
    for kind in analysis.judge.KINDS:
        if game == "oriflamme":
            details = [((seat, "heir", 0), card, rival) for card in ((rival, None, 1), (rival, "ambush", 0))]
        else:
            is_treasure = kind.startswith(("gains", "loses", "rest"))
            details = [(next(iter(match.state.deck.treasures if is_treasure else match.state.deck.cards)), "3", rival)]
        for detail, value, is_addressed in product(details, (0, 0.6), (False, True)):
            told = (Consequence((kind, *detail), value, 0.6 - value, kind in analysis.judge.AMOUNTS, False),)
            comparison = Comparison(played, played, consequences=(told, told))
            said.add(replace_field(commentary, is_addressed=is_addressed).follows(comparison, 0)[0])
    assert len(said) > 2 * len(analysis.judge.KINDS)
    assert [each for each in said if "  " in each or "None" in each] == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(1, 20))])
def test_each_card_player_and_figure_of_a_reason_is_in_the_record(game, seed):
    analysis, rng = Analysis(evening(game, seed), GAMES[game]), Random(seed)
    match = analysis.match
    for moment in rng.sample(list(analysis.timeline.choices), 6):
        state = analysis.timeline.state(moment)
        moves = rng.sample(list(map(str, match.game.legal_moves(state))), 2)
        compared = decision_at(match, analysis.judge, state, moment, 0).compare(*moves, effort=0.08)
        analysis.grades = {moment: replace(compared, measure="chance")}
        check_against_record(analysis, moment)
        assert text(analysis, "fr").decision(moment) != text(analysis).decision(moment)


def test_the_reader_of_reasons_catches_a_card_that_is_not_there():
    analysis = analysed(last_round(piece("lord", 0, 4), moves=["wait"]))
    check_against_record(analysis, 0)
    (told,), worse = analysis.grades[0].consequences
    false = replace(told, fact=("rival-earns", (1, "heir", 1)))
    analysis.grades[0] = replace(analysis.grades[0], consequences=((false,), worse))
    with pytest.raises(AssertionError, match="Tom's Heir"):
        check_against_record(analysis, 0)


def test_a_person_gets_three_lessons_at_most_the_costliest_first_and_before_any_bot():
    line = [
        piece(card, seat, 3 + at) for seat in (0, 1) for at, card in enumerate(("lord", "heir", "conspiracy", "spy"))
    ]
    match = last_round(*line, moves=["wait"] * 8)
    match.record.players[0] = Player("Léa", "easy")
    analysis = analysed(match)
    for moment in range(8):
        told = Consequence(("earns", moment), 5, 0, True, True)
        chances = 0.9, 0.8 - moment / 100
        analysis.grades[moment] = Comparison(f"{moment}", "wait", chances, 0, "chance", ((told,), (told,)))
    assert lessons(analysis) == [7, 6, 5, 3]


def test_a_bluff_is_named_if_it_was_chosen_and_paid():
    analysis = snared("place decree left", "place ambush right", "wait", "target 3")
    analysis.chances = [[0.5, 0.5]] * 4 + [[0, 1]]
    analysis.grades[1] = Comparison("place ambush right", "place ambush right")
    assert str(text(analysis).bluff(Story(analysis).best_bluff)).startswith(
        "Tom chose “Place the Ambush on the right” in round 6, and Léa fell for it. Tom's card is an Ambush!"
    )
    analysis.grades[1] = Comparison("place decree right", "place ambush right", (0.6, 0.4), measure="chance")
    assert Story(analysis).best_bluff is None


@pytest.mark.parametrize(("after", "is_told"), [(0.8, True), (0.2, False)])
def test_what_came_of_a_move_is_told_only_if_it_went_the_way_that_the_chances_did(after, is_told):
    analysis = snared("place decree left", "place ambush right", "wait", "target 3")
    swing = Swing(1, 2, 1, "move" if is_told else "hidden", [0.5, 0.5], [1 - after, after])
    assert ("Later: Tom's card is an Ambush!" in str(text(analysis).swing(swing, 1))) == is_told


def test_a_bluff_that_changed_nothing_is_not_named():
    analysis = snared("place decree left", "place ambush right", "wait", "target 3")
    analysis.chances = [[1, 0]] * 5
    assert Story(analysis).best_bluff is None


def test_a_second_opening_does_no_work_and_a_damaged_cache_is_worked_out_again(tmp_path):
    match = last_round(piece("lord", 0, 4), piece("heir", 1), moves=["wait", "reveal"])
    first = analysed(match, cache=tmp_path)
    again = Analysis(match, GAMES["oriflamme"], cache=tmp_path)
    assert (again.progress, again.grades, again.chances) == (1, first.grades, first.chances)
    assert Analysis(match, GAMES["oriflamme"], seed=1, cache=tmp_path).progress == 0
    (file,) = tmp_path.glob("reviews/*")
    file.write_bytes(file.read_bytes()[:40])
    assert Analysis(match, GAMES["oriflamme"], cache=tmp_path).progress == 0
    assert analysed(match, cache=tmp_path).grades == first.grades


def test_a_blunder_is_still_found_with_the_effort_of_a_very_long_game():
    match = last_round(piece("lord", 0, 4), moves=[])
    decision = decision_at(match, GAMES["oriflamme"].judge(), match.state, 0, 0)
    assert [decision.graded(move, 0.005).grade for move in ("wait", "reveal")] == ["blunder", "sound"]


def test_a_parrot_that_stops_a_winning_final_duel_is_the_best_bluff():
    start = position(f"four | {GOLD}", "parrot three | jade-1", "two | ruby-1", flag=1, island="ruby-2")
    match = started("drapeau", start, setup=with_cards(crew='parrot = { fight = { do = "reverse" } }'))
    wanted = ["draw island", "jettison ruby-2", "pass", "commit four", "commit parrot", "claim lower", "call true"]
    while wanted or match.to_act == "chance":
        match.play(automatic_move(match, 0) or match.game.parse(wanted[0]))
        wanted = wanted[match.record.moves[-1] == next(iter(wanted), "") :]
    analysis = analysed(match)
    bluff = Story(analysis).best_bluff
    assert (bluff.clash.seat, bluff.victim) == (1, 0)
    assert str(text(analysis).bluff(bluff)).startswith("Tom chose “Commit parrot")
    assert "is lower”, Léa would have left Tom at 0%, not" in str(text(analysis).bluff(bluff))


@pytest.mark.parametrize("game", GAMES)
def test_every_move_has_a_purpose_in_words(game):
    analysis = Analysis(evening(game, 1), GAMES[game])
    for moment, language in product(analysis.timeline.choices, ("en", "fr")):
        moves = analysis.match.game.legal_moves(analysis.timeline.state(moment))
        assert all(map(text(analysis, language).commentary(moment).purpose, map(str, moves)))


def test_a_special_that_is_blocked_is_told_so_and_never_as_a_card_spent():
    setup = with_cards(
        specials='monkey = { effect = { do = "take", what = "treasure", from = "a pirate" } }',
        permanents='charm = { power = { prevent = "special", discard = true } }',
    )
    ships = "monkey | gold-1 gold-2 gold-3", "two | gold-4 | charm", "two | jade-1 jade-2 jade-3"
    match = started("drapeau", position(*ships, island="ruby-1"), ["draw island", "take ruby-1"], setup=setup)
    decision = decision_at(match, GAMES["drapeau"].judge(), match.state, 2, 0)
    compared = decision.compare(*(str(move) for move in match.game.legal_moves(match.state) if move.verb == "play"))
    facts = [each.fact for side in compared.consequences for each in side]
    assert ("blocked", 1, "charm") in facts
    assert [fact for fact in facts if "monkey" in fact] == []


def test_what_follows_both_moves_alike_is_no_reason_for_either():
    same = {("earns", "lord"): (1, 1)}
    side = Side(["lord"], lambda fact, happens: True)
    assert explain([(same, same)] * 60, side, side, ["earns"], is_close=True) == ((), ())


def test_a_hint_says_what_the_other_move_would_do_rather_than_deny_the_first_reason():
    analysis = Analysis(last_round(piece("soldier", 0), piece("lord", 1), moves=["reveal"]), GAMES["oriflamme"])
    fact = "strikes", (0, "soldier", 1), (1, None, 2)
    told = tuple((Consequence(fact, value, 1 - value, False, True),) for value in (1, 0))
    advice = Comparison("reveal", "wait", measure="chance", consequences=told)
    said = hint_text(text(analysis).commentary(0), advice)
    assert said.endswith("With “Wait with the Soldier”, the Soldier stays hidden and gathers a point.")


def test_the_charts_horizon_does_not_jump_by_a_round_on_a_rounds_last_move(monkeypatch):
    timeline, judge = Timeline(evening("oriflamme", 0)), GAMES["oriflamme"].judge()
    monkeypatch.setattr("oriflamme.bots.playouts.chances", lambda state, model: [state.round])
    horizons = [judge.chances(timeline.state(moment), Random(0), 0)[0] for moment in range(timeline.rounds[3] + 1)]
    assert horizons[-1] - horizons[0] == 3
    assert max(later - earlier for earlier, later in pairwise(horizons)) < 1


def test_a_lesson_says_what_a_move_does_where_nothing_else_is_known_of_it():
    analysis = analysed(last_round(piece("lord", 0, 4), moves=["wait"]))
    analysis.grades[0] = replace(analysis.grades[0], consequences=(analysis.grades[0].consequences[0], ()))
    assert "“Wait with the Lord”. Then the Lord stays hidden and gathers a point." in str(text(analysis).decision(0))


def test_a_forced_draw_that_settles_a_game_is_luck_and_is_in_the_summary():
    start = position("one | jade-1", "two | gold-1 gold-2 gold-3", "two | ruby-1", flag=0)
    moves = ["draw adventure", "luck one", "luck one", "pass", "draw treasure", "luck gold-4"]
    analysis = Analysis(started("drapeau", start, moves, setup=SETUP), GAMES["drapeau"])
    del analysis.timeline.choices[4]
    analysis.match.deciders[4] = None
    analysis.grades = {moment: Comparison("pass", "pass") for moment in analysis.timeline.choices}
    analysis.chances = [[0.3, 0.4, 0.3]] * 5 + [[0.1, 0.8, 0.1], [0, 1, 0]]
    assert text(analysis).verdict(Story(analysis), 1).endswith("40% to 100% during turn 2, by the luck of the draw.")


def test_a_final_duel_that_is_tied_is_told_as_the_attackers_loss():
    start = position(f"four | {GOLD}", "four | jade-1", "two | ruby-1", flag=1, island="ruby-2")
    moves = ["draw island", "take ruby-2", "jettison ruby-2", "pass", "commit four", "commit four", "claim lower"]
    match = started("drapeau", start, [*moves, "call true"], setup=SETUP)
    assert GAMES["drapeau"].judge().outcome(None, None, match.events[match.marks[1] :])[1:] == (1, 0)
