"""What no player may miss stays in sight, even at 80×24 and with nothing narrated."""

import pytest

from tests.drapeau.table import SETUP, position
from tests.tui.evenings import moments
from tests.tui.tables import NAMES, as_played, dealt, press, prose, says, seated, started
from tui.games.registry import GAMES

SHIPS = ("one four | gold-1", "two three | jade-1 jade-2", "one two | ruby-1")
DUEL = ("duel 1", "commit four", "commit two", "claim higher", "call false")


def after(*moves):
    table = seated(started("drapeau", position(*SHIPS), setup=SETUP))
    press(table, "lift", "confirm")
    for move in moves:
        table.play(GAMES["drapeau"].rules().parse(move))
    return table


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (DUEL, "Léa had four (4), and Tom had two (2). Léa's card counts as higher: Léa guessed right"),
        (("board 1", "flee", "jettison jade-1"), "Tom flees."),
        (("board 1", "fight", "abstain", "ready", "ready", "loot nothing"), "so Léa beats Tom."),
    ],
)
def test_the_curtain_after_a_fight_says_how_it_ended(moves, ending):
    table = after(*moves)
    table.session.conceal()
    table.show()
    assert table.session.stage == "curtain"
    assert ending in says(table)


def test_the_last_fight_gives_way_to_the_next():
    assert "guessed right" not in says(after(*DUEL, "draw adventure", "board 2"))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_private_screen_shows_the_latest_news_whole(language):
    told = 0
    for table in moments(seated(dealt("drapeau", NAMES[:4], 1, as_played("drapeau")), language=language), 1):
        news = [entry for entry in table.scene.journal.oldest_first(table.scene.fresh) if entry.news]
        if news and not table.dialogue.depth and table.session.stage != "over":
            told += 1
            assert prose(news[-1].told.text) in says(table), press(table)
    assert told > 20
