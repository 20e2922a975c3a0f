"""Phones at the real command: in a pseudo-terminal, with Chromium for each phone."""

import json
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from random import Random
from urllib.parse import quote

import pytest

from tests.browsers import SIDEWAYS, SMALL, Mobile, chromium
from tests.terminal.driver import PATIENCE
from tests.terminal.phones import PHONES, TableTerminal
from tests.tui.phones.room import Handset
from tests.tui.phones.screens import screens
from tui.games.registry import GAMES
from tui.match.match import Match, thought
from tui.match.record_files import parse_record
from tui.screen.joining import qr_code
from tui.table.curtain import Curtain
from tui.table.hints import way_to
from tui.table.presenter import perspective_of
from tui.text.catalogue import Words


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def mobile(browser):
    """Opens a phone, whose script must run to the end of the test with no fault."""
    opened = []
    yield lambda *arguments, **options: opened.append(Mobile(browser, *arguments, **options)) or opened[-1]
    for each in opened:
        each.context.close()
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(
            TableTerminal(tmp_path, "--pace", "instant", *arguments, **options)
        )


@pytest.fixture
def record(tmp_path):
    """The latest save."""
    return lambda: json.loads(
        max((tmp_path / "saves").glob("*.json"), key=lambda each: each.stat().st_mtime).read_text()
    )


def seated(start, mobile, game, players, phones, seed=1):
    terminal = start("play", game, "--players", players, "--seed", seed, *PHONES)
    mobiles = [mobile().join(terminal.address, name) for name in phones]
    terminal.go_on()
    for each in mobiles:
        each.page.wait_for_selector("nav")
    return terminal, *mobiles


def test_a_phone_survives_a_reload_a_double_tap_two_tabs_and_a_tunnel(start, mobile, record):
    terminal, lea, tom = seated(start, mobile, "oriflamme", "Léa,Tom,Zoé", ["Léa", "Tom"])
    terminal.wait_for("Waiting for Léa")
    assert (lea.page.title(), tom.page.title()) == ("Your turn, Léa!", "Tom · Étendard")

    lea.choose()
    lea.page.reload()
    other_tab, tom.buzzes = lea.new_tab(), tom.page.evaluate("buzzes")
    other_tab.goto(lea.page.url)
    assert other_tab.inner_text("[name=confirm]") == lea.page.inner_text("[name=confirm]") != "Tap a choice"

    tom.context.set_offline(True)
    tom.sees("The table is out of reach")
    box = lea.page.locator("[name=confirm]").bounding_box()
    for _ in range(2):
        lea.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    other_tab.get_by_text("Waiting for Tom").wait_for()
    assert len(record()["moves"]) == 1

    tom.context.set_offline(False)
    tom.page.wait_for_selector("html:not(.lost) .turn [name=confirm]")
    assert (tom.page.title(), tom.page.evaluate("buzzes")) == ("Your turn, Tom!", tom.buzzes + 1)
    tom.play()
    terminal.wait_for("Pass the device to Zoé")
    assert b"PRIVATE" not in terminal.written


@pytest.mark.sweep
def test_an_undo_a_resignation_a_freed_seat_and_a_kill_reach_the_phones(start, mobile, record):
    terminal, lea, tom, zoe = seated(start, mobile, "oriflamme", "Léa,Tom,Zoé", ["Léa", "Tom", "Zoé"])
    lea.play()
    tom.choose()
    terminal.send("u")
    terminal.wait_for("We all agree")
    terminal.confirm()
    tom.sees("decision was taken back")
    lea.page.wait_for_selector("[name=confirm]")
    assert (tom.is_turn, record()["moves"]) == (False, [])

    terminal.child.kill(signal.SIGKILL)
    lea.sees("The table is out of reach")
    terminal = start("resume", "--phones", "--listen", "127.0.0.1")
    terminal.wait_until(lambda: terminal.text.count("connected") == 3, "three phones")
    lea.sees("once the table goes on")
    terminal.go_on()
    lea.choose()

    terminal.from_menu("Phones")
    terminal.wait_for("1 to free")
    terminal.send("1")
    lea.sees("This phone has no seat")
    terminal.go_on()
    terminal.wait_for("Pass the device to Léa")

    terminal.from_menu("Give up")
    terminal.wait_for("Who is giving up?")
    terminal.send("3", "confirm")
    terminal.wait_for("Zoé, do you resign?")
    terminal.send("2", "confirm")
    zoe.sees("holds no hand")
    tom.sees("Zoé resigns")


