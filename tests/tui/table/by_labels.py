"""Plays a whole game as a reader of its scenes would: by labels alone. Run as a script, in a fresh interpreter."""

import sys
from random import Random
from types import SimpleNamespace

from tui.games.registry import GAMES
from tui.match.match import Match, thought
from tui.match.players import Player
from tui.match.settings import Settings
from tui.table.controller import Dialogue
from tui.table.ending import Aftermath
from tui.table.game import GameController
from tui.table.prompts import route
from tui.table.table import Table
from tui.table.viewer import SharedViewer
from tui.text.catalogue import Words


def pick(dialogue, label, choices):
    labels = [choice.label for choice in choices]
    assert all(labels), labels
    assert labels.count(label) == 1, labels
    dialogue.choose(choices[labels.index(label)])


def wanted_labels(viewer, prompt, rng):
    """Mostly what an easy bot would play, so that the game ends; now and then anything."""
    if viewer.stage != "deciding" or rng.random() < 0.2:
        return [rng.choice([choice.label for choice in prompt.choices if not choice.why_not])]
    game, state, move = viewer.match.game, viewer.match.state, str(thought(viewer.match, "easy", 1)())
    way = route(prompt, lambda choice: choice.move and str(game.resolve(state, choice.move)) == move)
    return [choice.label for choice in way] or [next(each.label for each in prompt.choices if not each.why_not)]


def play(game, language):
    """Returns the verdict."""
    entry, words, rng = GAMES[game], Words(language), Random(1)
    room = SimpleNamespace(words=words, settings=Settings(pace="step"), aftermath=Aftermath(), finished=lambda: None)
    players = [Player("Léa"), Player("Tom"), Player("Zoé"), Player("Gaston", "easy")]
    match = Match.deal(entry.rules(), players, 1, setup=entry.variants().from_options({}, "play"))
    viewer = SharedViewer(Table(match, 1))
    dialogue = Dialogue(GameController(viewer, entry.presenter(), room, room))
    while not (scene := dialogue.scene).results:
        if scene.awaits_bot:
            viewer.table.play_bot()
            dialogue.refresh()
        elif dialogue.prompt:
            for label in wanted_labels(viewer, dialogue.prompt, rng):
                pick(dialogue, label, dialogue.prompt.choices)
        else:
            assert scene.message
            pick(dialogue, words("keys-next" if scene.telling else "keys-lift"), scene.shortcuts)
    return entry.presenter().verdict(scene.perspective)[0]


if __name__ == "__main__":
    print(ascii(play(*sys.argv[1:])))
    print(*sys.modules)
