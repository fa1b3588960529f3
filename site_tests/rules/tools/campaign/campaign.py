"""The campaign page's tools, played through the bridge as the page plays them."""

import json

from rules_core.common.toml_text import write_pack
from rules_core.tools.frame.request import Request
from site_tests.driver import call, uploaded


def pack(game, key="test", **sections):
    return {"pack": {"id": key, "game": game, "format": 1}, **sections}


class Campaign:
    def __init__(self, game="kosmos", built_in=(), lang="en"):
        self.game, self.lang, self.stored, self.draft = game, lang, [], None
        self.built_in = [json.dumps(each) for each in built_in]

    def ask(self, tool, **body):
        shelf = {"game": self.game, "built_in": self.built_in, "stored": self.stored}
        answer = call(tool, shelf | body, self.lang)
        if answer.get("stored") is not None:
            self.stored = answer["stored"]
        return answer

    def do(self, op, key="test", **body):
        return self.ask("packs", op=op, id=key, **body)

    def take_in(self, *documents):
        files = [uploaded(write_pack(d), f"{d['pack']['id']}.toml") for d in documents]
        return self.do("take_in", files=files)

    def edit(self, do="look", **step):
        answer = self.do("edit", draft=self.draft, step={"do": do, **step})
        self.draft = answer.get("draft", self.draft)
        return answer

    def change(self, kind, key, /, new=False, **values):
        form = self.edit("form", kind=kind, key="" if new else key)
        return self.edit("put", kind=kind, key=key, new=new, values=form["values"] | values)

    def document(self, key="test"):
        return next(json.loads(each["text"]) for each in self.stored if each["id"] == key)

    @property
    def cards(self):
        shelf = next(each for each in self.do("view")["games"] if each["id"] == self.game)
        return {card["id"]: card for card in shelf["packs"]}

    @property
    def rules(self):
        own = [each for each in self.stored if each["active"]]
        ids = {each["id"] for each in own}
        texts = [text for text in self.built_in if json.loads(text)["pack"]["id"] not in ids]
        texts += [each["text"] for each in own]
        return Request("test", packs=tuple(texts)).rules_of(self.game)
