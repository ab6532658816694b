"""A running commentary on a turn, in the words of the original Smalltalk class."""

from collections.abc import Sequence

from .game import ShipCaptainCrew

BEGIN = "%SCC-I-BEGIN; Starting a round of Ship, Captain and Crew."


def results_line(faces: Sequence[int], held: Sequence[bool]) -> str:
    dice = (f"({face})" if kept else str(face) for face, kept in zip(faces, held, strict=True))
    return f"%SCC-I-RESULTS; {', '.join(dice)}."


def done_line(score: int) -> str:
    return f"%SCC-S-DONE; No throws left. Your score is ({score})"


class Transcript(ShipCaptainCrew):
    """Prints each step, with held dice in brackets. List it first to narrate another strategy."""

    def pre_first_throw(self) -> None:
        super().pre_first_throw()
        print(BEGIN)

    def post_throw(self) -> None:
        super().post_throw()
        # Not `self.is_held`, since the strategy being narrated may have its own use for that name.
        held = [ShipCaptainCrew.is_held(self, i) for i in range(len(self.dice))]
        print(results_line(self.dice, held))

    def no_throws_left(self) -> None:
        super().no_throws_left()
        print(done_line(self.score()))
