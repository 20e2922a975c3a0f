"""The review of a game that is over: a summary over the chart, tours of its moments, and what else could be played."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Final, Literal, Protocol, TypeAlias

from tui.analysis.grading import Comparison
from tui.analysis.review import Analysis, decision_at
from tui.analysis.story import Story, branch, lessons, variation
from tui.match.match import Match, Timeline, neighbour
from tui.match.players import Player
from tui.table import build_scene
from tui.table.build_scene import button, shortcut
from tui.table.chart import VERDICT, Chart, Remark
from tui.table.controller import Controller, Preferences, Reply
from tui.table.presenter import Presenter
from tui.table.prompts import Choice, Play, Prompt, Request
from tui.table.replay import GoTo
from tui.table.review_text import Account, ReviewText, curtain_for
from tui.table.scene import Scene
from tui.text.catalogue import Words

Tour: TypeAlias = Literal["lessons", "turns", "bluff", "decisions", "verdict"]
_OFFERED: Final = ("lessons", "turns", "bluff", "explore", "decisions")


class Reviewer(Protocol):
    """The callbacks from a review to the rest of the program."""

    def request(self, request: Request, /) -> None: ...

    def play_on(self, copy: Match, /) -> None:
        """Open a copy of the game, over the review."""


@dataclass(frozen=True)
class Summary:
    first: str = "tour:lessons"
    """The choice for the cursor."""


@dataclass(frozen=True)
class Visit:
    """A stop of a tour."""

    tour: Tour
    moment: int
    seat: int | None = None
    """Whose decisions, or whose verdict."""
    first: str = "next"
    """The button for the cursor."""
    other_cards: bool = False
    """Every card is shown where the decider's own would be, or the reverse."""
    origin: "Summary | GoTo | None" = None
    """Where Esc leads, if not to the tour's own button."""


@dataclass(frozen=True)
class Variation:
    """The better move of a stop, played out."""

    visit: Visit
    moment: int


@dataclass(frozen=True)
class Retry:
    """The decision of a stop, asked again."""

    visit: Visit
    move: Any = None
    tried: Comparison | None = None
    """The answer, against the move of the game."""


@dataclass(frozen=True)
class PlayOn:
    moment: int
    move: Any


