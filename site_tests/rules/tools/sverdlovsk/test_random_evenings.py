"""Two ships go through battles, builders and a port at random, against a model of the facts."""

from random import Random

import pytest

from site_tests.driver import Refused, controls_in
from site_tests.rules.tools.sverdlovsk.career import Career, vessel
from site_tests.sweep import sampled

STEPS = 70


class Evening:
    """`facts` are changed by plain arithmetic, except by a battle that is played and then read."""

    def __init__(self, seed):
        self.chance, self.career, self.battles = Random(seed), Career(), []
        self.ships = [self.career.ship("lastochka"), self.career.ship("derzky")]
        self.port = self.career.port(*self.ships)
        self.facts = {ship: self.recorded(ship) for ship in self.ships}

    def recorded(self, ship):
        record, crew = self.career[ship], self.career.crew_of(ship)
        return {
            "hull_lost": record["hull_lost"],
            "damaged": set(record["damaged"]),
            "wounded": {each["id"] for each in crew["members"] if each["wounded"]},
            "money": crew["money"],
        }

    def battle_of(self, ship):
        own = [battle for owner, battle in self.battles if owner == ship]
        if not own or self.chance.random() < 0.2:
            own.append(self.career.battle(ship, "lastochka", str(self.chance.random())))
            self.battles.append((ship, own[-1]))
        return self.chance.choice(own[-2:])

    def most_hull(self, ship):
        return int(self.career.open("ship", ship).view["parameters"][0]["text"])

    def member(self, ship):
        return self.chance.choice(list(enumerate(self.career.crew_of(ship)["members"])))

    def hit(self, ship, facts):
        battle, lost = self.battle_of(ship), self.chance.randint(1, 15)
        battle.do("override", ship=1, what="hull", value=self.most_hull(ship) - lost)
        facts["hull_lost"] = lost

    def break_module(self, ship, facts):
        room = self.chance.choice(self.career[ship]["modules"])["compartment"]
        self.battle_of(ship).do("override", ship=1, what="threat", compartment=room, value=2)
        facts["damaged"].add(room)

    def wound(self, ship, facts):
        place, member = self.member(ship)
        self.battle_of(ship).do("set_hand", ship=1, member=place, wounded=True)
        facts["wounded"].add(member["id"])

    def fight(self, ship, facts):
        battle = self.battle_of(ship)
        for _ in range(5):
            if battle.look()["stage"] == "playing":
                battle.do("auto")
        now = vessel(battle)
        if lost := self.most_hull(ship) - now["hull"]:
            facts["hull_lost"] = lost if now["hull"] else self.career[ship]["hull_lost"]
        facts["damaged"] = {each["compartment"] for each in now["damage"]}
        crew = zip(now["ship"]["crew"]["members"], now["crew"], strict=True)
        facts["wounded"] = {each["id"] for each, hand in crew if hand["wounded_in"] is not None}

    def swap(self, ship, facts):
        one, other = self.chance.sample(range(1, 8), 2)
        self.career.open("ship", ship).do("swap", compartment=one, other=other)
        facts["damaged"] = {{one: other, other: one}.get(room, room) for room in facts["damaged"]}

    def refit(self, ship, facts):
        room, module = self.chance.randint(1, 7), self.chance.choice(["plating", "laser", "radar"])
        self.career.open("ship", ship).do("install", compartment=room, module=module)
        facts["damaged"].discard(room)

    def change_crew(self, ship, facts):
        (place, member), crew = self.member(ship), self.career.crew_of(ship)["id"]
        builder = self.career.open("crew", crew)
        builder.do("remove_member", member=place)
        builder.do("add_member", role=member["role"])
        facts["wounded"].discard(member["id"])

    def rename(self, ship, facts):
        self.career.open("ship", ship).do("name_ship", name=self.chance.choice(["", "Lastochka"]))

    def reward(self, ship, facts):
        self.port.do("enter", ship=self.ships.index(ship), amount=300)
        facts["money"] += 300

    def pay_for(self, ship, facts):
        view = self.port.look(ship=self.ships.index(ship))
        wanted = [
            e for e in controls_in(view) if e["id"] in ("settle", "put-right") and not e["why_not"]
        ]
        for action in wanted[:1]:
            self.port.send(action)
            price = action["cost"].removesuffix(" rub.") or "0"
            facts["money"] += int(price) if "+" in price else -int(price)
            if action["id"] == "put-right":
                facts.update(hull_lost=0, damaged=set(), wounded=set())

    def step(self):
        ship = self.chance.choice(self.ships)
        deeds = [self.hit, self.break_module, self.wound, self.fight, self.fight, self.swap]
        deeds += [
            self.refit,
            self.change_crew,
            self.rename,
            self.reward,
            self.pay_for,
            self.pay_for,
        ]
        try:
            self.chance.choice(deeds)(ship, self.facts[ship])
        except Refused as refusal:
            if not refusal.key.startswith("sverdlovsk_condition.grounded"):
                raise
            self.career.open("ship", ship).do("mend")
            self.facts[ship].update(hull_lost=0, damaged=set())
        return ship


@pytest.mark.parametrize("seed", sampled(range(3), 1))
def test_every_tool_agrees_with_the_facts(seed):
    evening = Evening(seed)
    for _ in range(STEPS):
        ship = evening.step()
        assert {each: evening.recorded(each) for each in evening.ships} == evening.facts
        facts, most = evening.facts[ship], evening.most_hull(ship)
        for battle in [battle for owner, battle in evening.battles if owner == ship][-2:]:
            seen = vessel(battle)
            assert seen["hull"] == max(0, most - facts["hull_lost"])
            assert {each["compartment"] for each in seen["damage"]} == facts["damaged"]
            assert sum(h["wounded_in"] is not None for h in seen["crew"]) == len(facts["wounded"])
            assert battle.look()["chart"]["ships"]
