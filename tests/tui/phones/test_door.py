"""Who gets in, over plain HTTP on loopback. Each bad request is refused or stays text, and the game goes on."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest

from tests.tui.games.drapeau.test_any_deck import random_setup
from tests.tui.phones.room import Handset
from tests.tui.tables import NAMES, dealt
from tui.match.settings import phones_file
from tui.phones import server
from tui.phones.server import BODY_LIMIT, CONNECTION_LIMIT, PHONE_CONNECTION_LIMIT, RATE_LIMIT, WRONG_CODES, RateLimit
from tui.table.prompts import Command


@pytest.fixture
def table(open_room, capfd):
    """Léa, who is to place, and Tom have phones. After the test, the game must go on and nothing have been printed."""
    room = open_room(dealt("oriflamme"))
    room.address = room.front.address
    lea, tom = room.seat("Léa", "Tom")
    yield room, lea, tom
    moves = len(room.match.record.moves)
    (lea, tom)[room.match.to_act].play()
    assert len(room.match.record.moves) == moves + 1
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def connect(table):
    """Opens a connection and sends bytes, in which HOST stands for the server's."""
    host = table[1].host

    def opened(data=b""):
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", int(host.split(":")[1])), timeout=10))
        connection.sendall(data.replace(b"HOST", host.encode()))
        return connection

    with ExitStack() as stack:
        yield opened


@pytest.fixture
def frozen_rates(monkeypatch):
    """No bucket fills up again, however slow the machine."""

    class Clock:
        now = time.monotonic()
        monotonic = staticmethod(lambda: Clock.now)

    monkeypatch.setattr(server, "time", Clock)
    return Clock


def status_on(connection):
    """0 if it is closed with no answer."""
    try:
        return int(connection.recv(4096)[9:12] or 0)
    except ConnectionError:
        return 0


def test_with_no_cookie_nothing_is_shown_or_played(table):
    room, lea, _ = table
    stranger, form = Handset(room.address), lea.choose()
    for path in ("/", "/journal", "/memory", "/cards"):
        page = stranger.get(path)
        assert (page.status, "Léa" in page.source, "has no seat" in page.text) == (403, False, True)
    assert stranger.post(**form).status == 403
    assert room.match.record.moves == []


def test_a_phone_cannot_take_another_seats_decision_or_one_that_is_not_offered(table):
    room, lea, tom = table
    form = lea.choose()
    assert "cannot be done from here" in tom.post(**form).text
    for path in ("", "/hand:nothing", form["confirm"].rpartition("/")[0], f"{form['confirm']}/more"):
        assert "cannot be done from here" in lea.post(**form | {"confirm": path}).text
    assert "cannot be done from here" in lea.post(hint="").text
    for action in ("undo", "resign", "stop", "seat", "settings"):
        assert lea.post(**{action: "Zoé"}).status == 200
    assert (room.match.record.moves, room.match.humans, set(room.lobby.claims)) == ([], [0, 1, 2], {"Léa", "Tom"})


def test_a_stale_move_is_refused_aloud_and_a_repeated_one_is_played_once(table):
    room, lea, tom = table
    stale, form = tom.get().decision, lea.choose()
    lea.post(**form)
    assert "was played, once" in lea.post(**form).text
    assert "has moved on" in tom.post(**tom.choose() | {"decision": stale}).text
    assert len(room.match.record.moves) == 1


def test_a_code_gives_a_seat_only_while_its_own_screen_is_open(table):
    room, lea, _ = table
    stranger, old = Handset(room.address), urlsplit(room.address).path
    assert (stranger.get(old).status, stranger.join(room.address, "Zoé").status) == (404, 403)
    room.open_joining()
    assert room.front.address != room.address
    assert stranger.join(room.address, "Zoé").status == 403
    assert stranger.get(urlsplit(room.front.address).path.lower()).values("seat") == ["Zoé"]
    assert stranger.join(room.front.address, "Léa").status == 409
    assert lea.get(old).is_turn
    assert lea.join(room.front.address, "Zoé").is_turn
    assert (stranger.cookies, set(room.lobby.claims)) == ({}, {"Léa", "Tom"})
    room.go_on()


def test_a_freed_token_is_cut_off_in_the_middle_of_its_poll(table):
    room, _, tom = table
    room.open_joining()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(tom.get, f"/?after={tom.get().version}")
        room.do(room.front.free, "Tom")
        assert (poll.result().status, poll.result().version) == (403, "")
    assert tom.get("/journal").status == 403
    room.go_on()


