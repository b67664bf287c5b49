"""A tournament on the service in one process."""

from tests.support.api import first_move, ok


def settle(shed):
    """Let the workers and the feed do all that is due."""
    shed.work()
    while shed.worker.feed.pass_on():
        shed.work()


class Event:
    def __init__(self, shed, people=0, bots=(), organiser=None, **settings):
        self.shed, self.organiser = shed, organiser or shed.player("Organiser")
        body = {"name": "Friday night", "game": "tienlen", "pause_seconds": None} | settings
        self.id = ok(self.organiser.post("/v1/tournaments", body))["id"]
        self.people = []
        for number in range(people):
            self.enter(shed.player(f"Player {number}"))
        for level in bots:
            ok(self.organiser.post(self.at("entrants"), {"bot": level}))

    def at(self, rest=""):
        return f"/v1/tournaments/{self.id}/{rest}".rstrip("/")

    def view(self, who=None):
        return ok((who or self.organiser).get(self.at()))

    def enter(self, who):
        if who not in self.people:
            self.people.append(who)
        return ok(who.post(self.at("entrants"), {"invite": self.view()["invite"]}))

    def withdraw(self, who, entrant="me"):
        return who.send("DELETE", self.at(f"entrants/{entrant}"))

    def start(self, **body):
        ok(self.organiser.post(self.at("start"), body, wait=0))
        settle(self.shed)
        return self.view()

    def standings(self):
        return {row["id"]: row for row in ok(self.organiser.get(self.at("standings"), limit=100))["items"]}

    def games(self, **query):
        return ok(self.shed.spectator.get(self.at("games"), limit=100, **query))["items"]

    def table_of(self, who):
        id = self.view(who)["your_game"]
        return id and who.view({"id": id})

    def play(self, game):
        """To its end, with everyone who still sits there."""
        callers = {who.id: who for who in self.people}
        while (view := self.shed.spectator.view(game))["status"] != "finished":
            if who := next(
                filter(None, (callers.get(view["seats"][n]["player"]) for n in view["turn"])), None
            ):
                ok(who.move(game, first_move(who.view(game))))
            else:
                self.shed.work()
        return view

    def play_stage(self):
        stage = self.view()["stage"]
        while playing := [game for game in self.games(stage=stage) if game["status"] != "finished"]:
            for game in playing:
                self.play(game)
            settle(self.shed)
        settle(self.shed)
        return self.view()