class ReviewController(Controller):
    def __init__(self, analysis: Analysis, presenter: Presenter, preferences: Preferences, host: Reviewer) -> None:
        self.presenter, self._analysis, self._preferences, self._host = presenter, analysis, preferences, host
        self._at: Summary | GoTo | Visit | Variation | Retry = Summary()
        self._variations: dict[int, Timeline] = {}

    def scene(self) -> Scene:
        match self._at:
            case Summary(first):
                return self._summary(first)
            case GoTo(moment):
                return self._explore(moment)
            case Visit():
                return self._stop(self._at)
            case Variation(visit, moment):
                return self._variation(visit, moment)
            case Retry(visit, move, tried):
                return self._answer(visit, move, tried) if tried else self._question(visit)

    def handle(self, action: object) -> Reply | None:
        analysis, match = self._analysis, self._analysis.match
        match action, self._at:
            case GoTo(moment), _:
                self._at = GoTo(neighbour(self._explored, moment - 1, 1))
            case Summary() | Visit() | Variation() | Retry() as place, _:
                self._at = place
            case Play(move=move), Retry(visit):
                state, played = analysis.timeline.state(visit.moment), match.record.moves[visit.moment]
                move, graded = match.game.resolve(state, move), analysis.grades[visit.moment]
                if str(move) == played:
                    graded = Comparison(played, played)
                elif not (str(move) == graded.better and graded.consequences):
                    decision = decision_at(match, analysis.judge, state, visit.moment, analysis.seed)
                    graded = decision.compare(str(move), played)
                self._at = Retry(visit, move, graded)
            case PlayOn(moment, move), _:
                self._host.play_on(branch(match, moment, [move], person=analysis.timeline.choices[moment]))
            case Request() as request, _:
                self._host.request(request)
        return None

    def warning(self) -> str:
        problem = self._analysis.problem
        return problem.word(self._words) if problem else ""

    @property
    def _words(self) -> Words:
        return self._preferences.words

    @property
    def _text(self) -> ReviewText:
        return ReviewText(self._analysis, self.presenter, self._words)

    @cached_property
    def _story(self) -> Story:
        return Story(self._analysis)

    @cached_property
    def _explored(self) -> list[int]:
        """The decisions, and the end."""
        return [*self._analysis.timeline.choices, len(self._analysis.match.record.moves)]

    def _moments(self, tour: str, seat: int | None = None) -> Sequence[int]:
        """The stops of a tour; none until they are known."""
        analysis = self._analysis
        if tour == "explore":
            return self._explored
        if tour == "lessons":
            return lessons(analysis)
        if not analysis.is_complete:
            return []
        if tour == "turns":
            return [swing.start for swing in self._story.turning_points]
        if tour == "bluff":
            return [best.clash.start] if (best := self._story.best_bluff) else []
        if tour == "verdict" and seat is not None:
            return [verdict.swing.start] if (verdict := self._story.verdict(seat)) else []
        return [moment for moment, decider in analysis.timeline.choices.items() if seat in (None, decider)]

    def _summary(self, first: str) -> Scene:
        analysis, words, text, progress = self._analysis, self._words, self._text, self._analysis.progress
        choices, notes = list(map(self._tour_button, _OFFERED)), []
        if words.spoken:
            choices.append(Choice("tour:close", words("review-close-button"), action=Request.LEAVE))
        players = _everyone(analysis.match, words)
        for seat, player in enumerate(players if progress == 1 and analysis.is_complete else ()):
            notes.append(Remark(text.verdict(self._story, seat), seat))
            for moment in self._moments("verdict", seat):
                key, label = f"{VERDICT}{seat}", words("review-verdict-open", name=player.name, when=text.when(moment))
                visit = Visit("verdict", moment, seat, origin=Summary(key))
                choices.append(Choice(key, label, words("review-verdict-detail"), action=visit))
        # A voice cannot be interrupted by news, so it waits for the lessons, and no longer.
        is_working = progress < 1 and not (words.spoken and analysis.has_lessons)
        if progress < 1 and not is_working:
            choices.append(Choice("tour:refresh", words("review-refresh"), action=Summary()))
        if first == choices[0].key and choices[0].why_not and not is_working:
            first = ""
        scene = self._table(analysis.timeline, len(analysis.match.record.moves))
        return replace(
            scene,
            perspective=replace(scene.perspective, players=players),
            title=words("review-title", game=words(f"common-game-{analysis.match.game.NAME}")),
            chart=self._chart(words("review-chart"), notes),
            progress=progress if is_working else None,
            landmarks=(),
            prompt=Prompt(words("review-working" if is_working else "review-ask"), choices, first),
            decision=0 if is_working or not words.spoken else None,
            shortcuts=[shortcut(words, "back", Request.LEAVE, "close"), *build_scene.pages(scene.perspective)],
        )

    def _tour_button(self, tour: Any) -> Choice:
        words, moments, analysis = self._words, self._moments(tour), self._analysis
        why_not = "" if moments else words(f"review-tour-{tour}-none" if analysis.is_complete else "review-not-yet")
        if tour == "lessons" and not analysis.has_lessons:  # The cursor waits here, where a refusal would alarm.
            return Choice("tour:lessons", words("review-tour-lessons", count=0), why_not, action=Summary())
        moment, label = next(iter(moments), 0), words(f"review-tour-{tour}", count=len(moments))
        detail = "" if why_not else words(f"review-tour-{tour}-detail")
        action = GoTo(moment) if tour == "explore" else Visit(tour, moment)
        return Choice(f"tour:{tour}", label, detail, why_not, action=action)

    def _explore(self, moment: int) -> Scene:
        """The chart's cursor is on the move about to be played."""
        analysis, words, text = self._analysis, self._words, self._text
        scene, progress = self._table(analysis.timeline, moment), analysis.progress
        notes = [Remark(text.move(moment)), Remark(text.shares(moment), quiet=True)]
        rounds = sorted({neighbour(self._explored, start - 1, 1) for start in analysis.timeline.rounds})
        keys = self._steps(moment, self._explored, rounds, GoTo)
        if analysis.is_complete and moment in analysis.grades:
            why = Visit("decisions", moment, origin=GoTo(moment))
            keys.insert(2, Choice("confirm", words("review-key-why"), action=why))
        keys.insert(len(keys) - 2, shortcut(words, "back", Summary("tour:explore"), "close"))
        title = words("review-heading", what=words("review-tour-explore"), when=text.when(moment))
        return replace(
            scene,
            chart=replace(self._chart(title, notes), cursor=moment, is_explored=True),
            progress=None if progress == 1 or words.spoken else progress,
            shortcuts=[*keys, *scene.shortcuts],
        )

    def _stop(self, visit: Visit) -> Scene:
        """The table as it stood before the decision."""
        analysis, words, moment = self._analysis, self._words, visit.moment
        (heading, account), graded = self._told(visit), analysis.grades[moment]
        is_own = (visit.tour in ("lessons", "decisions") or len(account.marked) > 1) != visit.other_cards
        scene = self._page(moment, heading, account, is_own)
        moments = self._moments(visit.tour, visit.seat)
        earlier, later = moments[: moments.index(moment)], moments[moments.index(moment) + 1 :]
        out = visit.origin or Summary(f"tour:{visit.tour}")

        def choice(name: str, action: object, why_not: str = "") -> Choice:
            return Choice(
                f"review:{name}", words(f"review-do-{name}"), why_not=why_not and words(why_not), action=action
            )

        def go(name: str, to: Sequence[int], why_not: str = "") -> Choice:
            action = replace(visit, moment=to[0], first=name) if to else None
            return choice(name, action, "" if to else why_not)

        choices = [go("next", later) if later else choice("summary", Summary(f"tour:{visit.tour}"))]
        if len(moments) > 1:
            choices.append(go("previous", earlier[::-1], "review-no-earlier"))
        if visit.tour == "decisions":
            mistakes = [each for each in later if analysis.grades[each].grade != "sound"]
            whose = Choice("review:filter", words("review-do-filter"), then=partial(self._whose, visit))
            choices += [go("mistake", mistakes, "review-no-mistake"), whose]
        here = replace(visit, first="next")
        if visit.tour != "bluff":
            choices.append(choice("again", Retry(here)))
            choices += [choice("variation", Variation(here, moment))] if graded.consequences else []
        cards = words("review-key-all-cards" if is_own else "review-key-own-cards")
        keys = [
            shortcut(words, "back", out),
            Choice("view", cards, action=replace(here, other_cards=not visit.other_cards)),
        ]
        prompt = Prompt(account.conclusion, choices, f"review:{visit.first}")
        return replace(scene, prompt=prompt, shortcuts=[*keys, *scene.shortcuts])

    def _told(self, visit: Visit) -> tuple[str, Account]:
        """A stop's heading, and what is said of it."""
        text, (tour, moment, seat) = self._text, (visit.tour, visit.moment, visit.seat)
        moments, deciders = self._moments(tour, seat), self._analysis.timeline.choices
        if tour == "lessons":
            moments = [each for each in moments if deciders[each] == deciders[moment]]
        place = {"number": moments.index(moment) + 1, "count": len(moments)}
        if tour in ("lessons", "decisions"):
            account = text.decision(moment)
        elif tour == "bluff" and self._story.best_bluff:
            account = text.bluff(self._story.best_bluff)
        elif seat is not None and (verdict := self._story.verdict(seat)):
            account, place = text.swing(verdict.swing, seat), text.figures(verdict, seat)
        else:
            swing = self._story.swings[bisect_left(self._explored, moment)]
            account = text.swing(swing, swing.most_moved)
        return text.words(
            f"review-heading-{tour}", name=text.name(moment, seat), grade=text.grade(moment), **place
        ), account

    def _whose(self, visit: Visit) -> Prompt:
        """Each player's decisions start at their first."""
        words, names = self._words, [player.name for player in _everyone(self._analysis.match, self._words)]
        choices = [
            Choice(f"whose:{seat}", name, action=Visit("decisions", visit.moment if seat is None else moments[0], seat))
            for seat, name in ((None, words("review-everyone")), *enumerate(names))
            if (moments := self._moments("decisions", seat))
        ]
        return Prompt(words("review-whose"), choices, f"whose:{visit.seat}")

    def _variation(self, visit: Visit, moment: int) -> Scene:
        """The table after the moves that have just been told."""
        words, text, start = self._words, self._text, visit.moment
        better = self._analysis.grades[start].better
        if start not in self._variations:
            self._variations[start] = Timeline(variation(self._analysis, start, better))
        line = self._variations[start]
        stops = [each for each in dict.fromkeys([*line.choices, line.decisions[-1]]) if each > start]
        moment, rounds = max(moment, stops[0]), sorted({neighbour(stops, each - 1, 1) for each in line.rounds})
        notes = [Remark(words("review-variation-start"), quiet=True)] * (moment == stops[0])
        notes.append(Remark(text.happenings(line, neighbour([start, *stops], moment, -1), moment)))
        keys = [*self._steps(moment, stops, rounds, partial(Variation, visit))]
        keys.insert(2, shortcut(words, "back", visit, "close"))
        if moment == stops[-1]:
            notes.append(Remark(text.line_ending(start, line.match), role="better"))
            keys[1] = Choice("later" if words.spoken else "confirm", words("review-do-return"), action=visit)
        steps = {"number": stops.index(moment) + 1, "count": len(stops)}
        title = words("review-heading-variation", move=text.commentary(start).name(better), **steps)
        scene = self._table(line, moment)
        chart = Chart(title=title, notes=notes, cursor=moment)
        return replace(scene, chart=chart, shortcuts=[*keys, *scene.shortcuts])

    def _question(self, visit: Visit) -> Scene:
        """As the game put it."""
        scene = self._table(self._analysis.timeline, visit.moment, self._analysis.timeline.choices[visit.moment])
        return replace(
            scene,
            badge=self._words("review-heading-retry", name=self._text.name(visit.moment)),
            prompt=self.presenter.prompt(scene.perspective),
            decision=visit.moment + 1,
            shortcuts=[shortcut(self._words, "back", visit), *scene.shortcuts],
        )

    def _answer(self, visit: Visit, move: Any, tried: Comparison) -> Scene:
        words, moment, account = self._words, visit.moment, self._text.retry(visit.moment, tried)
        scene = self._page(moment, words("review-heading-retry", name=self._text.name(moment)), account, is_own=True)
        choices = [
            Choice("review:return", words("review-do-return"), action=visit),
            Choice("review:again", words("review-do-again"), action=Retry(visit)),
            button(words, "review:play-on", "review-do-play-on", PlayOn(moment, move)),
        ]
        keys = [shortcut(words, "back", visit), *scene.shortcuts]
        return replace(scene, prompt=Prompt(account.conclusion, choices), shortcuts=keys)

    def _page(self, moment: int, heading: str, account: Account, is_own: bool) -> Scene:
        """The table before a decision, as its player saw it or with every card shown, and what is said of it."""
        timeline, words = self._analysis.timeline, self._words
        scene = self._table(timeline, moment, timeline.choices[moment] if is_own else None)
        title = words("review-heading", what=heading, when=self._text.when(moment))
        badge = words("review-seen-by", name=self._text.name(moment)) if is_own else scene.badge
        return replace(scene, badge=badge, chart=replace(self._chart(title, account.remarks), cursor=moment))

    def _table(self, timeline: Timeline, moment: int, seat: int | None = None) -> Scene:
        """As a seat saw it, or with every card shown."""
        match, settings, told = timeline.match, self._preferences.settings, timeline.match.marks[moment]
        state, curtain = timeline.state(moment), curtain_for(match, seat)
        scene = build_scene.bare_scene(match, state, told, curtain, self.presenter, self._words, settings)
        keys = [*build_scene.overview(scene.perspective, self.presenter), *build_scene.pages(scene.perspective)]
        return replace(scene, fresh=told, shortcuts=keys)

    def _chart(self, title: str, notes: Sequence[Remark]) -> Chart:
        analysis = self._analysis
        return Chart(
            title=title,
            notes=notes,
            chances=list(analysis.chances),
            axis=self._words(f"review-axis-{analysis.match.game.NAME}"),
            rounds=analysis.timeline.numbers,
            marks=self._moments("turns"),
        )

    def _steps(self, moment: int, stops: list[int], rounds: list[int], place: Any) -> list[Choice]:
        """The keys of a replay."""
        words, game = self._words, self._analysis.match.game.NAME
        return [
            shortcut(words, "earlier", place(neighbour(stops, moment, -1))),
            shortcut(words, "later", place(neighbour(stops, moment, 1))),
            shortcut(words, "round-back", place(neighbour(rounds, moment, -1)), f"back-{game}"),
            shortcut(words, "round-on", place(neighbour(rounds, moment, 1)), f"on-{game}"),
            shortcut(words, "home", place(stops[0])),
            shortcut(words, "end", place(stops[-1])),
        ]


def _everyone(match: Match, words: Words) -> list[Player]:
    """Each seat, under the names of all who have held it."""
    names = [[player.name] for player in match.record.players]
    for change in reversed(match.record.notes.seat_changes):
        if bool(change.before.bot) != bool(change.after.bot):
            names[change.seat].insert(0, change.before.name)
    return [Player(words("review-then", first=held[0], last=held[-1]) if held[1:] else held[0]) for held in names]
