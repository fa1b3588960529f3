"""Making a sector in a real browser: until Python has answered, and until it is saved and drawn.

Run alone with `python -m site_tests.bench.sector [BUILT_SITE]`.
"""

from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from macros.publish.server import serving
from site_tests.bench._site import measured_site
from site_tests.browser.steps.frame import open_tool
from site_tests.chromium import launch

SIZES, RUNS = (50, 12, 60), 7
READING_MS = 2000
"""A reader looks at the page before the first tap, and Python warms up meanwhile."""
MEASURE = """async ([size, runs]) => {
  const tool = document.querySelector("[data-tool]");
  const timed = async (command) => {
    const start = performance.now();
    if (!(await tool.send(command))) throw new Error(`Refused: ${JSON.stringify(command)}`);
    return performance.now() - start;
  };
  const rows = [];
  for (let run = 0; run < runs; run++) {
    await tool.session.inTurn(() => tool.session.openBlank());
    const start = performance.now();
    await tool.session.request("do", { command: { do: "make", seed: `${run}b`, size } });
    const inPython = performance.now() - start;
    const made = await timed({ do: "make", seed: String(run), size });
    const routes = tool.view.atlas.place.groups.find(({ id }) => id === "routes");
    rows.push([inPython, made, await timed(routes.entries[0].actions[0].command)]);
  }
  return rows;
}"""


def measure(folder: Path) -> None:
    with serving(folder) as url, sync_playwright() as driver, launch(driver) as browser:
        page = browser.new_context(service_workers="block").new_page()
        open_tool(page, url, "kosmos-sector")
        page.wait_for_timeout(READING_MS)
        for size in SIZES:
            made, shown, jumps = zip(*page.evaluate(MEASURE, [size, RUNS]), strict=True)
            print(
                f"{size} systems: made in {median(made):.0f} ms (the first in {made[0]:.0f} ms),",
                f"saved and drawn too in {median(shown):.0f} ms, a jump in {median(jumps):.0f} ms",
            )


if __name__ == "__main__":
    with measured_site() as site:
        measure(site)
