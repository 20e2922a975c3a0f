"""What makes a game playable by ear: steady numbers, the facts that decide, and nothing said twice."""

import re
from collections import defaultdict

import pytest

from tests.tui.lines.listener import PAIR, Sitting, at_random, choices, listed
from tests.tui.tables import advance, as_played, dealt
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.match.record_files import record_text
from tui.match.settings import Settings, save_settings
from tui.table.curtain import Curtain
from tui.table.presenter import perspective_of
from tui.text.catalogue import Words

SEATS = [Player("Léa"), Player("Gaston", "easy"), Player("Margot", "easy")]
PIRATES = ("play", "drapeau", "--players", "Léa,bot:easy,bot:easy", "--seed", 1)
FIXED = {
    "drapeau": {
        "drapeau-do-draw-adventure": 1, "drapeau-do-draw-treasure": 2, "drapeau-do-draw-island": 3,
        "drapeau-do-duel": 3, "drapeau-do-board": 4, "drapeau-do-pass": 5,
    },
    "oriflamme": {"oriflamme-wait": 1, "oriflamme-reveal": 2, "oriflamme-label-left": 1, "oriflamme-label-right": 2},
}  # fmt: skip


def alone(game, language="en", seed=1, answers=60):
    players = "Léa,bot:easy,bot:easy,bot:easy"
    return Sitting(
        "play", game, "--players", players, "--seed", seed, "--lang", language, typist=at_random(seed, answers)
    )


def resumed(home, game, is_wanted, typist=()):
    """Léa, alone against bots, at the first decision of hers that fits."""
    for seed in range(300):
        match = advance(
            dealt(game, SEATS, seed, as_played(game)), lambda each: each.to_act == 0 and is_wanted(each), seed
        )
        if match.to_act == 0:
            (path := home / "game.json").write_text(record_text(match), encoding="utf-8")
            return Sitting("resume", path, typist=typist)
    raise AssertionError("no such decision")


def prompt_of(match):
    seen = perspective_of(match, match.state, len(match.events), Curtain(0), Words(spoken=True))
    return GAMES[match.game.NAME].presenter().prompt(seen)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", pytest.param("fr", marks=pytest.mark.sweep)])
def test_a_fixed_action_keeps_its_number(game, language):
    numbers, words = defaultdict(set), Words(language, spoken=True)
    for said in alone(game, language, 2).said:
        for number, label in zip(listed(said), choices(said), strict=True):
            numbers[label].add(number)
    assert {key: numbers[words(key)] for key in FIXED[game]} == {key: {number} for key, number in FIXED[game].items()}


def test_an_action_that_is_not_possible_leaves_a_gap_and_its_number_plays_nothing(home):
    def has_no_special(match):
        verbs = {move.verb for move in match.game.legal_moves(match.state)}
        return "duel" in verbs and not any(match.state.deck.cards[card].effects for card in match.state.hands[0])

    sitting = resumed(home, "drapeau", has_no_special, ["1"])
    assert (1 in listed(sitting.said[0]), listed(sitting.said[0])[3]) == (False, "Duel")
    assert re.fullmatch(r"[^\n]*special[^\n]*\n", sitting.after("1"))


def test_a_target_has_its_seats_number_and_its_treasure_cards_and_a_preview_of_its_own():
    sitting = Sitting(*PIRATES, typist=["1", "duel", "preview"])
    targets = listed(sitting.after("duel"))
    assert [re.match(r"(\w+): 1 Treasure card, ", targets[number])[1] for number in (2, 3)] == ["Gaston", "Margot"]
    previews = sitting.after("preview").splitlines()
    assert len({line.partition(": ")[2] for line in previews}) == len(previews) >= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_card_is_explained_when_it_is_first_in_hand_and_never_again_in_full(game):
    sitting = alone(game)
    opening = re.findall(r"^(?:\d\. )?(?!Goal|Hold|Hand|Every)([A-Z][\w ]+): (.{30,})$", sitting.said[0], re.MULTILINE)
    assert len(opening) >= 3
    assert [name for name, text in opening if sitting.text.count(f"{name}: {text}") > 1] == []


