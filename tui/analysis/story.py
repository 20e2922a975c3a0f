"""How a game was won and lost: its lessons, its turning points, its best bluff, and what a better move leads to."""

from bisect import bisect, bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tui.analysis.grading import INACCURACY
from tui.analysis.review import Analysis, chances_at
from tui.match.game import CHANCE
from tui.match.match import Match, generator
from tui.match.players import Player
from tui.match.record import Notes
from tui.match.seats import players_after

Cause: TypeAlias = Literal["mistake", "gamble", "bluff", "luck", "move", "hidden", "aside"]
"""A gamble is a mistake that paid. The last three are sound: a move that paid, met unseen cards, or moved others."""

LESSONS: Final = 3
"""For a person, at most. A bot that played with people gets one."""
TURNING_POINTS: Final = 3
_MARGIN: Final = 2
"""A lesson is an inaccuracy by so many standard errors to spare, so that other deals would find it too."""
_SETTLING: Final = 6
_NOTICED: Final = 0.03
"""The least change in a chance that is worth telling."""
_LINES: Final = 7
_LEVEL: Final = "normal"


class Swing(Struct, frozen=True):
    """The change in the chances between two moments, from a decision on."""

    start: int
    end: int
    seat: int
    """Who decided."""
    cause: Cause
    before: Sequence[float]
    after: Sequence[float]
    bluffer: int | None = None

    def change(self, seat: int) -> float:
        return self.after[seat] - self.before[seat]

    @property
    def most_moved(self) -> int:
        return max(range(len(self.after)), key=lambda seat: abs(self.change(seat)))


class Bluff(Struct, frozen=True):
    """One that its player chose, and that paid."""

    laid: int
    """The moment at which the card was chosen."""
    victim: int
    clash: Swing
    """Its seat is the bluffer."""
    settled: int
    """The index of the event that settled it."""
    escape: str | None = None
    """The victim's other move, if the clash is measured from where that leads and not from where it began."""


class Verdict(Struct, frozen=True):
    """The round or turn that took a seat's chances furthest towards its result, never to come back."""

    start: int
    """Where in that round they were furthest from it."""
    end: int
    swing: Swing
    """The greatest of that round, in the same direction."""


def lessons(analysis: Analysis) -> list[int]:
    """The moments of the mistakes to learn from: people's before bots', losers' first, and the costliest first.

    Each has a clear reason, and nobody gets one lesson twice. None is given until it is final.
    """
    if not analysis.has_lessons:
        return []
    is_complete = analysis.is_complete
    grades, winners = analysis.grades, analysis.match.game.winners(analysis.match.state)
    studied, chosen = set(analysis.studied), dict[tuple[bool, bool, int], list[int]]()
    margins = {at: _MARGIN * each.error * (1 if at in studied else 1.5) for at, each in grades.items()}
    sure = (at for at, each in grades.items() if each.grade != "sound" and each.loss - margins[at] >= INACCURACY)
    for moment in sorted(sure, key=lambda at: (-grades[at].loss, at)):
        seat = analysis.timeline.choices[moment]
        if grades[moment].is_explained and (moment in studied or (is_complete and moment not in analysis.people)):
            own = chosen.setdefault((moment not in studied, seat in winners, seat), [])
            is_new = not any(_repeats(analysis, moment, earlier) for earlier in own)
            if is_new and len(own) < (LESSONS if moment in studied else 1):
                own.append(moment)
    return [moment for _, own in sorted(chosen.items()) for moment in own]


def _repeats(analysis: Analysis, *moments: int) -> bool:
    """Whether two mistakes are the same two moves, or miss the same thing, or have a cause in common in one round."""
    one, other = (analysis.grades[moment] for moment in moments)
    ours, theirs = ([each.gist for side in graded.consequences or () for each in side] for graded in (one, other))
    is_near = len({bisect(analysis.timeline.rounds, moment) for moment in moments}) == 1
    is_alike = ours[0] == theirs[0] or (is_near and not set(ours).isdisjoint(theirs))
    return is_alike or (one.worse, one.better) == (other.worse, other.better)


