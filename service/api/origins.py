"""The origins whose pages may call the API, as the operator writes them and as browsers send them."""

import re
from ipaddress import IPv6Address
from urllib.parse import urlsplit

_USUAL_PORTS = {"http": 80, "https": 443}
_LABEL = "[a-z0-9_-]+"


def pattern_for(origin: str) -> str | re.Pattern[str]:
    """`https://*.example.org` means its subdomains, at any depth. Raises ValueError for what is no origin."""
    if origin in ("*", "null"):  # any page, and a page that was opened from a file
        return origin
    parts = urlsplit(origin.strip().rstrip("/"))
    if not (parts.scheme and parts.hostname) or "@" in parts.netloc or any(parts[2:]):
        raise ValueError(origin)
    port = "" if parts.port in (None, _USUAL_PORTS.get(parts.scheme)) else f":{parts.port}"
    # Flask-CORS 6.0 is content if a pattern matches the start of an origin.
    pattern = rf"{re.escape(parts.scheme)}://{_host(parts.hostname)}{port}\Z"
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


def _host(host: str) -> str:
    if ":" in host:
        return re.escape(f"[{IPv6Address(host)}]")
    name = host.removeprefix("*.").encode("idna").decode()
    if not re.fullmatch(rf"{_LABEL}(\.{_LABEL})*\.?", name):
        raise ValueError(host)
    return (rf"({_LABEL}\.)+" if host.startswith("*.") else "") + re.escape(name)