def test_the_token_is_in_a_cookie_alone_and_nothing_is_cached(open_room):
    room = open_room(dealt("oriflamme"))
    lea = Handset(room.front.address)
    response = lea.send("POST", urlsplit(room.front.address).path, "seat=L%C3%A9a")
    room.go_on()
    ((name, token),) = lea.cookies.items()
    assert {"HttpOnly", "SameSite=Lax", "Max-Age=31536000"} <= set(response.headers["Set-Cookie"].split("; "))
    assert (response.status, response.headers["Location"], len(token)) == (303, "/", 22)
    assert name == room.context.phones.cookie != "etendard"
    page, record = lea.send("GET", "/"), room.host.save.path.read_text()
    assert token not in page.body.decode() + phones_file().read_text() + record
    assert room.lobby.claims["Léa"].digest not in record
    assert page.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("header", [{"Host": "example.org"}, {"Origin": "http://example.org"}, {"Origin": "null"}])
def test_a_foreign_host_or_origin_is_refused(table, header):
    room, lea, _ = table
    body = "&".join(f"{name}={value}" for name, value in lea.choose().items())
    for response in (lea.send("GET", "/", **header), lea.send("POST", "/", body, **header)):
        assert (response.status, response.body) == (403, b"Forbidden")
    assert room.match.record.moves == []


def test_wrong_codes_are_slowed_but_never_a_seated_phone(table, frozen_rates):
    room, lea, _ = table
    room.open_joining()
    stranger, right = Handset(room.address), urlsplit(room.front.address).path
    assert [stranger.get("/000000").status for _ in range(WRONG_CODES + 1)] == [404] * WRONG_CODES + [429]
    assert (stranger.get(right).status, lea.get("/000000").status) == (429, 200)
    frozen_rates.now += 1.01
    assert stranger.get(right).status == 200
    room.go_on()


def test_a_phone_past_its_rate_is_refused_and_the_others_are_not(table, frozen_rates):
    _, lea, tom = table
    frozen_rates.now += 2
    statuses = [tom.send("GET", "/phone.js").status for _ in range(RATE_LIMIT + 2)]
    assert (statuses[RATE_LIMIT - 2], statuses[-1], lea.get().status) == (200, 429, 200)


def test_a_rate_limit_forgets_clients_that_have_gone_quiet(frozen_rates):
    limit = RateLimit(2, 1)
    for client in range(50):
        limit.spend(client)
    frozen_rates.now += 2
    limit.spend("last")
    assert list(limit._full_at) == ["last"]


POST = b"POST / HTTP/1.1\r\nHost: HOST\r\n"


def test_bad_requests_get_a_quick_refusal(connect, monkeypatch):
    monkeypatch.setattr(server, "_BODY_SECONDS", 0.05)
    expected = {
        POST + b"Content-Length: %d\r\n\r\n" % (BODY_LIMIT + 1): 413,
        POST + b"Transfer-Encoding: chunked\r\n\r\n": 411,
        POST + b"Content-Length: 20\r\n\r\nconfirm=": 408,
        POST + b"Content-Length: 2\r\n\r\n\xff\xfe": 400,
        POST + b"Content-Length: 80\r\n\r\n" + b"a=b&" * 20: 400,
        POST + b"Content-Length: -1\r\n\r\n": 400,
        b"DELETE / HTTP/1.1\r\nHost: HOST\r\n\r\n": 405,
        b"GET /../phones.json HTTP/1.1\r\nHost: HOST\r\n\r\n": 404,
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\nHost: HOST\r\n\r\n": 400,
        b"GET /?from=\xff&after=%00 HTTP/1.1\r\nHost: HOST\r\nCookie: \xff=;;\r\nAccept-Language: \xff\r\n\r\n": (
            400,
            403,
        ),
        b"GET http://[ HTTP/1.1\r\nHost: HOST\r\n\r\n": (400, 0),
        b"GET / HTTP/1.0\r\n\r\n": 403,
        b"\x16\x03\x01\x02\x00\x01": 400,
    }
    for request, wanted in expected.items():
        assert status_on(connect(request)) in (wanted if isinstance(wanted, tuple) else [wanted]), request[:60]


