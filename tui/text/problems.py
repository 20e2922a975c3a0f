"""Bad input, described without being worded, so that it can be told in the player's language."""

from tui.text.catalogue import Words
from tui.text.sanitize import clean


class Problem(Exception):  # noqa: N818
    """A message of the catalogues with its arguments, any of which may be another problem."""

    def __init__(self, key: str, /, **details: "str | int | Problem") -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def word(self, words: Words) -> str:
        """One line, safe to print."""
        details = {
            name: value.word(words) if isinstance(value, Problem) else value for name, value in self.details.items()
        }
        return clean(words(self.key, **details))
