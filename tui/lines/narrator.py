"""Says what has changed from one scene to the next, and nothing twice to the same listeners."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, takewhile
from typing import Final

from tui.lines.console import Console
from tui.lines.glossary import Glossary
from tui.lines.queries import Queries, note_lines
from tui.table.scene import Scene

_LONGEST_LEAP: Final = 60
"""Events. After a longer leap, a replay tells the last move alone."""
_OPENING: Final = 2
"""The most events that come before a game's first move."""
_RECALLED: Final = 3
"""The events told again when a game resumes."""


@dataclass
class _Listener:
    """How far the table, or a player behind the curtain, has been told."""

    heard: int = 0
    notes: Counter[tuple[int, str]] = field(default_factory=Counter)
    """The table's own notes, which lie between two events and may come later than both."""

    def catch_up(self, scene: Scene, end: int, tell: Callable[[int, int], Iterable[str]]) -> Iterator[str]:
        """Up to the event `end`. `tell` words the events between two indexes."""
        start = min(self.heard, end)
        met = Counter((at, text) for at, texts in scene.journal.notes.items() if start <= at <= end for text in texts)
        for at, text in sorted((met - self.notes).elements(), key=lambda note: note[0]):
            yield from tell(start, at)
            yield text
            start = at
        yield from tell(start, end)
        self.heard, self.notes = end, self.notes | met


