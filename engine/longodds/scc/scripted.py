"""Dice that fall as they are told, for testing a strategy."""

from collections.abc import Iterable

from ..errors import BadInput
from .rules import FACES, SIDES

_BITS_FOR_A_DIE = (SIDES - 1).bit_length()


class ScriptedDice:
    """A `chance` that gives these faces in order, one to each die thrown. Held dice take none.

    >>> game = SimpleStrategySCC(chance=ScriptedDice([6, 5, 4, 5, 1]))
    >>> game.throw()
    >>> game.is_held(3), game.is_held(4)
    (True, False)
    """

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces, self._used = list(faces), 0
        for face in self._faces:
            if type(face) is not int or face not in FACES:
                raise BadInput("faces", f"must be whole numbers from 1 to {SIDES}, not {face!r}")

    def getrandbits(self, count: int, /) -> int:
        if count != _BITS_FOR_A_DIE:
            raise BadInput("chance", "scripted dice give only faces, not other random numbers")
        if self._used == len(self._faces):
            problem = f"the scripted dice ran out: face {self._used + 1} is needed"
            raise BadInput("chance", f"{problem}, but the script has {self._used}")
        self._used += 1
        return self._faces[self._used - 1] - 1
