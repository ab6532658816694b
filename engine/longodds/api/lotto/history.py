"""Testing a lottery's past draws for bias."""

from ...lotto.analysis.fairness import ENOUGH_EXPECTED, Fairness, fairness
from ..operation import Job, Operation, Request
from ..options import file
from .past_draws import READING, read_history, what_was_read
from .settings import LOTTERY, about, format_of


def _history(request: Request) -> Job:
    """Test whether the balls of a draw history came up as evenly as chance would have them."""
    game, notices = format_of(request)
    history = yield from read_history(request, "file", game)
    test = fairness([draw.balls for draw in history.draws], game.balls, game.drawn)
    low, high = test.band
    return (
        about(game, notices)
        | what_was_read(history)
        | {
            "chi_square": test.chi_square,
            "degrees": test.degrees,
            "p_value": test.p_value,
            "verdict": _verdict(test),
            "expected": test.expected,
            "band": test.band,
            "outside_band": [
                ball for ball, count in test.counts.items() if not low <= count <= high
            ],
            "counts": {str(ball): count for ball, count in test.counts.items()},
        }
    )


def _verdict(test: Fairness) -> str:
    often = f"in {test.p_value:.1%} of" if test.p_value >= 0.001 else "in fewer than 1 in 1,000"
    odds = f"a fair drum gives counts at least this uneven {often} such histories."
    if test.p_value >= 0.05:
        verdict = f"No sign of bias: {odds}"
    elif test.p_value >= 0.001:
        verdict = f"Unusual, but no proof of bias: {odds}"
    else:
        verdict = (
            f"Too uneven for chance: {odds} Check the game and the columns before you "
            "suspect the drum."
        )
    rough = " With so few draws the test is only a rough guide." * (test.expected < ENOUGH_EXPECTED)
    return verdict + rough


HISTORY = Operation(
    _history,
    (file("file", "Draw history", positional=True), *LOTTERY, *READING),
    "skipped game read_from notes draws older chi_square degrees p_value verdict",
)
