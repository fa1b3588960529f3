"""Replays what the release was asked, and compares today's answers with its own.

`recordings/<tool>.json.xz` is a list of games, found by a seeded search for commands that gave a
new event or refusal. A game has its opening `state`, `dice` and `log` (null for a tool that keeps
no save), its `packs` and its `steps`. A step has the `lang` and the literal `body` of a request,
the `facts` of the answer, and the state's `changes` since the step before. These files never
change.

`recordings/<tool>.words.json.xz` has each step's `wording` or `post`. After rewording a sentence on
purpose, read the failures and then renew these files: `python -m site_tests.released.replay`.

No view is recorded, because its shape may change.
"""

import json
import lzma
import math
import tomllib
import zlib
from base64 import urlsafe_b64decode
from functools import cache
from pathlib import Path
from unittest.mock import patch

from rules_core.bridge import handle
from rules_core.common.links import unpack_link

RECORDINGS = Path(__file__).parent / "recordings"
SAVED_TOOLS = (
    "kosmos_character",
    "kosmos_ship",
    "kosmos_fight",
    "kosmos_ship_fight",
    "kosmos_voyage",
    "sverdlovsk_crew",
    "sverdlovsk_ship",
    "sverdlovsk_battle",
)
TOOLS = (*SAVED_TOOLS, "tray", "roller", "saves", "packs", "house_rules", "homebrew")

# The keys of these tables are data, so one more of them is a change and not a new field.
TABLES = {"args", "counts", "skills"}
# A new house rule joins the end of its game's list, and changes none of those before it.
GROWING = {"switches"}

# A corrected fault: the release ended a ship's turn while Retreat, Walk or Prepare was still left.
# Its games go on from there, so they are replayed with that one question answered as it was.
TURNS_END_EARLY = "rules_core.sverdlovsk.battle.rounds.has_last_word", lambda play: False
# Another: it gave no warning of a ship that breaks the rules of fitting.
NO_FITTING_WARNING = "rules_core.tools.sverdlovsk.battle.summary.misfits", lambda *_: []

# Our own edges, flaws and chases have been retuned. The games are replayed with the old numbers.
RELEASED_NUMBERS = json.dumps(
    tomllib.loads(Path(__file__).with_name("numbers.toml").read_text("utf-8"))
)


def read(name):
    return json.loads(lzma.decompress((RECORDINGS / f"{name}.json.xz").read_bytes()))


def write(name, value):
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    (RECORDINGS / f"{name}.json.xz").write_bytes(lzma.compress(text.encode()))


def send(tool, body, lang="en", packs=()):
    """The answer, or `{"error": ...}`."""
    reply = json.loads(
        handle(json.dumps({"tool": tool, "lang": lang, "body": body, "packs": packs}))
    )
    return reply.get("ok", reply)


def differences(released, now, path=""):
    """Where `now` departs from `released`. A field that `released` lacks is no departure."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key in now:
                yield from differences(value, now[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone; it was {brief(value)}"
        if path.rpartition(".")[2] in TABLES and (added := now.keys() - released.keys()):
            yield f"{path} has gained {sorted(added)}"
    elif isinstance(released, list) and isinstance(now, list):
        grown = path.rpartition(".")[2] in GROWING and len(now) > len(released)
        if len(released) != len(now) and not grown:
            yield f"{path} had {len(released)} items and has {len(now)}"
        for place, pair in enumerate(zip(released, now, strict=False)):
            yield from differences(*pair, f"{path}[{place}]")
    elif isinstance(released, str) and isinstance(now, str) and "\n" in released:
        yield from differences(released.split("\n"), now.split("\n"), f"{path} lines")
    elif not _same(released, now):
        yield f"{path} was {brief(released)} and is {brief(now)}"


def _same(released, now):
    if isinstance(released, float) and type(now) in (int, float):
        return math.isclose(released, now, rel_tol=1e-9, abs_tol=1e-12)
    return type(released) is type(now) and released == now


def brief(value, longest=400):
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= longest else text[:longest] + "…"


def changed(value, changes):
    """A copy of `value` with each `[path, new value]` put in."""
    for path, new in changes:
        value = _put(value, path, new)
    return value


def _put(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = _put(value[path[0]], path[1:], new)
    return copy


def unpacked_link(fragment):
    """Two builds of zlib may deflate the same save differently."""
    packed = urlsafe_b64decode(fragment + "=" * (-len(fragment) % 4))
    return json.loads(zlib.decompress(packed))


def without_seed(value):
    """A corrected fault: the release's links gave away every roll to come."""
    if not isinstance(value, dict):
        return value
    return {key: without_seed(part) for key, part in value.items() if key != "seed"}


