"""Where the phones' server listens: the machine's addresses, `--listen`, and the port."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Final, NamedTuple
from urllib.parse import urlsplit

import ifaddr

from tui.match.text_files import system_fault
from tui.text.problems import Problem

PORT: Final = 8417
_PORTS_TRIED: Final = 10
_VIRTUAL: Final = re.compile(
    r"^(br-|bridge|cni|lx[cd]|ppp|tap|u?tun|veth|virbr|wg|zt)|docker|podman|tailscale|virtual|vbox|vm|vpn|wireguard",
    re.IGNORECASE,
)
"""The names of the adapters of VPNs, containers and virtual machines."""


class Endpoint(NamedTuple):
    address: IPv4Address | IPv6Address
    port: int

    def __str__(self) -> str:
        """As a browser writes it in `Host`."""
        host = f"[{self.address}]" if self.address.version == 6 else str(self.address)
        return host if self.port == 80 else f"{host}:{self.port}"


def addresses() -> list[IPv4Address]:
    """The private ones, from the likeliest to be the Wi-Fi's, then loopback."""
    found = {
        IPv4Address(each.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    usable = (each for each in found if each.is_private and not each.is_unspecified)
    return sorted(usable, key=lambda each: (each.is_loopback, each.is_link_local, bool(_VIRTUAL.search(found[each]))))


def parse_listen(typed: str) -> tuple[IPv4Address | IPv6Address, int | None]:
    """`ADDRESS[:PORT]`. Raises `Problem`."""
    try:
        parts = urlsplit(f"//{typed.strip()}")
        address, port = ip_address((parts.hostname or "").replace("localhost", "127.0.0.1")), parts.port
    except ValueError:
        raise Problem("phones-listen-bad", value=typed[:60]) from None
    if address.is_unspecified or getattr(address, "ipv4_mapped", None) or address.is_multicast:
        raise Problem("phones-listen-all", value=typed[:60])
    return address, port


def bind(wanted: Endpoint, is_exact: bool) -> socket.socket:
    """A listening socket. Unless the port `is_exact`, the next ones are tried too. Raises `Problem`."""
    family = socket.AF_INET6 if wanted.address.version == 6 else socket.AF_INET
    for port in () if is_exact else range(wanted.port, min(wanted.port + _PORTS_TRIED, 1 << 16)):
        with suppress(OSError):
            return socket.create_server((str(wanted.address), port), family=family)
    try:
        return socket.create_server((str(wanted.address), wanted.port), family=family)
    except OSError as error:
        known = {errno.EADDRINUSE: "phones-port-in-use", errno.EADDRNOTAVAIL: "phones-not-this-machine"}
        key = known.get(error.errno or 0, "phones-cannot-listen")
        raise Problem(key, address=str(wanted.address), port=str(wanted.port), cause=system_fault(error)) from error
