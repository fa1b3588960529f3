"""Plays a saved tool through the bridge, as its page does, without a browser."""

import base64
import json

from rules_core.bridge import handle


class Refused(Exception):
    def __init__(self, error):
        super().__init__(" ".join([error["message"], *error["details"]]))
        self.key = error["key"]


def call(tool, body, lang="en", packs=()):
    answer = json.loads(
        handle(json.dumps({"tool": tool, "lang": lang, "body": body, "packs": packs}))
    )
    if "error" in answer:
        raise Refused(answer["error"])
    return answer["ok"]


def uploaded(content, file="save.json"):
    content = content.encode() if isinstance(content, str) else content
    return {"file": file, "content": base64.b64encode(content).decode()}


def controls_in(view):
    """Every action and field that a view offers, and every part that has a command."""
    if isinstance(view, dict) and view.get("command"):
        yield {"slot": [], **view}
    elif isinstance(view, dict | list):
        for part in view.values() if isinstance(view, dict) else view:
            yield from controls_in(part)


def _put(part, slot, value):
    return (
        {**(part or {}), slot[0]: _put((part or {}).get(slot[0]), slot[1:], value)}
        if slot
        else value
    )


def _patched(before, patch):
    if not isinstance(patch, dict):
        return patch
    before = before if isinstance(before, dict) else {}
    after = before | {key: _patched(before.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in after.items() if value is not None}


class Driver:
    """`packs` are documents. `shown` is the last view with its title and problems.

    Drivers that are given the same dict as their `campaign` share its records, as pages do: it maps
    ids to `kind`, `state`, `title` and `references`. Without one, a driver plays a whole state.
    `record` is the id of one to open.
    """

    def __init__(self, kind, lang="en", packs=(), seed="test", campaign=None, record=None):
        self.kind, self.campaign, self.references = kind, campaign, []
        self.tool, self.lang, self.options = kind.replace("-", "_"), lang, {"audience": "gm"}
        texts = [json.dumps(pack) for pack in packs]
        new = {"op": "new"} if campaign is None else {"op": "new", "records": {}}
        self.save = {**call(self.tool, new, lang, texts), "packs": texts}
        self.save["dice"]["seed"] = seed
        self.id = record or self.save["state"].get("id")
        self.told = []
        self.look()

    @property
    def view(self):
        return self.shown["view"]

    def _records(self, ids):
        found = {}
        for id in ids:
            record = self.campaign[id]
            found[id] = {"kind": record["kind"], "state": record["state"]}
            found |= self._records(record["references"])
        return found

    def _store(self, parted, title):
        self.campaign |= parted["records"]
        self.save["state"], self.references = parted["state"], parted["references"]
        self.id = parted["id"]
        if self.id:
            own = {"state": parted["state"], "references": self.references, "title": title}
            self.campaign[self.id] = {"kind": self.kind, **own}

    def pick(self, id):
        """A record's whole state, for a slot. The next command carries its records."""
        record = self.campaign[id]
        body = {"state": record["state"], "records": self._records(record["references"])}
        self.references = [*self.references, id]
        return call(record["kind"], {"op": "whole", **body}, self.lang, self.save["packs"])

    def whole(self):
        return self.request("whole")

    def request(self, op, **body):
        if self.campaign is not None:
            if own := self.campaign.get(self.id):
                self.save["state"] = own["state"]
                self.references = [*self.references, *own["references"]]
            body = {"records": self._records(self.references), **body}
        held = {"state": self.save["state"], "dice": self.save["dice"], "options": self.options}
        held["format"] = self.save["format"]
        return call(self.tool, {"op": op, **held, **body}, self.lang, self.save["packs"])

    def look(self, **options):
        self.options |= options
        self.shown = self.request("view")
        return self.view

    def do(self, action, /, faces=None, **fields):
        """`faces`, such as "6 3", are the command's dice, all of them."""
        typed = {} if faces is None else {"faces": faces, "typed_only": True}
        answer = self.request("do", command={"do": action, **fields}, **typed)
        assert "needs" not in answer, answer
        log = self.save["log"] + answer["events"]
        self.save |= {"state": answer["state"], "dice": answer["dice"], "log": log}
        if "parted" in answer:
            written = answer["parted"]["records"].keys() & self.campaign.keys()
            assert written <= self._records(self.references).keys(), "overwrites an unread record"
            self._store({**answer["parted"], "state": answer["state"]}, answer["title"])
        self.told += answer["told"]
        self.shown = answer
        return self.view

    def control(self, name, within=None):
        """The first action or field with this id."""
        return next(each for each in controls_in(within or self.view) if each["id"] == name)

    def send(self, control, value=None, faces=None):
        """Uses a control, or the one with this id, as the page does."""
        control = self.control(control) if isinstance(control, str) else control
        slot = control.get("slot")
        command = _put(control["command"], slot, value) if slot else control["command"]
        if command["do"] == "pick" and "options" in command:
            self.options = _patched(self.options, command["options"])
            return self.look()
        return self.do(command["do"], faces, **command)

    def ask(self, question, /, **args):
        return self.request("ask", question=question, args=args)

    def post(self, markup="bbcode"):
        return self.request("post", log=self.save["log"], markup=markup)

    def exported(self):
        save = self.save | {"state": self.whole()}
        body = {"op": "write_file", "save": save, "title": self.shown["title"]}
        return call("saves", body, self.lang)["text"]

    def load(self, content):
        self.save = call("saves", {"op": "read_file", **uploaded(content)}, self.lang)["save"]
        if self.campaign is not None:
            body = {"op": "part", "state": self.save["state"]}
            self._store(call(self.tool, body, self.lang, self.save["packs"]), self.save["name"])
        return self.look()
