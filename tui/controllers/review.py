"""The review of a game that is over: a chart first, then tours of its turning points, its bluff and its decisions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, Protocol, TypeAlias

from tui.controllers.controller import Preferences, Reply
from tui.match.match import Match
from tui.match.players import Player
from tui.review import story
from tui.review.analysis import Analysis
from tui.review.story import Swing
from tui.scenes import menus, stages
from tui.scenes.actions import Request
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.review_text import ReviewText
from tui.scenes.scene import Chart, Coaching, Scene
from tui.session.curtain import Curtain
from tui.text.catalogue import Words

Tour: TypeAlias = Literal["turns", "bluff", "mistakes", "decisions"]
_TOURS: Final[tuple[Tour, ...]] = ("turns", "bluff", "mistakes", "decisions")


class Reviewer(Protocol):
    """What lies beyond the review."""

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


class ReviewController:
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

    def bot_turn(self) -> None:
        return None

    def warning(self) -> str:
        problem = self._analysis.problem
        return problem.word(self._preferences.words) if problem else ""

    def _table(self, moment: int) -> Scene:
        match, words, settings = self._analysis.match, self._preferences.words, self._preferences.settings
        state, told = self._analysis.timeline.state(moment), match.marks[moment]
        scene = stages.bare_scene(match, state, told, self._curtain, self.presenter, words, settings)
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
            shortcuts=[menus.shortcut(words, "back", Request.LEAVE, "close"), *menus.pages(scene.perspective)],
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
        others = [*menus.pages(scene.perspective), *menus.overview(scene.perspective, self.presenter)]
        shortcuts = [menus.shortcut(words, "back", Visit()), *others]
        return replace(scene, coaching=Coaching(title, said), prompt=Prompt(question, choices), shortcuts=shortcuts)


def _everyone(match: Match, words: Words) -> list[Player]:
    """Each seat, under the names of all who have held it."""
    names = [[player.name] for player in match.record.players]
    for change in reversed(match.record.notes.seat_changes):
        if bool(change.before.bot) != bool(change.after.bot):
            names[change.seat].insert(0, change.before.name)
    return [Player(words("review-then", first=held[0], last=held[-1]) if held[1:] else held[0]) for held in names]
