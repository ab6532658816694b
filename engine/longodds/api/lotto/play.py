"""Drawing balls. A game is its settings, its seed and the number of draws made."""

from typing import NamedTuple

from ...lotto.formats import Draw
from ...lotto.settings import DrumSettings
from ...probability.chance import stream
from ...probability.work import Job, Progress
from ...settings.kinds import Seeded, whole
from ..operation import Operation
from ..replies import Inline
from .settings import AboutFormat, about

_DRAWS_A_STEP = 1_000


class DrawRequest(DrumSettings, Seeded):
    draws = whole("Draws", 0, 10_000, default=1)
    picks = whole("Quick picks", 0, 1_000, default=0)


class DrawReply(NamedTuple):
    about: Inline[AboutFormat]
    seed: int
    # The latest draw, which has no balls before the first; and its main balls as they came out.
    latest: Inline[Draw]
    order: tuple[int, ...]
    earlier: list[Draw]
    picks: list[Draw]


def _draw(request: DrawRequest) -> Job[DrawReply]:
    """Draw the balls, once or several times, and make quick picks."""
    game, notices = request.chosen()
    drum, picker = stream(request.seed), stream(request.seed, 1)
    draws = []
    for number in range(1, request.draws + 1):
        draws.append(game.draw(drum))
        if number % _DRAWS_A_STEP == 0:
            yield Progress(number / request.draws)
    latest = draws[-1] if draws else Draw((), ())
    return DrawReply(
        about=about(game, notices),
        seed=request.seed,
        latest=latest.ascending(),
        order=latest.balls,
        earlier=[draw.ascending() for draw in draws[:-1]],
        picks=[game.quick_pick(picker) for _ in range(request.picks)],
    )


DRAW = Operation(_draw, "game notices seed earlier:balls,extra balls extra picks")
