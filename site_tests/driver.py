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


class Driver:
    """`packs` are documents. `shown` is the last view with its title and problems."""

    def __init__(self, kind, lang="en", packs=(), seed="test"):
        self.tool, self.lang, self.options = kind.replace("-", "_"), lang, {"audience": "gm"}
        texts = [json.dumps(pack) for pack in packs]
        self.save = {**call(self.tool, {"op": "new"}, lang, texts), "packs": texts}
        self.save["dice"]["seed"] = seed
        self.told = []
        self.look()

    @property
    def view(self):
        return self.shown["view"]

    def request(self, op, **body):
        held = {"state": self.save["state"], "dice": self.save["dice"], "options": self.options}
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
        self.told += answer["told"]
        self.shown = answer
        return self.view

    def ask(self, question, /, **args):
        return self.request("ask", question=question, args=args)

    def post(self, markup="bbcode"):
        return self.request("post", log=self.save["log"], markup=markup)

    def exported(self):
        body = {"op": "write_file", "save": self.save, "title": self.shown["title"]}
        return call("saves", body, self.lang)["text"]

    def load(self, content):
        self.save = call("saves", {"op": "read_file", **uploaded(content)}, self.lang)["save"]
        return self.look()
