"""Joining, mixed tables, choosing ahead, and how a phone keeps or loses its seat."""

import asyncio
import shutil
import socket
import time
from ipaddress import IPv4Address
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.drapeau.table import HIGH_SEAS
from tests.tui.phones.room import Handset
from tests.tui.tables import NAMES, advance, dealt
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.settings import Settings, phones_file, saves_folder
from tui.menus import context as to
from tui.menus.joining import Joining
from tui.menus.setup import SetupForm
from tui.phones import network
from tui.phones.lobby import PICTURES
from tui.phones.network import addresses
from tui.phones.pages import claim_picture
from tui.screen.app import EtendardApp
from tui.table.prompts import Command, Peek, Request, Resign, TakeBack
from tui.text.catalogue import Words
from tui.text.problems import Problem

BOT = Player("Gaston", "random")


def hand_on(page):
    return sorted(each.split(":")[1] for each in page.values("choose") + page.values("read") if "hand:" in each)


def journal(room):
    return [entry.told.text for entry in room.scene.journal.oldest_first()]


def wait_until(condition):
    end = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)


def finished(game="oriflamme"):
    return advance(dealt(game), lambda match: False)


def test_one_tap_claims_a_seat_and_no_secret_comes_until_the_table_goes_on(open_room):
    room = open_room(dealt("oriflamme", [*NAMES[:2], BOT]))
    lea = Handset(room.front.address)
    assert lea.get(urlsplit(room.front.address).path).values("seat") == ["Léa", "Tom"]
    claimed, picture = lea.join(room.front.address, "Léa"), room.front.picture("Léa")
    assert room.context.words(f"phones-picture-{picture}") in claimed.text
    assert {lea.get(path).source for path in ("/", "/journal", "/memory", "/cards")} == {claimed.source}
    room.claim("Tom")
    assert room.front.picture("Tom") != picture
    with pytest.raises(Problem, match="just-claimed"):
        room.do(room.front.go_on)
    room.go_on()
    assert hand_on(lea.get()) == sorted(room.match.state.hands[0])
    assert "Léa and Tom now play on phones." in [each.text for each in room.scene.journal.recap(room.scene.fresh)]


def test_each_picture_of_a_claim_is_drawn_for_both_screens_and_named():
    for picture in PICTURES:
        assert [sprite.width for sprite in claim_picture(picture)][:2] == [12, 8]
        assert Words().has(f"phones-picture-{picture}")


def test_the_only_seat_with_no_phone_keeps_its_curtain_and_peek_refuses_the_others(open_room):
    room = open_room(dealt("oriflamme", [*NAMES[:2], BOT]))
    (lea,) = room.seat("Léa")
    assert (room.scene.message, room.scene.perspective.views) == ("Waiting for Léa…", {})
    assert [each.why_not for each in room.scene.shortcut("peek").then().choices] == ["Léa plays on a phone.", ""]
    room.send(Peek(0))
    assert room.scene.curtain is None
    lea.play()
    assert (room.scene.curtain, room.scene.perspective.views) == (1, {})


@pytest.mark.parametrize("cover", ["peek", "menu", "settings", "joining"])
def test_phones_and_bots_go_on_under_a_curtain_or_a_menu(open_room, cover):
    room = open_room(dealt("oriflamme", ["Léa", BOT, "Tom", "Zoé"]), pace="normal")
    lea, tom = room.seat("Léa", "Tom")
    dialogue = room.host.dialogue
    if cover == "peek":
        room.send(Peek(3))
        room.send(Command.LIFT)
    elif cover == "menu":
        room.do(dialogue.choose, dialogue.scene.shortcut("back"))
    else:
        room.send(Request.SETTINGS if cover == "settings" else Request.PHONES)
    lea.play()
    wait_until(lambda: room.match.to_act == 2)
    wait_until(lambda: tom.get().is_turn)
    assert room.host.game.viewer.curtain.shown == ((3,) if cover == "peek" else ())
    assert dialogue.is_paused == (cover == "menu")


def test_an_event_reaches_a_phone_when_the_terminal_tells_it(open_room):
    match = advance(dealt("oriflamme"), lambda match: match.state.round == 2 and match.to_act == 0)
    room = open_room(match, pace="step")
    handsets, told = room.seat(*NAMES[:3], wired=True), 0
    while told < 4:
        handsets[match.to_act].play(lambda choices: choices[-1])
        while (scene := room.scene).telling:
            phones = [phone.moment() for phone in room.lobby.phones.values()]
            assert {each.scene.journal.length for each in phones} == {scene.journal.length}
            assert [each.scene.perspective.table for each in phones] == [scene.perspective.table] * 3
            assert not any(handset.get().is_turn for handset in handsets)
            told += 1
            room.send(Command.NEXT)


