"""What the balance report counts in a game of Drapeau Noir, whatever its deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from drapeau import events as ev
from drapeau.duel import order_of, tie_winner
from drapeau.positions import deck_of
from drapeau.preview import UNKNOWN
from drapeau.rules import winners
from drapeau.state import Boarding, Side, State, copy, without
from drapeau.strength import totals
from tui.analysis.report import Topic
from tui.analysis.simulation import Count
from tui.games.drapeau.text.cards import card_name, pirate_name
from tui.match.game import Setup
from tui.text.catalogue import Words


def attackers_chances(end: State, events: Sequence[ev.Event]) -> Iterator[float]:
    """For each duel over a Treasure card, last first: the share of the unseen cards that the better call would beat.

    The game is wound back from its last state. The events hold every secret.
    """
    ships, pile = copy(end), Counter(end.adventure_pile)
    held = [
        Counter([*hand, *[e.card for e in laid if not e.up]]) for hand, laid in zip(end.hands, end.laid, strict=True)
    ]
    chance = None
    for event in reversed(events):
        _undo_on_ships(ships, event)
        match event:
            case ev.Reshuffled():
                pile.clear()
            case ev.Drew(seat, str(card)):
                held[seat][card] -= 1
                pile[card] += 1
            case ev.PermanentLaid(seat, card) | ev.SpecialPlayed(seat, card) | ev.Turned(seat, card):
                held[seat][card] += 1
            case ev.CardMoved(source, destination, _, str(card)):
                for place, change in ((source, 1), (destination, -1)):
                    if isinstance(place, int):
                        held[place][card] += change
            case ev.DuelEnded(attacker, defender, _, (first, second)):
                held[attacker][first] += 1
                held[defender][second] += 1
                unseen = sum([cards for seat, cards in enumerate(held) if seat != attacker], pile)
                chance = _chance(ships, attacker, defender, first, unseen)
            case ev.DuelBegan(final=False, for_flag=False) if chance is not None:
                yield chance
            case ev.TurnBegan():
                chance = None


def joiners_changes(end: State, events: Sequence[ev.Event]) -> Iterator[int]:
    """For each ally of a game, last boarding first: what their joining added to their side's lead, before any card."""
    ships, allies = copy(end), list[tuple[int, Side]]()
    for event in reversed(events):
        _undo_on_ships(ships, event)
        if type(event) is ev.Rallied and event.side:
            allies.insert(0, (event.seat, event.side))
        elif type(event) is ev.BoardingBegan:
            fights = [
                Boarding(event.attacker, event.defender, "rally", tuple(allies[:n])) for n in range(len(allies) + 1)
            ]
            leads = [attack - defence for attack, defence in (totals(ships, fight) for fight in fights)]
            for (_, side), (before, after) in zip(allies, pairwise(leads), strict=True):
                yield after - before if side == "attack" else before - after
            allies = []


def _undo_on_ships(ships: State, event: ev.Event) -> None:
    """Wind back the permanents and the sizes of the holds, on which bonuses rest."""
    match event:
        case ev.PermanentLaid(seat, card):
            ships.permanents[seat] = without(ships.permanents[seat], card)
        case ev.Guarded(seat, card, _, True):
            ships.permanents[seat] += (card,)
        case ev.PermanentLost(seat, owner, card, how):
            ships.permanents[owner] += (card,)
            if how in ("stolen", "looted"):
                ships.permanents[seat] = without(ships.permanents[seat], card)
        case ev.TreasureMoved(source, destination):
            if isinstance(source, int):
                ships.holds[source] += (UNKNOWN,)
            if isinstance(destination, int):
                ships.holds[destination] = ships.holds[destination][1:]


def _chance(ships: State, attacker: int, defender: int, card: str, unseen: Counter[str]) -> float:
    orders: Counter[int] = Counter()
    for other, copies in unseen.items():
        orders[order_of(ships, attacker, defender, (card, other))] += copies
    ties = orders[0] if tie_winner(ships, attacker, defender) == attacker else 0
    return (max(orders[-1], orders[1]) + ties) / orders.total()


_ROWS: Final = {
    "actions": ("draw-adventure", "draw-treasure", "draw-island", "pass", "lay", "play", "duel", "board"),
    "fights": ("duel-fought", "duel-won", "flight", "combat", "combat-won", "ally", "final", "final-won", "flag-duel"),
}
_DRAMA: Final = {
    "may-flee": "boarding",
    "card-turned": "combat",
    "combat-won": "combat",
    "duel-won": "duel-fought",
    "duel-sure": "duel-fought",
    "join-attack": "rally",
    "join-defence": "rally",
    "stay-out": "rally",
    "join-hurts": "ally",
    "ally-turned": "ally",
    "plain-fight": "fight",
    "pass": "action",
    "won-final": "game",
    "won-flag-duel": "game",
    "won-seized": "game",
}
"""Each share's count, and the count that it is a share of. Final duels, and those for the flag, are left out."""
SURE: Final = 0.9


