"""The fight tracker in a real browser: a command's answer, and "how deadly is this?".

A command is timed from `send` until the page has been saved and drawn again. The crew have
records in the campaign, and the foes live in the scene.
Run alone with `python -m site_tests.bench.fight [BUILT_SITE]`.
"""

import time
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from macros.publish.server import serving
from site_tests.bench._site import measured_site
from site_tests.browser.steps.frame import open_tool, press
from site_tests.chromium import launch

COMMANDS, SAMPLE = 2000, 100
COMMAND_SECONDS = 0.03
HEROES = ("runa", "prokhor", "ilyas", "marta")

SEND = """async (commands) => {
  const tool = document.querySelector("[data-tool]");
  for (const command of commands) {
    if (!(await tool.send(command))) throw new Error(`Refused: ${JSON.stringify(command)}`);
  }
}"""

# Takes whatever step the page offers, and puts the fallen back on their feet, so that the fight
# never ends and always has all its combatants.
PLAY = """async (count) => {
  const tool = document.querySelector("[data-tool]");
  const times = [];
  while (times.length < count) {
    const { held, last_chance, next_action: next, sides } = tool.view;
    const down = sides.flatMap((side) => side.tiles).find((tile) => tile.state !== "up");
    let command = (next?.form.submit.why_not ? next.others.at(-1) : next?.form.submit)?.command;
    if (held || last_chance) command = { do: "accept" };
    else if (down) command = { do: "set_state", who: down.id, state: "up" };
    const start = performance.now();
    if (!(await tool.send(command))) throw new Error(`Refused: ${JSON.stringify(command)}`);
    times.push(performance.now() - start);
  }
  return times;
}"""

WATCH_FRAMES = """() => {
  let last = performance.now();
  window.longestFrame = 0;
  const tick = (now) => {
    window.longestFrame = Math.max(window.longestFrame, now - last);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""


class Row(NamedTuple):
    what: str
    seconds: float
    target: float
    """Seconds at most."""


def line_up(browser, site, heroes, foes):
    page = browser.new_context(service_workers="block").new_page()
    page.set_default_timeout(300_000)
    open_tool(page, site, "kosmos-fight")
    sides = (("hero", "crew", heroes), ("foe", "foes", foes))
    adding = [
        {"do": "add_ready", "kind": kind, "side": side, "entry": entry}
        for kind, side, entries in sides
        for entry in entries
    ]
    page.evaluate(SEND, adding)
    return page


def keep(page, whom):
    """Gives records to those whom this path into the tool lists."""
    listed = page.evaluate(f"document.querySelector('[data-tool]').{whom}")
    page.evaluate(SEND, [{"do": "keep", "who": each["id"]} for each in listed])


def set_morale(page, value):
    page.evaluate(SEND, [{"do": "set_conduct", "setting": "morale", "value": value}])


def played(page, play, what):
    """The first sample only warms the browser up, which would otherwise hide a drift."""
    set_morale(page, False)
    press(page, "start")
    times = [taken / 1000 for taken in page.evaluate(play, COMMANDS + SAMPLE)]
    page.context.close()
    return [
        Row(f"{what}, median", median(times[SAMPLE : 2 * SAMPLE]), COMMAND_SECONDS),
        Row(f"The same after {COMMANDS:,} commands", median(times[-SAMPLE:]), COMMAND_SECONDS),
    ]


def commands(browser, site):
    page = line_up(browser, site, (HEROES * 3)[:10], ["pirate"] * 10)
    keep(page, "view.sides[0].tiles")
    return played(page, PLAY, "A command in a fight of 20")


def deadliness(browser, site, name, foes, morale=True):
    page = line_up(browser, site, HEROES, foes)
    set_morale(page, morale)
    return simulated(page, f"four heroes against {name}", 3 if morale else 10)


def simulated(page, name, target=10):
    page.evaluate(WATCH_FRAMES)
    start = time.perf_counter()
    page.locator('[data-action="deadliness"]').click()
    # Checked at every frame; a selector is polled only twice a second.
    page.wait_for_function("document.querySelector('[data-deadliness=done]')")
    taken, frame = time.perf_counter() - start, page.evaluate("longestFrame") / 1000
    page.context.close()
    return [
        Row(f"1,000 fights, {name}", taken, target),
        Row("The page's longest pause meanwhile", frame, 0.2),
    ]


def measure(browser, site):
    """`site` is the address of a served site."""
    captain = ["pirate_captain", "pirate", "pirate", "pirate"]
    return [
        *deadliness(browser, site, "four pirates", ["pirate"] * 4),
        *deadliness(browser, site, "the same without morale", ["pirate"] * 4, morale=False),
        *deadliness(browser, site, "a captain and three pirates", captain),
        *commands(browser, site),
    ]


def run(measure):
    with measured_site() as folder, serving(folder) as address, sync_playwright() as playwright:
        for what, seconds, target in measure(launch(playwright), address):
            verdict = "met" if seconds <= target else "MISSED"
            print(f"{what:62}{seconds * 1e3:9.0f} ms  {target * 1e3:.0f} ms {verdict}")


if __name__ == "__main__":
    run(measure)