def test_the_terminal_may_take_a_phones_public_decision(open_room):
    room = open_room(advance(dealt("oriflamme"), lambda match: match.state.step == "decide"))
    (handset,) = room.seat(NAMES[room.match.to_act])
    form, moves = handset.choose(), len(room.match.record.moves)
    assert room.scene.perspective.views == {}
    room.do(room.host.dialogue.choose, room.scene.prompt.choice("wait"))
    assert "has moved on" in handset.post(**form).text
    assert room.match.record.moves[moves:] == ["wait"]


def test_a_card_and_an_end_chosen_ahead_take_one_tap_though_the_line_has_grown(open_room):
    room = open_room(dealt("oriflamme"))
    lea, tom, zoe = room.seat(*NAMES[:3], wired=True)
    lea.play()
    card = room.match.state.hands[2][3]
    page = zoe.post(choose=zoe.post(read=f"hand:{card}").onward(f"/hand:{card}")[-1])
    assert not page.is_turn
    assert "cannot be done" in zoe.post(decision=page.decision, confirm=f"/hand:{card}/gap:last").text
    tom.play()
    page = zoe.get()
    assert len(room.match.record.moves) == 2
    zoe.post(decision=page.decision, confirm=page.values("confirm")[0])
    assert room.match.record.moves[2] == f"place {card} right"


def test_a_draw_and_an_action_can_both_be_chosen_ahead(open_room):
    room = open_room(dealt("drapeau", NAMES[:2], 3))
    lea, tom = room.seat("Léa", "Tom", wired=True)
    for topic, path in (("draw", "/draw:treasure"), ("act", "/act:duel/ship:0")):
        tom.post(prepare=topic)
        tom.post(choose=path)
    while room.match.to_act == 0:
        lea.play(lambda choices: choices[-1])
    for _ in range(2):
        page = tom.get()
        tom.post(decision=page.decision, confirm=page.values("confirm")[0])
    assert [move for move in room.match.record.moves if "luck" not in move][-2:] == ["draw treasure", "duel 0"]


def test_private_news_is_shown_to_its_owner_alone(open_room):
    room = open_room(dealt("drapeau", NAMES[:2], 3, HIGH_SEAS))
    lea, tom = room.seat("Léa", "Tom", wired=True)
    lea.post(choose="/draw:treasure")
    page = lea.play()
    scene = room.lobby.phones["Léa"].moment().scene
    news = scene.journal.entry(max(scene.journal.news)).told.text
    assert news in page.text
    assert news not in tom.get().text + tom.get("/journal").text + " ".join(journal(room))


def test_a_hint_points_at_its_move_and_the_table_is_told_once(open_room, quick_search):
    match = dealt("oriflamme")
    match.record.notes.hints_allowed = True
    room = open_room(match)
    (lea,) = room.seat("Léa")
    assert lea.post(hint="").source == lea.post(hint="").source
    assert lea.get().values("confirm")
    assert room.lobby.phones["Léa"].tip in lea.get().text
    assert (journal(room).count("Léa took a hint."), match.record.moves) == (1, [])


def test_each_phone_has_its_language_and_can_cover_its_hand(open_room):
    room = open_room(dealt("oriflamme"))
    lea, tom = room.claim("Léa", "de-DE,fr;q=0.8"), room.claim("Tom", "de")
    room.go_on()
    assert ("À vous, Léa" in lea.get().text, "Waiting for Léa" in tom.get().text) == (True, True)
    assert "Your turn, Léa" in lea.post(language="en").text
    covered = lea.post(cover="on")
    assert (hand_on(covered), hand_on(lea.get("/memory")), "Your turn" in covered.text) == ([], [], True)
    assert "Archer" not in lea.get("/memory").text
    assert len(hand_on(lea.post(cover="off"))) == 7


def test_a_freed_seat_gets_its_curtain_back_and_the_journal_keeps_it(open_room):
    room = open_room(dealt("oriflamme"))
    (lea,) = room.seat("Léa")
    form = lea.choose()
    room.open_joining()
    room.do(room.front.free, "Léa")
    assert lea.post(**form).status == 403
    room.go_on()
    assert (room.scene.curtain, room.match.record.moves) == (0, [])
    assert journal(room)[-2:] == ["Léa now plays on a phone.", "Léa no longer plays on a phone."]


