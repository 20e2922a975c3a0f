"""Whole games at the table, played by hands that are sensible enough to finish and careless enough to go everywhere."""

from random import Random

from tests.tui.tables import wander
from tui.match.automatic import thought
from tui.tutorial.guided import route


def moments(table, seed, whimsy=0.25):
    """Yields before each thing that the players do, and once at the results."""
    rng = Random(seed)
    while table.session.stage != "over":
        yield table
        session = table.session
        if session.stage == "deciding" and rng.random() > whimsy:
            table.play(thought(session.match, "easy", seed)())
        elif session.stage == "deciding" and session.viewer is None and rng.random() < 0.5:
            for command in ("peek", "confirm", "lift"):
                table.command(command)
                yield table
        else:
            wander(table, rng)
    yield table


def kind_of(table):
    """What sort of screen is showing: the stage, the step of the rules or the event being told, and who may look."""
    session = table.session
    what = (
        type(session.match.events[session.frame.index]).__name__
        if session.frame
        else table.scene.perspective.table.step
    )
    return session.stage, what, "public" if session.viewer is None else "private"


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
    picker = table.picker
    for choice in picker.prompt.choices if picker.prompt else ():
        picker.point(choice.key)
        yield choice
        if choice.then and not choice.why_not and depth:
            picker.push(choice.then())
            yield from cursor_positions(table, depth - 1)
            picker.pop()


def commands_for(table, move):
    """The keys that make a legal move, from the first step of its question. The last is `confirm`."""
    choices = route(table.picker.prompt, lambda choice: str(choice.move) == str(move))
    assert choices, f"no keys lead to {move}"
    for choice in choices:
        while table.picker.cursor != choice.key:
            yield "right"
        yield "confirm"
