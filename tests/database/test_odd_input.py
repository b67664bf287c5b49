"""PostgreSQL refuses a NUL in a text and a number that is too large for its column, where SQLite takes both."""

import re
from base64 import urlsafe_b64encode
from urllib.parse import quote

from cardshed.service.api.openapi import reference
from tests.ladder.club import won_by_forfeit
from tests.people.helpers import ME
from tests.support.databases import only_on


@only_on("postgresql")
def test_no_id_cursor_or_number_in_a_request_is_a_fault_of_the_servers(shed, north, south):
    game = won_by_forfeit(shed, north, south)
    shed.archive()
    sound = {"games": game["id"], "players": north.id, "leaderboards": "tienlen"}
    odd = ["\0", "0" * 23 + "\0", urlsafe_b64encode(b"\0" * 24).decode(), str(2**31), str(2**63)]
    requests = []
    for template, operations in reference()["paths"].items():
        if "get" in operations and "stream" not in template:
            names = [
                one["name"] for one in operations["get"].get("parameters", []) if one.get("in") == "query"
            ]
            path = re.sub(r"(\w+)/{\w+}", lambda found: f"{found[1]}/{sound.get(found[1], 1)}", template)
            requests += [(path, {name: value}) for name in names if name != "wait" for value in odd]
            requests += [
                (re.sub(r"{\w+}", quote(value), template), {}) for value in odd[:2] if "{" in template
            ]
    assert (f"{ME}/results", {"cursor": "\0"}) in requests
    assert [(path, query) for path, query in requests if north.get(path, **query).status_code == 500] == []