def test_the_joining_screen_opens_over_the_public_table(open_room):
    room = open_room(dealt("oriflamme"))
    room.go_on()
    room.send(Command.LIFT)
    assert room.scene.perspective.viewer == 0
    room.open_joining()
    assert room.scene.perspective.views == {}


def test_the_terminal_says_when_the_phone_that_it_waits_for_is_lost(open_room):
    room = open_room(dealt("oriflamme"))
    lea, _ = room.seat("Léa", "Tom")
    room.lobby.hear("Tom", 0)
    assert room.host.warning() == ""
    room.lobby.hear("Léa", 0)
    assert room.host.warning().startswith("Léa's phone is asleep or offline")
    lea.get()
    assert room.host.warning() == ""


@pytest.mark.parametrize(
    "change",
    [lambda match: seats.rename(match, 0, "Mia"), lambda match: seats.hand_to_bot(match, 0, "random")],
    ids=["name", "bot"],
)
def test_a_change_of_a_seats_player_frees_its_phone(open_room, change):
    room = open_room(dealt("oriflamme"))
    (lea,) = room.seat("Léa")
    room.send(Request.SEATS)
    room.do(lambda: (change(room.match), room.front.back()))
    assert (lea.get().status, room.host.table.remote) == (403, set())


def test_an_undo_takes_a_waiting_phones_turn_away(open_room):
    room = open_room(dealt("oriflamme"))
    lea, tom = room.seat("Léa", "Tom")
    lea.play()
    form = tom.choose()
    room.send(TakeBack(room.host.table.decision))
    assert "has moved on" in tom.post(**form).text
    assert (lea.get().is_turn, len(hand_on(lea.get())), room.match.record.moves) == (True, 7, [])


def test_whoever_resigns_sees_no_more_and_the_last_phone_needs_no_curtain(open_room):
    room = open_room(dealt("oriflamme", [*NAMES[:2], BOT]))
    lea, tom = room.seat("Léa", "Tom")
    room.send(Resign(1))
    assert "holds no hand" in tom.get().text
    assert (room.scene.curtain, room.scene.perspective.views, lea.get().is_turn) == (None, {}, True)
    room.send(Command.STOP)
    room.send(Request.REMATCH)
    assert hand_on(tom.get()) == sorted(room.match.state.hands[1])


def test_a_phone_follows_its_person_to_the_other_game_and_to_another_chair(open_room):
    room = open_room(finished())
    lea, tom = room.seat("Léa", "Tom")
    stale = lea.get().decision
    room.send(Request.OTHER_GAME)
    assert "Drapeau Noir" in lea.get().text
    assert (room.front, lea.get().decision == stale) == (room.host, False)
    room.go(to.Menu())
    assert "No game is under way" in lea.get().text
    room.go(to.NewGame("oriflamme", [Player(name) for name in ("Ali", "Zoé", "Léa")], 0, {}))
    assert (hand_on(lea.get()), hand_on(tom.get())) == (sorted(room.match.state.hands[2]), [])


def test_the_set_up_row_opens_the_joining_screen_or_leaves_phones_out(open_room):
    room = open_room(opening=to.WithPhones(to.Play("oriflamme", None, 1, {}), "127.0.0.1:0"))

    def start(chosen=None):
        row = next(row for row in room.front.rows() if row.label == "Hands on phones")
        assert row.chosen == ["on"]
        row.choose(chosen or "on")
        room.do(room.front.start)

    assert room.context.phones is None
    start()
    (first,) = room.seat(room.match.record.players[0].name)
    assert first.get().is_turn
    room.go(SetupForm(room.context, "oriflamme", {}, 1))
    start("off")
    assert (room.scene.curtain, hand_on(first.get())) == (0, [])


def restarted(open_room, room, listen=""):
    path, port = room.host.save.path, room.context.phones.endpoint.port
    room.__exit__()

    def is_closed():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port))

    wait_until(is_closed)
    return open_room(opening=to.WithPhones(to.Resume(Save.open(path, GAMES)), listen))


def test_after_a_restart_the_same_phones_come_back_with_no_scan(open_room):
    room = open_room(dealt("oriflamme"))
    lea, tom = room.seat("Léa", "Tom")
    form, notes = lea.choose(), list(room.match.record.notes.phones)
    room = restarted(open_room, room)
    assert Handset(room.front.address).get(urlsplit(room.front.address).path).values("seat") == ["Zoé"]
    assert "once the table goes on" in lea.get().text
    assert [room.lobby.state(name) for name in NAMES[:3]] == ["connected", "lost", "free"]
    room.go_on()
    assert "has moved on" in lea.post(**form).text
    assert (len(hand_on(tom.get())), room.match.record.notes.phones) == (7, notes)


