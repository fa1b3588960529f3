"""Write the site for any static host, or the copy that opens by double-click."""

import argparse
from pathlib import Path
from urllib.parse import quote, urlsplit

from rules_core.common.wording import Phrase, Refusal, say
from rules_core.terminal.project import make_macros_importable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="usage.site_folder")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--base-url", default="", metavar="URL", help="usage.base_url")
    kind.add_argument("--offline", action="store_true", help="usage.offline")
    add_downloads_switch(parser)


def add_downloads_switch(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-downloads",
        action="store_false",
        dest="downloads",
        help="usage.no_downloads",
    )


def run(args: argparse.Namespace) -> int:
    base_url = folder_url(args.base_url) if args.base_url else ""
    make_macros_importable()
    from macros.publish.downloads import ARCHIVE
    from macros.publish.progress import reporting_in
    from macros.publish.site import build_offline, build_site

    out = args.out
    with reporting_in(args.lang):
        if args.offline:
            build_offline(out, packs=args.pack_paths, pdfs=args.downloads)
            page, archive = str(out / "index.html"), str(out / ARCHIVE)
            done = Phrase("publish.offline_written", page=page, archive=archive)
        else:
            build_site(out, base_url=base_url, packs=args.pack_paths, downloads=args.downloads)
            done = Phrase("publish.site_written", path=str(out))
    print(say(done, args.lang))
    return 0


def folder_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        raise Refusal("publish.bad_url", url=url) from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise Refusal("publish.bad_url", url=url)
    path = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%~")
    return f"{parts.scheme}://{parts.netloc}{path}/"
