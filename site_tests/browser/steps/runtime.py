"""Ways to reach into the browser's Python."""

from functools import cache

from macros.publish.package import browser_package
from macros.publish.runtime import runtime_files
from site_tests.browser.steps.dice import python_is

# A tool that the runtime's tests have no other use for.
STAND_IN = "rules_core/tools/campaign/homebrew.py"
ASK = """async ([site, body]) => {
    const { call } = await import(`${site}app/runtime/bridge.js`);
    return call("homebrew", body).catch((refusal) => refusal.message);
}"""


@cache
def with_stand_in(source):
    """The files of `runtime/`, with `source` as the module that `ask` reaches."""
    return runtime_files(browser_package() | {STAND_IN: source.encode()}, hurried=True)


def serve_rules(page, files):
    def fulfil(route):
        route.fulfill(body=files["runtime/" + route.request.url.rpartition("/runtime/")[2]])

    for pattern in ("**/runtime/python/*.bin", "**/runtime/edition.json"):
        page.context.route(pattern, fulfil)


def ask(page, site, **body):
    python_is(page, "ready")
    return page.evaluate(ASK, [site, body])


def python_worker(page):
    return [each for each in page.workers if each.url.endswith("runtime/worker/index.js")][-1]
