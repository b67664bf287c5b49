"""Someone with a browser of their own, who reads the page and clicks on it."""

import json

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK

PHONE = {"width": 360, "height": 700}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 45_000


class Visitor:
    def __init__(self, browser, server, name=None, screen=PHONE, pace=0, **settings):
        self.url = server.url.replace("127.0.0.1", HOME_NETWORK)
        self.http = httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60)
        remembered = {"pace": pace}
        if name:
            remembered["player"] = player = self.post("/v1/players", name=name)
            self.http.headers["Authorization"] = f"Bearer {player['token']}"
        storage = [
            {"name": f"cardshed.{key}", "value": json.dumps(value)} for key, value in remembered.items()
        ]
        self.context = browser.new_context(
            viewport=screen,
            storage_state={"origins": [{"origin": self.url, "localStorage": storage}]},
            **{"reduced_motion": "reduce"} | settings,
        )
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def close(self):
        self.context.close()
        self.http.close()

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def open(self, route=""):
        self.page.goto(f"{self.url}/#/{route}")

    def sit_down(self, game, seats, **settings):
        """Create a game through the API, where a deal can be preset, and open it."""
        id = self.post("/v1/games", game=game, seats=seats, **settings)["id"]
        self.open(f"game/{id}")
        expect(self.page.locator(".connection")).to_have_text("Live")
        return id

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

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
        return self.page.locator(".lobby h2")

    def cards(self, where):
        return self.page.locator(f"{where} [data-card]").evaluate_all(
            "all => all.map(one => one.dataset.card)"
        )

    def was_refused(self, status):
        """Chromium itself logs each refused request. Fails if there was none."""
        self.errors.remove(next(error for error in self.errors if f"status of {status}" in error))

    def check_screen(self):
        """No serious barrier to access, and nothing to scroll sideways for."""
        violations = Axe().run(self.page).response["violations"]
        found = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
        assert self.page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
