"""Where die faces come from. Every roll is handed one of these and asks nothing else."""

import os
from collections.abc import Iterable

from rules_core.common.wording import Refusal, Wordable


class Dice:
    def roll(self, sides: int) -> int:
        raise NotImplementedError

    def about(self, purpose: Wordable) -> None:
        """Says what the next dice are for, in case a player has to throw them by hand."""


class SystemDice(Dice):
    """Keeps no state, so a restored memory image of Python cannot repeat its rolls."""

    def roll(self, sides: int) -> int:
        # With 64 bits the remainder's bias is below 1e-16.
        return int.from_bytes(os.urandom(8), "big") % sides + 1


class SeededDice(Dice):
    """The same faces for the same seed on every Python: only `random()` promises that."""

    def __init__(self, seed: int | str) -> None:
        from random import Random

        self._random = Random(str(seed)).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1


class OutOfDice(Refusal):
    """The given faces ran out; says which die is wanted next."""

    def __init__(self, sides: int, given: int, purpose: Wordable) -> None:
        super().__init__("given_dice.too_few", given=given, sides=sides)
        self.sides = sides
        self.purpose = purpose


class ImpossibleFace(Refusal):
    """No face of this die, though it may be the total of one that explodes."""

    def __init__(self, place: int, face: object, sides: int) -> None:
        super().__init__("given_dice.impossible", place=place, face=repr(face)[:20], sides=sides)
        self.total = face if type(face) is int else 0


class ScriptedDice(Dice):
    """Faces given in advance: by a test, or by a player who rolled on a table or a forum."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = tuple(faces)
        self.used = 0
        self._purpose: Wordable = ""

    def about(self, purpose: Wordable) -> None:
        self._purpose = purpose

    def roll(self, sides: int) -> int:
        if self.used == len(self.faces):
            raise OutOfDice(sides, self.used, self._purpose)
        face = self.faces[self.used]
        self.used += 1
        if type(face) is int and face == 0 and sides in (10, 100):
            return sides
        if type(face) is not int or not 1 <= face <= sides:
            raise ImpossibleFace(self.used, face, sides)
        return face

    def finish(self) -> None:
        """Refuses faces that nothing used: they mean that the player expected another roll."""
        if self.used < len(self.faces):
            raise Refusal("given_dice.too_many", given=len(self.faces), used=self.used)


class ExactFaces(ScriptedDice):
    """For a worked example, whose faces must not pass for the totals of smaller dice."""

    def roll(self, sides: int) -> int:
        try:
            return super().roll(sides)
        except ImpossibleFace as impossible:
            impossible.total = 0
            raise


def read_faces(typed: str) -> tuple[int, ...]:
    """Faces as people type them: "3, 6 2"."""
    parts = typed.strip(" .[]()").replace(",", " ").replace(";", " ").replace("+", " ").split()
    for part in parts:
        if not (part.isascii() and part.isdigit() and len(part) <= 6):
            raise Refusal("given_dice.not_a_face", text=part[:20])
    return tuple(map(int, parts))
