"""Makes argparse speak the reader's language. Help texts and descriptions are keys of words."""

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NoReturn

from rules_core.common.wording import Lang, Phrase, say, sentence

UNUSABLE_INPUT = 2
_HEADINGS = {"positional arguments": "usage.arguments", "options": "usage.options"}
_COMPLAINTS = {
    "usage.required": r"the following arguments are required: (?P<names>.*)",
    "usage.unrecognized": r"unrecognized arguments: (?P<names>.*)",
    "usage.invalid_choice": r"argument (?P<name>\S+): invalid choice: (?P<given>.*) "
    r"\(choose from (?P<choices>.*)\)",
    "usage.needs_value": r"argument (?P<name>\S+): expected one argument",
    "usage.needs_number": r"argument (?P<name>\S+): invalid int value: (?P<given>.*)",
    "usage.not_together": r"argument (?P<name>\S+): not allowed with argument (?P<other>\S+)",
}


def language_of(arguments: Sequence[str]) -> Lang:
    """Read ahead of the rest, because `--help` answers as soon as it is met."""
    named = re.findall(r"(?:^| )--la(?:ng?)?[ =](\w+)", " ".join(arguments).lower())
    return "ru" if named[-1:] == ["ru"] else "en"


class Parser(argparse.ArgumentParser):
    def __init__(self, *, lang: Lang, **options: Any) -> None:
        super().__init__(**options, add_help=False, formatter_class=partial(_Formatter, lang=lang))
        self.add_argument("-h", "--help", action="help", help="usage.help")
        self._lang = lang

    def error(self, message: str) -> NoReturn:
        found = ((key, re.fullmatch(pattern, message)) for key, pattern in _COMPLAINTS.items())
        cause = next((Phrase(key, **match.groupdict()) for key, match in found if match), message)
        self.print_usage(sys.stderr)
        complaint = Phrase("usage.error", program=self.prog, cause=cause)
        self.exit(UNUSABLE_INPUT, say(complaint, self._lang) + "\n")


class _Formatter(argparse.HelpFormatter):
    def __init__(self, prog: str, lang: Lang) -> None:
        super().__init__(prog)
        self._lang = lang

    def add_usage(
        self, usage: str | None, actions: Iterable[Any], groups: Iterable[Any], prefix: Any = None
    ) -> None:
        said = sentence("usage.prefix", self._lang) if prefix is None else prefix
        super().add_usage(usage, actions, groups, said)

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and sentence(_HEADINGS.get(heading, heading), self._lang))

    def add_text(self, text: str | None) -> None:
        super().add_text(text and sentence(text, self._lang))

    def _get_help_string(self, action: argparse.Action) -> str:
        return sentence(action.help or "", self._lang)
