"""The curtain as lines: it opens when the player that it waits for types their name."""

from tui.lines.console import Console
from tui.scenes.actions import Show
from tui.scenes.scene import Scene
from tui.text.sanitize import clean, fold


def announce(console: Console, scene: Scene) -> None:
    """Whatever was typed before the curtain came down is dropped. The usual warning is given once."""
    words, back = scene.perspective.words, scene.shortcut("back")
    console.drop_input()
    (console.explain if scene.aside == words("table-look-away") else console.say)(scene.aside)
    is_optional = bool(back and back.action is not Show.MENU)
    console.say(words("lines-curtain-optional" if is_optional else "lines-curtain", name=awaited(scene)))


def awaited(scene: Scene) -> str:
    assert scene.curtain is not None
    return scene.perspective.name(scene.curtain)


def opens(scene: Scene, line: str) -> bool:
    """Case and accents may be left out, unless that makes it another player's name."""
    typed, name = clean(line).casefold(), awaited(scene)
    names = [player.name.casefold() for player in scene.perspective.players]
    return typed == name.casefold() or (typed not in names and fold(typed) == fold(name) != "")
