"""How many words a learner has to read in the core of each course, if they make no mistake."""

import argparse
import re
from collections import Counter

from tests.tui.evenings import keys_to, way_to
from tests.tui.tutorial.classroom import opened
from tui.games.registry import GAMES
from tui.text.catalogue import LANGUAGES
from tui.tutorial.lessons import Quiz, Task, core

LIMIT = 1500
WORDS_A_MINUTE = 200
KINDS = ("coach", "prompts", "previews", "narration")


def count(text):
    """A number is a word, and a mark on its own is not."""
    return sum(bool(re.search(r"\w", word)) for word in text.split())


class Reader:
    """Plays a lesson by keys, and notes each text as it comes on screen. One that stays there is read once."""

    def __init__(self, lesson, language):
        self.table = opened(lesson, language=language, pace="step")
        self.read = [("coach", self.table.words(lesson.key("title")))]
        self._showing = set()

    def finish(self):
        table, runner = self.table, self.table.runner
        self._look()
        while not runner.is_last:
            step = runner.step
            if isinstance(step, Task):
                for key in ("peek", "confirm", "lift") if step.blind else ():
                    self._press(key)
                for move in step.solution:
                    if table.scene.curtain is not None:
                        self._press("lift")
                    for choice in way_to(table, move):
                        self._pick(choice.key)
            else:
                self._pick(f"answer:{runner.facts[step.answer]}" if isinstance(step, Quiz) else "tutorial:go-on")
        return self.read

    def _pick(self, key):
        """The choices that the cursor only crosses are not read."""
        for arrow in keys_to(self.table, key):
            self.table.press(arrow)
        self._look()
        self._press("confirm")

    def _press(self, key):
        self.table.press(key)
        self._look()

    def _look(self):
        while True:
            texts = [(kind, text) for kind, text in self._texts() if text]
            self.read += [each for each in texts if each not in self._showing]
            self._showing = set(texts)
            if not self.table.scene.telling:
                return
            self.table.press("confirm")

    def _texts(self):
        scene, cursor = self.table.scene, self.table.cursor
        yield "coach", scene.coaching.text
        yield "narration" if scene.telling else "prompts", scene.message
        yield "prompts", scene.aside
        if cursor.prompt:
            yield "prompts", cursor.prompt.question
            yield "prompts", " / ".join(choice.label for choice in cursor.buttons)
            choice = cursor.choice(cursor.key)
            # Under the coach's own buttons, the events that were just told stay in view.
            if choice and choice.key not in ("tutorial:go-on", "tutorial:next"):
                yield "previews", choice.detail


def words_in(lessons, language):
    """By kind of text."""
    found = Counter()
    for lesson in lessons:
        for kind, text in Reader(lesson, language).finish():
            found[kind] += count(text)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--show", action="store_true", help="print all that is counted")
    options = parser.parse_args()
    for game in [options.game] if options.game else GAMES:
        for language in [options.language] if options.language else LANGUAGES:
            for lesson in core(game) if options.show else ():
                read = Reader(lesson, language).finish()
                print(f"\n{lesson.name}: {sum(count(text) for _, text in read)} words")
                print("\n".join(f"  {kind:9} {text}" for kind, text in read))
            found = words_in(core(game), language)
            total, parts = found.total(), ", ".join(f"{kind} {found[kind]}" for kind in KINDS)
            print(f"{game}, {language}: {total} words of {LIMIT} ({parts}), {total / WORDS_A_MINUTE:.1f} minutes")


if __name__ == "__main__":
    main()
