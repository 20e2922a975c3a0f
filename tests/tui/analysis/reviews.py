"""Games to review, and a reader that checks what is said of them against the record."""

import re

from tests.tui.tables import NAMES, OpenTable, Room, dealt, started
from tui.analysis.review import Analysis
from tui.games.drapeau.text import cards as drapeau_cards
from tui.games.oriflamme.text import cards as oriflamme_cards
from tui.games.registry import GAMES
from tui.match.match import automatic_move, thought
from tui.match.players import Player
from tui.match.settings import Settings
from tui.table.review import ReviewController
from tui.table.review_text import ReviewText
from tui.text.catalogue import Words


def piece(card, seat, points=0, up=False):
    return [{"card": card, "seat": seat, "up": up, "points": points}]


def last_round(*line, moves, influence=(10, 12)):
    start = {"round": 6, "phase": "resolve", "first": 0, "influence": list(influence), "line": list(line)}
    return started("oriflamme", start | {"hands": [["decree"]] * 2, "out": [[], []]}, moves, ["Léa", "Tom"])


def played(game, levels, seed):
    """Oriflamme's games are mixed one time in two; Drapeau Noir's are on High Seas."""
    options = {"box": "mixed"} if game == "oriflamme" and seed % 2 else {}
    match = dealt(game, NAMES[: len(levels)], seed, GAMES[game].variants().from_options(options, "play"))
    while match.to_act is not None and not match.game.is_overlong(match.state):
        match.play(automatic_move(match, seed) or thought(match, levels[match.to_act], seed)())
    return match


def evening(game, seed):
    """Two people, who play as the easy and the normal bot do, and one or two bots."""
    match = played(game, ["easy", "normal", "normal", "easy"][: 3 + seed % 2], seed)
    match.record.players[2:] = [Player(each.name, "normal") for each in match.record.players[2:]]
    return match


def analysed(match, seed=0, cache=None):
    analysis = Analysis(match, GAMES[match.game.NAME], seed, 1, cache)
    list(analysis.steps())
    return analysis


def snared(*placed):
    """Léa's Soldier is about to strike the card that Tom has just placed beside it."""
    start = {"round": 6, "phase": "place", "first": 0, "influence": [14, 14], "line": [piece("soldier", 0, up=True)]}
    start |= {"hands": [["decree", "spy"], ["ambush", "decree"]], "out": [[], []]}
    return analysed(started("oriflamme", start, placed, ["Léa", "Tom"]))


def text(analysis, language="en"):
    return ReviewText(analysis, GAMES[analysis.match.game.NAME].presenter(), Words(language))


def reviewing(analysis, **settings):
    room, game = Room(Settings(**settings)), analysis.match.game.NAME
    return OpenTable(ReviewController(analysis, GAMES[game].presenter(), room, room), game, room)


def check_against_record(analysis, moment):
    """Read the English for a decision, and find each card, player and figure in it in the position that was played."""
    match, graded, said = analysis.match, analysis.grades[moment], str(text(analysis).decision(moment))
    state, seat = analysis.timeline.state(moment), analysis.timeline.choices[moment]
    assert {graded.better, graded.worse} <= set(map(str, match.game.legal_moves(state)))
    names = {player.name: at for at, player in enumerate(match.record.players)}
    assert not set(re.findall(r"\w+", said)) & (set(NAMES) - names.keys()), said
    rest = (_oriflamme if match.game.NAME == "oriflamme" else _drapeau)(said, match, state, seat, names, graded)
    percents = list(map(int, re.findall(r"(\d+)%", rest)))
    assert percents == [] or all(abs(a - 100 * b) <= 1 for a, b in zip(percents, graded.chances, strict=True)), said
    measured = {figure for side in graded.consequences or () for each in side for figure in each.figures}
    assert set(map(int, re.findall(r"\d+", re.sub(r"\d+%|in 10\b", "", rest)))) <= measured, said


