"""What the board offers about the campaign: keeping a ship, and the way to the port."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.battle.commands import AddShip, Keep
from rules_core.sverdlovsk.ships.condition import has_career
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.actions import Action
from rules_core.tools.sverdlovsk.battle.board import Board

word = Area("sverdlovsk_condition")
_MOST_LINKS = 3


@dataclass
class Homeward:
    ship: str
    caption: Wordable


@dataclass
class Career:
    arrive: Action
    """Puts a ship that comes from the port on the players' side."""
    keep: Action | None
    """For the selected ship."""
    homeward: Sequence[Homeward]
    begin: Action | None
    """After a battle in which the players had no ship of the campaign."""


def view(board: Board) -> Career:
    battle, chosen = board.battle, board.selected
    arrive = Action("arrive", "", AddShip(Ship(), battle.players), slot=("ship",))
    keep = None
    if chosen and not chosen.kept and board.commands(chosen):
        keep = Action("keep", word("keep"), Keep(chosen.number))
    if battle.stage != "over" or not has_career(board.rules):
        return Career(arrive, keep, (), None)
    ours = [each for each in battle.vessels if each.team == battle.players]
    kept = [each for each in battle.vessels if each.kept and board.commands(each)]
    kept.sort(key=lambda each: each.team != battle.players)
    homeward = [
        Homeward(each.ship.id, word("settle", ship=each.name) if kept[1:] else word("to_port"))
        for each in kept[:_MOST_LINKS]
    ]
    begin = None
    if ours and not any(each.kept for each in ours):
        begin = Action("begin-career", word("begin"), Keep(ours[0].number))
    return Career(arrive, keep, homeward, begin)