@pytest.mark.sweep
def test_a_turn_can_be_played_with_scripts_off(start, mobile, record):
    terminal = start("play", "drapeau", "--players", "Léa,Tom", "--seed", 1, *PHONES)
    lea = mobile("fr", SMALL, java_script_enabled=False).join(terminal.address, "Léa")
    terminal.go_on()
    lea.page.reload()
    lea.choose()
    lea.tap("[name=confirm]")
    assert record()["moves"][0].startswith("draw")
    assert "(privé)" in lea.text


def loaded(saved):
    record = parse_record(json.dumps(saved), GAMES)
    return Match(GAMES[record.game].rules(), record)


def tap_as_a_bot_would(mobile, match):
    """Random pirates take hundreds of turns to win."""
    perspective = perspective_of(match, match.state, len(match.events), Curtain(match.to_act), Words())
    move, path = str(thought(match, "easy", 1)()), ""
    for choice in way_to(GAMES[match.game.NAME].presenter().prompt(perspective), match.game, match.state, move):
        path += f"/{quote(choice.key, safe=':')}"
        if (button := mobile.page.locator(f"[name=choose][value='{path}'][aria-pressed=false]")).count():
            mobile.tap(button.last)
    mobile.confirm()


def play_to_the_end(terminal, mobiles, record, rng):
    """Tom, if he has no phone, takes the terminal's own suggestion. Returns the number of curtains."""
    deadline, curtains = time.monotonic() + PATIENCE, 0
    while not (saved := record())["etendard"]["standing"]["finished"]:
        assert time.monotonic() < deadline, terminal.text
        screen, match = terminal.text, loaded(saved)
        deciding = dict(enumerate(mobiles)).get(match.to_act)
        if deciding and deciding.is_turn:
            tap_as_a_bot_would(deciding, match) if saved["game"] == "drapeau" else deciding.play(rng.randrange)
        elif "Pass the device" in screen:
            terminal.lift()
            terminal.wait_until(lambda: "Pass the device" not in terminal.text)  # A frame may come in pieces.
            curtains += 1
        elif curtains and "Enter confirm" in screen and ("PRIVATE" in screen or match.to_act == 1):
            terminal.confirm()
            terminal.watch(0.15)
        else:
            time.sleep(0.05)
        if record()["moves"] != saved["moves"]:
            deadline = time.monotonic() + PATIENCE
    return curtains


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "players", "phones"),
    [
        ("oriflamme", "Léa,Tom,Zoé", ["Léa", "Tom", "Zoé"]),
        ("drapeau", "Léa,Tom", ["Léa", "Tom"]),
        ("oriflamme", "Léa,Tom,bot:easy", ["Léa"]),
        ("drapeau", "Léa,Tom,bot:easy", ["Léa"]),
    ],
    ids=["oriflamme-phones", "drapeau-phones", "oriflamme-mixed", "drapeau-mixed"],
)
def test_a_whole_game_and_a_rematch(start, mobile, record, game, players, phones):
    terminal, *mobiles = seated(start, mobile, game, players, phones)
    curtains = play_to_the_end(terminal, mobiles, record, Random(1))
    assert bool(curtains) == (b"PRIVATE" in terminal.written) == ("bot" in players)
    assert "PRIVATE: Léa".encode() not in terminal.written
    for each in mobiles:
        each.page.wait_for_selector(".verdict h2")
    terminal.wait_for("Rematch")
    terminal.send("r")
    for each in mobiles:
        each.page.wait_for_selector(".verdict", state="detached")
        each.page.wait_for_selector(".cards .tile")


