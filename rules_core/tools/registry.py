"""Every tool, once: the bridge, the saves and the book's pages all find theirs here."""

from importlib import import_module
from types import ModuleType

from rules_core.common.wording import Phrase, Refusal


class Registered:
    """A tool has one `folder`, under `rules_core/tools/` and under `docs/theme/app/` alike."""

    def __init__(
        self,
        name: str,
        folder: str,
        page: str = "",
        *,
        saved: bool = False,
        seats: bool = False,
        takes: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        """Its `data-tool`, and the kind of its saves. The bridge spells it with underscores."""
        self.folder = folder
        self.page = page
        self.saved = saved
        self.seats = seats
        """It can be played by post, and has a `seats.py`."""
        self.takes = takes
        """The kinds of entry that its page offers to add, given `#add=kind.id`."""

    def module(self, *inside: str) -> ModuleType:
        return import_module(
            ".".join(["rules_core.tools", *_plain(self.folder).split("/"), *inside])
        )


_REGISTERED = (
    Registered("tray", "dice/tray"),
    Registered("roller", "dice/roller", "roller/"),
    Registered("compendium", "compendium"),
    Registered("home", "campaign/home", "campaign/"),
    Registered("backups", "campaign/backups"),
    Registered("arrivals", "campaign/arrivals"),
    Registered("saves", "campaign/saves", "campaign/"),
    Registered("house-rules", "campaign/house-rules", "campaign/"),
    Registered("packs", "campaign/packs", "campaign/"),
    Registered("seat", "seat", "campaign/post/"),
    Registered("homebrew", "campaign/homebrew"),
    Registered(
        "kosmos-character",
        "kosmos/character",
        "kosmos/tools/character/",
        saved=True,
        takes=("gear", "edge", "flaw", "injury"),
    ),
    Registered(
        "kosmos-ship",
        "kosmos/ship",
        "kosmos/tools/ship/",
        saved=True,
        takes=("upgrade", "hull", "hero"),
    ),
    Registered(
        "kosmos-fight",
        "kosmos/fight",
        "kosmos/tools/fight/",
        saved=True,
        seats=True,
        takes=("foe", "hero", "encounter"),
    ),
    Registered(
        "kosmos-ship-fight",
        "kosmos/ship-fight",
        "kosmos/tools/ship-fight/",
        saved=True,
        seats=True,
        takes=("ship",),
    ),
    Registered("kosmos-voyage", "kosmos/voyage", "kosmos/tools/voyage/", saved=True, seats=True),
    Registered("kosmos-sector", "kosmos/sector", "kosmos/tools/sector/", saved=True),
    Registered("sverdlovsk-crew", "sverdlovsk/crew", "sverdlovsk/tools/crew/", saved=True),
    Registered(
        "sverdlovsk-ship",
        "sverdlovsk/ship",
        "sverdlovsk/tools/ship/",
        saved=True,
        takes=("module", "ability", "ship_class"),
    ),
    Registered(
        "sverdlovsk-battle",
        "sverdlovsk/battle",
        "sverdlovsk/tools/battle/",
        saved=True,
        seats=True,
        takes=("ready_ship",),
    ),
    Registered("sverdlovsk-port", "sverdlovsk/port", "sverdlovsk/tools/port/", saved=True),
)
TOOLS = {tool.name: tool for tool in _REGISTERED}
KINDS = tuple(tool.name for tool in _REGISTERED if tool.saved)


def called(name: str) -> Registered:
    """The tool that a request to the bridge names."""
    tool = TOOLS.get(name.replace("_", "-"))
    if tool is None:
        raise Refusal("bridge.unknown_tool", name=name)
    return tool


def name_of(kind: str) -> Phrase:
    return Phrase(f"save_kinds.{_plain(kind)}")


def game_of(kind: str) -> str:
    return kind.partition("-")[0]


def full_name_of(kind: str) -> Phrase:
    return Phrase("save_kinds.of_game", kind=name_of(kind), game=Phrase(f"games.{game_of(kind)}"))


def page_of(kind: str) -> str:
    return TOOLS[kind].page


def _plain(name: str) -> str:
    return name.replace("-", "_")
