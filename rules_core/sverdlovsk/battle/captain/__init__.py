"""The automatic captain. It sees what its side sees, and gives the commands that a person could."""

from rules_core.sverdlovsk.battle.captain.choices import decide

__all__ = ["decide"]
