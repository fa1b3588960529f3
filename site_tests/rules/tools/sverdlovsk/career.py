"""A campaign of «Свердловск-73», played through the bridge as its pages play it."""

from site_tests.driver import Driver


class Career:
    def __init__(self, packs=()):
        self.records, self.packs = {}, packs

    def __getitem__(self, id):
        return self.records[id]["state"]

    def crew_of(self, ship):
        return self[self[ship]["crew"]["id"]]

    def open(self, kind, record=None, seed="test", lang="en"):
        return Driver(f"sverdlovsk-{kind}", lang, self.packs, seed, self.records, record)

    def ship(self, ready="lastochka"):
        builder = self.open("ship")
        builder.do("start", ship=ready)
        return builder.id

    def ready(self, key):
        return self.open("ship").ask("ready_ship", id=key)

    def battle(self, ship, foe="shabashnik", seed="test", start=True):
        """The campaign's ship is number 1, and its foe number 2."""
        battle = self.open("battle", seed=seed)
        battle.send("arrive", battle.pick(ship))
        battle.do("add_ship", ship=self.ready(foe), team="red", automatic=True)
        if start:
            battle.do("start")
        return battle

    def won(self, ship, foe="shabashnik", status="disabled"):
        battle = self.battle(ship, foe)
        battle.do("set_status", ship=2, status=status)
        return battle

    def port(self, *ships, money=0):
        port = self.open("port")
        for ship in ships:
            port.send("dock", port.pick(ship))
        if money:
            port.do("enter", ship=0, amount=money)
        return port


def vessel(battle, number=1):
    return battle.whole()["vessels"][number - 1]


def house_rules(**sections):
    return {"pack": {"id": "ours", "game": "sverdlovsk", "format": 1}, **sections}