def _strike(pattern, said, is_true):
    """The text without the phrases that fit a pattern, each of which must be true."""
    for found in re.finditer(pattern, said):
        assert is_true(*found.groups()), f"{found[0]!r} in {said!r}"
    return re.sub(pattern, "", said)


def _either(names):
    return "(" + "|".join(map(re.escape, sorted(names, key=len, reverse=True))) + ")"


def _oriflamme(said, match, state, me, names, graded):
    cards = {oriflamme_cards.card_name(Words(), card): card for card in (*state.cards, "twin")}
    who, what, pieces = _either(names), _either(cards), [each for stack in state.line for each in stack]
    own = {*state.hands[me], *(each.card for each in (*pieces, *state.reserve) if each.seat == me)}
    own |= {"twin"} if "prince" in own else set()

    def has(name, card):
        seen = {each.card for each in pieces if each.seat == names[name] and (each.up or each.known)}
        return cards[card] in (own if names[name] == me else seen)

    def is_hidden(name, slot):
        return any(each.seat == names[name] != me and not each.up for each in state.line[int(slot) - 1])

    said = re.sub(r" \([^)]*\) joins the Line", "", said)
    said = _strike(rf"{who}'s hidden card \(slot (\d+)\)", said, is_hidden)
    said = _strike(rf"an? {what} of {who}'s", said, lambda card, name: names[name] != me and card in cards)
    said = _strike(rf"{who}'s {what}", said, has)
    said = _strike(rf"(?:your|the) {what}", said, lambda card: cards[card] in own or cards[card] == state.ability)
    said = _strike(r"slots? (\d+)(?: and \d+)?", said, lambda slot: int(slot) <= len(state.line))
    assert not re.search(what, re.sub("rival Heir|Spy on", "", said)), said
    return said


def _drapeau(said, match, state, me, names, graded):
    deck, words, view = state.deck, Words(), match.game.view(state, me)
    cards = {drapeau_cards.card_name(words, deck, card): card for card in deck.cards}
    parts = {drapeau_cards.part_name(words, deck, card) for card in (*view.hold, *view.looking_at)}
    treasures = {drapeau_cards.treasure_name(words, deck, each) for each in deck.treasures}
    in_sight = {*view.hand, *view.laid, *view.seen_hand, *(card for ship in state.permanents for card in ship)}
    in_sight |= {*view.table.discard} if state.step in ("pick-card", "salvage") else set()
    who, what, treasure = _either(names), _either(cards), _either(treasures)
    fight = state.duel or state.boarding

    def is_held_after(count, name):
        held = sum(drapeau_cards.part_name(words, deck, card).startswith(name) for card in view.hold)
        return int(count.replace("no", "0")) == held + (1 if state.step == "take" else -1)

    def fights(name):
        return names[name] != me and (not fight or names[name] in (fight.attacker, fight.defender))

    said = _strike(
        rf"{what} \((\d+)\)", said, lambda card, n: cards[card] in in_sight and deck.cards[cards[card]].value == int(n)
    )
    said = _strike(rf"{what} \([^)]*\)", said, lambda card: cards[card] in in_sight)
    said = _strike(rf"{who}'s {what}", said, lambda name, card: cards[card] in state.permanents[names[name]])
    said = _strike(rf"{what}\b", said, lambda card: cards[card] in in_sight)
    said = _strike(rf"{treasure} ([1-4])\b(?! time)", said, lambda name, part: f"{name} {part}" in parts)
    said = _strike(rf"will hold (no|\d) parts? of {treasure}", said, is_held_after)
    said = _strike(r"(\d) parts", said, lambda count: 2 <= int(count) <= 4)
    said = _strike(treasure, said, lambda name: any(part.startswith(name) for part in parts))
    return _strike(rf"{who} [a-z ]*(?:wins|loses) the (?:duel|boarding)", said, fights)