class Game:
    """Holds a save between requests, as a page does."""

    def __init__(self, tool, opening):
        self.tool, self.packs = tool, opening["packs"]
        if tool.startswith("kosmos"):
            self.packs = [RELEASED_NUMBERS, *self.packs]
        self.state, self.dice, self.log = opening["state"], opening["dice"], opening["log"]

    def play(self, step):
        if self.tool not in SAVED_TOOLS:
            return _opened(step["body"].get("op"), self._send(step["body"], step))
        body = {"state": self.state, "dice": self.dice, **step["body"]}
        if body["op"] in ("post", "log"):
            body["log"] = self.log
        answer = self._send(body, step)
        # A simulation answers in slices of time, so only its end is the same on every machine.
        while body["op"] == "simulate" and answer.get("done") is False:
            answer = self._send({**body, "tally": answer["tally"]}, step)
        if body["op"] == "do" and "state" in answer:
            self.state, self.dice = answer["state"], answer["dice"]
            self.log = self.log + answer["events"]
        if isinstance(answer, dict):
            answer.pop("view", None)
        return answer

    def _send(self, body, step):
        with patch(*TURNS_END_EARLY), patch(*NO_FITTING_WARNING):
            return send(self.tool, body, step["lang"], self.packs)


def _opened(op, answer):
    """Files and links are compared by what they hold, so that they too may gain a field."""
    if op == "write_link" and isinstance(answer, str):
        return unpack_link(answer)
    if op in ("write_file", "write_backup") and "text" in answer:
        return {**answer, "text": json.loads(answer["text"])}
    return answer


def replay(tool):
    """Each step with the release's facts and words, and today's answer."""
    games = zip(read(tool), read(f"{tool}.words"), strict=True)
    for game_number, (recording, said) in enumerate(games, 1):
        game, state = Game(tool, recording), recording["state"]
        for number, (step, words) in enumerate(zip(recording["steps"], said, strict=True), 1):
            released = dict(words)
            if "facts" in step:
                released["facts"] = step["facts"]
            if step["body"].get("op") in ("write_link", "read_link"):
                released = without_seed(released)
            if "changes" in step:
                state = changed(state, step["changes"])
                released["facts"] = {**step["facts"], "state": state}
            yield (game_number, number), step, released, game.play(step)


@cache
def departures(tool):
    """Reports by kind of check. A game ends at its first changed fact: the rest would follow."""
    reports, lost = {"facts": [], "wording": [], "post": []}, set()
    for (game, number), step, released, answer in replay(tool):
        if game in lost:
            continue
        for check in (each for each in reports if each in released):
            if found := list(differences(released[check], answer, "answer")):
                lines = [f"Game {game}, step {number}, {step['lang']}: {brief(step['body'])}"]
                if isinstance(answer, dict) and "error" in answer:
                    lines.append(f"now refused: {brief(answer['error'])}")
                reports[check].append("\n  ".join(lines + found[:8]))
                if check == "facts":
                    lost.add(game)
                    break
    return reports


def _renewed(released, now):
    """Those parts of `now` that `released` has."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {key: _renewed(value, now[key]) for key, value in released.items() if key in now}
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return list(map(_renewed, released, now))
    return now


def renew_words(tool):
    found = departures(tool)
    if found["facts"]:
        raise SystemExit(f"More than words has changed in {tool}:\n{found['facts'][0]}")
    if found["wording"] or found["post"]:
        words = read(f"{tool}.words")
        for (game, number), _, _, answer in replay(tool):
            said = words[game - 1][number - 1]
            said.update({check: _renewed(old, answer) for check, old in said.items()})
        write(f"{tool}.words", words)
        print(f"{tool}: renewed {len(found['wording'])} answers and {len(found['post'])} posts")


if __name__ == "__main__":
    for each in TOOLS:
        renew_words(each)
