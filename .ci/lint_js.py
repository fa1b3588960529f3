"""Checks the browser's code with Biome, with `tsc --strict`, and against the oldest browsers.

python .ci/lint_js.py [--write] [PATH]...
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from view_types import declarations  # noqa: E402

from macros.publish.cache import cached, digest  # noqa: E402
from macros.publish.vendor import IDB, LIT_HTML, MINISEARCH, STEMMERS  # noqa: E402

LIBRARIES = map(str, (IDB, LIT_HTML, MINISEARCH, STEMMERS))
TOOLS = ("@biomejs/biome@2.6.11", "typescript@7.1.2", *LIBRARIES)
COMPATIBILITY = ("doiuse@6.0.6", "postcss@8.5.6", "eslint@9.39.1", "eslint-plugin-compat@6.0.2")
THEME = ROOT / "docs" / "theme"
# Left in place, and out of git, for editors to find.
TYPES = ROOT / ".ci" / "py.d.ts"


def installed(packages: tuple[str, ...]) -> Path:
    def install(folder: Path) -> None:
        options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
        subprocess.run(["npm", "install", "--prefix", str(folder), *options, *packages], check=True)

    return cached(f"lint-{digest(dict.fromkeys(packages, b''))[:12]}", install) / "node_modules"


def oldest_browsers(paths: list[Path]) -> int:
    found = (each for path in paths for each in (path, *path.rglob("*")))
    files = [path for path in found if path.suffix in (".js", ".css")]
    environment = os.environ | {"NODE_PATH": str(installed(COMPATIBILITY))}
    command = ["node", ROOT / ".ci" / "oldest-browsers.cjs", *files]
    return subprocess.run(command, env=environment).returncode


def biome(tools: Path, paths: list[Path], *, write: bool) -> int:
    options = [f"--config-path={ROOT / '.ci' / 'biome.json'}", "--error-on-warnings"]
    options += ["--write"] if write else []
    return subprocess.run([tools / ".bin" / "biome", "check", *options, *paths]).returncode


def tsc(tools: Path, paths: list[Path]) -> int:
    scripts = [found for path in paths for found in (path, *path.rglob("*.js"))]
    files = [str(path) for path in scripts if path.suffix == ".js"]
    if not files:
        return 0
    TYPES.write_text(declarations(), "utf-8")
    with tempfile.TemporaryDirectory() as name:
        # The site has `vendor/` beside `app/`; here it is the installed packages, with their types.
        scratch = Path(name).resolve()
        (scratch / "vendor").symlink_to(tools)
        config = {
            "extends": str(ROOT / ".ci" / "tsconfig.json"),
            "compilerOptions": {"rootDirs": [str(THEME), str(scratch)]},
            "files": [str(TYPES), str(ROOT / ".ci" / "browser.d.ts"), *files],
        }
        (scratch / "tsconfig.json").write_text(json.dumps(config))
        return subprocess.run([tools / ".bin" / "tsc", "--project", scratch]).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="format, and apply safe fixes")
    everything = [THEME / folder for folder in ("app", "scripts", "styles")]
    parser.add_argument("paths", nargs="*", type=Path, default=everything)
    args = parser.parse_args()
    if not shutil.which("npm"):
        sys.exit("Checking the JavaScript needs Node.js and npm.")
    tools = installed(TOOLS)
    paths = [path.resolve() for path in args.paths]
    return max(biome(tools, paths, write=args.write), tsc(tools, paths), oldest_browsers(paths))


if __name__ == "__main__":
    sys.exit(main())
