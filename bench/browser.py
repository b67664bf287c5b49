"""The browser table: the size of its first load, and how soon a scrub step shows."""

from contextlib import closing

from bench.figures import Figure, percentile, serving
from tests.browser.chromium import chromium
from tests.browser.visitor import DESKTOP, Visitor

LEAST_MOVES = 500
JUMPS = 200

LOADED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .map((entry) => [entry.decodedBodySize, entry.transferSize])"""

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


def first_load(visitor):
    visitor.open()
    visitor.page.get_by_role("region", name="Public tables").wait_for()
    plain, sent = map(sum, zip(*visitor.page.evaluate(LOADED), strict=True))
    yield Figure("Browser table, first load, uncompressed", plain / 1_000, "kB", at_most=200)
    yield Figure("Browser table, first load, as sent", sent / 1_000, "kB")


def open_long_round(visitor):
    """Eight weak bots at Vändtia, with all cards shown: the most that the page ever draws."""
    while True:
        id = visitor.post("/v1/games", game="vandtia", seats=["bot:random"] * 8)["id"]
        while visitor.get(f"/v1/games/{id}", wait=30)["status"] != "finished":
            pass
        visitor.open(f"study/{id}")
        visitor.page.locator(f'[href*="{id}/replay"]').wait_for()
        visitor.page.locator(".finding").nth(1).wait_for()
        if (moves := int(visitor.page.get_by_role("slider").get_attribute("max"))) >= LEAST_MOVES:
            return moves


def scrubbing(visitor):
    name = f"Scrub step, {open_long_round(visitor)} moves, eight seats open"
    times = visitor.page.evaluate(SCRUB, JUMPS)
    yield Figure(f"{name}, median", percentile(times, 0.5), "ms", at_most=50)
    yield Figure(f"{name}, p95", percentile(times, 0.95), "ms", at_most=50)


def measure():
    with (
        serving() as server,
        chromium() as browser,
        closing(Visitor(browser, server, "South", screen=DESKTOP)) as visitor,
    ):
        return [*first_load(visitor), *scrubbing(visitor)]
