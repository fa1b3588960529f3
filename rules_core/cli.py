"""The `greywing` command. Each sub-command is a module of `rules_core.terminal`.

Such a module has a one-line docstring, `add_arguments(parser)` and `run(args) -> int`.
`args.lang` is the reader's language; `args.packs` are the packs opened from `args.pack_paths`.
"""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from rules_core.common.files import read_pack_file
from rules_core.common.games import load_rules
from rules_core.common.packs import Pack
from rules_core.common.wording import LANGUAGES, Refusal

COMMANDS = ("serve", "build", "pdf", "roll", "odds", "check")
UNUSABLE_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = _parser().parse_args(argv)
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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="greywing", description="A rules compendium whose dice really roll."
    )
    _add_language(parser, "en")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"rules_core.terminal.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.add_argument(
            "--pack",
            action="append",
            default=[],
            dest="pack_paths",
            type=Path,
            metavar="FILE",
            help="a pack of house rules or homebrew; may be repeated",
        )
        _add_language(command, argparse.SUPPRESS)
        command.set_defaults(run=module.run)
    return parser


def _add_language(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--lang", choices=LANGUAGES, type=str.lower, default=default, help="language of messages"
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
