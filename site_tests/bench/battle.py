"""The battle board in a real browser: a command's answer with 10 ships, and its growth to 50.

A command is timed from `send` until the page has been saved and drawn again. One side's ships
and crews have records in the campaign.
Run alone with `python -m site_tests.bench.battle [BUILT_SITE]`.
"""

from statistics import median

from site_tests.bench.fight import COMMAND_SECONDS, Row, run
from site_tests.browser.steps.frame import open_tool

FEW, MORE = 10, (25, 50)
WARM_UP, COMMANDS = 20, 80
TURN_SECONDS = 0.2

# Every ship is a person's, so that each answer has all its actions; the captain picks the commands.
PLAY = """async ([ships, count, until]) => {
  const tool = document.querySelector("[data-tool]");
  const ready = (await tool.ask("shipyard")).ships.slice(-5);
  for (let n = 0; n < ships; n++) {
    const { ship } = ready[Math.floor(n / 2) % ready.length];
    await tool.send({ do: "add_ship", ship, team: n % 2 ? "red" : "blue" });
  }
  for (const [n, terrain] of ["asteroids", "debris", "cloud", "debris", "asteroids"].entries())
    await tool.send({ do: "paint", terrain, x: 4 * n - 8, y: 0, radius: 1 });
  await tool.send({ do: "set_objective", objective: { goal: "hold", count: 99 } });
  for (let ship = 1; ship <= ships; ship++) await tool.send({ do: "assign", ship, level: "ace" });
  for (let ship = 1; ship <= ships; ship += 2) {
    if (!(await tool.send({ do: "keep", ship }))) throw new Error("Refused");
  }
  await tool.send({ do: "start" });
  const times = [];
  while (times.length < count && tool.view.stage === "playing") {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const start = performance.now();
    if (!(await tool.send({ do: "auto", until }))) throw new Error("Refused");
    times.push(performance.now() - start);
  }
  return times;
}"""


def command_times(browser, site, ships, count=COMMANDS, until="command"):
    page = browser.new_context(service_workers="block", reduced_motion="reduce").new_page()
    page.set_default_timeout(300_000)
    open_tool(page, site, "sverdlovsk-battle")
    times = page.evaluate(PLAY, [ships, WARM_UP + count, until])
    page.context.close()
    return [taken / 1000 for taken in times[WARM_UP:]]


def measure(browser, site):
    """`site` is the address of a served site. A larger battle's target is linear growth."""
    few = command_times(browser, site, FEW)
    rows = [
        Row(f"A battle command with {FEW} ships and terrain, median", median(few), COMMAND_SECONDS),
    ]
    turns = command_times(browser, site, FEW, COMMANDS // 4, "turn")
    rows.append(Row("An ace's whole turn there, median", median(turns), TURN_SECONDS))
    rows.append(Row("The slowest of its turns", max(turns), TURN_SECONDS))
    for ships in MORE:
        taken = median(command_times(browser, site, ships, COMMANDS // 2))
        rows.append(Row(f"With {ships} ships, median", taken, median(few) * ships / FEW))
    return rows


if __name__ == "__main__":
    run(measure)
