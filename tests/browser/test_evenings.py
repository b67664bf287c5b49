"""Whatever people do, the page says what the server says, and offers just what the server allows."""

from pathlib import Path

import pytest

from tests.browser.evenings.check import Checker
from tests.browser.evenings.script import Evening

CODE = Path(__file__).parents[2] / "cardshed/web/js"
FEW = (9, 13, 17, 22)
HAPPENINGS = {"left left", "returned", "seats_rearranged dropped", "tie", "paid cards", "leaver's win"}
RARE = {"paid chop", "left removed", "left absent", "finished closed", "finished deserted", "rematch_offered"}
COMPARED = {"paced plates", "settled plates", "study plates", "settled standings", "settled payments"}
COMMANDS = {
    *(
        "sit",
        "return",
        "reserve",
        "cancel",
        "leave",
        "free-person",
        "free-bot",
        "free-reservation",
        "seat-bot",
    ),
    *("start-with-bots", "start-without", "deal-now", "hurry", "ready", "close", "rematch"),
}


def checked(visitor, seeds):
    checker = Checker(visitor)
    for seed in seeds:
        checker.check(Evening(seed))
    return checker


def test_a_few_evenings(visit):
    checker = checked(visit(fresh=True), FEW)
    assert checker.faults[:5] == []
    assert set(+checker.met) >= HAPPENINGS | COMPARED


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_two_hundred_evenings(visit):
    checker = checked(visit(fresh=True), range(200))
    assert checker.faults[:5] == []
    assert {what for what in HAPPENINGS | RARE | COMPARED | COMMANDS if checker.met[what] < 5} == set()


@pytest.mark.long
@pytest.mark.parametrize(
    ("module", "right", "wrong", "fault"),
    [
        ("table/members", "standingOf(view, seat.player ? seat : ownerOf(seat), number)?", "seat", "plates"),
        (
            "table/evolve",
            "standingOf(view, ownerOf(seat), number)",
            "standingOf(view, seat, number)",
            "plates",
        ),
        ("screens/study/steps", "standings: [],", "", "plates"),
        (
            "screens/game/outcome",
            "placeName(rank,",
            "placeName(outcome.standings.indexOf(standing) + 1,",
            "standings",
        ),
        ("screens/game/outcome", "standings[first.standing]", "standings[0]", "headline"),
        ("screens/game/choices", "latest.seats_droppable &&", "", "refused"),
        ("screens/game/deeds", "if (!name ||", "if (!player ||", "no way"),
        ("screens/game/deeds", "player === ends_without", "false", "warning"),
    ],
)
def test_a_page_that_is_spoiled_is_found_out(visit, module, right, wrong, fault):
    south, source = visit(fresh=True), (CODE / f"{module}.js").read_text()
    assert right in source
    spoiled = {"body": source.replace(right, wrong), "content_type": "text/javascript"}
    south.page.route(f"**/js/{module}.js", lambda route: route.fulfill(**spoiled))
    checker = Checker(south)
    for seed in range(40):
        checker.check(Evening(seed))
        if fault in [kind for kind, *_ in checker.faults]:
            return
    pytest.fail("nothing was noticed")
