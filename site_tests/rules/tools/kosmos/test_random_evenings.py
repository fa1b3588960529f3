"""The same people and ship go through all five tools at random, against a plain model."""

import random

import pytest

from site_tests.driver import controls_in
from site_tests.rules.tools.kosmos.evening import Campaign

STEPS = 70
NAMES = ("Runa", "Runa 2", "Oleg", "Thug")
CARE = ("track", "in_cryopod", "stabilised", "treated", "days_rested")
PERSONAL = ("name", "wounds", "state", "injuries", "experience", "gear", "skills", "notes")
STORES = ("name", "supplies", "money", "damage", "systems")
UNBROKEN = {"successes": 0, "failures": 0, "medic_successes": 0, "medic_failures": 0}


def facts(sheet, care):
    tokens = 3 if sheet["tokens"] is None else sheet["tokens"]
    return {k: sheet[k] for k in PERSONAL} | {k: care[k] for k in CARE} | {"tokens": tokens}


def stores(ship):
    crew = [each["character"]["id"] for each in ship["crew"]]
    return {key: ship[key] for key in STORES} | {"crew": crew}


class Evening:
    """`model` has each fact once. An edit changes it by hand; play, by what that scene shows."""

    def __init__(self, seed):
        self.chance, campaign = random.Random(seed), Campaign()
        self.campaign, self.people = campaign, [campaign.person(name) for name in NAMES]
        for each in self.people:
            each.do("tokens", by=2)
        self.ship = campaign.ship(*self.people[:3])
        self.scenes = [campaign.open(k, seed=str(seed)) for k in ("fight", "ship-fight", "voyage")]
        fight, duel, voyage = self.scenes
        fight.add(*self.people)
        fight.do("add_quick", name="Thug", sides=8, count=3)
        duel.launch(self.ship)
        duel.do("add_duel", enemy="pirate_raider")
        if seed % 2:
            duel.save["state"]["vessels"][0] |= {"holds": "s2", "way_in": "s2"}
            duel.do("storm", ship="s1")
        voyage.launch(self.ship)
        voyage.do("start_task", who="c1", skill="repair", difficulty=6)
        for each in (fight, duel):
            each.do("flow", step="start")
        self.model = {each.id: facts(campaign[each.id], campaign[each.id]) for each in self.people}
        self.model[self.ship.id] = stores(campaign[self.ship.id])

    def seen_in(self, scene):
        whole = scene.whole()
        recorded = [each for each in scene.everyone(whole) if each["sheet"]["id"]]
        seen = {each["sheet"]["id"]: facts(each["sheet"], each) for each in recorded}
        assert len(seen) == len(recorded)
        for vessel in whole.get("vessels", [whole.get("vessel")]):
            if vessel and vessel["ship"]["id"]:
                seen[vessel["ship"]["id"]] = ship = stores(vessel["ship"])
                assert set(ship["crew"]) <= seen.keys()
        if "ledger" in whole:
            for what in ("supplies", "money"):
                assert sum(line[what] for line in whole["ledger"]) == ship[what]
        return seen

    def check(self):
        for scene in self.scenes:
            seen = self.seen_in(scene)
            assert seen == {id: self.model[id] for id in seen}
        for id, record in self.campaign.records.items():
            state = record["state"]
            assert self.model[id] == (stores(state) if "hull" in state else facts(state, state))

    def play(self):
        scene = self.chance.choice(self.scenes)
        for _ in range(3):
            offered = [
                each
                for each in controls_in(scene.look())
                if not (each["why_not"] or each["slot"] or each["command"]["do"] == "pick")
            ]
            likely = [each for each in offered if each["id"] in ("roll", "order", "accept")]
            scene.send(self.chance.choice(likely * 8 + offered))
        self.model |= self.seen_in(scene)

    def rename(self):
        one, name = self.chance.choice([*self.people, self.ship]), self.chance.choice(NAMES)
        one.do("write", field="name", text=name)
        self.model[one.id]["name"] = name

    def overrule(self):
        scene = self.chance.choice(self.scenes)
        storming = scene.whole().get("storming")
        in_play = storming["fight"]["combatants"] if storming else scene.everyone()
        if here := [each for each in in_play if each["sheet"]["id"]]:
            one, tokens = self.chance.choice(here), self.chance.randrange(6)
            scene.do("set_number", who=one["id"], number="tokens", value=tokens)
            self.model |= self.seen_in(scene)
            assert self.model[one["sheet"]["id"]]["tokens"] <= tokens + 1

    def heal_or_kill(self):
        one = self.chance.choice(self.people)
        state = self.chance.choice(("up", "up", "up", "dying", "dead"))
        one.do("state", state=state)
        if self.model[one.id]["state"] != state:
            fresh = {"track": UNBROKEN, "in_cryopod": False, "stabilised": False}
            self.model[one.id] |= {"state": state, **fresh}

    def reward(self):
        one = self.chance.choice(self.people)
        one.do("tokens", by=1)
        one.do("experience", experience=self.model[one.id]["experience"] + 2)
        self.model[one.id]["tokens"] += 1
        self.model[one.id]["experience"] += 2

    def restock(self):
        what, value = self.chance.choice(("supplies", "money")), self.chance.randrange(9)
        self.ship.do("count", field=what, value=value)
        self.model[self.ship.id][what] = value

    def refit(self):
        ship = self.model[self.ship.id]
        if ship["damage"]:
            self.ship.do("mend", place=0)
            ship["damage"] = ship["damage"][1:]
        elif ship["systems"]:
            self.ship.do("remove", id=ship["systems"][0])
            ship["systems"] = ship["systems"][1:]

    def sign_on_or_off(self):
        one, ship = self.chance.choice(self.people), self.model[self.ship.id]
        if one.id in ship["crew"]:
            self.ship.do("dismiss", place=ship["crew"].index(one.id))
            ship["crew"] = [each for each in ship["crew"] if each != one.id]
            return
        self.ship.look()
        self.ship.take("enlist-saved", one)
        ship["crew"] = [*ship["crew"], one.id]
        brought = self.campaign[one.id]["upgrade"]
        ship["systems"] = list(filter(None, dict.fromkeys([*ship["systems"], brought])))


@pytest.mark.parametrize("seed", range(4))
def test_every_tool_shows_the_model_s_facts_all_evening(seed):
    evening = Evening(seed)
    edits = "rename overrule heal_or_kill reward restock refit sign_on_or_off"
    for _ in range(STEPS):
        getattr(evening, evening.chance.choice([*edits.split(), *["play"] * 5]))()
        evening.check()