class Story:
    """Of an analysis that is complete."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._chances = analysis, [each or [] for each in analysis.chances]
        self._stops = [*analysis.timeline.choices, len(analysis.match.record.moves)]
        self.bluffs = [
            bluff for found in analysis.judge.bluffs(analysis.match.events) if (bluff := self._bluff(*found))
        ]
        self.swings = [self._swing(start, end) for start, end in pairwise(self._stops)]

    @cached_property
    def turning_points(self) -> list[Swing]:
        """The greatest swings, in the order of the game. Two come from one round only if there are too few rounds."""
        found, rounds = self.swings, self._analysis.timeline.rounds

        def lasting(place: int) -> float:
            """A swing that the next few decisions undo counts for less."""
            swing, later = found[place], found[place : place + _SETTLING]
            change, seat = swing.change(swing.most_moved), swing.most_moved
            settled = fmean(each.after[seat] for each in later) - swing.before[seat]
            return min(abs(change), max(settled if change > 0 else -settled, 0))

        places = (place for place, swing in enumerate(found) if abs(swing.change(swing.most_moved)) >= _NOTICED)
        by_size = [found[place] for place in sorted(places, key=lasting, reverse=True)]
        leading = {bisect(rounds, swing.start): swing.start for swing in reversed(by_size)}.values()
        greatest = sorted(by_size, key=lambda swing: swing.start not in leading)[:TURNING_POINTS]
        return sorted(greatest, key=lambda swing: swing.start)

    @cached_property
    def best_bluff(self) -> Bluff | None:
        """By what it gave its player and took from its victim."""
        return max(self.bluffs, key=lambda b: b.clash.change(b.clash.seat) - b.clash.change(b.victim), default=None)

    def has_won(self, seat: int) -> bool:
        """In a game that was stopped, the likeliest winner stands for the winner."""
        return self._chances[-1][seat] == max(self._chances[-1])

    def verdict(self, seat: int) -> Verdict | None:
        way, rounds, found = 1 if self.has_won(seat) else -1, self._analysis.timeline.rounds, []
        levels = [way * each[seat] for each in self._chances]
        for at, end in enumerate(rounds[1:], 1):
            # A round that opens with no choice is partly in the last swing of the one before.
            swings = self.swings[max(bisect(self._stops, rounds[at - 1]) - 1, 0) : bisect_left(self._stops, end)]
            if not swings:
                continue
            start = min((rounds[at - 1], *(max(each.start, rounds[at - 1]) for each in swings)), key=levels.__getitem__)
            swing = max((each for each in swings if each.end > start), key=lambda each: way * each.change(seat))
            if way * swing.change(seat) > 0.01 and levels[end] - levels[start] >= _NOTICED:
                lasting = min(levels[later] for later in rounds[at:]) - levels[start]
                found.append((lasting, Verdict(start, end, swing)))
        return max(found, key=lambda each: each[0])[1] if found else None

    def _swing(self, start: int, end: int) -> Swing:
        analysis, chances, seat = self._analysis, self._chances, self._analysis.timeline.choices[start]
        swing = Swing(start, end, seat, "move", chances[start], chances[end])
        own, moved, marks = swing.change(seat), swing.most_moved, analysis.match.marks
        bluffer = next((bluff.clash.seat for bluff in self.bluffs if marks[start] <= bluff.settled < marks[end]), None)
        deciders, is_sound = analysis.match.deciders, analysis.grades[start].grade == "sound"
        draws = [at for at in range(start, end) if deciders[at] == CHANCE]
        draws += [at - 1 for at in draws if deciders[at - 1] is None]  # The forced move that calls for a draw.
        luck = sum(chances[at + 1][moved] - chances[at][moved] for at in draws)
        cause: Cause = "move"
        if bluffer is not None and swing.change(bluffer) > 0:
            return replace(swing, cause="bluff", bluffer=bluffer)
        if luck * swing.change(moved) > swing.change(moved) ** 2 / 2:
            cause = "luck"
        elif not is_sound:
            cause = "gamble" if own >= _NOTICED else "mistake"
        elif 3 * abs(own) < abs(swing.change(moved)):
            cause = "aside"
        elif own < 0:
            cause = "hidden"
        return replace(swing, cause=cause)

    def _bluff(self, seat: int, victim: int, *indices: int) -> Bluff | None:
        """Nothing if its card was forced, if laying it was a mistake, or if it hardly raised its player's chances."""
        analysis, stops = self._analysis, self._stops
        laid, began, settled = (bisect(analysis.match.marks, index) - 1 for index in indices)
        if analysis.timeline.choices.get(laid) != seat or analysis.grades[laid].grade != "sound":
            return None
        start, end = stops[bisect(stops, began) - 1], stops[bisect_left(stops, settled + 1)]
        clash = Swing(start, end, seat, "bluff", self._chances[start], self._chances[end], seat)
        found = [Bluff(laid, victim, clash, indices[-1])]
        game, state = analysis.match.game, analysis.timeline.state(settled)
        others = [move for move in game.legal_moves(state) if str(move) != analysis.match.record.moves[settled]]
        if analysis.timeline.choices.get(settled) == victim and len(others) == 1:
            # The chart knows every card, so it has counted on a bluff that can hardly fail before it is played.
            game.apply(state, others[0], lambda event: None)
            escaped = replace(clash, before=chances_at(game, analysis.judge, state, analysis.seed, 0.5))
            found.append(Bluff(laid, victim, escaped, indices[-1], str(others[0])))
        return next((each for each in found if each.clash.change(seat) >= INACCURACY), None)


def branch(match: Match, moment: int, moves: Iterable[Any], person: int | None = None) -> Match:
    """A copy of a game that goes on otherwise and counts for nothing. With a `person`, bots take the other seats."""
    notes = Notes(blind={at: text for at, text in match.record.notes.blind.items() if at <= moment}, practice=True)
    players = list(players_after(match, match.marks[moment]))
    if person is not None:
        players = [Player(each.name, None if at == person else each.bot or _LEVEL) for at, each in enumerate(players)]
    played = [*match.record.moves[:moment], *map(str, moves)]
    return Match(match.game, replace(match.record, players=players, moves=played, notes=notes, raw={}))


def variation(analysis: Analysis, moment: int, move: str) -> Match:
    """A move, played out by bots with the real cards: of a few tries, the median for its player."""
    match, judge, seat = analysis.match, analysis.judge, analysis.timeline.choices[moment]
    game, bot, lines = match.game, match.game.bot(_LEVEL), []
    for number in range(_LINES):
        rng, state = generator(analysis.seed, "variation", number), analysis.timeline.state(moment)
        events, last = match.events[: match.marks[moment]], game.progress(state) + judge.HORIZON
        moves = [game.parse(move)]
        game.apply(state, moves[0], events.append)
        while (actor := game.to_act(state)) is not None and game.progress(state) <= last:
            if actor == CHANCE:
                moves.append(rng.choice(game.chances(state)))
            else:
                moves.append(bot(game.view(state, actor), [game.redact(each, actor) for each in events], rng))
            game.apply(state, moves[-1], events.append)
        lines.append((chances_at(game, judge, state, analysis.seed, 0.5)[seat], moves))
    return branch(match, moment, sorted(lines, key=lambda line: line[0])[_LINES // 2][1])
