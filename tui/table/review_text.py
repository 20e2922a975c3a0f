"""A review's findings in words, for the screen and for JSON."""

from bisect import bisect, bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Final, cast

from tui.analysis.grading import Comparison
from tui.analysis.review import Analysis, chances_at
from tui.analysis.story import Bluff, Story, Swing, Verdict
from tui.match.match import Match, Timeline
from tui.match.seats import players_after
from tui.table.chart import Remark, Role
from tui.table.commentary import Commentary, Commentator
from tui.table.curtain import Curtain
from tui.table.presenter import EventText, Presenter, perspective_of
from tui.text.catalogue import Words

_WEIGHTS: Final = ("grand", "plain", "brief")
_ROOM: Final = 125
"""Characters, for what follows a move."""
_EVENTS_LENGTH: Final = 170
"""Characters: what happened is told in full by the journal."""


@dataclass(frozen=True)
class Account:
    """What is said of one moment."""

    remarks: list[Remark]
    conclusion: str

    @property
    def marked(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.role]

    def __str__(self) -> str:
        return " ".join([*(remark.text for remark in self.remarks), self.conclusion])


@dataclass(frozen=True)
class ReviewText:
    analysis: Analysis
    presenter: Presenter
    words: Words

    def when(self, moment: int) -> str:
        """`round 4`."""
        game = self.analysis.match.game
        return self.words(f"saves-progress-{game.NAME}", number=game.progress(self.analysis.timeline.state(moment)))

    def name(self, moment: int, seat: int | None = None) -> str:
        """Of whoever held a seat then; by default, the one that decided."""
        match = self.analysis.match
        players = players_after(match, match.marks[moment])
        return players[self.analysis.timeline.choices[moment] if seat is None else seat].name

    def grade(self, moment: int) -> str:
        return self.words("review-grade", grade=self.analysis.grades[moment].grade)

    def commentary(self, moment: int) -> Commentary:
        """Its perspective has no events, which its words do not need and a long game would take long to redact."""
        analysis, match = self.analysis, self.analysis.match
        state, curtain = analysis.timeline.state(moment), Curtain(analysis.timeline.choices[moment])
        perspective = perspective_of(match, state, 0, curtain, self.words)
        perspective = replace(perspective, players=players_after(match, match.marks[moment]))
        return Commentary(
            analysis.match.game, cast("Commentator", analysis.judge), perspective, moment in analysis.people
        )

    def decision(self, moment: int, by_name: bool = False) -> Account:
        """A person is addressed, unless `by_name`."""
        graded, words, commentary = self.analysis.grades[moment], self.words, self.commentary(moment)
        commentary = replace(commentary, is_addressed=commentary.is_addressed and not by_name)
        if not graded.consequences and graded.grade == "sound":
            said = words("review-said-played", move=commentary.name(graded.worse))
            key = "review-best" if graded.better == graded.worse else "review-close"
            played = Remark(said, role="sound", keys=commentary.keys(graded.worse))
            return Account([played], words(key, better=commentary.name(graded.better)))
        better, worse = map(_percent, graded.chances)
        key = "review-chances" if graded.measure == "chance" else f"review-by-{graded.measure}"
        remarks = self._both(commentary, graded, ("better", "played"))
        return Account(remarks[::-1], words(key, better=better, worse=worse))

    def retry(self, moment: int, tried: Comparison) -> Account:
        """A new move against the one played."""
        commentary, played = (
            replace(self.commentary(moment), is_addressed=True),
            self.analysis.match.record.moves[moment],
        )
        if tried.better == tried.worse:
            said = self.words("review-said-played", move=commentary.name(played))
            return Account([Remark(said, role="played", keys=commentary.keys(played))], self.words("review-retry-same"))
        way = 1 if tried.worse == played else -1
        new, old = map(_percent, tried.chances[::way])
        if not tried.measure:
            key = "equal"
        elif tried.measure != "chance":
            key = "higher" if way > 0 else "lower"
        else:
            key = "worse" if way < 0 else "best" if tried.better == self.analysis.grades[moment].better else "better"
        remarks = self._both(commentary, tried, ("tried", "played") if way > 0 else ("played", "tried"))
        return Account(remarks[::-way], self.words(f"review-retry-{key}", new=new, old=old))

    def move(self, moment: int) -> str:
        """What is played at a moment, with its grade if it has one."""
        match, words = self.analysis.match, self.words
        if moment == len(match.record.moves):
            return words("review-the-end")
        if not (graded := self.analysis.grades.get(moment)):
            return self._chose(moment)
        commentary = self.commentary(moment)
        played, better = commentary.name(graded.worse), commentary.name(graded.better)
        key = "review-graded-sound" if graded.grade == "sound" else "review-graded"
        return words(key, name=self.name(moment), move=played, grade=self.grade(moment), better=better)

    def shares(self, moment: int) -> str:
        """Everyone's chance, if it is known."""
        chances = enumerate(self.analysis.chances[moment] or ())
        shares = [self.words("review-share", name=self.name(moment, seat), share=_percent(c)) for seat, c in chances]
        key = "review-chances-now" if moment == len(self.analysis.match.record.moves) else "review-chances-before"
        return self.words(key, chances=", ".join(shares)) if shares else ""

    def swing(self, swing: Swing, seat: int) -> Account:
        """A mistake with its reason, or else what happened and whose doing it was; then how the chances moved."""
        words, moment, commentary = self.words, swing.start, self.commentary(swing.start)
        shifts = self._shifts(swing, *dict.fromkeys((seat, swing.seat)))
        if swing.cause in ("mistake", "gamble"):
            cause = words(f"review-cause-{swing.cause}", name=self.name(moment), grade=self.grade(moment))
            return Account(self.decision(moment, by_name=True).remarks, f"{cause} {shifts}")
        played, marks = self.analysis.match.record.moves[moment], self.analysis.match.marks
        told = self._sequel(swing)
        remarks = [Remark(f"{self._chose(moment)} {told}".strip(), role="sound", keys=commentary.keys(played))]
        if swing.cause != "luck" and (later := self._outcome(swing)) >= marks[swing.end]:
            remarks.append(Remark(words("review-later", events=self._climax(later))))
        other, helped = self.name(moment, swing.most_moved), int(swing.change(swing.most_moved) > 0)
        cause = words(f"review-cause-{swing.cause}", name=self.name(moment, swing.bluffer), other=other, helped=helped)
        return Account([*remarks, Remark(cause)], shifts)

    def bluff(self, bluff: Bluff) -> Account:
        clash, move = bluff.clash, self.commentary(bluff.laid).name(self.analysis.match.record.moves[bluff.laid])
        names = {"name": self.name(bluff.laid), "victim": self.name(clash.start, bluff.victim)}
        said = self.words("review-bluff", move=move, when=self.when(bluff.laid), **names)
        told, marks = self._climax(bluff.settled), self.analysis.match.marks
        if bluff.laid == clash.start:  # What was said with the card.
            since = self._told(self.analysis.timeline, marks[bluff.laid + 1], bluff.settled)
            said = " ".join([said, *(each.text for each in since[:1] if each.seat == clash.seat)])
        if not bluff.escape:
            return Account([Remark(said), Remark(told)], self._shifts(clash, clash.seat, bluff.victim, span="clash"))
        escape = self.commentary(bisect(self.analysis.match.marks, bluff.settled) - 1).name(bluff.escape)
        chance, otherwise = _percent(clash.after[clash.seat]), _percent(clash.before[clash.seat])
        gain = self.words("review-bluff-gain", move=escape, chance=chance, otherwise=otherwise, **names)
        return Account([Remark(said), Remark(told), Remark(gain)], self.words("review-bluff-paid"))

    def verdict(self, story: Story, seat: int) -> str:
        """To follow the seat's name."""
        words, won, verdict = self.words, story.has_won(seat), story.verdict(seat)
        results = ("behind", "ahead") if self.analysis.match.record.notes.stopped else ("lost", "won")
        result = words("review-result", result=results[won])
        if not verdict:
            return words("review-verdict-flat", result=result)
        swing = verdict.swing
        cause, when = _cause(verdict, seat, won), self.when(verdict.start)
        other = self.name(swing.start, swing.bluffer if cause == "other-bluff" else None)
        return words(
            "review-verdict", result=result, when=when, cause=cause, other=other, **self.figures(verdict, seat)
        )

    def figures(self, verdict: Verdict, seat: int) -> dict[str, int]:
        """A seat's chance before and after its verdict's round."""
        before, after = (_percent((self.analysis.chances[at] or ())[seat]) for at in (verdict.start, verdict.end))
        return {"before": before, "after": after}

    def line_ending(self, moment: int, line: Match) -> str:
        """The decider's chance where a variation ends, and in the real game by the same round or turn."""
        analysis, seat, rounds = self.analysis, self.analysis.timeline.choices[moment], self.analysis.timeline.rounds
        real = analysis.chances[rounds[min(bisect(rounds, moment) + analysis.judge.HORIZON, len(rounds) - 1)]]
        chance = chances_at(line.game, analysis.judge, line.state, analysis.seed)[seat]
        figures = {"chance": _percent(chance), "real": _percent(real[seat]) if real else "unknown"}
        said = self.words("review-variation-end", name=self.name(moment), **figures)
        return f"{said} {self.words('review-variation-unlucky')}" if real and real[seat] > chance + 0.02 else said

    def _chose(self, moment: int) -> str:
        move = self.commentary(moment).name(self.analysis.match.record.moves[moment])
        return self.words("review-chose", name=self.name(moment), move=move)

    def _shifts(self, swing: Swing, *seats: int, span: str = "move") -> str:
        """The first seat's, and those of the others that moved."""
        figures = {
            seat: {"before": _percent(swing.before[seat]), "after": _percent(swing.after[seat])} for seat in seats
        }
        shifts = [
            self.words("review-shift", name=self.name(swing.start, seat), **each)
            for seat, each in figures.items()
            if seat == seats[0] or each["before"] != each["after"]
        ]
        return self.words(f"review-over-{span}", chances=", ".join(shifts))

    def _outcome(self, swing: Swing) -> int:
        """The index of the clash that came of a decision, if it went the way that the chances did; or else 0."""
        match, view = self.analysis.match, self.commentary(swing.start).perspective.view
        move, first = match.game.parse(match.record.moves[swing.start]), match.marks[swing.start]
        index, winner, loser = self.analysis.judge.outcome(view, move, match.events[first:]) or (0, None, None)
        seat = swing.most_moved if swing.cause == "aside" else swing.seat
        return first + index if seat == (winner if swing.change(seat) > 0 else loser) else 0

    def happenings(self, timeline: Timeline, start: int, end: int) -> str:
        """What happened between two moments."""
        told = self._told(timeline, *(timeline.match.marks[at] for at in (start, end)))
        return _abridged(told[1:], told[:1])

    def _sequel(self, swing: Swing) -> str:
        """What came at once of a decision: the decider's own deeds, a fight's end, and any surprise."""
        marks = self.analysis.match.marks
        told = self._told(self.analysis.timeline, marks[swing.start], marks[swing.end])
        told = told[bool(told and told[0].weight != "grand" and not told[0].fight) :]  # It only repeats the move.
        own = list(takewhile(lambda each: each.seat == swing.seat or swing.cause == "luck", told))
        kept = [each for each in told[len(own) :] if each.weight == "grand" or each.fight == "ends"]
        return _abridged([each for each in own if each.weight != "brief" or swing.cause == "luck"] + kept)

    def _climax(self, index: int) -> str:
        """An event, among the surprises of the move that it belongs to."""
        marks, timeline = self.analysis.match.marks, self.analysis.timeline
        first, last = marks[(at := bisect(marks, index)) - 1], marks[at]
        before, after = (
            [e for e in self._told(timeline, *s) if e.weight == "grand"] for s in ((first, index), (index + 1, last))
        )
        return _abridged([*before, *self._told(timeline, index, index + 1), *after])

    def _told(self, timeline: Timeline, first: int, last: int) -> list[EventText]:
        """The events between two indices, with every card known."""
        match = timeline.match
        moment = bisect_left(match.marks, last)
        perspective = perspective_of(match, timeline.state(moment), last, curtain_for(match, None), self.words)
        tellings = (self.presenter.tell(event, perspective) for event in match.events[first:last])
        return [each for each in tellings if each and each.weight in _WEIGHTS]

    def _both(self, commentary: Commentary, comparison: Comparison, roles: tuple[Role, Role]) -> list[Remark]:
        """The better move and the worse, each with what follows it."""
        both, sequels = (comparison.better, comparison.worse), commentary.follows(comparison, _ROOM)
        if not comparison.is_explained:
            sequels = "", ""
        elif commentary.is_addressed:
            sequels = sequels[0] or commentary.purpose(both[0]), sequels[1] or commentary.purpose(both[1])
        return [
            Remark(
                self.words(
                    f"review-{'told' if follows else 'said'}-{role}", move=commentary.name(move), follows=follows
                ),
                role=role,
                keys=commentary.keys(move),
            )
            for move, role, follows in zip(both, roles, sequels, strict=True)
        ]


