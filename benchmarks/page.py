"""Times the page and its API: with a file of venues (`python -m benchmarks.page FILE`), then with 100,000."""

import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from playwright.sync_api import Browser

from benchmarks.stock import venues, venues_file
from sofra import settings
from tests.chromium import SCREENS, chromium
from tests.product import running
from tests.tiles import stand_in_tiles

LARGE = 100_000
ZOOMS = 6
REPEATS = 9
PATHS = (
    "/api/options",
    "/api/venues",
    "/api/venues?cuisines=kebap&price=cheap",
    "/api/venues?offset=50000",
    "/api/venues?bbox=29.0,40.97,29.05,41.0",
    "/api/map",
    "/api/map?bbox=29.0,40.97,29.05,41.0",
)
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const record = (time) => frameTimes.push(time) && requestAnimationFrame(record);
    requestAnimationFrame(record);
}"""
BYTES_LOADED = """() => performance.getEntries()
    .reduce((sum, { name, transferSize }) => sum + (name.startsWith(location.origin) && transferSize || 0), 0)"""


def time_page(browser: Browser, address: str, screen: str) -> None:
    """Zooms in on the largest cluster level by level, and drags the map to and fro at each."""
    with browser.new_context(**SCREENS[screen]) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector(".cluster")
        ready, loaded = page.evaluate("performance.now()"), page.evaluate(BYTES_LOADED)
        page.evaluate(RECORD_FRAMES)
        box, most_pins = page.locator("#map").bounding_box(), 0
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for _ in range(ZOOMS):
            largest = page.locator(".cluster").evaluate_all(
                "all => all.map(pin => [+pin.innerText.replace('.', ''), pin.getBoundingClientRect()])"
            )
            at = max(largest, key=lambda cluster: cluster[0])[1] if largest else {"x": x, "y": y}
            page.mouse.move(x, y)
            page.mouse.down()
            for point in ((x + 120, y + 60), (x - 120, y - 60), (2 * x - at["x"], 2 * y - at["y"])):
                page.mouse.move(*point, steps=15)
            page.wait_for_timeout(100)  # Or the map would glide on.
            page.mouse.up()
            page.get_by_role("button", name="Yakınlaştır").click()
            page.wait_for_timeout(500)
            most_pins = max(most_pins, page.locator(".pin, .cluster").count())
        times = page.evaluate("frameTimes")
    frames = [later - earlier for earlier, later in pairwise(times)]
    median, p95 = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
    print(
        f"{screen:8} first pins {ready:.0f} ms, {loaded / 1000:.0f} kB; at most {most_pins} pins; "
        f"a frame: median {median:.1f} ms, p95 {p95:.1f} ms, worst {max(frames):.0f} ms"
    )


def time_api(address: str) -> None:
    for path in PATHS:
        seconds = []
        for _ in range(REPEATS):
            start = time.perf_counter()
            with urlopen(address + path) as reply:
                reply.read()
            seconds.append(time.perf_counter() - start)
        print(f"{path:42} first {seconds[0] * 1000:5.0f} ms, median {statistics.median(seconds) * 1000:6.1f} ms")


def main(given: Path) -> None:
    with (
        TemporaryDirectory(dir=settings.cache()) as home,
        stand_in_tiles() as tiles,
        running(Path(home), tiles) as product,
        chromium() as browser,
    ):
        large, address = venues_file(Path(home), list(venues(LARGE))), f"http://127.0.0.1:{product.port}"
        for catalogue in (given, large):
            product.load(catalogue)
            print(f"\n{catalogue.name}")
            time_api(address)
            for screen in SCREENS:
                time_page(browser, address, screen)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else settings.DATA / "demo/venues.csv")