def test_half_sent_requests_past_the_limit_are_dropped_and_lock_no_phone_out(table, connect):
    _, lea, tom = table
    with ThreadPoolExecutor() as pool:
        version, first = tom.get().version, connect(b"GET / HTTP/1.1\r\nHo")
        poll = pool.submit(tom.get, f"/?after={version}")
        while "Tom" not in table[0].context.phones._connections._owners.copy().values():
            time.sleep(0.01)
        for _ in range(CONNECTION_LIMIT + 10):
            connect(b"GET / HTTP/1.1\r\nHo")
        assert status_on(first) == 0
        lea.play()
        assert poll.result().is_turn


def test_a_half_sent_request_is_not_waited_for(open_room, monkeypatch):
    monkeypatch.setattr(server, "_IDLE_SECONDS", 0.05)
    endpoint = open_room(dealt("oriflamme")).context.phones.endpoint
    with socket.create_connection(("127.0.0.1", endpoint.port), timeout=10) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHo")
        assert status_on(connection) == 0


def test_twin_games_answer_a_waiting_phone_alike_at_each_moment(open_room, monkeypatch, tmp_path):
    """Léa hesitates and places one card in one game, and places another at once in its twin."""
    monkeypatch.setattr(server, "POLL", 0.02)

    def heard(hesitates):
        monkeypatch.setenv("ETENDARD_HOME", str(tmp_path / str(hesitates)))
        room = open_room(dealt("oriflamme"), pace="step")
        lea, tom = room.seat("Léa", "Tom")
        page, cards = tom.get(), lea.get().onward("")
        for card in cards[:3] if hesitates else cards[-1:]:
            lea.post(choose=card)
            assert tom.send("GET", f"/?after={page.version}").status == 204
        lea.play()
        with patch.object(server, "POLL", 10):  # A busy machine may take longer than the short poll to answer.
            bodies = [tom.send("GET", f"/?after={page.version}").body]
        while room.scene.telling:
            room.send(Command.NEXT)
            bodies.append(tom.send("GET", "/").body)
        return room.match.record.moves, bodies

    (moves, bodies), (other_moves, other_bodies) = heard(True), heard(False)
    assert (moves != other_moves, bodies == other_bodies, len(set(bodies)) > 1) == (True, True, True)


def test_a_phone_past_its_connections_loses_its_oldest(table, connect):
    _, lea, _ = table
    ((name, token),) = lea.cookies.items()
    request = f"GET /phone.js HTTP/1.1\r\nHost: HOST\r\nCookie: {name}={token}\r\n\r\n".encode()
    oldest = connect(request.replace(b"phone.js", f"?after={lea.get().version}".encode()))
    assert [status_on(connect(request)) for _ in range(PHONE_CONNECTION_LIMIT + 1)][-1] == 200
    assert status_on(oldest) == 0


def test_a_fault_in_a_page_fails_that_request_alone(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tui.phones.pages._seat", lambda *_: 1 / 0)
        response = table[1].send("GET", "/journal")
    assert (response.status, b"Traceback" in response.body) == (500, False)


def test_a_poll_with_nothing_to_tell_ends_empty_and_a_get_changes_nothing(table, monkeypatch):
    monkeypatch.setattr(server, "POLL", 0.05)
    room, lea, tom = table
    form, saved, version = lea.choose(), room.host.save.path.read_text(), tom.get().version
    assert lea.get(f"/?confirm={form['confirm']}&decision={form['decision']}").is_turn
    assert tom.send("GET", f"/?after={version}").status == 204
    assert room.host.save.path.read_text() == saved


def test_names_and_card_texts_that_hold_html_stay_text(open_room):
    name, text, setup = "<b x='1'>\"&{{7*7}}", "<script>alert(1)</script><img src=x>", random_setup(1, 2)
    for section in ("pirates", "crew", "permanents", "specials"):
        for entry in setup["deck"].get(section, {}).values():
            entry |= {"name": "<u>x</u>", "text": text}
    room = open_room(dealt("drapeau", [name, NAMES[1]], 1, setup))
    pages = [Handset(room.front.address).get(urlsplit(room.front.address).path)]
    (handset,) = room.seat(name)
    pages += [handset.get(path) for path in ("/", "/cards", "/journal", "/memory")]
    for page in pages:
        assert name in page.text
        assert not page.find(tag="u") + page.find(x="1") + page.find(src="x")
        assert [each["src"] for each in page.find(tag="script")] == ["/phone.js"]
    assert text in pages[1].text
    assert text in pages[2].text