def curtain_for(match: Match, seat: int | None) -> Curtain:
    """One that shows a seat's secrets, or everyone's."""
    curtain = Curtain(seat)
    if seat is None:
        curtain.uncover(range(len(match.record.players)))
    return curtain


def _abridged(told: Sequence[EventText], opening: Sequence[EventText] = ()) -> str:
    """The weightiest events, as many as are soon read, in their order."""
    kept = list(opening)
    for each in sorted(told, key=lambda each: _WEIGHTS.index(each.weight)):
        if not kept or len(" ".join(one.text for one in [*kept, each])) <= _EVENTS_LENGTH:
            kept.append(each)
    return " ".join(each.text for each in [*opening, *told] if any(each is one for one in kept))


def _cause(verdict: Verdict, seat: int, has_won: bool) -> str:
    swing = verdict.swing
    if swing.cause == "luck":
        return "luck"
    if swing.cause == "bluff" and (swing.bluffer == seat) == has_won:
        return "own-bluff" if has_won else "other-bluff"
    if swing.seat != seat:
        return "other-mistake" if swing.cause == "mistake" else "other-move"
    if swing.cause in ("mistake", "gamble"):
        return f"own-{swing.cause}"
    return "own-good" if has_won else "own-sound"


def _percent(chance: float) -> int:
    """Only what is certain is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
