"""A newcomer plays a round of each game in Firefox and in WebKit, with real clicks, and opens a saved page."""

import pytest

from tests.browser.elsewhere import save
from tests.browser.webdriver import ELEMENT, Failed, firefox, webkit
from tests.domain.dsl import Game
from tests.replays.files import bytes_of
from tests.support.processes import eventually

WATCH_FOR_ERRORS = """
    window.errors = [];
    console.error = (error) => errors.push(String(error));
    addEventListener("error", ({message}) => errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
    localStorage.setItem("cardshed.pace", 0.02);
    dispatchEvent(new Event("storage"));
"""

# What to click next: single cards where they fit, else whatever the table offers.
NEXT = """
    const find = (selector) => document.querySelector(selector);
    if (find(".lobby")) return "over";
    if (!find('main[data-settled="true"] .prompt:is(.mine, .refusal)')) return null;
    const buttons = [...document.querySelectorAll('.actions .button:not(.round, [aria-disabled="true"])')];
    if (find(".refusal")) return buttons[0];
    if (!find(".prompt").textContent.startsWith("Your turn"))
        return buttons.find(({textContent}) => /Done|Pass|Pick/.test(textContent));
    if (find('.slot[aria-pressed="true"]')) return buttons.at(-1);
    return find('button.target[aria-disabled="false"]') ?? find(".slot.playable");
"""


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_round_of_each_game_is_played_and_studied(browser, server, tmp_path):
    with browser(tmp_path) as send:

        def run(script, *args):
            return send("ExecuteScript", script=script, args=args)

        def find(selector):
            return eventually(lambda: run("return document.querySelector(arguments[0])", selector))[ELEMENT]

        send("Navigate", url=f"{server.url}/")
        run(WATCH_FOR_ERRORS)
        for number, title in enumerate(["Tiến Lên", "Vändtia"]):
            send("ElementClick", id=find(f'[aria-label="{title}"] a + button'))
            if number == 0:
                send("ElementSendKeys", id=find("dialog input"), text="South")
                send("ElementClick", id=find("dialog .primary"))
            missed = []
            while (control := eventually(lambda: run(NEXT))) != "over":
                try:
                    send("ElementClick", id=control[ELEMENT])
                    missed.clear()
                except Failed as failure:  # a control can go while the click is on its way
                    missed.append(failure)
                assert len(missed) < 10, missed[-1]
            assert "1st" in run('return document.querySelector(".standings").textContent')

            send("ElementClick", id=find('.lobby a[href^="#/study"]'))
            find(".finding.holds")
            run('location.hash = "#/"')
        assert run("return window.errors") == []


@pytest.mark.long
@pytest.mark.timeout(300)
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_saved_page_opens_from_a_file(browser, tmp_path):
    with browser(tmp_path) as send:

        def run(script):
            return send("ExecuteScript", script=script, args=[])

        for game in ("tienlen", "vandtia"):
            send("Navigate", url=save(bytes_of(Game(game, 4).finish_round()), tmp_path / f"{game}.html"))
            last = eventually(lambda: run('return document.querySelector(".keys > :last-child")'))
            assert "data:image/svg" in run(
                'return getComputedStyle(document.querySelector("[data-card]")).backgroundImage'
            )
            send("ElementClick", id=last[ELEMENT])
            eventually(lambda: "1st" in run('return document.querySelector(".felt").textContent'))
            send("ElementClick", id=run('return document.querySelector(".bar .rules")')[ELEMENT])
            eventually(lambda: run('return document.querySelector("dialog .house")'))
