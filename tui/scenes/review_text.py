"""A review in words: each decision, each turning point, and why each player won or lost."""

from dataclasses import dataclass
from typing import Final

from tui.match.seats import players_after
from tui.review import story
from tui.review.analysis import Analysis
from tui.review.story import Swing
from tui.scenes.journal import Journal
from tui.scenes.notes import Paragraph
from tui.scenes.perspective import AnyPerspective, perspective_of
from tui.scenes.presenter import EventText, Presenter
from tui.scenes.reasons import chances, consequences, move_label, way_to
from tui.session.curtain import Curtain
from tui.text.catalogue import Words

_WEIGHTS: Final = ("grand", "plain", "brief", "heading")
_EVENTS_LENGTH: Final = 130
"""Characters: what happened is told in full by the journal."""
_STORY_LENGTH: Final = 200


@dataclass(frozen=True)
class DecisionText:
    question: str
    """What the player was asked."""
    verdict: str
    """What they chose, its grade, and the better move if there is one."""
    chances: str
    consequences: str = ""

    @property
    def story(self) -> str:
        """The question and the verdict, if the coach's three lines hold both."""
        both = f"{self.question} {self.verdict}"
        return both if len(both) <= _STORY_LENGTH else self.verdict

    @property
    def reason(self) -> str:
        return f"{self.chances} {self.consequences}".strip()


@dataclass(frozen=True)
class ReviewText:
    analysis: Analysis
    presenter: Presenter
    words: Words

    def when(self, moment: int) -> str:
        """`round 4`."""
        game = self.analysis.match.game
        return self.words(f"saves-progress-{game.NAME}", number=game.progress(self.analysis.timeline.state(moment)))

    def decision(self, moment: int) -> DecisionText:
        graded, perspective, words = self.analysis.grades[moment], self._deciders_view(moment), self.words
        game, state = self.analysis.match.game, self.analysis.timeline.state(moment)
        prompt = self.presenter.prompt(perspective)
        played, better = (
            move_label(words, way_to(prompt, game, state, move)) or move for move in (graded.worse, graded.better)
        )
        name = perspective.name(self.analysis.timeline.choices[moment])
        verdict = words(f"review-{graded.grade}", name=name, played=played, better=better)
        if graded.grade == "sound":
            return DecisionText(prompt.question, verdict, words("review-best" if better == played else "review-close"))
        follows = consequences(perspective, game.NAME, game.progress(state), graded)
        return DecisionText(prompt.question, verdict, chances(words, graded, better), follows)

    def swing(self, swing: Swing, seat: int, perspective: AnyPerspective) -> str:
        """How a player's chances moved."""
        before, after = (round(100 * shares[seat]) for shares in (swing.before, swing.after))
        return self.words("review-swing", name=perspective.name(seat), before=before, after=after)

    def cause(self, swing: Swing, journal: Journal, perspective: AnyPerspective, as_bluff: bool = False) -> str:
        """What happened, then whose doing it was."""
        entries = [each.told for each in journal.oldest_first(self.analysis.match.marks[swing.start]) if each.event]
        kept: list[EventText] = []
        for each in sorted(entries, key=lambda each: _WEIGHTS.index(each.weight)):
            is_short = len(" ".join(one.text for one in [*kept, each])) <= _EVENTS_LENGTH
            if not kept or (is_short and each.weight in _WEIGHTS[:2]):
                kept.append(each)
        told = [each.text for each in entries if each in kept]
        cause, bluffer = "bluff" if as_bluff else swing.cause, swing.seat if swing.bluffer is None else swing.bluffer
        key = "fooled" if cause == "bluff" and swing.cause == "bluff" and bluffer != swing.seat else cause
        names = {"name": perspective.name(swing.seat), "bluffer": perspective.name(bluffer)}
        return " ".join([*told, self.words(f"review-cause-{key}", **names)])

    def verdicts(self, swings: list[Swing]) -> list[Paragraph]:
        """A line for each player. In a game that was stopped, the likeliest winner stands for the winner."""
        analysis, match = self.analysis, self.analysis.match
        last = analysis.chances[-1] or []
        lines = []
        for seat, chance in enumerate(last):
            has_won = chance == max(last)
            result = ("ahead" if has_won else "behind") if match.record.notes.stopped else "won" if has_won else "lost"
            why = ""
            if verdict := story.verdict(analysis, swings, seat, has_won):
                swing = verdict.swing
                other = swing.bluffer if verdict.cause == "bluffs" and swing.bluffer is not None else swing.seat
                key = f"review-{'up' if has_won else 'down'}-{verdict.cause}"
                why = self.words(
                    key, when=self.when(swing.start), other=players_after(match, match.marks[swing.start])[other].name
                )
            lines.append(Paragraph(self.words(f"review-{result}", why=why).strip(), seat))
        return lines

    def _deciders_view(self, moment: int) -> AnyPerspective:
        match, timeline = self.analysis.match, self.analysis.timeline
        curtain = Curtain(timeline.choices[moment])
        return perspective_of(match, timeline.state(moment), match.marks[moment], curtain, self.words)
