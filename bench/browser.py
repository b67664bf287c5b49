"""The browser table: the size of its first load, and how soon a scrub step shows.

python -m bench.browser [--json]
"""

import argparse
import json
import statistics
import tempfile
from contextlib import closing

from tests.browser.chromium import chromium
from tests.browser.visitor import DESKTOP, Visitor
from tests.support.processes import Server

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
    files = visitor.page.evaluate(LOADED)
    plain, sent = map(sum, zip(*files, strict=True))
    return {
        "first_load_requests": len(files),
        "first_load_kb": plain / 1000,
        "first_load_sent_kb": sent / 1000,
    }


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
    moves = open_long_round(visitor)
    times = visitor.page.evaluate(SCRUB, JUMPS)
    return {
        "round_moves": moves,
        "scrub_median_ms": statistics.median(times),
        "scrub_p95_ms": statistics.quantiles(times, n=20)[-1],
        "scrub_worst_ms": max(times),
    }


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        chromium() as browser,
        closing(Visitor(browser, server, "South", screen=DESKTOP)) as visitor,
    ):
        figures = first_load(visitor) | scrubbing(visitor)
    return {name: round(figure, 1) for name, figure in figures.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    as_json = parser.parse_args().json
    figures = measure()
    print(json.dumps(figures) if as_json else "\n".join(f"{name:<22}{n:>8}" for name, n in figures.items()))


if __name__ == "__main__":
    main()
