"""Whose address a request has, when proxies may stand between."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

Network = IPv4Network | IPv6Network


def caller_address(peer: str, forwarded_for: str, proxies: tuple[Network, ...]) -> str:
    """Few addresses send most requests. A long header is not remembered."""
    return (_remembered if len(forwarded_for) < 100 else _caller_address)(peer, forwarded_for, proxies)


def _caller_address(peer: str, forwarded_for: str, proxies: Sequence[Network]) -> str:
    """X-Forwarded-For is believed only as far as trusted proxies wrote it."""
    hops, address = forwarded_for.split(","), _read(peer)
    while hops and any(address in proxy for proxy in proxies):
        try:
            address = _read(hops.pop().strip())
        except ValueError:
            break
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)


_remembered = lru_cache(maxsize=4096)(_caller_address)


def _read(hop: str) -> IPv4Address | IPv6Address:
    """Some proxies add the port, as in `192.0.2.1:4711` or `[2001:db8::1]:4711`."""
    has_port = hop.startswith("[") or hop.count(":") == 1
    address = ip_address(urlsplit(f"//{hop}").hostname or "" if has_port else hop)
    return getattr(address, "ipv4_mapped", None) or address
