"""The ship fight in a real browser: a command's answer, and "how deadly is this?".

Run alone with `python -m site_tests.bench.ship_fight [BUILT_SITE]`.
"""

from site_tests.bench.fight import SEND, keep, played, run, simulated
from site_tests.browser.steps.frame import open_tool

# Takes whatever step the page offers, and clears damage and the fallen so that it never ends.
PLAY = """async (count) => {
  const tool = document.querySelector("[data-tool]");
  const times = [];
  while (times.length < count) {
    const { why_not_now, turn, ships } = tool.view;
    const order = turn?.order;
    const battered = ships.find((ship) => ship.damage > 2);
    const down = ships.flatMap((ship) => ship.crew).find((one) => one.state !== "up");
    let command = order && !order.submit.why_not ? order.submit.command : null;
    if (why_not_now) command = { do: "accept" };
    else if (battered) command = { do: "remove_damage", ship: battered.id, hit: 0 };
    else if (down) command = { do: "set_state", who: down.id, state: "up" };
    command ??= { do: "flow", step: "end_turn" };
    const start = performance.now();
    if (!(await tool.send(command))) throw new Error(`Refused: ${JSON.stringify(command)}`);
    times.push(performance.now() - start);
  }
  return times;
}"""


def line_up(browser, site, *enemies):
    page = browser.new_context(service_workers="block").new_page()
    page.set_default_timeout(300_000)
    open_tool(page, site, "kosmos-ship-fight")
    page.evaluate(SEND, [{"do": "add_duel", "enemy": enemy} for enemy in enemies])
    return page


def measure(browser, site):
    yield from simulated(line_up(browser, site, "pirate_raider"), "the Greywing against a raider")
    page = line_up(browser, site, "fleet_frigate", "fleet_frigate", "pirate_raider")
    keep(page, "view.ships.slice(0, 1)")
    yield from played(page, PLAY, "A command with 4 ships and 20 people")


if __name__ == "__main__":
    run(measure)
