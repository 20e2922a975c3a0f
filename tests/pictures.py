"""Takes the READMEs' pictures from the real app: `python -m tests.pictures`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from tests.tui.app.stagings import staged

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PICTURES = [("placement", "en"), ("sea", "en"), ("placement", "fr"), ("boarding", "fr")]


async def picture(name, language):
    """As SVG, without the web font that Rich would have a browser fetch."""
    app, keys = staged(name, language)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        svg = app.export_screenshot(simplify=True).replace("<svg ", '<svg xml:space="preserve" ', 1)
        return re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ETENDARD_HOME"] = home
        for name, language in PICTURES:
            (FOLDER / f"{name}-{language}.svg").write_text(asyncio.run(picture(name, language)), encoding="utf-8")
