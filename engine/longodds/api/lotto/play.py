"""Drawing balls. A game is its settings, its seed and the number of draws made."""

from ...probability.chance import stream
from ..operation import Operation, Reply, Request
from ..options import SEED, whole
from .settings import FORMAT, about, format_of


def _draw(request: Request) -> Reply:
    """Draw the balls, once or several times, and make quick picks."""
    game, notices = format_of(request)
    drum, picker = stream(request.seed), stream(request.seed, 1)
    draws = [
        {"balls": sorted(balls), "extra": sorted(extra), "order": balls}
        for balls, extra in (game.draw(drum) for _ in range(request.draws))
    ]
    return about(game, notices) | {
        "seed": request.seed,
        **(draws[-1] if draws else {"balls": [], "extra": [], "order": []}),
        "earlier": draws[:-1],
        "picks": [game.quick_pick(picker)._asdict() for _ in range(request.picks)],
    }


DRAW = Operation(
    _draw,
    (
        *FORMAT,
        SEED,
        whole("draws", "Draws", 0, 10_000, 1),
        whole("picks", "Quick picks", 0, 1_000, 0),
    ),
    "game notices seed earlier:balls,extra balls extra picks",
)
