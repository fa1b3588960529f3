"""A campaign of many years, in a real browser: 600 saves of 100 MB in all.

Run alone with `python -m site_tests.bench.storage [BUILT_SITE]`.
"""

from statistics import median

from site_tests.bench.fight import COMMAND_SECONDS, HEROES, PLAY, Row, line_up, run
from site_tests.browser.steps.frame import in_storage, press

FEW, MANY, BYTES = 6, 600, 100e6
SAMPLE = 60
# Two medians of the same thing differ by about this much.
NOISE = 1.15

# Copies of the open fight, each with as much of a log as makes it `bytes` long.
ADD_SAVES = """const [count, bytes] = argument;
    const { newCard } = await from("writing");
    const { save, card } = document.querySelector("[data-tool]").session;
    const log = [];
    for (let size = JSON.stringify(save.state).length; size < bytes; ) {
        log.push(save.log[log.length % save.log.length]);
        size += JSON.stringify(log.at(-1)).length;
    }
    const about = { kind: card.kind, title: card.title, campaign: card.campaign, changed: 1 };
    const start = performance.now();
    const ids = await library.transact(async (writing) => Array.from(
        { length: count }, () => writing.save(newCard(about), { ...save, log }).id));
    return [(performance.now() - start) / 1000, ids];"""
LIST = """const start = performance.now();
    await library.listSaves();
    return (performance.now() - start) / 1000;"""
DRAWN_AT = """new MutationObserver(() => {
    if (document.querySelector(".gw-person")) window.drawnAt ??= performance.now() / 1000;
    if (document.querySelector("[data-ready]")) window.liveAt ??= performance.now() / 1000;
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def measure(browser, site):
    page = line_up(browser, site, HEROES, ("pirate",) * 4)
    press(page, "start")

    def command():
        return median(page.evaluate(PLAY, SAMPLE)) / 1000

    page.evaluate(PLAY, SAMPLE)
    in_storage(page, ADD_SAVES, [FEW - 1, BYTES / MANY])
    few = command()
    small, ids = in_storage(page, ADD_SAVES, [MANY, 0])
    in_storage(page, "await library.eraseSaves(argument)", ids)
    large, _ = in_storage(page, ADD_SAVES, [MANY - FEW, BYTES / MANY])
    listing = median(in_storage(page, LIST) for _ in range(5))
    many = command()

    page.wait_for_timeout(1000)
    page.add_init_script(DRAWN_AT)
    page.reload()
    page.wait_for_function("window.liveAt")
    drawn, live = page.evaluate("[drawnAt, liveAt]")
    return [
        Row(f"A command with {FEW} saves, median", few, COMMAND_SECONDS),
        Row(f"With {MANY} saves of 100 MB in all", many, few * NOISE),
        Row(f"Listing the {MANY} saves", listing, 0.1),
        Row(f"Writing {MANY} small saves in one transaction", small, 5),
        Row("Writing the 100 MB in one transaction", large, 30),
        Row("From a reload to the scene on screen, against its being live", drawn, live),
    ]


if __name__ == "__main__":
    run(measure)
