"""Two spellings of one person: the names whose games count under another, kept in a file of their own."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from msgspec import Struct
from msgspec.structs import replace

from tui.match import settings
from tui.match.outcomes import Outcome
from tui.match.players import check_name
from tui.text.problems import Problem
from tui.text.sanitize import clean, fold


class _Stored(Struct):
    merged: dict[str, str] = {}


class Aliases:
    """Names match whatever their letter case."""

    def __init__(self, quietly: bool = False) -> None:
        """`quietly` is for a caller with nowhere to show the notice of a damaged file."""
        path = settings.aliases_file()
        stored, self.notice = (settings.peek(path, _Stored), None) if quietly else settings.load(path, _Stored)
        self._use({clean(name): clean(into) for name, into in stored.merged.items() if clean(into)})

    def resolve(self, name: str) -> str:
        """The name that this one's games count under."""
        return self._chain(name)[-1]

    def applied(self, outcome: Outcome) -> Outcome:
        """Two who sat at one table are two people, so in that game they keep their own names."""
        if not any(each.name.casefold() in self._into for each in outcome.results):
            return outcome
        names = [each.name if each.bot else self.resolve(each.name) for each in outcome.results]
        people = [name.casefold() for name, each in zip(names, outcome.results, strict=True) if not each.bot]
        results = [
            replace(each, name=name) if people.count(name.casefold()) == 1 else each
            for name, each in zip(names, outcome.results, strict=True)
        ]
        return replace(outcome, results=results)

    def merge(self, name: str, into: str, outcomes: Sequence[Outcome]) -> tuple[str, str]:
        """Returns the two names as the saves spell them. Raises `Problem`."""
        tables = [{each.name.casefold(): each.name for each in game.results if not each.bot} for game in outcomes]
        known = {key: spelt for table in tables for key, spelt in table.items()}
        known |= {spelt.casefold(): spelt for spelt in self.merged.values()}
        name, into = (known.get(each.casefold(), each) for each in (check_name(name, ()), check_name(into, ())))
        if name.casefold() not in known:
            raise Problem("standings-merge-unknown", name=name)
        if name.casefold() == into.casefold():
            raise Problem("standings-merge-same", name=name)
        is_reversed = name.casefold() in map(str.casefold, self._chain(into))
        before, undone = self.merged, (name.casefold(), into.casefold() if is_reversed else "")
        self._use({old: new for old, new in before.items() if old.casefold() not in undone} | {name: into})
        person = self.resolve(into).casefold()
        spellings = {key for key in known if self.resolve(key).casefold() == person}
        moved = {key for key in spellings if name.casefold() in map(str.casefold, self._chain(key))}
        if any(moved & table.keys() and (spellings - moved) & table.keys() for table in tables):
            self._use(before)
            raise Problem("standings-merge-met", name=name, into=into)
        self._save(before)
        return name, into

    def unmerge(self, name: str) -> None:
        """Raises `Problem`."""
        before = self.merged
        self._use({old: new for old, new in before.items() if old != name})
        self._save(before)

    def _use(self, merged: dict[str, str]) -> None:
        self.merged = merged
        """By name, the one that it was merged into."""
        self._into = {name.casefold(): into for name, into in merged.items()}

    def _chain(self, name: str) -> list[str]:
        """A name, and each that it was merged into in turn. A circle, in an edited file, merges nothing."""
        chain = [name]
        while into := self._into.get(chain[-1].casefold()):
            if into in chain:
                return [name]
            chain.append(into)
        return chain

    def _save(self, before: dict[str, str]) -> None:
        if problem := settings.save(settings.aliases_file(), _Stored(self.merged)):
            self._use(before)
            raise problem


def alike(name: str, others: Iterable[str]) -> list[str]:
    """The names that may be other spellings of this one, the nearest first. Numbers tell people apart on purpose."""

    def bare(text: str) -> str:
        return fold(text).replace(" ", "")

    def digits(text: str) -> list[str]:
        return [char for char in text if char.isdigit()]

    spelt = {bare(each): each for each in others if each.casefold() != name.casefold() and digits(each) == digits(name)}
    return [spelt[found] for found in get_close_matches(bare(name), spelt, cutoff=0.82) if found]
