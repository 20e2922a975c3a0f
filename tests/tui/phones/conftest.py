import socket
from contextlib import ExitStack
from ipaddress import IPv4Address

import pytest

from tests.tui.phones.room import Room


@pytest.fixture(autouse=True)
def _loopback_only(tmp_path, monkeypatch):
    def on_loopback(address, create=socket.create_server, **options):
        assert address[0] == "127.0.0.1"
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.setattr("tui.menus.joining.network.addresses", lambda: [IPv4Address("127.0.0.1")])


@pytest.fixture
def open_room():
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Room(*arguments, **options))