@pytest.mark.sweep
def test_every_kind_of_page_passes_axe_and_fits_a_small_screen(mobile, tmp_path, monkeypatch):
    from axe_playwright_python.sync_playwright import Axe

    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    phone, axe, faults = mobile("fr", SMALL, reduced_motion="reduce"), Axe(), []
    outside = """[...document.querySelectorAll('main, header, nav, footer, [name=confirm]')].filter((each) => {
        const box = each.getBoundingClientRect();
        return box.right > innerWidth + 1 || box.bottom > innerHeight + 1 || each.scrollWidth > each.clientWidth + 1;
    }).map((each) => each.tagName)"""
    for name in screens(phone):
        violations = axe.run(phone.page).response["violations"]
        faults += [
            (name, each["id"], each["nodes"][0]["html"][:90], each["nodes"][0]["any"][:1]) for each in violations
        ]
        for size in (SIDEWAYS, SMALL):
            phone.resize(size)
            faults += [(name, size, each) for each in phone.page.evaluate(outside)]
    assert faults == []
    phone.page.evaluate("document.querySelector('img').removeAttribute('alt')")
    assert [each["id"] for each in axe.run(phone.page).response["violations"]] == ["image-alt"]


@pytest.mark.parametrize(
    "environment", [{}, pytest.param({"NO_COLOR": "1"}, marks=pytest.mark.sweep)], ids=["colour", "no-colour"]
)
def test_the_code_is_black_on_white_beside_its_address_at_80_by_24(start, environment):
    terminal = start("play", "drapeau", "--players", "Léa,Tom,Zoé,Ali,Mia,Ugo", *PHONES, **environment)
    terminal.wait_for("Enter go on")
    wanted = ["".join("#" if each != "white" else " " for each in row) for row in qr_code(terminal.address, 1).rows]

    def drawn():
        rows = [[terminal.screen.buffer[y][x] for x in range(len(wanted[0]))] for y in range(24)]
        halves = ([cell.fg if low and cell.data == "▄" else cell.bg for cell in row] for row in rows for low in (0, 1))
        return "\n".join("".join({"000000": "#", "ffffff": " "}.get(each, "?") for each in row) for row in halves)

    terminal.wait_until(lambda: "\n".join(wanted) in drawn(), "the code")
    assert all(phrase in " ".join(terminal.text.split()) for phrase in ("Ugo", "firewall", "WSL"))


def test_the_line_mode_prints_the_address_and_a_phones_move_interrupts_its_prompt(start, record):
    terminal = start(
        "play", "oriflamme", "--players", "Léa,Tom,bot:easy", "--seed", 1, "--plain", *PHONES, size=(150, 60)
    )
    lea = Handset(terminal.address)
    lea.join(terminal.address, "Léa")
    terminal.wait_for("Free Léa's seat, connected, picture:")
    time.sleep(1.05)
    terminal.send("\r")
    terminal.wait_for("Waiting for Léa")
    assert "Léa now plays on a phone." in terminal.text
    lea.play()
    terminal.wait_for("Tom, type your name.")
    terminal.send("quit\r")
    assert terminal.wait_for_exit() == 0
    assert "etendard resume --plain --phones" in terminal.text
    assert (len(record()["moves"]), b"Traceback" in terminal.written) == (1, False)


@pytest.mark.sweep
def test_a_phone_and_a_bot_play_on_under_the_pause_menu(start, record):
    terminal = start("play", "oriflamme", "--players", "Léa,bot:easy,Tom", "--seed", 1, "--pace", "normal", *PHONES)
    lea, tom = Handset(terminal.address), Handset(terminal.address)
    lea.join(terminal.address, "Léa")
    tom.join(terminal.address, "Tom")
    terminal.go_on()
    terminal.wait_for("Waiting for Léa")
    terminal.send("back")
    terminal.wait_for("The game is paused.")
    page = lea.play() and tom.get()
    while not page.is_turn:
        page = tom.get(f"/?after={page.version}")
    assert ("The game is paused." in terminal.text, len(record()["moves"])) == (True, 2)
    terminal.send("back")
    terminal.wait_for("Waiting for Tom")
    terminal.wait_for("Tom's phone is asleep or offline")
    tom.play()
    terminal.wait_for("Resolution")


def test_a_bad_address_is_reported_and_the_game_goes_on_with_the_curtain(start):
    terminal = start("play", "oriflamme", "--players", "Léa,Tom,Zoé", "--listen", "wifi")
    terminal.wait_for("The game can go on with the curtain.")
    assert "“wifi” is not an address" in terminal.text
    terminal.confirm()
    terminal.wait_for("Pass the device to Léa")


def test_a_table_without_phones_loads_none_of_their_code():
    modules = "tui.screen.app, tui.screen.table, tui.screen.setup, tui.lines.app, tui.cli.play"
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith(("aiohttp", "jinja2", "segno", "ifaddr", "tui.phones"))] == []
