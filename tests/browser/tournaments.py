"""A tournament that is set up through the API, and what the page shows of one."""

from playwright.sync_api import expect

from tests.browser.tours.steps import play_out

# The page's pauses: between looks at a tournament, after reading a list, and before leaving a result.
LOOK, REST, RESULT = 4000, 2500, 10_000
QUICK = {"hurried": [LOOK, REST]}


class Cup:
    def __init__(self, organiser, *entrants, id=None, **settings):
        """With an `id`, it exists already."""
        usual = {"name": "Cup", "game": "tienlen", "turn_seconds": 600, "pause_seconds": None}
        self.organiser, self.id = organiser, id or organiser.post("/v1/tournaments", **usual | settings)["id"]
        self.path = f"/v1/tournaments/{self.id}"
        for entrant in entrants:
            self.enter(entrant)

    def view(self, who=None):
        return (who or self.organiser).get(self.path)

    def enter(self, who):
        who.post(f"{self.path}/entrants", invite=self.view()["invite"])

    def add_people(self, names):
        """They have no browser, and never move."""
        invite, http = self.view()["invite"], self.organiser.http
        for name in names:
            token = self.organiser.post("/v1/players", name=name)["token"]
            headers = {"Authorization": f"Bearer {token}"}
            http.post(f"{self.path}/entrants", json={"invite": invite}, headers=headers).raise_for_status()

    def do(self, action, **body):
        return self.organiser.post(f"{self.path}/{action}", **body)

    def start(self, **body):
        return self.do("start?wait=40", **body)

    def remove(self, who):
        self.organiser.delete(f"{self.path}/entrants/{who.id}")

    def table_of(self, who):
        return who.get(self.path, wait=40)["your_game"]

    def play(self, *people):
        play_out(f"/v1/games/{self.table_of(people[0])}", *people)

    def show(self, who, query=""):
        who.open(f"tournament/{self.id}{query}")
        self.await_at_standings(who)

    def await_at_standings(self, who):
        who.page.locator(f'main[data-tournament="{self.id}"]').wait_for()

    def await_at_table(self, who, game=None):
        game = game or self.table_of(who)
        who.page.locator(f'main[data-game="{game}"][data-settled="true"]').wait_for()
        return game

    def expect_servers_standings(self, who):
        rows = self.organiser.get(f"{self.path}/standings", limit=100)["items"]
        shown = who.page.locator(".ranking tbody")
        expect(shown.locator("bdi")).to_have_text([row["name"] for row in rows])
        expect(shown.locator(".rank")).to_have_text([str(row["rank"]) for row in rows])
        figures = (
            row[name] for row in rows for name in ("score", "points", "opponents_score", "played", "wins")
        )
        texts = shown.locator(".figure, .wide").all_text_contents()
        assert max(abs(float(text) - figure) for text, figure in zip(texts, figures, strict=True)) < 0.0051


def now(who):
    """The panel that says what is awaited."""
    return who.page.locator(".now")
