"""Whole games at the table, played by hands that are sensible enough to finish and careless enough to go everywhere."""

from random import Random

from tests.tui.tables import wander
from tui.match.match import thought
from tui.table.prompts import route


def moments(table, seed, whimsy=0.25):
    """Yields before each thing that the players do, and once at the results."""
    rng = Random(seed)
    while table.viewer.stage != "over":
        yield table
        viewer = table.viewer
        if viewer.stage == "deciding" and rng.random() > whimsy:
            table.play(thought(viewer.match, "easy", seed)())
        elif viewer.stage == "deciding" and viewer.curtain.viewer is None and rng.random() < 0.5:
            for command in ("peek", "confirm", "lift"):
                table.press(command)
                yield table
        else:
            wander(table, rng)
    yield table


def kind_of(table):
    """What sort of screen is showing: the stage, the step of the rules or the event being told, and who may look."""
    viewer = table.viewer
    what = (
        type(viewer.match.events[viewer.narration.frame.index]).__name__
        if viewer.narration.frame
        else table.scene.perspective.table.step
    )
    return viewer.stage, what, "public" if viewer.curtain.viewer is None else "private"


def one_of_each_kind(tables, times=1):
    """The moments of some games, each kind of screen only the first few times."""
    seen = []
    for seed, table in enumerate(tables):
        for moment in moments(table, seed):
            if seen.count(kind := kind_of(moment)) < times:
                seen.append(kind)
                yield moment


def cursor_positions(table, depth=3):
    """Puts the cursor on each choice in turn, and on those of the steps that follow it. Nothing is played."""
    dialogue = table.dialogue
    for choice in dialogue.prompt.choices if dialogue.prompt else ():
        table.cursor.point(choice.key)
        yield choice
        if choice.then and not choice.why_not and depth:
            table.press("confirm")
            yield from cursor_positions(table, depth - 1)
            table.press("back")


def keys_to(table, key):
    """The arrows that bring the cursor to a choice, each to be pressed before the next is asked for."""
    keys = [choice.key for choice in table.dialogue.prompt.choices]
    while table.cursor.key != key:
        yield "left" if table.cursor.key and keys.index(table.cursor.key) > keys.index(key) else "right"


def way_to(table, move):
    """The choices that make a legal move, from the first step of its question."""
    game, state = table.viewer.match.game, table.viewer.match.state
    choices = route(table.dialogue.prompt, lambda each: each.move and str(game.resolve(state, each.move)) == str(move))
    assert choices, f"no keys lead to {move}"
    return choices


def commands_for(table, move):
    """The keys that make a legal move. The last is `confirm`."""
    for choice in way_to(table, move):
        yield from keys_to(table, choice.key)
        yield "confirm"
