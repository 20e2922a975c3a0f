"""Makes the picture of the terminal with its phones, from real play: `python -m tests.phone_pictures`."""

import os
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.browsers import Mobile, chromium
from tests.pictures import FOLDER, photograph
from tests.tui.phones.room import Room
from tests.tui.tables import NAMES, advance, as_played, dealt
from tui.drawing.table_view import TableView
from tui.text.catalogue import LANGUAGES

SCREEN, TERMINAL = (360, 720), (120, 38)
EDGE, GAP = 10, 20
"""In pixels: round a device, and between two."""


def framed(screen, radius):
    """A screen in its case."""
    device = Image.new("RGBA", (screen.width + 2 * EDGE, screen.height + 2 * EDGE))
    ImageDraw.Draw(device).rounded_rectangle(
        (0, 0, device.width - 1, device.height - 1), radius + EDGE, "#08070b", "#55505e", 2
    )
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), radius, 255)
    device.paste(screen, (EDGE, EDGE), glass)
    return device


def devices(browser, language):
    """The first player has placed. The second is about to confirm, while the third waits."""
    match = dealt("oriflamme", NAMES[:3], 2, as_played("oriflamme"))
    advance(match, lambda match: match.state.round == 4, 2)
    with Room(match, language=language) as room:
        first, deciding, waiting = (
            Mobile(browser, language, SCREEN, reduced_motion="reduce").join(room.front.address, NAMES[seat % 3])
            for seat in range(match.to_act, match.to_act + 3)
        )
        room.go_on()
        first.play()
        deciding.choose(lambda count: count - 1)
        waiting.page.wait_for_selector(
            f"[name=decision][value='{deciding.page.input_value('[name=decision]')}']", state="attached"
        )
        room.do(room.host.dialogue.refresh)
        terminal = photograph(TableView(room.host.dialogue, room.host.entry.board()).paint(*TERMINAL))
        left, right = (Image.open(BytesIO(each.page.screenshot())) for each in (deciding, waiting))
        for each in (first, deciding, waiting):
            each.context.close()
    return framed(left, 22), framed(terminal, 2), framed(right, 22)


if __name__ == "__main__":
    with chromium() as browser:
        for language in LANGUAGES:
            with TemporaryDirectory() as os.environ["ETENDARD_HOME"]:
                parts = devices(browser, language)
            width, height = sum(each.width + GAP for each in parts) + GAP, parts[0].height + 2 * GAP
            picture, x = Image.new("RGB", (width, height), "#2b2236"), GAP
            for part in parts:
                picture.paste(part, (x, (height - part.height) // 2), part)
                x += part.width + GAP
            picture.save(FOLDER / f"phones-{language}.png", optimize=True)
