"""A pack of many entries, for tests and benchmarks of the kosmos builders."""


def long_pack(size):
    effects = [{"to": "repair", "add": 1}]
    kinds = {
        "gear": {"effects": effects},
        "edge": {"effects": effects},
        "flaw": {},
        "skill": {},
        "character_class": {},
        "circumstance": {"effects": effects},
        "upgrade": {"category": "general", "effects": effects},
        "hero": {},
    }
    entries = {
        kind: {f"{kind}_{n}": {"name": f"Thing {n}", **fields} for n in range(size // len(kinds))}
        for kind, fields in kinds.items()
    }
    return {"pack": {"id": "long", "game": "kosmos", "format": 1}, **entries}
