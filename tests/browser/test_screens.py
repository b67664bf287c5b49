"""Every screen, at each size and in each language: it fits, a finger can hit it, and axe-core has no complaint."""

import pytest

from cardshed.service.words import LANGUAGES, say
from tests.browser.chromium import DESKTOP
from tests.browser.tour import LONG_NAME, last_cards, tour
from tests.browser.visitor import GREEDY
from tests.support.deals import whole_deal

SIZES = [(375, 667), (414, 896), (667, 375), (768, 1024), (1280, 800)]


def faults_on_a_tour(visit, language, width, height, with_axe):
    south = visit("South", screen={"width": width, "height": height}, locale=language)
    found = {
        screen: south.layout_faults() + (south.barriers() if with_axe else [])
        for screen in tour(south, visit(LONG_NAME), language)
    }
    assert south.page.locator("html").get_attribute("lang") == language
    assert len(found) > 25
    return {screen: faults for screen, faults in found.items() if faults}


@pytest.mark.parametrize(("game", "others"), [("tienlen", 1), ("vandtia", 7)])
def test_the_fullest_tables_fit_the_smallest_phone_and_have_no_barrier(visit, game, others):
    south = visit("South")
    south.sit_down(game, ["me", *[GREEDY] * others], deal=whole_deal(game, 1 + others))
    south.await_turn()
    assert south.layout_faults() + south.barriers() == []


def test_an_empty_hand_covers_no_table_card(visit):
    south = visit("South", screen=DESKTOP)
    last_cards(south, say)
    assert south.layout_faults() == []


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("width", "height"), [(320, 568), *SIZES])
def test_every_screen_fits(visit, language, width, height):
    with_axe = language == "en" and width in (320, 1280)
    assert faults_on_a_tour(visit, language, width, height, with_axe) == {}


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
    }""")
    faults = " ".join(south.layout_faults())
    for kind in ("sideways", "of scrolling", "is only", "is covered", "is cut", "on each other"):
        assert kind in faults
