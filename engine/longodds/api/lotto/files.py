"""Real draws: testing a history for fairness, and checking tickets."""

from collections import Counter
from collections.abc import Generator
from itertools import islice

from ...errors import BadInput
from ...imports.balls import Shape
from ...imports.dates import ORDERS
from ...imports.draws import History, PastDraw, read_draws
from ...imports.tickets import read_one_draw, read_tickets
from ...lotto.checker import Checker
from ...lotto.fairness import ENOUGH_EXPECTED, Fairness, fairness
from ...lotto.formats import Draw, Format
from ...probability.lanes import members
from ..operation import Job, Operation, Progress, Reply, Request, progress_of
from ..options import choice, file, text, whole
from ..uploads import required_text, skipped_lines
from .settings import LOTTERY, about, format_of

# Every win is counted; this many of each line's best are also listed, and fewer in a large pool.
_LISTED_A_LINE, _LISTED_IN_ALL = 50, 20_000


def _shape(game: Format) -> Shape:
    if not game.extra:
        return Shape(game.label, game.numbers, game.drawn, since=game.since)
    name, numbers, drawn, formerly = game.extra
    extra = name, numbers or game.numbers, drawn, game.has_bonus
    return Shape(game.label, game.numbers, game.drawn, *extra, game.since, formerly)


def _read(request: Request, field: str, game: Format) -> Generator[Progress, None, History]:
    settings = request.columns, request.date_column, request.date_order
    try:
        return (
            yield from progress_of(
                read_draws(required_text(request, field), _shape(game), *settings)
            )
        )
    except BadInput as bad:
        raise BadInput(field, bad.problem) if bad.field == "file" else bad from None


def _what_was_read(history: History) -> Reply:
    return skipped_lines(history.skipped) | {
        "draws": len(history.draws),
        "older": history.older,
        "read_from": history.source,
        "first_draws": [draw._asdict() for draw in history.draws[:5]],
        "notes": history.notes,
    }


def _history(request: Request) -> Job:
    """Test whether the balls of a draw history came up as evenly as chance would have them."""
    game, notices = format_of(request)
    history = yield from _read(request, "file", game)
    test = fairness([draw.balls for draw in history.draws], game.balls, game.drawn)
    low, high = test.band
    return (
        about(game, notices)
        | _what_was_read(history)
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


def _check(request: Request) -> Job:
    """Check tickets, one to a line, against one draw or a history."""
    game, notices = format_of(request)
    reply = about(game, notices)
    tickets, wrong = read_tickets(required_text(request, "tickets"), _shape(game))
    if request.history and request.draw:
        raise BadInput("draw", "give one draw or a history, not both")
    if request.history:
        history = yield from _read(request, "history", game)
        past, reply = history.draws, reply | _what_was_read(history)
    elif request.draw:
        past = [PastDraw(1, "", *read_one_draw(request.draw, _shape(game)))]
    else:
        raise BadInput("draw", "is needed, or else a history of draws")
    draws = [Draw(draw.balls, draw.extra) for draw in past]
    checker, totals, winners = Checker(game, draws), Counter[str](), []
    listed = max(1, min(_LISTED_A_LINE, _LISTED_IN_ALL // max(1, len(tickets))))
    for done, line in enumerate(tickets):
        ticket = Draw(line.balls, line.extra)
        wins = checker.wins(ticket)
        wins.pop("0", None)
        counts = {tier: lanes.bit_count() for tier, lanes in wins.items()}
        totals.update(counts)
        best = [
            {
                "tier": tier,
                "date": past[at].date,
                "line": past[at].line,
                "matched": checker.matched(ticket, draws[at])._asdict(),
            }
            for tier, at in islice(
                ((tier, at) for tier in wins for at in members(wins[tier])), listed
            )
        ]
        if best:
            winners.append(
                line._asdict()
                | {"tier": best[0]["tier"], "times": sum(counts.values()), "wins": best}
            )
        if not done % 50:
            yield Progress(done / len(tickets))
    return (
        reply
        | skipped_lines(wrong, "wrong")
        | {
            "tickets": len(tickets),
            "draws": len(draws),
            "winners": sorted(winners, key=lambda winner: game.tiers.index(winner["tier"])),
            "tiers": [{"name": tier, "wins": totals[tier]} for tier in game.tiers if totals[tier]],
        }
    )


_READING = (
    text("columns", "Columns with the balls", 100),
    whole("date_column", "Column with the date", 1, 300),
    choice("date_order", "Order of dates", ORDERS),
)
HISTORY = Operation(
    _history,
    (file("file", "Draw history", positional=True), *LOTTERY, *_READING),
    "skipped game read_from notes draws older chi_square degrees p_value verdict",
)
CHECK = Operation(
    _check,
    (
        file("tickets", "Tickets", positional=True),
        text("draw", "The draw", 200),
        file("history", "Draw history"),
        *LOTTERY,
        *_READING,
    ),
    "game tickets draws notes wrong winners:line,label,balls,extra,tier,times tiers",
)
