"""What several tours and tests do."""

LONG_NAME = "W" * 40


def layers(stock="", **cards):
    """A preset deal of Vändtia."""
    return {layer: [text.split() for text in seats] for layer, seats in cards.items()} | {
        "stock": stock.split()
    }


def open_sheet(south, name, ready="dialog"):
    south.press(name)
    south.page.locator(ready).last.wait_for()


def close_sheet(south):
    south.page.keyboard.press("Escape")


def play_out(game, *people):
    """Each makes their first listed move until the round is over."""
    while people[0].get(game)["status"] == "playing":
        for person in people:
            if (view := person.get(game))["status"] == "playing" and view["moves"]:
                person.post(f"{game}/moves", **view["moves"][0])


def play_a_match(player, opponent):
    """A match's bots take their time, so two people play it."""
    [id] = {each.post("/v1/matches", game="tienlen", seats=2)["id"] for each in (player, opponent)}
    play_out(f"/v1/games/{id}", player, opponent)
    player.get(f"/v1/players/me/results/{id}", wait=30)
    return id
