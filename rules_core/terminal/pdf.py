"""Write the books, sheets, screens, cards and aids as PDF, in both languages."""

import argparse
from pathlib import Path

from rules_core.common.wording import Phrase, say
from rules_core.terminal.build import folder_url
from rules_core.terminal.project import make_macros_importable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="usage.pdf_folder")
    parser.add_argument("--base-url", default="", metavar="URL", help="usage.printed_url")


def run(args: argparse.Namespace) -> int:
    base_url = folder_url(args.base_url) if args.base_url else ""
    make_macros_importable()
    from macros.publish.pdf import build_pdfs
    from macros.publish.progress import reporting_in

    with reporting_in(args.lang):
        files = build_pdfs(args.out, packs=args.pack_paths, base_url=base_url)
    print(say(Phrase("pdf.written", n=len(files), path=str(args.out)), args.lang))
    return 0
