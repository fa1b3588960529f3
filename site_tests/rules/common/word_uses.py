"""Finds, without running anything, where the product names its words.

A key that is put together, such as `f"battle.phase_{phase}"`, becomes the pattern `battle.phase_*`.
"""

import ast
import re
import tomllib
from collections import defaultdict
from fnmatch import filter as matching
from pathlib import Path

from rules_core.tools.registry import TOOLS

ROOT = Path(__file__).parents[3]
_MOVED_MODULES = ROOT / "rules_core" / "released.py"
_TAKE_A_KEY = ("Phrase", "Refusal", "report")
_KEY = re.compile(r"[a-z0-9_]+\.[\w*]+")
_NAMES = re.compile(r"[a-z0-9_* -]+(\.zip)?")
_PART_OF_A_NAME = re.compile(r"\w+_\*|\*_\w+")
# Looked up by the names of fields (`field_names.py`) of files and of entries.
_LOOKED_UP = {
    "pack_fields": ["*_*", "*_is_*", "is_*"],
    "pack_constants": ["above_*"],
    "downloads": ["*_*"],
    "page_also_called": ["*__*", "*__*__*"],
    "kosmos_also_called": ["*__*"],
    "sverdlovsk_also_called": ["*__*"],
}
_FILE_NAME = re.compile(r".*\.(css|html|js|json|md|pdf|py|svg|toml|txt|typ|zip)")


def _files(*globs):
    return sorted(file for glob in globs for file in ROOT.glob(glob))


def definitions():
    """The files that define each key."""
    found = defaultdict(list)
    for file in _files("rules_core/words/*/*.toml"):
        for area, entries in tomllib.loads(file.read_text("utf-8")).items():
            for name in entries:
                found[f"{area}.{name}"].append(file.relative_to(ROOT).as_posix())
    return dict(found)


