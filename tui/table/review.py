"""The review of a game that is over, in words and scenes: a chart, then tours of its turning points and decisions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, Protocol, TypeAlias

from tui.analysis import story
from tui.analysis.review import Analysis
from tui.analysis.story import Swing
from tui.match.match import Match
from tui.match.players import Player
from tui.match.seats import players_after
from tui.table import build_scene
from tui.table.chart import Chart
from tui.table.controller import Controller, Preferences, Reply
from tui.table.curtain import Curtain
from tui.table.hints import chances, consequences, move_label, way_to
from tui.table.journal import Journal
from tui.table.presenter import AnyPerspective, EventText, Paragraph, Presenter, perspective_of
from tui.table.prompts import Choice, Prompt, Request
from tui.table.scene import Coaching, Scene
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


Tour: TypeAlias = Literal["turns", "bluff", "mistakes", "decisions"]
_TOURS: Final[tuple[Tour, ...]] = ("turns", "bluff", "mistakes", "decisions")


class Reviewer(Protocol):
    """The callbacks from a review to the rest of the program."""

    def request(self, request: Request, /) -> None: ...

    def try_again(self, moment: int, seat: int) -> None:
        """Go on from a decision against bots, in a copy."""


@dataclass(frozen=True)
class Visit:
    """A stop of a tour, by its moment; with no tour, the chart."""

    tour: Tour | None = None
    moment: int = 0


@dataclass(frozen=True)
class TryAgain:
    moment: int


class ReviewController(Controller):
    def __init__(self, analysis: Analysis, presenter: Presenter, preferences: Preferences, host: Reviewer) -> None:
        self.presenter, self._analysis, self._preferences, self._host = presenter, analysis, preferences, host
        self._curtain = Curtain()
        self._curtain.uncover(range(len(analysis.match.record.players)))
        self._at = Visit()

    def scene(self) -> Scene:
        progress = self._analysis.progress
        swings, text = story.swings(self._analysis), ReviewText(self._analysis, self.presenter, self._preferences.words)
        if self._at.tour is None:
            return self._chart(swings, text, progress)
        return self._stop(self._at.tour, self._at.moment, swings, text)

    def handle(self, action: object) -> Reply | None:
        match action:
            case Visit():
                self._at = action
            case TryAgain(moment):
                self._host.try_again(moment, self._analysis.timeline.choices[moment])
            case Request():
                self._host.request(action)
        return None

    def warning(self) -> str:
        problem = self._analysis.problem
        return problem.word(self._preferences.words) if problem else ""

    def _table(self, moment: int) -> Scene:
        match, words, settings = self._analysis.match, self._preferences.words, self._preferences.settings
        state, told = self._analysis.timeline.state(moment), match.marks[moment]
        scene = build_scene.bare_scene(match, state, told, self._curtain, self.presenter, words, settings)
        return replace(scene, fresh=told)

    def _moments(self, tour: Tour, swings: Sequence[Swing]) -> list[int]:
        """People's mistakes come before those of bots."""
        analysis = self._analysis
        if tour == "turns":
            return (
                [swing.start for swing in story.turning_points(swings, analysis.timeline.rounds)]
                if all(analysis.chances)
                else []
            )
        if tour == "bluff":
            return [best.start] if all(analysis.chances) and (best := story.best_bluff(swings)) else []
        if tour == "decisions":
            return sorted(analysis.grades)
        mistakes = (moment for moment, graded in analysis.grades.items() if graded.grade != "sound")
        return sorted(mistakes, key=lambda moment: (bool(analysis.decider(moment)[1]), moment))

    def _chart(self, swings: list[Swing], text: ReviewText, progress: float) -> Scene:
        analysis, words, end = self._analysis, text.words, len(self._analysis.match.record.moves)
        is_done, choices = progress == 1, []
        for tour in _TOURS:
            moments = self._moments(tour, swings)
            why_not = "" if moments else words(f"review-tour-{tour}-none" if is_done else "review-not-yet")
            label, detail = words(f"review-tour-{tour}", count=len(moments)), words(f"review-tour-{tour}-detail")
            choices.append(Choice(f"tour:{tour}", label, detail, why_not, action=Visit(tour, next(iter(moments), 0))))
        close = Choice("tour:close", words("review-close-button"), action=Request.LEAVE)
        scene, notes = self._table(end), text.verdicts(swings) if is_done and not analysis.problem else []
        return replace(
            scene,
            perspective=replace(scene.perspective, players=_everyone(analysis.match, words)),
            title=words("review-title", game=words(f"common-game-{analysis.match.game.NAME}")),
            chart=Chart(words("review-chart"), list(analysis.chances), self._moments("turns", swings), notes),
            progress=None if is_done else progress,
            landmarks=(),
            prompt=Prompt(words("review-ask" if is_done else "review-working"), [*choices, close], "tour:turns"),
            decision=0,
            shortcuts=[
                build_scene.shortcut(words, "back", Request.LEAVE, "close"),
                *build_scene.pages(scene.perspective),
            ],
        )

    def _stop(self, tour: Tour, moment: int, swings: list[Swing], text: ReviewText) -> Scene:
        """The table as it stood before the decision, with what was hidden then."""
        words, moments, scene, detail = text.words, self._moments(tour, swings), self._table(moment), ""
        if tour in ("turns", "bluff"):
            swing = next(each for each in swings if each.start == moment)
            seat = swing.bluffer if tour == "bluff" and swing.bluffer is not None else swing.most_moved
            question = text.swing(swing, seat, scene.perspective)
            said = text.cause(swing, self._table(swing.end).journal, scene.perspective, tour == "bluff")
        else:
            decision = text.decision(moment)
            said, question, detail = decision.story, decision.chances, decision.consequences
        place = moments.index(moment)
        title = words(f"review-tour-{tour}-title", number=place + 1, count=len(moments), when=text.when(moment))
        following = [("next", Visit(tour, each)) for each in moments[place + 1 : place + 2]]
        earlier = [("previous", Visit(tour, each)) for each in moments[max(place - 1, 0) : place]]
        actions = [*following, ("chart", Visit()), *earlier, ("again", TryAgain(moment))]
        choices = [
            Choice(f"review:{name}", words(f"review-do-{name}"), detail, action=action) for name, action in actions
        ]
        others = [*build_scene.pages(scene.perspective), *build_scene.overview(scene.perspective, self.presenter)]
        shortcuts = [build_scene.shortcut(words, "back", Visit()), *others]
        return replace(scene, coaching=Coaching(title, said), prompt=Prompt(question, choices), shortcuts=shortcuts)


def _everyone(match: Match, words: Words) -> list[Player]:
    """Each seat, under the names of all who have held it."""
    names = [[player.name] for player in match.record.players]
    for change in reversed(match.record.notes.seat_changes):
        if bool(change.before.bot) != bool(change.after.bot):
            names[change.seat].insert(0, change.before.name)
    return [Player(words("review-then", first=held[0], last=held[-1]) if held[1:] else held[0]) for held in names]
