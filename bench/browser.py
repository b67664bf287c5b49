"""The page: the size of its first load, and how soon a tap on a card and a scrub step show."""

from contextlib import closing

from bench.figures import Figure, percentile, serving
from cardshed.service.words import LANGUAGES, say
from tests.browser.chromium import DESKTOP, chromium, new_tab
from tests.browser.visitor import GREEDY, Visitor

LEAST_MOVES = 500
JUMPS = 200
TAPS = 100
SLOWDOWN = 4
FRAME_MS = 1_000 / 60

# The main thread's work for a tap: its handlers, the redraw, and then the style, layout and paint of the next
# frame. The idle wait for that frame to begin is left out. `shown` is whether that frame had the card raised.
TAP = """async (taps) => {
    const frame = () => new Promise(requestAnimationFrame);
    const nextTask = () => new Promise((done) => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
    });
    const results = [];
    for (let tap = 0; tap < taps; tap++) {
        const cards = document.querySelectorAll(".hand button");
        const card = cards[(tap * 5) % cards.length];
        const before = card.ariaLabel + card.ariaPressed;
        await new Promise((done) => setTimeout(done, 50));
        const tapped = performance.now();
        card.focus({focusVisible: false, preventScroll: true}); // as a finger does
        card.click();
        await null;
        await null;
        const handled = performance.now() - tapped;
        await frame();
        const began = performance.now();
        const shown = card.ariaLabel + card.ariaPressed !== before;
        await nextTask();
        results.push([handled + performance.now() - began, shown]);
    }
    return results;
}"""

# From the slider's input until the frame after it has been painted, so the wait for that frame counts too.
SCRUB = """async (jumps) => {
    const slider = document.querySelector('[type="range"]');
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (let jump = 1; jump <= jumps; jump++) {
        const before = document.querySelector("main").dataset.version;
        const start = performance.now();
        slider.value = (jump * 137) % Number(slider.max);
        slider.dispatchEvent(new Event("input"));
        await painted();
        times.push(performance.now() - start);
        if (document.querySelector("main").dataset.version === before) throw new Error("the table did not move");
    }
    return times;
}"""


def first_load(visitor, language):
    def sent(what):
        return Figure(f"Page in {language}, {what}, as sent", visitor.bytes_sent() / 1_000, "kB", at_most=120)

    visitor.open()
    visitor.page.locator(".listing").wait_for()
    yield sent("first load")
    visitor.press(say("page-with-bots", language))
    visitor.await_turn()
    yield sent("all up to the first card")


def tapping(visitor):
    devtools = visitor.context.new_cdp_session(visitor.page)
    for name, game, others in [("26 cards of Tiến Lên", "tienlen", 1), ("Vändtia for eight", "vandtia", 7)]:
        visitor.sit_down(game, ["me", *[GREEDY] * others])
        visitor.await_turn()
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times, shown = zip(*visitor.page.evaluate(TAP, TAPS), strict=True)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        assert all(shown), "a tap did not show in the next frame"
        for share, which in [(0.5, "median"), (0.95, "p95")]:
            title = f"Tap on a card, {name}, CPU slowed {SLOWDOWN}×, {which}"
            yield Figure(title, percentile(times, share), "ms", at_most=round(FRAME_MS, 1))


def open_long_round(visitor):
    """Eight weak bots at Vändtia, with all cards shown: the most that the page ever draws."""
    while True:
        id = visitor.post("/v1/games", game="vandtia", seats=["bot:random"] * 8)["id"]
        while visitor.get(f"/v1/games/{id}", wait=30)["status"] != "finished":
            pass
        visitor.open(f"study/{id}")
        visitor.page.locator(f'[href*="{id}/replay"]').wait_for()
        if (moves := int(visitor.page.get_by_role("slider").get_attribute("max"))) >= LEAST_MOVES:
            return moves


def scrubbing(visitor):
    name = f"Scrub step, {open_long_round(visitor)} moves, eight seats open"
    times = visitor.page.evaluate(SCRUB, JUMPS)
    yield Figure(f"{name}, median", percentile(times, 0.5), "ms", at_most=50)
    yield Figure(f"{name}, p95", percentile(times, 0.95), "ms", at_most=50)


def measure():
    with serving() as server, chromium() as browser:

        def visitor(**settings):
            return closing(Visitor(new_tab(browser, **settings), server, "South"))

        for language in LANGUAGES:
            with visitor(locale=language) as newcomer:
                yield from first_load(newcomer, language)
        with visitor(reduced_motion="no-preference") as on_a_phone:
            yield from tapping(on_a_phone)
        with visitor(viewport=DESKTOP) as at_a_desk:
            yield from scrubbing(at_a_desk)
