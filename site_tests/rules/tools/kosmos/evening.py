"""A campaign kept in a dict, as the page keeps it in the browser, and tools opened on it."""

from site_tests.driver import Driver, call


class Campaign:
    def __init__(self):
        self.records = {}

    def __getitem__(self, id):
        return self.records[id]["state"]

    def carried(self, ids):
        """These records, and those that they refer to."""
        found = {}
        for id in (each for each in ids if each in self.records):
            record = self.records[id]
            found[id] = {"kind": record["kind"], "state": record["state"]}
            found |= self.carried(record["references"])
        return found

    def open(self, kind, lang="en", seed="test"):
        return Save(self, f"kosmos-{kind}", lang, seed)

    def sheet(self, id):
        """The builder, opened on a record."""
        builder = Save(self, self.records[id]["kind"], "en", "test")
        builder.id = id
        builder.look()
        return builder

    def person(self, name, hero=None):
        sheet = self.open("character")
        sheet.do("start", hero=hero or next(iter(sheet.ask("parts", list="hero")["parts"]))["id"])
        sheet.do("write", field="name", text=name)
        return sheet

    def ship(self, *crew, supplies=10):
        ship = self.open("ship")
        ship.do("write", field="name", text="Swift")
        ship.do("count", field="supplies", value=supplies)
        for each in crew:
            ship.take("enlist-saved", each)
        return ship


class Save(Driver):
    def __init__(self, campaign, kind, lang, seed):
        self.campaign, self.kind, self.id, self.references = campaign, kind, "", []
        self._taken = []
        super().__init__(kind, lang, seed=seed)

    def request(self, op, **body):
        campaign = self.campaign
        if self.id:
            self.save["state"] = campaign[self.id]
            self.references = campaign.records[self.id]["references"]
        carried = campaign.carried([*self.references, *self._taken])
        answer = super().request(op, records=carried, **body)
        if op == "do" and "parted" in answer:
            parted = answer["parted"]
            assert not (parted["records"].keys() - carried.keys()) & campaign.records.keys()
            campaign.records |= parted["records"]
            self.id, self.references = parted["id"], parted["references"]
            if self.id:
                own = {"kind": self.kind, "state": parted["state"], "references": self.references}
                campaign.records[self.id] = own
        return answer

    def whole(self):
        return self.request("whole")

    def take(self, control, *saves, listed=False):
        """Puts other saves into a control's slot."""
        wholes, self._taken = [each.whole() for each in saves], [each.id for each in saves]
        try:
            return self.send(control, wholes if listed else wholes[0])
        finally:
            self._taken = []

    def add(self, *people, side="crew"):
        command = {"do": "add_characters", "side": side}
        return self.take({"command": command, "slot": ["sheets"]}, *people, listed=True)

    def launch(self, ship, side="crew"):
        return self.take({"command": {"do": "add_ship", "side": side}, "slot": ["saved"]}, ship)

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
