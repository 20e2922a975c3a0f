"""Every kind of page in a browser. `python -m tests.tui.phones.screens FOLDER [LANGUAGE…]` takes their pictures."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browsers import LARGE, SIDEWAYS, SMALL, Mobile, chromium
from tests.drapeau.table import HIGH_SEAS
from tests.tui.phones.room import Room
from tests.tui.tables import LONG_NAMES, NAMES, advance, dealt, long_line
from tui.games.registry import GAMES
from tui.text.catalogue import LANGUAGES


def hand_of_twelve():
    """Six pirates with long names, the first of whom holds twelve different cards and is about to act."""
    match = advance(dealt("drapeau", LONG_NAMES, 4, HIGH_SEAS), lambda m: m.state.turns > 11 and m.state.step == "act")
    state, seat = match.state, match.to_act
    while len(set(state.hands[seat])) < 12:
        place = next(at for at, card in enumerate(state.adventure_pile) if card not in state.hands[seat])
        state.hands[seat] = tuple(sorted({*state.hands[seat], state.adventure_pile[place]}))
        state.adventure_pile = state.adventure_pile[:place] + state.adventure_pile[place + 1 :]
    return match


def at(game, is_wanted, setup=None, seed=1):
    match = advance(dealt(game, NAMES[:4], seed, setup), lambda match: is_wanted(match.state), seed)
    return match if not match.is_over else at(game, is_wanted, setup, seed + 1)


def seat(room, mobile, number):
    mobile.context.clear_cookies()
    mobile.join(room.front.address, room.match.record.players[number].name)
    room.go_on()
    mobile.page.wait_for_selector("nav")


def screens(mobile):
    """Brings each kind of page up in turn, and gives its name."""
    page = mobile.page
    with Room(long_line()) as room:
        page.goto(room.front.address.rpartition("/")[0])
        yield "no-seat"
        page.goto(room.front.address)
        yield "join"
        mobile.tap("[name=seat]")
        yield "claimed"
        room.go_on()
        page.wait_for_selector("nav")
        yield "line-of-18"
        mobile.tap(mobile.offered().last)
        mobile.tap(mobile.offered().last)
        yield "placing"
        mobile.confirm()
        yield "waiting"
        mobile.tap("[name=prepare]")
        mobile.tap(mobile.offered().last)
        yield "ahead"
        mobile.tap("[name=prepare]")
        mobile.tap(".row [name=read]")
        yield "reading"
        mobile.tap("[name=cover]")
        yield "covered"
        mobile.tap("[name=cover]")
    page.wait_for_selector(".lost .offline p")
    yield "offline"
    with Room(hand_of_twelve()) as room:
        seat(room, mobile, room.match.to_act)
        yield "hand-of-12"
        mobile.tap("[value='/act:duel']")
        mobile.tap(mobile.offered().last)
        yield "aiming"
        for name in ("journal", "memory", "cards"):
            mobile.tap(f"[href='/{name}']")
            yield name
    for name, match in {
        "revealing": at("oriflamme", lambda state: state.round == 3 and state.step == "decide"),
        "targeting": at("oriflamme", lambda state: state.round > 2 and state.step == "target"),
        "duel": at("drapeau", lambda state: state.step == "call", HIGH_SEAS),
        "boarding": at("drapeau", lambda state: state.step == "combat", HIGH_SEAS),
        "searching": at("drapeau", lambda state: state.step == "take" and len(state.island) > 2, HIGH_SEAS),
    }.items():
        with Room(match) as room:
            seat(room, mobile, match.to_act)
            mobile.choose()
            yield name
    for game in GAMES:
        with Room(advance(dealt(game, NAMES[:4]), lambda match: False)) as room:
            seat(room, mobile, 0)
            yield f"{game}-results"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with chromium() as browser, TemporaryDirectory() as os.environ["ETENDARD_HOME"]:
        for language in sys.argv[2:] or LANGUAGES:
            mobile = Mobile(browser, language, SMALL, reduced_motion="reduce")
            for number, name in enumerate(screens(mobile)):
                for size in (LARGE, SIDEWAYS, SMALL):
                    mobile.resize(size)
                    mobile.page.evaluate("document.querySelector('main').scrollTo(0, 0); lead()")
                    mobile.page.screenshot(path=folder / f"{language}-{size[0]}-{number:02}-{name}.png")
