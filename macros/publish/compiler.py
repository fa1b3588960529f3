"""Runs inside Pyodide, for `bytecode.py`: writes a `.pyc` for each source in `jobs.json`."""

import json
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# The flag says "never compare with the source", so the hash after it may be blank.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

if __name__ == "__main__":
    for name, source, key in json.loads(Path("jobs.json").read_text()):
        # The library loses its docstrings. Ours stay, or `dataclasses` would slowly invent some.
        level = 0 if name.startswith("rules_core/") else 2
        code = compile(source, name, "exec", dont_inherit=True, optimize=level)
        Path(f"{key}.pyc").write_bytes(HEADER + marshal.dumps(code))
