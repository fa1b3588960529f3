"""Small ships and plain people for tests that must not depend on how the book's are tuned."""

from rules_core.common.schema import encode
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ships.ship import CrewMember, Ship
from site_tests.driver import Driver


def person(name, place, tokens=0, **skills):
    at = {"station": place} if place in ("main", "auxiliary") else {"compartment": place}
    return CrewMember(Character(name=name, skills=skills, tokens=tokens), **at)


def corvette(name, *crew, systems=("machine_guns", "octopus"), **more):
    return encode(
        Ship(name=name, systems=systems, crew=crew, **{"supplies": 10, "money": 10} | more)
    )


def house(**sections):
    return [{"pack": {"id": "house", "game": "kosmos", "format": 1}, **sections}]


def ours(tokens=0, **more):
    """c1 flies, c2 shoots, c3 repairs and haggles, c4 heals."""
    return corvette(
        "Ours",
        person("Ace", "main", tokens, piloting=8),
        person("Gun", "auxiliary", tokens, shooting=8),
        person("Fix", "engine_room", tokens, repair=8, diplomacy=8),
        person("Doc", "medical_bay", tokens, medicine=8, repair=4),
        **more,
    )


def duel(own=None, packs=(), start=True, morale=False, **theirs):
    """s1 against s2, whose c5 flies and whose other console is empty."""
    tool = Driver("kosmos-ship-fight", packs=packs)
    tool.do("set_conduct", setting="morale", value=morale)
    tool.do("add_ship", saved=own or ours(), source="mine")
    enemy = corvette("Theirs", person("Foe", "main", piloting=6, shooting=6, endurance=6), **theirs)
    tool.do("add_ship", saved=enemy, side="foes")
    if start:
        tool.do("flow", step="start")
    return tool


def voyage(own=None, packs=()):
    tool = Driver("kosmos-voyage", packs=packs)
    tool.do("add_ship", saved=own or ours(), source="mine")
    return tool


def vessel(tool, ship="s1"):
    state = tool.save["state"]
    return state.get("vessel") or next(each for each in state["vessels"] if each["id"] == ship)


def damage(tool, ship="s1"):
    return [hit["damage"] for hit in vessel(tool, ship)["ship"]["damage"]]


def stock(tool, ship="s1"):
    return tuple(vessel(tool, ship)["ship"][key] for key in ("supplies", "money"))


def sheet(tool, who):
    return next(c["sheet"] for c in tool.save["state"]["people"]["combatants"] if c["id"] == who)


def told(tool):
    return " ".join(event["text"] for event in tool.told)


def send(tool, command, faces=None):
    return tool.do(command["do"], faces, **{k: v for k, v in command.items() if k != "do"})


def tab(tool, name):
    return tool.look(tab=name)["under_way"]["tab"]
