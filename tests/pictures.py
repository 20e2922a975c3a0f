"""Makes the manual's pictures from real play: `python -m tests.pictures`. Needs Pillow and the DejaVu fonts."""

from functools import cache, partial
from itertools import count
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from drapeau.events import Rallied
from oriflamme.boxes import BOXES
from oriflamme.events import Ambushed
from tests.tui.evenings import commands_for
from tests.tui.tables import NAMES, advance, as_played, dealt, seated
from tui.drawing.palette import Palette, rich_style
from tui.drawing.pixels import HALF
from tui.match.match import thought
from tui.match.players import Player
from tui.table.prompts import Command, Show
from tui.text.catalogue import LANGUAGES

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
WIDTH, HEIGHT = 8, 16
"""Of a cell, in pixels."""
FILM_SIZE, STILL_SIZE = (120, 35), (80, 24)
STEP = 0.08
"""The seconds between two frames of the film."""
PLAYERS = [NAMES[0], NAMES[1], Player(NAMES[2], bot="easy"), Player(NAMES[3], bot="easy")]
SCENES = {
    "oriflamme": (lambda event: isinstance(event, Ambushed) and event.seat != event.attacker, 6, 0),
    "drapeau": (lambda event: isinstance(event, Rallied) and event.side, 0, 11),
}
"""For each game, the event to film, and how many moves before and after it."""


@cache
def cell_image(text, style, paper):
    found = rich_style(Palette(), style, paper)
    ink, back = tuple(found.color.get_truecolor()), tuple(found.bgcolor.get_truecolor())
    image = Image.new("RGB", (WIDTH, HEIGHT), back)
    pen = ImageDraw.Draw(image)
    if text == HALF:
        pen.rectangle((0, HEIGHT // 2, WIDTH, HEIGHT), fill=ink)
    else:
        pen.text((0, 0), text, font=ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bool(found.bold)}.ttf", 13), fill=ink)
    return image


def photograph(canvas):
    image = Image.new("RGB", (canvas.width * WIDTH, canvas.height * HEIGHT))
    for y in range(canvas.height):
        for x, cell in enumerate(zip(*canvas.row(y), strict=True)):
            image.paste(cell_image(*cell), (x * WIDTH, y * HEIGHT))
    return image


def game_at(game, players, seed, moves):
    return advance(dealt(game, players, seed, as_played(game)), lambda match: len(match.record.moves) >= moves, seed)


@cache
def stretch(game):
    """The first seed whose game has the event early on, and the moves at which filming starts and stops."""
    is_wanted, before, after = SCENES[game]
    for seed in count():
        match = advance(
            dealt(game, PLAYERS, seed, as_played(game)), lambda match: any(map(is_wanted, match.events)), seed
        )
        moves = len(match.record.moves)
        if match.to_act is not None and 14 <= moves < 60:
            start = game_at(game, PLAYERS, seed, moves - before)
            if game != "oriflamme" or (start.state.round, start.state.step, start.to_act) == (2, "place", 0):
                return seed, moves - before, moves + after
    raise AssertionError


def played(game, language, size):
    """Each screen of that stretch, with the seconds for which it stays. The humans play by their keys."""
    seed, start, stop = stretch(game)
    match = game_at(game, PLAYERS, seed, start)
    table = seated(match, seed, language=language, pace="normal")
    while table.scene.telling or len(match.record.moves) < stop:
        scene = table.scene
        if scene.telling:
            frames = int(table.motion_seconds / STEP) + 1
            yield from ((table.paint(*size, elapsed=frame * STEP), STEP) for frame in range(frames))
            yield table.paint(*size, elapsed=60), max(min(scene.telling.seconds - frames * STEP, 1), STEP)
            table.send(Command.NEXT)
        elif scene.awaits_bot:
            table.play_bot()
        else:
            yield table.paint(*size), 1.2
            deciding = table.viewer.stage == "deciding"
            keys = commands_for(table, thought(match, "easy", seed)()) if deciding else ()
            for key in keys if deciding else ["confirm" if scene.curtain is None else "lift"]:
                table.press(key)
                if table.scene is scene:
                    yield table.paint(*size), 0.45
    yield table.paint(*size), 1.5


def save_film(path, language):
    frames = [(photograph(each), seconds) for game in SCENES for each, seconds in played(game, language, FILM_SIZE)]
    sample = Image.new("RGB", (frames[0][0].width, frames[0][0].height * 16))
    for place in range(16):
        sample.paste(frames[place * len(frames) // 16][0], (0, place * frames[0][0].height))
    colours = sample.quantize(127, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (image.quantize(palette=colours, dither=Image.Dither.NONE) for image, _ in frames)
    first.save(path, save_all=True, append_images=rest, duration=[round(1000 * each) for _, each in frames], loop=0)


def has_reached(progress, step, match):
    """With a hand that is small enough to be drawn as cards."""
    state = match.state
    return match.game.progress(state) >= progress and state.step == step and 2 < len(state.hands[match.to_act]) < 6


def stills(language):
    """By name, a table with something to show."""
    for name, game, progress, step, keys in (
        ("oriflamme", "oriflamme", 3, "place", ("lift", "right", "confirm")),
        ("curtain", "oriflamme", 4, "place", ()),
        ("drapeau", "drapeau", 5, "act", ("lift",)),
    ):
        seed = stretch(game)[0]
        match = advance(game_at(game, NAMES[:4], seed, 0), partial(has_reached, progress, step), seed)
        match.record.notes.looked = [max(len(match.record.moves) - 12, 0)] * 4
        table = seated(match, seed, language=language)
        for key in keys:
            table.press(key)
        yield name, table
    table = seated(dealt("oriflamme", setup={"cards": sorted(BOXES["ablaze"])}), language=language)
    table.dialogue.opening = Show.TONIGHT
    table.follow()
    yield "cards", table


if __name__ == "__main__":
    for language in LANGUAGES:
        save_film(FOLDER / f"play-{language}.gif", language)
        for name, table in stills(language):
            image = photograph(table.paint(*STILL_SIZE)).quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
            image.save(FOLDER / f"{name}-{language}.png", optimize=True)
