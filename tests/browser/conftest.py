import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, chromium, new_tab
from tests.browser.proxy import Proxy
from tests.browser.visitor import PATIENCE, Visitor

expect.set_options(timeout=PATIENCE)

# A test never taps twice by mistake, so it need not sit out the pauses that guard against that.
# Nor need it sit out the delays that a visitor remembers as `hurried`, such as the one between two polls.
SKIP_SHORT_PAUSES = """
    const later = setTimeout;
    const isHurried = (delay) => JSON.parse(localStorage.getItem("cardshed.hurried"))?.includes(delay);
    setTimeout = (action, delay, ...rest) =>
        later(action, delay < 500 ? 0 : isHurried(delay) ? 100 : delay, ...rest);
"""


# Playwright keeps an event loop running in this thread, which other tests must not inherit.
@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def spare_tabs(browser):
    """Opening a tab and loading the page costs more than most tests, so tabs are handed on."""
    return []


@pytest.fixture
def visit(request, browser, spare_tabs, server):
    """Makes visitors. The test fails if any of their pages logs an error, such as a missing message.

    One who is `fresh`, or has settings or a server of their own, gets a tab that nobody else uses.
    """
    visitors, borrowed, failures = [], [], request.session.testsfailed

    def arrive(name=None, at=server, screen=PHONE, url=None, remembers=(), fresh=False, **settings):
        if fresh or settings or url or at is not server:
            tab = new_tab(browser, **settings)
        else:
            if not spare_tabs:
                spare_tabs.append(new_tab(browser))
                spare_tabs[0].add_init_script(SKIP_SHORT_PAUSES)
            borrowed.append(tab := spare_tabs.pop())
        tab.set_viewport_size(screen)
        visitors.append(Visitor(tab, at, name, url, remembers))
        return visitors[-1]

    yield arrive
    for visitor in reversed(visitors):
        if visitor.page in borrowed and request.session.testsfailed == failures:
            spare_tabs.append(visitor.hand_on())
        else:
            visitor.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def proxy(server):
    with Proxy(server.url) as running:
        yield running
