"""What the help holds: each game's summary, rules and cards, the keys, and a search."""

from contextlib import suppress

from tui.drawing.keys import KEYS, key_label
from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.menus.previews import Preview
from tui.table.reference import Page, Section, search
from tui.text.catalogue import Words
from tui.text.problems import Problem


class Manual:
    """Open at one game. `setup` applies to that game alone: any other has the cards of a new game."""

    def __init__(self, words: Words, game: str | None, setup: Setup) -> None:
        self._words = words
        self.game = game or next(iter(GAMES))
        self._setups = {game: setup} if game else {}
        self._books: dict[str, list[Page]] = {}
        self._previews: dict[str, Preview] = {}

    def title(self) -> str:
        return self._words("help-title", game=self.name(self.game))

    def name(self, game: str) -> str:
        return self._words(f"common-game-{game}")

    def neighbour(self, way: int) -> str:
        """The game before (-1) or after (1) this one."""
        games = list(GAMES)
        return games[(games.index(self.game) + way) % len(games)]

    def pages(self, game: str | None = None) -> list[Page]:
        game = game or self.game
        if game not in self._books:
            self._books[game] = GAMES[game].rules_pages(self._words, self._setup(game))
        return self._books[game]

    def preview(self) -> Preview | None:
        if self.game not in self._previews:
            with suppress(Problem):  # A game started from a position may have cards that cannot be dealt.
                self._previews[self.game] = Preview.of_cards(self.game, self._setup(self.game), self._words)
        return self._previews.get(self.game)

    def keys(self) -> list[tuple[str, str]]:
        """Each key, and what it does."""
        words = self._words
        commands = [
            command for command in dict.fromkeys((*KEYS, "quit", "suspend")) if words.has(f"keys-{command}-help")
        ]
        return [(key_label(words, command), words(f"keys-{command}-help")) for command in commands]

    def search(self, query: str) -> list[Section]:
        """This game's findings, then the others' under their names."""
        found = search(self.pages(), query)
        for game in (game for game in GAMES if game != self.game):
            prefix = f"{self.name(game)} {self._words.own('·')} "
            found += [Section(prefix + each.title, each.paragraphs) for each in search(self.pages(game), query)]
        return found or [Section(self._words("help-no-match"), ())]

    def _setup(self, game: str) -> Setup:
        return self._setups[game] if game in self._setups else GAMES[game].variants().from_options({}, "rules")
