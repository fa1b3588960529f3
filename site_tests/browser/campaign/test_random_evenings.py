"""Two windows change one person in three tools at random, with undo and reloads."""

import random
from collections import defaultdict

import pytest

from rules_core.tools.registry import page_of
from site_tests.browser.steps import frame
from site_tests.sweep import sampled

STEPS = 40
SHEET, SCENES = "kosmos-character", ("kosmos-fight", "kosmos-voyage")
NAMES = ("Runa", "Runa 2", "Вега")
SHOWS = """([id, facts]) => {
    const tool = document.querySelector("[data-tool][data-ready]:not([data-busy])");
    if (!tool) return false;
    const { held, save, shown } = tool.session;
    const state = held.card.id === id ? save.state : held.records.get(id).body.state;
    const same = Object.keys(facts).every((key) => state[key] === facts[key]);
    return same && JSON.stringify(shown.view).includes(facts.name);
}"""


class Evening:
    """The model. A change replaces `facts`, and can be undone only while that dict stands."""

    def __init__(self, page, site, seed):
        self.chance, self.site = random.Random(seed), site
        self.steps = defaultdict(list)
        self.windows = {page: "kosmos-voyage"}
        frame.open_tool(page, site, "kosmos-voyage")
        frame.press(page, "ready-greywing")
        frame.press(page, "go")
        self.id = next(each["id"] for each in frame.stored_cards(page) if each["title"] == "Runa")
        other = page.context.new_page()
        frame.open_tool(other, site, "kosmos-fight")
        frame.press(other, "party")
        self.windows[other] = "kosmos-fight"
        self.set_in_scene(page, "tokens", 3)
        self.facts = {"name": "Runa", "tokens": 3, "wounds": 0}

    def send(self, window, **command):
        assert window.locator("[data-tool]").evaluate("(tool, it) => tool.send(it)", command)

    def set_in_scene(self, window, number, value):
        state = window.locator("[data-tool]").evaluate("tool => tool.session.save.state")
        people = state.get("people", state)["combatants"]
        who = next(each["id"] for each in people if each["sheet"]["id"] == self.id)
        self.send(window, do="set_number", who=who, number=number, value=value)

    def another(self, fact, values):
        return self.chance.choice([each for each in values if each != self.facts[fact]])

    def change(self, window):
        tool = self.windows[window]
        fact = self.chance.choice(("tokens", "name" if tool == SHEET else "wounds"))
        value = self.another(fact, NAMES if fact == "name" else range(3))
        if fact == "name":
            self.send(window, do="write", field="name", text=value)
        elif tool == SHEET:
            value = self.facts["tokens"] + 1
            self.send(window, do="tokens", by=1)
        else:
            self.set_in_scene(window, fact, value)
        before, self.facts = self.facts, self.facts | {fact: value}
        self.steps[tool, "undo"].append((self.facts, before))
        self.steps[tool, "redo"].clear()

    def travel(self, window, way, back):
        tool = self.windows[window]
        if not self.steps[tool, way]:
            return
        frame.press(window, way)
        if self.steps[tool, way][-1][0] is self.facts:
            left, self.facts = self.steps[tool, way].pop()
            self.steps[tool, back].append((self.facts, left))

    def undo(self, window):
        self.travel(window, "undo", "redo")

    def redo(self, window):
        self.travel(window, "redo", "undo")

    def move(self, window):
        tool = self.chance.choice(
            [each for each in (SHEET, *SCENES) if each != self.windows[window]]
        )
        frame.follow_link(window, self.site + page_of(tool) + f"#open={self.id}" * (tool == SHEET))
        frame.settle(window)
        self.windows[window] = tool

    def reload(self, window):
        frame.reload(window)

    def check(self, _=None):
        for window in self.windows:
            window.wait_for_function(SHOWS, arg=[self.id, self.facts])


@pytest.mark.parametrize("seed", sampled(range(8), 1))
def test_both_windows_show_the_model_s_facts(page, site, seed):
    evening = Evening(page, site, seed)
    weights = {"change": 8, "undo": 6, "redo": 3, "move": 3, "reload": 1, "check": 4}
    for step in evening.chance.choices(list(weights), weights.values(), k=STEPS):
        getattr(evening, step)(evening.chance.choice(list(evening.windows)))
    evening.check()
