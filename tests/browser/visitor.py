"""Someone with a browser of their own, who reads the page and clicks on it."""

import re
from pathlib import Path

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK

PATIENCE = 45_000
GREEDY = "bot:greedy"
LAYOUT_FAULTS = Path(__file__).with_name("screen.js").read_text()

# Chromium logs these itself. Tests that lose or refuse a request look at what the page makes of it.
NETWORK_NOISE = "Failed to load resource"

REMEMBER = """(remembered) => {
    localStorage.clear();
    for (const name in remembered) localStorage.setItem(`cardshed.${name}`, JSON.stringify(remembered[name]));
    dispatchEvent(new Event("storage"));
}"""

# With no lists behind it, or the next visitor's Back would lead to those of the last.
BEGIN_ANEW = """() => {
    history.pushState({visit: Math.random(), sheets: 0, lists: []}, "", "#/code/spare");
    dispatchEvent(new Event("popstate"));
}"""


class Visitor:
    def __init__(self, tab, server, name=None, url=None, remembers=()):
        self.url = url or server.url.replace("127.0.0.1", HOME_NETWORK)
        self.http = httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60)
        remembered = {"pace": 0, **dict(remembers)}
        if name:
            self.player = player = self.post("/v1/players", name=name)
            remembered[f"players@{httpx.URL(self.url + '/').path}"] = {"current": player, "aside": []}
            self.http.headers["Authorization"] = f"Bearer {player['token']}"
            self.id = player["id"]
        self.page, self.context, self.errors = tab, tab.context, []
        tab.set_default_timeout(PATIENCE)
        if not tab.url.startswith(self.url):
            tab.goto(f"{self.url}/web/icon.svg")  # storage is reached only from its own site
        self.context.clear_cookies()  # they would bring back whoever had the tab before
        tab.evaluate(REMEMBER, remembered)
        tab.on("pageerror", self._crash)
        tab.on("console", self._hear)

    def _crash(self, error):
        self.errors.append(error.stack or error.message)

    def _hear(self, said):
        is_file = re.search("/web/(?!browser/)", said.location["url"])
        if said.type == "error" and (is_file or NETWORK_NOISE not in said.text):
            self.errors.append(said.text)

    def close(self):
        self.context.close()
        self.http.close()

    def hand_on(self):
        """Gives up the tab, on a screen that asks the server for nothing."""
        if self.page.url.startswith(f"{self.url}/#"):
            self.page.evaluate(BEGIN_ANEW)
            self.page.locator("main form").wait_for()
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.remove_listener("pageerror", self._crash)
        self.page.remove_listener("console", self._hear)
        self.http.close()
        return self.page

    # Through the API, as another device of the same player

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def delete(self, path):
        self.http.delete(path).raise_for_status()

    def join(self, host, id):
        """Take a seat at someone's table, and open it."""
        self.post(f"/v1/games/{id}/seats", invite=host.get(f"/v1/games/{id}")["invite"])
        self.watch(id)

    def sit_down(self, game, seats, **settings):
        """Create a game through the API, where a deal can be preset, and open it."""
        id = self.post("/v1/games", game=game, seats=seats, **settings)["id"]
        self.watch(id)
        return id

    # In the page

    def open(self, route=""):
        self.page.goto(f"{self.url}/#/{route}")

    def watch(self, id):
        self.open(f"game/{id}")
        self.page.locator(f'main[data-game="{id}"][data-settled="true"]').wait_for()
        self.page.locator(".connection:is(.live, .ended)").wait_for()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """In the topmost sheet, if one is open."""
        top = self.page.locator("body, dialog[open]").last
        top.get_by_role("button", name=name, exact=True).last.click()

    def confirm(self, name):
        """Press a button that asks first, and say yes."""
        self.press(name)
        self.page.locator(".danger").click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def give_name(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Continue")

    def slot(self, card):
        return self.page.locator(f'.near button.slot:has([data-card="{card}"])').first

    def choose(self, cards):
        for card in cards.split():
            self.slot(card).click()
            expect(self.slot(card)).to_have_attribute("aria-pressed", "true")

    def play(self, cards):
        self.await_turn()
        self.choose(cards)
        self.move(self.button("Play"))

    def move(self, control):
        """Click, and wait until the table shows what came of it."""
        self.await_turn()
        before = self.version
        control.click()
        self.page.locator(f'main[data-settled="true"]:not([data-version="{before}"])').wait_for()

    def key_to(self, name, then):
        """Press Tab until a button has the focus, and then some other keys."""
        self.await_turn()
        button = self.button(name)
        expect(button).to_have_attribute("type", "button")
        for _ in range(30):
            if button.evaluate("button => button === document.activeElement"):
                break
            self.page.keyboard.press("Tab")
        else:
            raise AssertionError(f"Tab never reaches {name}")
        self.page.locator('[aria-disabled="true"]:not(.off)').first.wait_for(state="detached")
        for key in then.split():
            self.page.keyboard.press(key)

    def stop_timers(self):
        """Holds the timers that the page sets from now on. The tab must be the visitor's own."""
        self.page.evaluate("""() => {
            const [held, clear] = [new Map(), clearTimeout];
            let last = 0;
            setTimeout = (action, delay = 0) => (held.set(--last, [action, delay]), last);
            clearTimeout = (id) => held.delete(id) || clear(id);
            window.runTimers = (most) => {
                for (const [id, [action, delay]] of [...held]) if (delay <= most && held.delete(id)) action();
            };
        }""")

    def run_timers(self, milliseconds):
        self.page.evaluate("(most) => runTimers(most)", milliseconds)

    def await_turn(self):
        self.page.locator('main[data-settled="true"] :is(.prompt.mine, .prompt.refusal, .lobby)').wait_for()

    @property
    def version(self):
        return int(self.page.locator("main").get_attribute("data-version"))

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def headline(self):
        return self.page.locator(".lobby .panel > header h2")

    @property
    def sheet(self):
        return self.page.get_by_role("dialog").last

    @property
    def problem(self):
        return self.page.locator(".problem:not(:empty)")

    def cards(self, where):
        return self.page.locator(f"{where} [data-card]").evaluate_all(
            "all => all.map(one => one.dataset.card)"
        )

    def bytes_sent(self):
        """All that the page has been sent, with the 300 bytes that a browser reckons for each reply's headers."""
        return self.page.evaluate(
            "performance.getEntries().reduce((sum, file) => sum + (file.transferSize ?? 0), 0)"
        )

    def layout_faults(self):
        return self.page.evaluate(LAYOUT_FAULTS)

    def barriers(self):
        """All that axe-core finds."""
        found = Axe().run(self.page).response["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]
