"""Makes Material's instant navigation work wherever the site is hosted.

Without it every link reloads the page, and Python with it. Material follows only the links that
`sitemap.xml` lists, by absolute address, so it is given a list of relative ones to read instead.
"""

import re
from pathlib import Path
from urllib.parse import quote

from macros.publish.files import files_in

_LIST = "pages.xml"
_CHANGES = {
    r'new URL\("sitemap\.xml",': f'new URL("{_LIST}",',
    r"\w+\(new URL\((\w+\.textContent)\),(\w+)\)": r"new URL(\1,\2)",
    # The keys that turn the page (n, p, full stop and comma) must not leave a tool.
    **{
        rf'"link\[rel={way}\]"': f'"html:not(:has([data-layout=tool])) link[rel={way}]"'
        for way in ("prev", "next")
    },
    # Material never stops listening to the screen's width, and so keeps every page it has shown.
    r"(\w+)=>(\w+)\.addListener\(\(\)=>\1\(\2\.matches\)\)": (
        r"\1=>{let tell=()=>\1(\2.matches);\2.addListener(tell);return tell},"
        r"(_,tell)=>\2.removeListener(tell)"
    ),
    # Nor does it end the two subscriptions that it makes for the header on every page.
    r'(\w+\.pipe\(\w+\("active"\),[^;]+md-header--shadow[^;]+;)'
    r"([^;]+;)return ([^,]+),(\w+\.pipe\()": (
        r"let shadow=\1\2let main=\3;return \4"
        r"all=>all.lift(function(it){this.add(shadow);this.add(main);it.subscribe(this)}),"
    ),
}


def free_navigation(site: Path) -> None:
    """`site` is one language's folder."""
    folders = (name.removesuffix("index.html") for name in files_in(site, "index.html"))
    entries = "".join(f"<url><loc>./{quote(folder)}</loc></url>" for folder in folders)
    (site / _LIST).write_text(f"<urlset>{entries}</urlset>", encoding="ascii")

    [bundle] = site.glob("assets/javascripts/bundle.*.js")
    script = bundle.read_text(encoding="utf-8")
    if _LIST in script:
        return
    for pattern, replacement in _CHANGES.items():
        script, count = re.subn(pattern, replacement, script)
        if count != 1:
            raise RuntimeError(f"This version of Material has {count} matches for {pattern}")
    bundle.write_bytes(script.encode())
