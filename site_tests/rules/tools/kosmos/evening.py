"""A campaign's records, and the five tools opened on them."""

from site_tests.driver import Driver, call


class Campaign:
    def __init__(self):
        self.records = {}

    def __getitem__(self, id):
        return self.records[id]["state"]

    def open(self, kind, lang="en", seed="test"):
        return Save(f"kosmos-{kind}", lang, seed=seed, campaign=self.records)

    def sheet(self, id):
        """The builder, opened on a record."""
        return Save(self.records[id]["kind"], campaign=self.records, record=id)

    def person(self, name):
        sheet = self.open("character")
        sheet.do("start", hero="runa")
        sheet.do("write", field="name", text=name)
        return sheet

    def ship(self, *crew):
        ship = self.open("ship")
        ship.do("write", field="name", text="Swift")
        ship.do("count", field="supplies", value=10)
        for each in crew:
            ship.take("enlist-saved", each)
        return ship


class Save(Driver):
    def take(self, control, *saves, listed=False):
        """Puts other saves into a control's slot."""
        wholes = [self.pick(each.id) for each in saves]
        return self.send(control, wholes if listed else wholes[0])

    def add(self, *people, side="crew"):
        return self.do("add_characters", side=side, sheets=[self.pick(e.id) for e in people])

    def launch(self, ship, side="crew"):
        return self.do("add_ship", side=side, saved=self.pick(ship.id))

    def everyone(self, whole=None):
        whole = whole or self.whole()
        on_foot = (whole.get("storming") or {}).get("fight", {}).get("combatants", [])
        return [*whole.get("people", whole)["combatants"], *on_foot]

    def who(self, person):
        return self.of(person)["id"]

    def of(self, person):
        return next(each for each in self.everyone() if each["sheet"]["id"] == person.id)

    def warnings(self):
        self.look()
        return [each["message"] for each in self.shown["problems"]]

    def rehearsal(self):
        copy = Driver(self.kind)
        copy.save["state"] = self.whole()
        copy.look()
        return copy

    def taken_in(self, state, **body):
        return call(self.tool, {"op": "part", "state": state, **body})
