"""What has happened since a player last looked: one line for each turn, saying who did what to whom.

A line is worded in as much detail as fits, and runs on rather than leave out a secret that the viewer has learnt. A
fight that is over is told by its result, and one under way step by step.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from math import ceil
from typing import Final

from drapeau import events as ev
from drapeau.state import Side
from tui.games.drapeau.text.lookups import DrapeauPerspective, card_name, part_name, source_name
from tui.games.drapeau.text.narration import tell
from tui.table.presenter import EventText

_WIDTH: Final = 76
_WRAPPED: Final = 70
"""What each row of a longer line can be counted on to hold."""
_FIGHTS: Final = (ev.DuelBegan, ev.BoardingBegan)
_MOVES: Final = (ev.Drew, ev.TreasureMoved, ev.CardMoved, ev.PermanentLost)


class _Detail(IntEnum):
    BARE = 0
    FIGHTS = 1
    """With the allies, the discards by name, and the cards that a pirate chose to throw away."""
    SCORES = 2
    DRAWS = 3
    FULL = 4
    """With the cards of a duel."""


def recap(perspective: DrapeauPerspective, since: int) -> Sequence[EventText]:
    """The events from the index `since` on, oldest first. The first turn and the last may be told in part."""
    events, lines = perspective.events, []
    starts = [index for index, event in enumerate(events) if isinstance(event, ev.TurnBegan)]
    for start, end in zip(starts, [*starts[1:], len(events)], strict=False):
        if end <= since:
            continue
        turn = events[start:end]
        wordings = [" ".join(_Turn(perspective, turn, max(1, since - start), each).sentences()) for each in _Detail]
        room = _WIDTH if len(wordings[0]) <= _WIDTH else _WRAPPED * ceil(len(wordings[0]) / _WRAPPED)
        if text := next(each for each in reversed(wordings) if perspective.words.spoken or len(each) <= room):
            is_grand = any(isinstance(event, ev.Completed) for event in turn)
            lines.append(EventText(text, seat=turn[0].seat, weight="grand" if is_grand else "plain"))
    return lines


def last_turn(perspective: DrapeauPerspective, seat: int) -> int:
    turns = [(index, event.seat) for index, event in enumerate(perspective.events) if isinstance(event, ev.TurnBegan)]
    return max((start for (_, before), (start, _) in pairwise(turns) if before == seat), default=0)


class _Turn:
    """One turn's events, of which those before the index `new` are known already."""

    def __init__(self, perspective: DrapeauPerspective, events: Sequence[ev.Event], new: int, detail: _Detail) -> None:
        self._perspective, self._events, self._new, self._detail = perspective, events, new, detail
        self._words, self._name = perspective.words, perspective.name
        self._draw = ""
        """The turn's draw, as a clause that is still to be said."""

    def sentences(self) -> Iterator[str]:
        events, drawn = self._events, self._end_of_draw()
        moved = [event for event in events[self._new : drawn] if _is_overflow(event) and _is_secret(event)]
        if self._new < drawn:
            self._draw = self._drawing(events[1], events[self._new : drawn], drawn == len(events))
        power = ""
        for index in range(max(self._new, drawn), len(events)):
            event = events[index]
            is_another_power = isinstance(event, ev.PowerUsed) and event.source != power
            if isinstance(event, _MOVES):
                moved.append(event)
            elif is_another_power or self._is_told(index):
                if said := self._caused(power, moved):
                    yield from (*self._flush_draw(), said)
                moved, power = [], event.source if isinstance(event, ev.PowerUsed) else ""
                if not power:
                    sentence = self._sentence(index)
                    yield from (*self._flush_draw(), sentence)
        yield from filter(None, (*self._flush_draw(), self._caused(power, moved)))

    def _caused(self, power: str, moved: Sequence[ev.Event]) -> str:
        """Some transfers, after the name of the power that made them, if one did."""
        said = " ".join(self._transfers(moved))
        if not (said and power):
            return said
        return self._words("drapeau-recap-power", source=source_name(self._perspective, power), said=said)

    def _end_of_draw(self) -> int:
        """The index of the first event after the turn's draw."""
        drawing = (ev.Drawing, ev.Reshuffled, ev.Drew, ev.Looked, ev.TreasureMoved)
        later = [index for index, event in enumerate(self._events) if index and not isinstance(event, drawing)]
        return later[0] if later else len(self._events)

    def _drawing(self, source: ev.Event, events: Sequence[ev.Event], is_all: bool) -> str:
        assert isinstance(source, ev.Drawing | ev.Looked)
        pile, count = (source.pile, source.count) if isinstance(source, ev.Drawing) else ("island", 1)
        gained = [
            event for event in events if isinstance(event, ev.Drew | ev.TreasureMoved) and not _is_overflow(event)
        ]
        known = [name for event in gained if (name := self._card(event))]
        if not (known or (source in events and (is_all or self._detail >= _Detail.DRAWS))):
            return ""
        name, cards = self._name(source.seat), self._words.join(known)
        return self._words(f"drapeau-recap-draw-{pile}", name=name, count=count, known=len(known), cards=cards)

    def _flush_draw(self) -> list[str]:
        draw, self._draw = self._draw, ""
        return [self._words("drapeau-recap-alone", draw=draw)] if draw else []

    def _is_told(self, index: int) -> bool:
        match event := self._events[index]:
            case ev.DuelBegan() | ev.BoardingBegan() | ev.Claimed():
                return not self._is_over(index)
            case ev.Rallied():
                return not self._is_over(index) and self._fight(index)[0] < self._new
            case ev.FlightChosen(flees=False) | ev.Turned() | ev.SentBack() | ev.Cancelled():
                return not self._is_over(index) and self._detail >= _Detail.SCORES
            case ev.Looked(picks=False, cards=tuple()) | ev.HandSeen(cards=tuple()):
                return True
            case ev.Guarded():
                return event.discarded
            case ev.FlagMoved():
                return event.seized and not isinstance(self._events[index - 1], ev.DuelEnded)
            case ev.Completed():
                return self._detail == _Detail.FULL or index == len(self._events) - 1
            case ev.Passed():
                return not any(isinstance(later, ev.Completed) for later in self._events[index:])
            case ev.DuelEnded():
                return self._detail == _Detail.FULL or not (event.final and event.winner == event.attacker)
        told = (
            ev.PermanentLaid,
            ev.SpecialPlayed,
            ev.FlightChosen,
            ev.BoardingEnded,
            ev.Stalled,
            ev.ActionLost,
            ev.Won,
        )
        return isinstance(event, told)

    def _is_over(self, index: int) -> bool:
        """Whether the fight of this event has ended."""
        ends = (ev.DuelEnded, ev.BoardingEnded)
        return any(isinstance(e, ends) or (type(e) is ev.FlightChosen and e.flees) for e in self._events[index:])

    def _fight(self, index: int) -> tuple[int, ev.DuelBegan | ev.BoardingBegan]:
        """The start of the fight that an event belongs to, with its index."""
        return [(at, event) for at, event in enumerate(self._events[: index + 1]) if isinstance(event, _FIGHTS)][-1]

    def _sentence(self, index: int) -> str:
        perspective, event = self._perspective, self._events[index]
        match event:
            case ev.Passed(seat):
                return self._deed("pass", self._name(seat))
            case ev.PermanentLaid(seat, card) | ev.SpecialPlayed(seat, card, None):
                key = "lay" if isinstance(event, ev.PermanentLaid) else "play"
                return self._deed(key, self._name(seat), card=card_name(perspective, card))
            case ev.SpecialPlayed(seat, card, int(target)):
                # A fight that follows names the target itself.
                fights = any(each.do in ("duel", "board") for each in perspective.table.deck.cards[card].effects)
                key = "play" if fights and any(isinstance(e, _FIGHTS) for e in self._events[index:]) else "play-at"
                return self._deed(key, self._name(seat), card=card_name(perspective, card), other=self._name(target))
            case ev.DuelBegan() | ev.DuelEnded():
                return self._duel(index)
            case ev.BoardingBegan() | ev.BoardingEnded() | ev.FlightChosen(flees=True):
                return self._boarding(index)
            case ev.Turned(seat, card, side, total):
                name, card = self._name(seat), card_name(perspective, card)
                return self._words("drapeau-recap-turn", name=name, card=card, side=side, total=total)
        told = tell(event, perspective)
        assert told
        return told.text

    def _deed(self, key: str, who: str, **details: str | int) -> str:
        """A sentence about the pirate whose turn it is. It takes in the draw, if that is still to be said."""
        first = self._events[0]
        if self._draw and isinstance(first, ev.TurnBegan) and who == self._name(first.seat):
            who, self._draw = self._words("drapeau-recap-then", draw=self._draw), ""
        return self._words(f"drapeau-recap-{key}", who=who, **details)

    def _duel(self, index: int) -> str:
        began, event, result, score = self._fight(index)[1], self._events[index], "none", ""
        assert isinstance(began, ev.DuelBegan)
        if isinstance(event, ev.DuelEnded):
            result = "tie" if event.winner is None else "won" if event.winner == event.attacker else "lost"
            if event.cards and self._detail == _Detail.FULL:
                first, second = (card_name(self._perspective, card) for card in event.cards)
                score = self._words("drapeau-recap-cards", first=first, second=second)
        kind = "final" if began.final else "flag" if began.for_flag else "plain"
        details = {"other": self._name(began.defender), "kind": kind, "result": result, "score": score}
        return self._deed("duel", self._name(began.attacker), **details)

    def _boarding(self, index: int) -> str:
        (start, began), event, score = self._fight(index), self._events[index], ""
        result = "fled" if isinstance(event, ev.FlightChosen) else "none"
        if isinstance(event, ev.BoardingEnded):
            result = "won" if event.winner == "attack" else "lost"
            if self._detail >= _Detail.SCORES:
                key = "drapeau-recap-tie" if event.attack == event.defence else "drapeau-recap-score"
                score = self._words(key, attack=event.attack, defence=event.defence)
        fight = self._events[start : None if start == index else index]
        attack, defence = self._side(began.attacker, "attack", fight), self._side(began.defender, "defence", fight)
        return self._deed("board", attack, other=defence, result=result, score=score)

    def _side(self, captain: int, side: Side, fight: Sequence[ev.Event]) -> str:
        allies = [self._name(event.seat) for event in fight if isinstance(event, ev.Rallied) and event.side == side]
        if not allies or self._detail == _Detail.BARE:
            return self._name(captain)
        return self._words("drapeau-recap-side", name=self._name(captain), side=side, allies=self._words.join(allies))

    def _transfers(self, events: Sequence[ev.Event]) -> Iterator[str]:
        """The cards that have moved, by who loses or gets them. Pirates who fare alike share a sentence."""
        groups: dict[tuple[str, int, int | None], list[ev.Event]] = {}
        for event in events:
            if key := self._kind_of_transfer(event):
                groups.setdefault(key, []).append(event)
        alike: dict[tuple[str, str, int | None], list[str]] = {}
        for (kind, seat, other), moved in groups.items():
            alike.setdefault((kind, self._goods(moved), other), []).append(self._name(seat))
        for (kind, goods, other), names in alike.items():
            who, victim = self._words.join(names), "" if other is None else self._name(other)
            yield self._words(f"drapeau-recap-{kind}", who=who, count=len(names), goods=goods, other=victim)

    def _kind_of_transfer(self, event: ev.Event) -> tuple[str, int, int | None] | None:
        """The end of a message's key, its subject, and the pirate robbed; `None` for what goes without saying."""
        is_secret, has_room = _is_secret(event), self._detail > _Detail.BARE
        source: int | str
        match event:
            case ev.PermanentLost(seat, owner, _, how):
                source, destination, cause = owner, seat if how in ("stolen", "looted") else None, ""
            case ev.TreasureMoved(source, place, cause) | ev.CardMoved(source, place, cause):
                destination = place if isinstance(place, int) else None
            case ev.Drew(seat):
                source, destination, cause = "pile", seat, ""
            case _:
                return None
        if not isinstance(source, int):
            assert destination is not None
            if source == "island":
                return "fishes", destination, None
            return ("gets", destination, None) if self._card(event) else None
        if not is_secret and (cause in ("swap", "give", "pass") or (cause in ("overflow", "flight") and not has_room)):
            return None
        if destination is not None:
            return "takes", destination, source
        return (
            "sinks" if cause == "sunk" else "throws" if isinstance(event, ev.TreasureMoved) else "loses",
            source,
            None,
        )

    def _goods(self, events: Sequence[ev.Event]) -> str:
        """`Cannons and 2 parts`."""
        names, counts = [], {"recap-parts": 0, "cards-card": 0}
        for event in events:
            is_named = self._detail > _Detail.BARE or _is_secret(event) or isinstance(event, ev.PermanentLost)
            if is_named and (name := self._card(event)):
                names.append(name)
            else:
                counts["recap-parts" if isinstance(event, ev.TreasureMoved) else "cards-card"] += 1
        unnamed = [self._words(f"drapeau-{what}", count=count) for what, count in counts.items() if count]
        return self._words.join([*names, *unnamed])

    def _card(self, event: ev.Event) -> str:
        """The name of the card that moves, if the viewer knows it."""
        if not isinstance(event, _MOVES) or event.card is None:
            return ""
        return (part_name if isinstance(event, ev.TreasureMoved) else card_name)(self._perspective, event.card)


def _is_overflow(event: ev.Event) -> bool:
    return isinstance(event, ev.TreasureMoved) and event.cause == "overflow"


def _is_secret(event: ev.Event) -> bool:
    """Whether the viewer knows more of it than the table does."""
    return event != ev.redact(event, None)
