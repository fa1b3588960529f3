"""Python's start and its worker: slow, broken, dead and hung."""

import pytest
from playwright.sync_api import expect

from site_tests.browser.steps.dice import (
    CHAPTER,
    expect_rolls,
    first_die,
    python_is,
    result,
    roll_as_sheet,
    tray_button,
)
from site_tests.browser.steps.frame import follow_link, settle
from site_tests.browser.steps.runtime import python_worker
from site_tests.chromium import SAVE_DATA

WASM = "**/wasm.bin"


def alert(page):
    return page.locator("gw-tray").get_by_role("alert")


def drop(route):
    route.abort()


def missing(route):
    route.fulfill(status=404)


def cut(route):
    whole = route.fetch()
    route.fulfill(body=whole.body()[:2000], content_type=whole.headers["content-type"])


def test_python_starts_unasked_unless_the_reader_saves_data(new_page, site):
    page = new_page()
    page.goto(site + CHAPTER)
    python_is(page, "ready")
    expect(page.locator("[data-roll-result]")).to_have_count(0)

    page.add_init_script(SAVE_DATA)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    page.evaluate("new Promise((done) => requestIdleCallback(() => setTimeout(done, 700)))")
    assert not [url for url in asked if url.startswith(f"{site}runtime/") or "lit-html" in url]
    first_die(page).click()
    expect_rolls(page, 1)


def test_clicks_during_the_start_show_progress_and_then_roll_once(page, site):
    held = []
    page.context.route(WASM, lambda route: held.append(route))
    page.goto(site + CHAPTER)
    first_die(page).click(click_count=3)
    expect(page.locator("gw-tray").get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(first_die(page)).not_to_have_attribute("aria-busy", "true")
    expect_rolls(page, 1)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_each_failed_start_says_why_and_a_retry_makes_the_roll(page, site, console_errors):
    page.add_init_script(SAVE_DATA)
    page.goto(site + CHAPTER)
    faults = [
        ("**/app/runtime/worker/index.js", missing, "did not finish downloading"),
        ("**/script.bin", cut, "damaged"),
        (WASM, drop, "did not finish downloading"),
        (WASM, cut, "damaged"),
        ("**/first.bin", missing, "did not finish downloading"),
        ("**/boot.bin", cut, "damaged"),
        ("**/edition.json", drop, "did not finish downloading"),
        ("**/first.bin", cut, "damaged"),
    ]
    button = first_die(page)
    for file, fault, cause in faults:
        page.context.route(file, fault)
        button.click()
        expect(alert(page)).to_contain_text(cause)
        page.context.unroute(file)
        button = tray_button(page, "Try again")
    button.click()
    expect_rolls(page, 1)
    console_errors.clear()


def test_a_roll_does_without_the_rest_of_the_rules_and_a_tool_waits_for_it(
    page, site, console_errors
):
    page.context.route("**/rest.bin", drop)
    page.goto(f"{site}kosmos/checks/")
    first_die(page).click()
    expect_rolls(page, 1)
    roll_as_sheet(page, site, expression="d20+2 vs 10", game="sverdlovsk")
    expect_rolls(page, 2)
    assert not console_errors

    follow_link(page, f"{site}kosmos/tools/character/")
    failure = page.locator("[data-tool] .gw-start-failed")
    expect(failure).to_contain_text("did not finish downloading")
    page.context.unroute_all()
    failure.get_by_role("button").click()
    settle(page)
    console_errors.clear()


def test_an_idle_moment_does_not_take_a_failure_s_retry_away(page, site, console_errors):
    page.add_init_script("window.idle = []; requestIdleCallback = (task) => idle.push(task)")
    page.context.route(WASM, drop)
    page.goto(site + CHAPTER)
    first_die(page).click()
    expect(alert(page)).to_contain_text("did not finish downloading")
    assert page.evaluate("idle.length")
    state = page.evaluate("idle.forEach((task) => task()), document.documentElement.dataset.python")
    assert state == "failed"
    console_errors.clear()


def test_a_request_that_comes_after_a_failure_waits_for_the_reader_s_retry(
    page, site, console_errors
):
    page.context.route(WASM, drop)
    page.goto(site + CHAPTER)
    first_die(page).click()
    expect(alert(page)).to_contain_text("did not finish downloading")
    state = page.evaluate(
        """async (site) => {
            const { send, status } = await import(`${site}app/runtime/python.js`);
            const body = { command: { do: "roll", expression: "7" } };
            window.late = send(JSON.stringify({ tool: "tray", lang: "en", body }), 30000);
            return status.value.state;
        }""",
        site,
    )
    assert state == "failed"
    page.context.unroute(WASM)
    tray_button(page, "Try again").click()
    expect_rolls(page, 1)
    assert page.evaluate("late.then(JSON.parse)")["ok"]["view"]["total"] == 7
    console_errors.clear()


def test_the_next_page_retries_a_failed_start(page, site, console_errors):
    page.context.route(WASM, drop)
    page.goto(site + CHAPTER)
    python_is(page, "failed")
    page.context.unroute(WASM)
    follow_link(page, f"{site}sverdlovsk/ships/")
    python_is(page, "ready")
    assert page.evaluate("document.documentElement.dataset.pythonFrom") == "files"
    console_errors.clear()


def test_a_stalled_start_times_out(page, site, console_errors):
    page.clock.install()
    page.context.route(f"{site}runtime/**", lambda route: None)
    page.goto(site + CHAPTER)
    first_die(page).click()
    expect(page.locator("gw-tray").get_by_role("progressbar")).to_be_visible()
    page.clock.fast_forward("02:00")
    expect(alert(page)).to_contain_text("took too long")
    page.context.unroute_all(behavior="ignoreErrors")
    tray_button(page, "Try again").click()
    expect_rolls(page, 1)
    console_errors.clear()


@pytest.mark.parametrize("fate", ["stopped unexpectedly", "stopped answering"])
def test_a_worker_lost_in_mid_command_is_replaced_and_nothing_is_lost(
    page, site, console_errors, fate
):
    page.add_init_script(SAVE_DATA)
    page.clock.install()
    page.goto(site + CHAPTER)
    first_die(page).click()
    total = result(page).get_attribute("data-total")

    dies = fate == "stopped unexpectedly"
    instead = "reportError(new Error('out of memory'))" if dies else "close()"
    python_worker(page).evaluate(f"() => {{ self.postMessage = () => {instead}; }}")
    if dies:
        first_die(page).click()
    else:
        with python_worker(page).expect_event("close"):
            first_die(page).click()
        page.clock.fast_forward("01:00")
    expect(alert(page)).to_contain_text(fate)
    expect(result(page)).to_have_attribute("data-total", total)

    first_die(page).click()
    expect_rolls(page, 2)
    console_errors.clear()


def test_a_tool_or_a_tray_whose_code_is_missing_says_so(page, site, console_errors):
    page.context.route("**/app/dice/tray/log.js", drop)
    page.goto(f"{site}roller/")
    expect(page.locator("[data-tool]").get_by_role("alert")).to_contain_text("did not load")
    first_die(page).click()
    expect(page.locator(".gw-tray-missing")).to_contain_text("did not load")
    page.context.unroute_all()
    page.get_by_role("button", name="Reload the page").first.click()
    expect(page.locator("[data-tool][data-ready]")).to_be_visible()
    console_errors.clear()
