import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.proxy import Proxy
from tests.browser.visitor import PATIENCE, Visitor

expect.set_options(timeout=PATIENCE)


# Playwright keeps an event loop running in this thread, which other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes visitors. The test fails if any of their pages logs an error, such as a missing message."""
    visitors = []

    def arrive(name=None, at=server, **settings):
        visitors.append(Visitor(browser, at, name, **settings))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def proxy(server):
    with Proxy(server.url) as running:
        yield running
