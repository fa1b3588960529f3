"""The `greywing` command. Each sub-command is a module of `rules_core.terminal`.

Such a module has `add_arguments(parser)` and `run(args) -> int`. Its help is in the words `usage`.
`args.lang` is the reader's language; `args.packs` are the packs opened from `args.pack_paths`.
"""

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from rules_core.common.files import read_pack_file
from rules_core.common.games import load_rules
from rules_core.common.packs import Pack
from rules_core.common.wording import LANGUAGES, Lang, Refusal
from rules_core.terminal.console import tolerate_any_encoding
from rules_core.terminal.usage import UNUSABLE_INPUT, Parser, language_of

COMMANDS = ("serve", "build", "pdf", "roll", "odds", "check")
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    tolerate_any_encoding()
    argv = sys.argv[1:] if argv is None else argv
    args = _parser(language_of(argv)).parse_args(argv)
    # Being told to stop must clean up just as Ctrl+C does.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        args.packs = _open_packs(args.pack_paths)
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Refusal as caught:
        refusal = caught
    except OSError as fault:
        refusal = Refusal("cli.system", cause=str(fault))
    except Exception as fault:
        if os.environ.get("GREYWING_DEBUG"):
            raise
        refusal = Refusal("cli.fault", cause=f"{type(fault).__name__}: {fault}")
    finally:
        signal.signal(signal.SIGTERM, previous)
    print(refusal.say(args.lang), file=sys.stderr)
    return UNUSABLE_INPUT


def _parser(lang: Lang) -> argparse.ArgumentParser:
    parser = Parser(lang=lang, prog="greywing", description="usage.about")
    _add_language(parser, "en")
    commands = parser.add_subparsers(title="usage.commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"rules_core.terminal.{name}")
        summary = f"usage.command_{name}"
        command = commands.add_parser(name, lang=lang, help=summary, description=summary)
        module.add_arguments(command)
        command.add_argument(
            "--pack",
            action="append",
            default=[],
            dest="pack_paths",
            type=Path,
            metavar="FILE",
            help="usage.pack",
        )
        _add_language(command, argparse.SUPPRESS)
        command.set_defaults(run=module.run)
    return parser


def _add_language(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--lang", choices=LANGUAGES, type=str.lower, default=default, help="usage.lang"
    )


def _open_packs(paths: Sequence[Path]) -> tuple[Pack, ...]:
    """Each is checked against its game now, before a command begins any long work."""
    if not paths:
        return ()
    packs = tuple(read_pack_file(path) for path in paths)
    for game in dict.fromkeys(pack.game for pack in packs):
        load_rules(game, packs)
    return packs


if __name__ == "__main__":
    sys.exit(main())
