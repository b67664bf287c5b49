"""Every screen, at each size and in each language: it fits, a finger can hit it, and axe-core has no complaint."""

from functools import partial

import pytest

from cardshed.service.words import LANGUAGES, say
from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.tours import club, evening, home, study, table, tournament
from tests.browser.tours.steps import LONG_NAME
from tests.browser.visitor import GREEDY
from tests.support.deals import whole_deal
from tests.support.processes import eventually

SIZES = [(320, 568), (568, 320), (375, 667), (414, 896), (667, 375), (768, 1024), (1280, 800)]
TOURS = [
    home.first_page,
    home.afterwards,
    club.club,
    table.tien_len,
    table.vandtia,
    table.company,
    evening.evening,
    study.study,
    tournament.tournament,
]


@pytest.mark.parametrize(("game", "others"), [("tienlen", 1), ("vandtia", 7)])
def test_the_fullest_tables_fit_the_smallest_phone_and_have_no_barrier(visit, game, others):
    south = visit("South")
    id = south.sit_down(game, ["me", *[GREEDY] * others], deal=whole_deal(game, 1 + others))
    # The bots swap meanwhile, and a table must stand still to be measured.
    eventually(
        lambda: (view := south.get(f"/v1/games/{id}"))["turn"] == [0] and view["version"] == south.version
    )
    south.await_turn()
    assert south.layout_faults() + south.barriers() == []
    south.page.set_viewport_size({"width": 568, "height": 320})
    assert south.layout_faults() == []


def test_an_empty_hand_covers_no_table_card(visit):
    south = visit("South", screen=DESKTOP)
    table.last_cards(south, say)
    assert south.layout_faults() == []


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_fits_every_size_and_has_no_barrier(visit, tour, language):
    south, faults = visit("South", locale=language), {}
    for screen in tour(south, visit(LONG_NAME), partial(_words, language)):
        for number, (width, height) in enumerate(SIZES):
            south.page.set_viewport_size({"width": width, "height": height})
            with_axe = number < 2 or (width, height) == SIZES[-1]
            faults[screen, width, height] = south.layout_faults() + (south.barriers() if with_axe else [])
        south.page.set_viewport_size(PHONE)
    assert faults
    assert south.page.locator("html").get_attribute("lang") == language
    assert {where: found for where, found in faults.items() if found} == {}


def _words(language, id, **params):
    return say(id, language, **params)


def test_the_layout_check_sees_each_kind_of_fault(visit):
    south = visit("South")
    south.sit_down("tienlen", ["me", GREEDY], deal=whole_deal("tienlen", 2))
    south.await_turn()
    south.page.evaluate("""() => {
        const spoil = (selector, style) => Object.assign(document.querySelector(selector).style, style);
        spoil(".actions .button", {minHeight: "30px", height: "30px", flex: "none", alignSelf: "center"});
        spoil(".prompt", {width: "40px", whiteSpace: "nowrap"});
        spoil(".hand .slot:nth-child(2)", {marginLeft: "-20px"});
        spoil(".far", {width: "400px", height: "400px", translate: "0 100px"});
        spoil(".tip", {translate: "0 60px"});
        spoil(".far .count", {position: "fixed", inset: 0});
        spoil(".bar .title", {position: "fixed", inset: "0 0 auto", height: "60px"});
    }""")
    faults = " ".join(south.layout_faults())
    kinds = [
        "sideways",
        "of scrolling",
        "is only",
        "is covered",
        "be tapped",
        "is cut",
        "on each other",
        "hides",
    ]
    assert [kind for kind in kinds if kind not in faults] == []