def _patterns(node):
    """What an expression may come to."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp():
            return _patterns(node.body) + _patterns(node.orelse)
        case ast.FormattedValue():
            return _patterns(node.value)
        case ast.JoinedStr():
            texts = [""]
            for part in node.values:
                texts = [text + more for text in texts for more in _patterns(part)]
            return texts
    return ["*"]


def _area_callers(tree):
    for node in tree.body:
        match node:
            case ast.Assign(
                [ast.Name(caller)], ast.Call(ast.Name("Area"), [ast.Constant(str(area))])
            ):
                yield caller, area


class Uses:
    def __init__(self, keys):
        self.keys = defaultdict(list)
        for key in keys:
            self.keys[key.partition(".")[0]].append(key)
        self.asked = {}
        """Each key or pattern that is asked for, with one place where it is."""
        self.names = set(TOOLS)
        """Whatever Python or the data could put into a pattern."""
        self.label_areas = set()
        """Areas that are handed whole to a script, a template or Typst."""
        self.labels = {}
        """Each label that those ask for, with one place where they do."""
        self.page_names = set()
        """Whatever those could use as a label's name."""
        self._read_python()
        self._read_pages()
        for file in _files("rules_core/*/data/**/*.toml"):
            self.names.update(re.findall(r"\w+", file.read_text("utf-8"), re.ASCII))

    def _read_python(self):
        trees = {
            ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): (
                ast.parse(file.read_text("utf-8"))
            )
            for file in _files("rules_core/**/*.py", "macros/**/*.py")
            if file != _MOVED_MODULES
        }
        own = {module: dict(_area_callers(tree)) for module, tree in trees.items()}
        for module, tree in trees.items():
            callers = dict(own[module])
            for node in (each for each in tree.body if isinstance(each, ast.ImportFrom)):
                for alias in node.names:
                    local = alias.asname or alias.name
                    if area := own.get(node.module, {}).get(alias.name):
                        callers[local] = area
                    theirs = own.get(f"{node.module}.{alias.name}", {})
                    callers |= {f"{local}.{name}": area for name, area in theirs.items()}
            for node in ast.walk(tree):
                self._read_node(node, callers, module)

    def _read_node(self, node, callers, module):
        match node:
            case ast.Call(ast.Name("labels"), [ast.Constant(str(area)), *_]):
                self.label_areas.add(area)
            case ast.Assign([ast.Name("captions")], ast.Tuple(areas)):
                self.label_areas.update(area for each in areas for area in _patterns(each))
            case ast.Call(ast.Name("map"), [ast.Name(name), given]) if name in callers:
                for each in given.elts if isinstance(given, ast.Tuple) else [given]:
                    self._ask([f"{callers[name]}.{it}" for it in _patterns(each)], module)
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name(), name) as called, [first, *_]):
                if area := callers.get(ast.unparse(called)):
                    self._ask([f"{area}.{each}" for each in _patterns(first)], module)
                elif name in _TAKE_A_KEY:
                    self._ask([each for each in _patterns(first) if each[0] != "*"], module)
            case ast.Constant(value=str()) | ast.JoinedStr():
                # A key may also be kept in a table, or passed on to whatever words it.
                self.names.update(name for each in _patterns(node) for name in _names_in(each))
                self._ask(filter(self._is_like_a_key, _patterns(node)), module)
            case ast.AnnAssign(ast.Name(name)) | ast.keyword(str(name)) | ast.ClassDef(name):
                self.names.add(name)

    def _is_like_a_key(self, text):
        is_in_an_area = _KEY.fullmatch(text) and text.partition(".")[0] in self.keys
        return is_in_an_area and not _FILE_NAME.fullmatch(text) and not text.endswith("_")

    def _ask(self, patterns, place):
        self.asked |= dict.fromkeys(patterns, place)

    def _read_pages(self):
        for file in _files(
            "docs/theme/app/**/*.js",
            "docs/theme/**/*.html",
            "docs/[er][nu]/**/*.md",
            "macros/**/*.html",
            "macros/**/*.typ",
        ):
            text, place = file.read_text("utf-8"), file.relative_to(ROOT).as_posix()
            for key, joined in re.findall(r'phrase\("([\w.]+)"( ~)?', text):
                self._ask([key + ("*" if joined else "")], place)
            if file.suffix == ".md":
                self.page_names.add(file.stem.replace("-", "_"))
                continue
            self.label_areas.update(re.findall(r'labels\("(\w+)"', text))
            for name in re.findall(r"(?<![-/])\b(?:words|labels|captions)\.(\w+)\b(?!\()", text):
                self.labels[name] = place
            self.page_names.update(re.findall(r"""[."'{,] ?(\w+)""", text))
            for inside in re.findall(r"\b(?:words|labels|captions)(?:\[|\.at\()(.+?)[\])]", text):
                self.page_names.add(_joined(inside))
            self.page_names.update(map(_joined, re.findall(r"`\w+_\$\{[^}]+\}`", text)))

    def missing(self):
        """What is asked for and has no words, with its place."""
        names = {key.partition(".")[2] for keys in self.keys.values() for key in keys}
        return {
            **{each: place for each, place in self.asked.items() if not self._fitting(each)},
            **{f"words.{name}": place for name, place in self.labels.items() if name not in names},
        }

    def used(self):
        """Where only the area is spelled out, the rest of a key must be spelled out elsewhere."""
        found, vague = set(), {area: set(each) for area, each in _LOOKED_UP.items()}
        for pattern in self.asked:
            area, _, name = pattern.partition(".")
            if name.strip("*_"):
                found.update(self._fitting(pattern))
            else:
                vague.setdefault(area, set()).add(name)
        everywhere = self.names | self.page_names
        for area in vague.keys() | self.label_areas:
            names = everywhere if area in self.label_areas else self.names
            patterns = {"*", *vague.get(area, ()), *filter(_PART_OF_A_NAME.fullmatch, names)}
            for key in set(self.keys[area]) - found:
                if any(_fills(each, key.partition(".")[2], names) for each in patterns):
                    found.add(key)
        return found

    def _fitting(self, pattern):
        return matching(self.keys.get(pattern.partition(".")[0], ()), pattern)


def _fills(pattern, text, names):
    """Whether `text` is `pattern` with a number or one of `names` for each star."""
    start, star, rest = pattern.partition("*")
    if not star or not text.startswith(start):
        return pattern == text
    cuts = ((text[len(start) : end], text[end:]) for end in range(len(start) + 1, len(text) + 1))
    return any((it in names or it.isdigit()) and _fills(rest, tail, names) for it, tail in cuts)


def _names_in(text):
    """A name, a file's name, or a list of names such as a table's columns."""
    return text.removesuffix(".zip").replace("-", "_").split() if _NAMES.fullmatch(text) else ()


def _joined(code):
    """The pattern of a JavaScript template string, or of a sum of texts in Jinja or Typst."""
    if code.startswith("`"):
        return re.sub(r"\$\{.*?\}", "*", code.strip("`"))
    parts = (part.strip() for part in re.split(r"[~+]", code))
    return "".join(part.strip('"') if part.startswith('"') else "*" for part in parts)
