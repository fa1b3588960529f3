"""Checks a pack, or a save such as a character or a ship."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from os.path import basename
from typing import Any

from rules_core.common.files import read_file
from rules_core.common.games import load_rules
from rules_core.common.packs import Pack, lower_keys, open_pack
from rules_core.common.problems import SEVERITIES
from rules_core.common.saves import kind_of
from rules_core.common.wording import Lang, Phrase, Refusal, Wordable, say
from rules_core.tools.frame.opening import open_save
from rules_core.tools.registry import full_name_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="usage.file")


def run(args: Namespace) -> int:
    document = read_file(args.file)
    if "pack" in lower_keys(document):
        lines, broken = _pack_report(open_pack(document, basename(args.file)), args.packs), False
    else:
        lines, broken = _save_report(document, args.lang, args.packs)
    for line in lines:
        # A name must not move the cursor or recolour the terminal.
        print("".join(c if c.isprintable() else " " for c in say(line, args.lang)))
    return 1 if broken else 0


def _pack_report(pack: Pack, others: Sequence[Pack]) -> list[Wordable]:
    load_rules(pack.game, [*(each for each in others if each.id != pack.id), pack])
    changes = sum(len(table) for name, table in pack.document.items() if name != "pack")
    game = Phrase(f"games.{pack.game}")
    return [Phrase("saves.pack_is_fine", name=pack.name, game=game, count=changes)]


def _save_report(
    document: Mapping[str, Any], lang: Lang, packs: Sequence[Pack]
) -> tuple[list[Wordable], bool]:
    if kind_of(document) == "backup":
        raise Refusal("saves.is_backup")
    opened = open_save(document, lang, packs)
    name, kind = opened.save.name or opened.title, full_name_of(opened.save.kind)
    lines: list[Wordable] = [Phrase("saves.heading", name=name, kind=kind)]
    for severity in SEVERITIES:
        found = [problem for problem in opened.problems if problem.severity == severity]
        lines += ["", Phrase(f"frame.{severity}")] if found else []
        lines += [Phrase("saves.problem", problem=p.message, link=p.link) for p in found]
    if not opened.problems:
        lines.append(Phrase("frame.no_problems"))
    return lines, any(problem.severity == "error" for problem in opened.problems)
