"""A game master and players who share nothing but text, through the bridge."""

import re
from itertools import count

from site_tests.driver import Driver, _put, call, controls_in

_clock = count(1)


class GameMaster(Driver):
    save_id = "scene"

    def review(self, thread="", **more):
        args = {"save_id": self.save_id, "thread": thread, **more}
        return self.request("review", log=self.save["log"], args=args)

    def invite(self, markup="bbcode"):
        save = self.save | {"state": self.whole(), "log": []}
        fragment = call("saves", {"op": "write_link", "save": save, "seat": "players"})
        link = f"https://example.org/campaign/post/#seat{self.review()['ticket']}{fragment}"
        options = {"audience": "players"}
        return self.request("post", log=self.save["log"], markup=markup, link=link, options=options)

    def play(self, thread="", faces=None, **more):
        """What the round logged."""
        action, known = self.review(thread, **more)["play"], len(self.told)
        assert not action["why_not"], action["why_not"]
        self.send(action, faces=faces)
        return [each["text"] for each in self.told[known:]]

    def statuses(self, thread, **more):
        return {each["seat"]: each["status"] for each in self.review(thread, **more)["lines"]}


class Player:
    def __init__(self, post, seat=None, lang="en", options=None):
        self.link, self.lang = re.search(r"#seat(\w+)", post)[1], lang
        self.view = {"options": options or {}}
        self._pick({})
        if seat:
            self.send(next(each for each in self.view["seats"] if each["id"] == seat))

    def _pick(self, pick):
        minute, second = divmod(next(_clock), 60)
        body = {"link": self.link, "options": self.view["options"], "pick": pick}
        time = {"minute": 30_000_000 + minute, "second": second}
        self.view = call("seat", {"op": "view", **body, **time}, self.lang)

    def controls(self):
        return list(controls_in(self.view["order"]))

    def send(self, control, value=None):
        if isinstance(control, str):
            control = next(each for each in self.controls() if each["id"] == control)
        assert not control.get("why_not"), control
        slot = control.get("slot")
        self._pick(
            (_put(control["command"], slot, value) if slot else control["command"])["options"]
        )
        return self

    @property
    def menu(self):
        return self.view["order"] and self.view["order"]["menu"]

    @property
    def reply(self):
        reply = self.view["order"]["reply"]
        assert not reply["why_not"], reply
        return reply["text"]

    @property
    def code(self):
        return self.reply.split()[-1]

    def choose_at_random(self, random, taps=8):
        """The reply, or nothing if there is nothing to do."""
        for _ in range(taps):
            if not (menu := self.menu):
                break
            fields = [each for each in [menu["modes"], *menu["fields"], *menu["folded"]] if each]
            if (lists := [e for e in fields if e["choices"]]) and random.random() < 0.45:
                field = random.choice(lists)
                free = [each["id"] for each in field["choices"] if not each["why_not"]]
                self.send(field, random.choice(free or [field["value"]]))
                continue
            others = menu["others"] if random.random() < 0.15 else []
            if offers := [each for each in [*menu["offers"], *others] if not each["why_not"]]:
                self.send(random.choice(offers))
        order = self.view["order"]
        while order and order["reply"] and order["reply"]["why_not"]:
            order = self.send(order["planned"][-1]["take_back"]).view["order"]
        if not (order and order["reply"]):
            return ""
        for field in order["standing"]:
            self.send(field, random.choice(field["choices"])["id"])
        return self.view["order"]["reply"]["text"]


def fight(seed="test", lang="en"):
    """Three heroes, c1 to c3, have the turn against three thugs."""
    gm = GameMaster("kosmos-fight", lang, seed=seed)
    gm.do("add_encounter", encounter="dock_shakedown")
    gm.do("set_opening", first="crew")
    gm.do("flow", step="start")
    return gm


def ship_fight(seed="test", lang="en"):
    gm = GameMaster("kosmos-ship-fight", lang, seed=seed)
    gm.do("add_duel", enemy="pirate_raider")
    gm.do("flow", step="start")
    return gm


def voyage(seed="test", lang="en"):
    gm = GameMaster("kosmos-voyage", lang, seed=seed)
    gm.do("add_ready_ship", entry="greywing")
    ship = gm.whole()["vessel"]["id"]
    gm.do("add_damage", ship=ship)
    gm.do("add_damage", ship=ship)
    return gm


def battle(seed="test", lang="en", scenario="first_duel"):
    gm = GameMaster("sverdlovsk-battle", lang, seed=seed)
    gm.do("load_scenario", scenario=scenario)
    gm.do("start")
    return gm
