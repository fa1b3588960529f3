"""At build time: writes a `.pyc` for each source in `jobs.json`."""

import json
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# The flag says "never compare with the source", so the hash after it may be blank.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

for name, source, key in json.loads(Path("jobs.json").read_text()):
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    Path(f"{key}.pyc").write_bytes(HEADER + marshal.dumps(code))