def topics(words: Words, setup: Setup) -> list[Topic]:
    """The report's tables, with the name of each row."""
    deck = deck_of(setup)
    cards = {card: card_name(words, deck, card) for card in deck.cards}
    usable = {card: name for card, name in cards.items() if deck.cards[card].kind != "crew"}
    return [
        Topic("pirates", "wins", {pirate: pirate_name(words, deck, pirate) for pirate in deck.pirates}),
        *(Topic(key, "mean", {row: words(f"simulate-drapeau-{row}") for row in rows}) for key, rows in _ROWS.items()),
        Topic("drama", "share", {row: words(f"simulate-drapeau-share-{row}") for row in _DRAMA}),
        Topic("used", "share", usable),
        Topic("cards", "mean", usable),
        Topic("committed", "mean", cards),
    ]


def count(state: State, events: Sequence[ev.Event]) -> Iterator[Count]:
    """What one game adds to each row."""
    for seat, pirate in enumerate(state.pirates):
        yield "pirates", pirate, int(seat in winners(state)), 1
    deeds = Counter(_deeds(events))
    deeds["duel-sure"] = sum(chance >= SURE for chance in attackers_chances(state, events))
    deeds["join-hurts"] = sum(change < 0 for change in joiners_changes(state, events))
    deeds["action"] = sum(deeds[row] for row in ("pass", "lay", "play", "duel", "board"))
    deeds["fight"] = deeds["duel-fought"] + deeds["boarding"]
    for table, rows in _ROWS.items():
        for row in rows:
            yield table, row, deeds[row], 1
    for row, whole in _DRAMA.items():
        yield "drama", row, deeds[row], deeds[whole]
    used = Counter(each.card for each in events if type(each) is ev.PermanentLaid or type(each) is ev.SpecialPlayed)
    committed = Counter(each.card for each in events if type(each) is ev.Committed)
    for card in state.deck.cards:
        yield "used", card, int(used[card] > 0), 1
        yield "cards", card, used[card], 1
        yield "committed", card, committed[card], 1


def _deeds(events: Sequence[ev.Event]) -> Iterator[str]:
    """The rows that the events count in. A draw or a fight that a special causes is not an action of its own."""
    before: ev.Event | None = None
    by_special = for_flag = False
    captains, turned = set[int](), set[int]()
    flag = ""  # How the flag was taken this turn.
    for event in events:
        match event:
            case ev.TurnBegan():
                by_special, flag = False, ""
            case ev.ActsAgain():
                by_special = False
            case ev.FlagMoved(seized=True):
                flag = "won-flag-duel" if type(before) is ev.DuelEnded and for_flag else "won-seized"
            case ev.Won(by_duel=by_duel):
                yield from ["game", "won-final" if by_duel else flag]
            case ev.Drawing(_, pile) if type(before) is ev.TurnBegan:
                yield f"draw-{pile}"
            case ev.Looked() if type(before) is ev.TurnBegan:
                yield "draw-island"
            case ev.Passed():
                yield "pass"
            case ev.PermanentLaid():
                yield "lay"
            case ev.SpecialPlayed():
                by_special = True
                yield "play"
            case ev.Guarded(_, _, "duel" | "boarding" as fight) if not by_special:
                yield "duel" if fight == "duel" else "board"
            case ev.DuelBegan(final=final, for_flag=for_flag):
                plain = ["duel", "plain-fight"] * (not by_special)
                yield from ["final"] if final else ["flag-duel"] if for_flag else ["duel-fought", *plain]
            case ev.DuelEnded() if event.winner == event.attacker and not for_flag:
                yield "final-won" if event.final else "duel-won"
            case ev.BoardingBegan(attacker, defender, flight):
                captains, turned = {attacker, defender}, set()
                plain = ["board", "plain-fight"] * (not by_special)
                yield from ["boarding", *plain, *["may-flee"] * (flight == "possible")]
            case ev.FlightChosen(flees=True):
                yield "flight"
            case ev.Rallied(side=side):
                yield from ["rally", "ally", f"join-{side}"] if side else ["rally", "stay-out"]
            case ev.Turned(seat):
                turned.add(seat)
            case ev.BoardingEnded(winner):
                yield from ["combat", *["combat-won"] * (winner == "attack"), *["card-turned"] * bool(turned)]
                yield from ["ally-turned"] * len(turned - captains)
        before = event