def test_an_earlier_evenings_claim_holds_no_seat_until_its_phone_comes(open_room):
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "phones-1.json", phones_file())
    room = open_room(dealt("oriflamme"))
    assert (set(room.lobby.claims), room.front.picture("Léa")) == ({"Léa", "Tom"}, None)
    lea = Handset(room.front.address)
    lea.cookies[room.context.phones.cookie] = "the-token-of-lea"
    assert "Parrot" in lea.get().text
    room.go_on()
    assert (lea.get().is_turn, room.host.table.remote) == (True, {0})


@pytest.mark.parametrize(
    ("listen", "message"),
    [
        ("wifi", "“wifi” is not an address such as"),
        ("127.0.0.1:99999", "is not an address such as"),
        ("0.0.0.0", "is not one address of this computer"),
        ("[::]:8000", "is not one address of this computer"),
        ("127.0.0.1:BUSY", "Another program is using port"),
        ("", "on no local network"),
    ],
)
def test_with_no_server_the_screen_says_why_and_the_game_goes_on_with_the_curtain(open_room, listen, message):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        room = open_room(dealt("oriflamme"), listen.replace("BUSY", str(busy.getsockname()[1])))
    assert (message in room.front.intro(), room.front.address) == (True, None)
    room.go_on()
    assert room.scene.curtain == 0


def test_a_resumed_phone_gets_its_curtain_back_if_no_server_starts(open_room):
    room = open_room(dealt("oriflamme"))
    room.seat("Léa")
    room = restarted(open_room, room, "wifi")
    room.go_on()
    assert room.scene.curtain == 0


def test_a_usual_port_that_is_busy_gives_way_to_the_next(open_room, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(network, "PORT", port := busy.getsockname()[1])
        room = open_room(dealt("oriflamme"), "127.0.0.1")
    assert f"Port {port} is in use" in room.front.intro()
    assert room.seat("Léa")[0].get().is_turn


def test_the_addresses_of_vpns_and_containers_come_last_and_public_ones_never(monkeypatch):
    known = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.20", "eth1": "8.8.8.8"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in known.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [*map(str, addresses())] == ["192.168.1.20", "172.17.0.1", "10.8.0.2", "127.0.0.1"]


def test_another_address_asks_before_it_cuts_phones_off(open_room, monkeypatch):
    class OnTheNetwork(IPv4Address):
        is_loopback = False

    monkeypatch.setattr(network, "addresses", lambda: [OnTheNetwork("127.0.0.1")])
    monkeypatch.setattr(network, "PORT", 0)
    room = open_room(dealt("oriflamme"))
    joining, lea = room.front, room.claim("Léa")
    first = joining.address
    monkeypatch.setattr(joining, "_other_addresses", network.addresses)
    room.do(joining.next_address)
    assert "cuts every phone off" in joining.intro()
    room.do(joining.back)
    assert (joining.address, lea.get().status) == (first, 200)
    room.do(lambda: (joining.next_address(), joining.next_address()))
    assert (joining.address != first, room.lobby.claims) == (True, {})
    assert room.seat("Léa")[0].get().is_turn


def test_the_keys_of_the_joining_screen(monkeypatch):
    monkeypatch.setattr(Joining, "_other_addresses", lambda _: network.addresses())
    monkeypatch.setattr(network, "PORT", 0)
    opening = to.WithPhones(to.Play("oriflamme", [Player(name) for name in NAMES[:3]], 1, {}), "127.0.0.1:0")
    app = EtendardApp(opening, Settings(language="en"), {})

    async def visit():
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            joining = app.router.stack[-1]
            first = joining.address
            for name in NAMES[:2]:
                joining.lobby.claim(name, None)
            await pilot.press("2", "a", "escape")
            assert (joining.address, set(joining.lobby.claims), joining.is_asking) == (first, {"Léa"}, False)
            await pilot.press("a", "enter")
            assert (joining.address != first, joining.lobby.claims) == (True, {})
            joining.lobby._claimed_at -= 1
            await pilot.press("escape")
            assert (len(app.router.stack), joining.lobby.code) == (1, None)
            app.router.leave(None)

    asyncio.run(visit())


def test_a_save_whose_note_of_a_phone_has_no_name_is_refused():
    save = Save.create(dealt("oriflamme"), saves_folder())
    save.close()
    save.path.write_text(
        save.path.read_text().replace('"looked"', '"phones": [{"at":0,"name":"","joined":true}], "looked"')
    )
    with pytest.raises(Problem) as refusal:
        Save.open(save.path, GAMES)
    assert "phones[0]" in str(refusal.value.details["cause"].details)
