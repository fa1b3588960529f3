"""Other people's files that the site serves, pinned, each with its licence."""

from pathlib import Path

from macros.publish.files import read_files, write_files
from macros.publish.npm import Package, fetch

PYODIDE = Package(
    "pyodide",
    "314.0.8",
    (
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "pyodide-lock.json",
    ),
    "910936271bd07eee0fdf1076cb6e7e8b09e71b42e797d784c5c907d8483a486a",
)
# In 3.3.3, `repeat` leaves a comment node behind for each item that it removes.
LIT_HTML = Package(
    "lit-html",
    "3.3.0",
    (
        "LICENSE",
        "lit-html.js",
        "static.js",
        "directive.js",
        "directive-helpers.js",
        "async-directive.js",
        "directives/class-map.js",
        "directives/guard.js",
        "directives/if-defined.js",
        "directives/keyed.js",
        "directives/live.js",
        "directives/ref.js",
        "directives/repeat.js",
        "directives/style-map.js",
        "directives/unsafe-html.js",
        "directives/unsafe-svg.js",
    ),
    "9b790b596566bf58dd655f008146f8d97759e736fb028f08c665396bca8c1118",
)
IDB = Package(
    "idb",
    "8.0.4",
    ("LICENSE", "build/index.js"),
    "8c1a9f3b841d4af278737f4abee63771e634e95884d29a1aed846f928f4cd7a9",
)
MINISEARCH = Package(
    "minisearch",
    "7.2.0",
    ("LICENSE.txt", "dist/es/index.js"),
    "e2e40ad08a9f5daca9ae378eb86bfc091432ae752a13b980bea161aed730df99",
)
STEMMERS = Package(
    "@orama/stemmers",
    "3.1.18",
    ("LICENSE.md", "dist/en.js", "dist/ru.js"),
    "4f9026b2a91e91bcbfa45e6d56a931cf318f91ee11362a84d898a2aed8ad7826",
)


def copy_package(package: Package, destination: Path) -> None:
    write_files(destination, read_files(fetch(package)))
