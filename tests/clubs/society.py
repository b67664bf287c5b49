"""Short ways to have a club, and games that it has played."""

import secrets

from cardshed.service.games.summary import Standing, Summary
from tests.support.api import ok


def of(club, rest=""):
    return f"/v1/clubs/{club['id']}/{rest}".rstrip("/")


def found(organiser, *others, name="Thursday cards"):
    club = ok(organiser.post("/v1/clubs", {"name": name}))
    for other in others:
        ok(join(other, club))
    return club


def join(caller, club, **more):
    return caller.post(of(club, "members"), {"invite": club["invite"]}, **more)


def remove(caller, club, other=None):
    return caller.send("DELETE", of(club, f"members/{other.id if other else 'me'}"))


def appoint(caller, club, other, organiser=True):
    return caller.send("PATCH", of(club, f"members/{other.id}"), {"organiser": organiser})


def members(caller, club):
    return [(one["name"], one["organiser"]) for one in ok(caller.get(of(club, "members")))["items"]]


def standings(caller, club, *columns, **query):
    rows = ok(caller.get(of(club, "standings"), **query))["items"]
    return [tuple(row[column] for column in ("name", *columns)) for row in rows]


def result(club, *finishes, at=1, **more):
    """A finish is a player, who then ranks by their place here and has no points, or `(player, rank, points)`."""
    full = [one if isinstance(one, tuple) else (one, rank, 0) for rank, one in enumerate(finishes, 1)]
    table = tuple(
        Standing(who and who.id, None if who else "random", seat, points, 0, rank, False, 1, False)
        for seat, (who, rank, points) in enumerate(full)
    )
    id = secrets.token_hex(12)
    return Summary(id, "tienlen", at, 9, 1, 1, False, False, "played_out", table, club=club["id"])._replace(
        **more
    )


def record(shed, *results):
    shed.worker.recorder.record(results)
