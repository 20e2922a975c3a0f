"""How much a decision asks to be read; and with `--screens FOLDER`, pictures of random screens with their answers."""

import argparse
from pathlib import Path
from random import Random
from statistics import median, quantiles

from oriflamme.boxes import BOXES
from tests.benchmarks.reading import count
from tests.tui.evenings import way_to
from tests.tui.tables import NAMES, as_played, dealt, press, seated
from tui.games.registry import GAMES
from tui.match.match import thought
from tui.match.players import BOT_NAMES, Player
from tui.text.catalogue import LANGUAGES


def table_for(game, seed, language):
    """Three to five seats, in turn all people and one against bots. Half of Oriflamme's games have a sequel."""
    seats, box = 3 + seed % 3, ("base", "ablaze", "base", "alliance")[seed // 2 % 4]
    players = NAMES[:seats] if seed % 2 else [NAMES[0], *(Player(name, "normal") for name in BOT_NAMES[: seats - 1])]
    setup = {"cards": sorted(BOXES[box])} if game == "oriflamme" else as_played(game)
    return seated(dealt(game, players, seed, setup), seed, language=language)


def screens(table):
    """Plays a `normal` bot's moves by the cursor. Yields at each curtain, and before each confirmation."""
    viewer = table.viewer
    while viewer.stage != "over":
        if viewer.stage == "waiting":
            table.play_bot()
        elif viewer.stage == "deciding":
            move = thought(viewer.match, "normal", viewer.table.seed)()
            if str(move).startswith("swap") and viewer.curtain.viewer is None:
                press(table, "peek", "confirm", "lift")  # The cards in hand are behind the curtain.
            for choice in way_to(table, move):
                table.cursor.point(choice.key)
                yield choice
                table.press("confirm")
        elif viewer.stage == "curtain":
            yield None
            table.press("lift")
        else:
            viewer.leave()
            table.show()


def words_read(game, language, games):
    """For each question, its words and those of the preview of the choice that is confirmed."""
    for seed in range(games):
        table = table_for(game, seed, language)
        yield from (count(f"{table.dialogue.prompt.question} {each.detail}") for each in screens(table) if each)


def answers(table, choice):
    """What the screen should convey, from the whole journal and the full texts."""
    scene, match, spoken = table.scene, table.viewer.match, GAMES[table.viewer.match.game.NAME].spoken()
    seen = scene.perspective
    yield f"To act: {seen.name(table.viewer.seat)}. {table.dialogue.prompt.question if choice else scene.message}"
    yield from spoken.hand(seen, seen.viewer, ()) if seen.viewer is not None else ["No hand is on show."]
    yield "Lately: " + " ".join(entry.told.text for entry in scene.journal.oldest_first(max(len(match.events) - 60, 0)))
    yield from (spoken.brief(seen, key) for key in spoken.score(seen))
    yield f"Under the cursor: {choice.label}. {choice.detail}" if choice else "No choice is on show."


def save_screens(folder, seed):
    """Ten of each game, four of them in French, each from a game of its own."""
    from tests.pictures import photograph

    rng, key = Random(seed), []
    for number in range(20):
        game, language, deal = list(GAMES)[number % 2], "fr" if number % 5 > 2 else "en", rng.randrange(10**6)
        wanted = rng.randrange(sum(1 for _ in screens(table_for(game, deal, language))))
        table = table_for(game, deal, language)
        choice = next(each for place, each in enumerate(screens(table)) if place == wanted)
        image = photograph(table.paint(80, 24))
        image.resize((image.width * 3 // 2, image.height * 3 // 2)).save(folder / f"{number + 1:02}.png")
        key += [f"## {number + 1:02}", *answers(table, choice)]
    folder.with_suffix(".txt").write_text("\n".join(key), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--screens", type=Path, help="the answers go beside this folder")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.screens:
        options.screens.mkdir(parents=True, exist_ok=True)
        save_screens(options.screens, options.seed)
        return
    for game in GAMES:
        for language in LANGUAGES:
            words = list(words_read(game, language, options.games))
            ninth = quantiles(words, n=10)[-1]
            print(f"{game}, {language}: {len(words)} questions, median {median(words)}, nine in ten under {ninth}")


if __name__ == "__main__":
    main()
