"""Which pages may call the API."""

import pytest

from cardshed.service.api.origins import pattern_for


@pytest.mark.parametrize(
    ("named", "allowed", "refused"),
    [
        (
            "https://*.example.org",
            "https://a.example.org https://a.b-c.example.org https://A.Example.org",
            "https://xexample.org https://example.org https://.example.org https://a.example-org http://a.example.org "
            "https://a.example.org:8443 https://a.example.org.test https://a.test/.example.org null",
        ),
        ("https://*.example.org:8443", "https://a.example.org:8443", "https://a.example.org"),
        ("HTTPS://Example.org:443/", "https://example.org", "https://example-org https://a.example.org"),
        ("http://localhost:3000", "http://localhost:3000", "http://localhost http://localhost:30000"),
        ("http://[0:0::1]:3000", "http://[::1]:3000", "http://1:3000 http://[::1] http://[::11]:3000"),
        ("https://vändtia.test", "https://xn--vndtia-bua.test", "https://vandtia.test"),
        ("capacitor://localhost", "capacitor://localhost", "http://localhost"),
        ("null", "null", "https://null"),
        ("*", "https://example.org null", ""),
    ],
)
def test_an_origin_means_itself_and_a_star_means_subdomains(make_shed, named, allowed, refused):
    http = make_shed(cors_origins=(named,)).http
    let_in = [
        origin
        for origin in f"{allowed} {refused}".split()
        if "access-control-allow-origin" in http.options("/v1/games", headers={"Origin": origin}).headers
    ]
    assert let_in == allowed.split()


def test_a_pattern_does_not_rely_on_flask_cors_to_match_it_to_the_end():
    assert not pattern_for("https://example.org").match("https://example.org.test")