def test_a_rivals_card_is_explained_at_its_first_play_only():
    for seed in range(20):
        text = alone("drapeau", seed=seed).text
        played = re.findall(r"^(?!Léa).* (?:plays|lays) ([A-Z][a-z]+(?: (?:of )?[A-Z][a-z]+)?)", text, re.MULTILINE)
        if len(played) > len(set(played)) > 3:
            break
    explained = {card: len(re.findall(rf"^{card}: (?!against)", text, re.MULTILINE)) for card in played}
    assert len(played) > len(explained) > 3
    assert set(explained.values()) <= {1, 2}, "in a few words, then in full once it is Léa's"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_round_is_announced_once_and_before_its_first_card_is_placed(seed):
    text = alone("oriflamme", seed=seed).text
    assert re.findall(r"^Round (\d) of 6", text, re.MULTILINE) == list("123456")
    assert not re.search(r"^(Placed: .*|\w+ (places|stacks) .*)\nRound ", text, re.MULTILINE)


def test_each_bots_turn_takes_one_line():
    said = Sitting(*PIRATES, typist=["1", "pass"]).after("pass")
    turns = [line.split()[0] for line in said.splitlines() if re.match(r"\w+ (draws|searches)", line)]
    assert turns[:1] == ["Gaston"]
    assert len(turns) == len(set(turns))


def test_a_card_is_committed_at_the_worth_that_it_was_offered_at(home):
    def has_a_card_of_other_worth(match):
        if match.game.public_view(match.state).step != "muster":
            return False
        labels = [choice.label for choice in prompt_of(match).choices]
        return "Commit none" in labels and len(labels) > 2 and any("(worth" in label for label in labels)

    offered = []

    def typist(said):
        offered.extend(label for label in choices(said) if "(worth" in label)
        return next(lines, None)

    lines = (line() for line in (lambda: offered[0], lambda: "hand"))
    said = resumed(home, "drapeau", has_a_card_of_other_worth, typist).after("hand")
    assert f"Léa committed: {offered[0]}." in said


def test_revealing_warns_of_a_blow_that_must_fall_on_ones_own_card(home):
    def has_no_foe_beside(match):
        return any(each.key == "reveal" and warning in each.detail for each in prompt_of(match).choices)

    warning = Words()("oriflamme-preview-must-strike-own")
    assert warning in listed(resumed(home, "oriflamme", has_no_foe_beside).said[0])[2]


def test_a_special_that_takes_the_flag_is_offered_with_who_has_it(home):
    def can_mutiny(match):
        return any(move.verb == "play" and move.card == "mutiny" for move in match.game.legal_moves(match.state))

    assert " has the Black Flag" in resumed(home, "drapeau", can_mutiny, ["1"]).after("1")


def test_the_memory_aid_gives_the_values_in_two_lines():
    said = Sitting(*PIRATES, typist=["memory"]).after("memory")
    assert re.search(r"^Copies: \d+ of value 1, .*\nDiscarded: none\.$", said, re.MULTILINE)


@pytest.mark.parametrize("game", GAMES)
def test_a_choice_that_wins_is_pointed_out(home, game):
    def has_a_win(match):
        return any(choice.wins and choice.key in ("pass", "reveal") for choice in prompt_of(match).choices)

    said = resumed(home, game, has_a_win).said[0]
    numbers = re.search(r"^Numbers? (.*) wins? the game!$", said, re.MULTILINE)[1]
    assert all("win" in listed(said)[int(number)] for number in re.findall(r"\d+", numbers))


def test_tonights_cards_open_a_new_game_before_the_curtain_and_never_a_resumed_one():
    opening = Sitting(*PAIR, "--box", "alliance").said[0]
    cards = opening.partition("Tonight's cards\n")[2].partition("Pass to Léa")[0]
    assert len(re.findall(r"^\w+: ", cards, re.MULTILINE)) >= 10
    assert "Tonight" not in Sitting("resume").text + Sitting(*PAIR).text


@pytest.mark.parametrize("bell", [False, True])
def test_the_bell_rings_once_the_bots_have_played_if_it_is_set(monkeypatch, bell):
    monkeypatch.setattr("tui.lines.console.Console.ring", lambda self: self.say("Ding"))
    save_settings(Settings(bell=bell))
    assert [said.count("Ding") for said in Sitting(*PIRATES, typist=["1", "pass"]).said[:3]] == [0, 0, bell]


def test_a_name_is_spoken_as_it_was_typed():
    sitting = Sitting("play", "drapeau", "--players", "Tom ×2,bot:easy", "--seed", 1, typist=["1", "table", "pass"])
    assert (sitting.text.count("Tom ×2") > 3, re.findall(r"Tom (?!×2)", sitting.text)) == (True, [])
