"""Build both languages and serve them on this computer."""

import argparse
import errno
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from rules_core.common.wording import Phrase, Refusal, say
from rules_core.terminal.build import add_downloads_switch
from rules_core.terminal.project import make_macros_importable

_HIGHEST_PORT = 65535
_WSAEACCES = 10013


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="usage.port")
    add_downloads_switch(parser)


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.port <= _HIGHEST_PORT:
        raise Refusal("publish.bad_port", port=str(args.port), highest=str(_HIGHEST_PORT))
    make_macros_importable()
    from macros.publish.progress import reporting_in
    from macros.publish.server import serving
    from macros.publish.site import build_site

    with reporting_in(args.lang), ExitStack() as stack:
        site = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="greywing-")), "site")
        try:
            url = stack.enter_context(serving(site, args.port))
        except OSError as fault:
            # Windows denies access to a port that another program holds for itself.
            if fault.errno != errno.EADDRINUSE and getattr(fault, "winerror", 0) != _WSAEACCES:
                raise
            raise Refusal("publish.port_taken", port=str(args.port)) from fault
        build_site(site, base_url=url, packs=args.pack_paths, downloads=args.downloads)
        print(say(Phrase("publish.serving", url=url), args.lang), flush=True)
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(60)
    return 0