class Narrator:
    def __init__(self, console: Console, game: str, glossary: Glossary, unfamiliar: Collection[str]) -> None:
        """`unfamiliar` are the cards of a new game that the table has never played with."""
        self._console, self._game, self._glossary, self._unfamiliar = console, game, glossary, unfamiliar
        self.sums_up = False
        """A game is told in a line for each turn. A lesson and a replay, which go slowly, tell every event."""
        self._has_moved = False
        """A person has answered, and has not yet heard what came of it."""
        self._before: Scene | None = None
        self._public = _Listener()
        self._visitor: _Listener | None = None
        self._coached = self._heading = ""
        self._is_review = False
        """A review leaps about the game, and has words of its own for what happened."""
        self._is_new = {"table": False, "hand": False, "results": True}
        """What the next scene at rest has to describe."""

    def follow(self, scene: Scene, queries: Queries) -> None:
        before, self._before = self._before, scene
        self._turn_to_viewer(scene, before)
        if before is None:
            self._introduce(scene)
            self._is_review = scene.chart is not None
            self.sums_up = not (scene.coaching or is_replay(scene) or self._is_review)
        self._has_moved |= bool(before and before.prompt)
        if self._is_review:
            self._follow_review(scene, before)
            return
        if before is None or not scene.journal.continues(before.journal):
            self._open(scene)
        listener = self._visitor or self._public
        if is_replay(scene) and not 0 <= scene.journal.length - listener.heard <= _LONGEST_LEAP:
            listener.heard = scene.fresh
        if not self.sums_up:
            end = scene.journal.length + bool(scene.telling)
            self._console.say(*listener.catch_up(scene, end, partial(_events, scene)))
        elif not scene.telling:
            self._say(scene, listener.catch_up(scene, self._end_of_news(scene, listener.heard), queries.recap))
            self._has_moved = False
            if (heading := queries.heading()) != self._heading:
                self._heading = heading
                self._console.say(heading)
        if not (scene.telling or scene.awaits_bot):
            self._describe(scene, queries)

    def coach(self, scene: Scene, queries: Queries, again: bool = False) -> None:
        """The coach's words, then the things that they point at."""
        coaching = scene.coaching
        if coaching is None:
            self._coached = ""
            return
        words = scene.perspective.words
        text = words("lines-coach", text=coaching.text)
        if again or text != self._coached:
            self._coached = text
            self._console.say(text)
            self._console.add(queries.briefs(coaching.pointed))

    def _follow_review(self, scene: Scene, before: Scene | None) -> None:
        chart, earlier = scene.chart, before and before.chart
        if chart and chart.notes and not (earlier and (earlier.title, earlier.notes) == (chart.title, chart.notes)):
            self._console.say(chart.title, *note_lines(chart.notes, scene.perspective))

    def _say(self, scene: Scene, lines: Iterable[str]) -> None:
        for line in self._glossary.follow(scene.perspective, lines) if self.sums_up else lines:
            self._console.say(line)

    def _end_of_news(self, scene: Scene, heard: int) -> int:
        """While bots play, a turn is told once it is over. A person hears at once what their own move did."""
        if not scene.awaits_bot:
            return scene.journal.length
        unheard = takewhile(lambda entry: entry.index > heard, scene.journal.newest_first())
        headings = (entry.index for entry in unheard if entry.told.weight == "heading")
        return next(headings, scene.journal.length if self._has_moved else min(heard, scene.journal.length))

    def _turn_to_viewer(self, scene: Scene, before: Scene | None) -> None:
        perspective, words, console = scene.perspective, scene.perspective.words, self._console
        seats = tuple(perspective.views)
        is_secret = not is_ending(scene) and (len(seats) == 1 or bool(scene.shortcut("hide")))
        is_private = is_secret and perspective.shared
        if console.turn_to(seats if is_secret else (), perspective.shared) and not is_private:
            console.say(words("lines-public"))
        people = sum(not player.bot for player in perspective.players)
        is_shared = people > 1 and bool(scene.shortcut("undo") or scene.curtain is not None)
        if is_shared or scene.curtain is not None:
            console.start_sharing()
        if is_shared:
            console.explain(words("lines-headphones"))
            console.explain("" if console.can_wipe else words("lines-no-wipe"))
        if not is_private:
            self._visitor = None
        if before and seats and seats != tuple(before.perspective.views):
            self._visitor = deepcopy(self._public) if is_private else None
            self._is_new["hand"] = True
            console.say(scene.badge if perspective.shared or len(seats) > 1 else "")
            if len(seats) == 1:
                unread = scene.journal.oldest_first(scene.fresh)
                self._say(scene, [each.told.text for each in unread if each.news and each.index < self._public.heard])

    def _introduce(self, scene: Scene) -> None:
        perspective, words = scene.perspective, scene.perspective.words
        names = words.join([perspective.label(seat) for seat in range(len(perspective.players))])
        game = words("lines-with", game=words(f"common-game-{self._game}"), names=names)
        self._console.say(scene.coaching.title if scene.coaching else game)

    def _open(self, scene: Scene) -> None:
        """A game starts with its goal and its first event. One that is under way is described instead."""
        journal = scene.journal
        is_lesson, is_under_way = (
            bool(scene.coaching),
            journal.length > (1 if scene.coaching else _OPENING) and not is_replay(scene),
        )
        self._public, self._visitor, self._coached = _Listener(), None, ""
        if is_under_way:
            list(self._public.catch_up(scene, journal.length, lambda start, end: ()))
            self._public.heard = journal.length if is_lesson or is_ending(scene) else _lately(scene)
        self._is_new |= {"table": (is_lesson or is_under_way) and not is_ending(scene), "hand": not is_replay(scene)}
        words, goal = scene.perspective.words, f"lines-{self._game}-goal"
        if journal.length <= _OPENING and not (is_lesson or is_replay(scene)) and words.has(goal):
            self._console.explain(words(goal))
        if self._unfamiliar:
            self._console.say(*self._glossary.tonight(scene.perspective, self._unfamiliar))

    def _describe(self, scene: Scene, queries: Queries) -> None:
        console, is_new, prompt = self._console, self._is_new, scene.prompt
        if is_new["table"] and not scene.results:
            console.add(queries.table())
        if scene.results and is_new["results"]:
            console.add(queries.results())
        lists_hand = prompt and any(choice.key.startswith("hand:") for choice in prompt.choices)
        if is_new["hand"] and not lists_hand and not scene.results:
            self._say(scene, queries.hand())
        self._is_new = {"table": False, "hand": False, "results": not scene.results}
        if scene.curtain is None:
            console.add([scene.aside, scene.message])


def _events(scene: Scene, start: int, end: int) -> Iterator[str]:
    return (entry.told.text for index in range(start, end) if (entry := scene.journal.entry(index)))


def _lately(scene: Scene) -> int:
    """The index of the first of the few events that led to a scene, within its round or turn."""
    entries = takewhile(lambda entry: entry.told.weight != "heading", scene.journal.newest_first())
    return min((entry.index for entry in islice(entries, _RECALLED)), default=scene.journal.length)


def is_replay(scene: Scene) -> bool:
    """Whether it waits for one of its shortcuts, having neither a question nor anything under way."""
    return not (scene.prompt or scene.telling or scene.awaits_bot or scene.awaits_device) and scene.curtain is None


def is_ending(scene: Scene) -> bool:
    """Whether it asks what to do after a game."""
    return bool(scene.prompt and scene.prompt.choice("end:leave"))
