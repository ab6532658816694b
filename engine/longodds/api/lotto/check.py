"""Checking tickets against a draw or a history."""

from collections import Counter
from itertools import islice

from ...errors import BadInput
from ...imports.history.draws import PastDraw
from ...imports.tickets import read_one_draw, read_tickets
from ...lotto.analysis.checker import Checker
from ...lotto.formats import Draw
from ...probability.bitwise.lanes import members
from ..operation import Job, Operation, Progress, Request
from ..options import file, text
from ..uploads import required_text, skipped_lines
from .past_draws import READING, read_history, shape_of, what_was_read
from .settings import LOTTERY, about, format_of

# Every win is counted; this many of each line's best are also listed, and fewer in a large pool.
_LISTED_A_LINE, _LISTED_IN_ALL = 50, 20_000


def _check(request: Request) -> Job:
    """Check tickets, one to a line, against one draw or a history."""
    game, notices = format_of(request)
    reply = about(game, notices)
    tickets, wrong = read_tickets(required_text(request, "tickets"), shape_of(game))
    if request.history and request.draw:
        raise BadInput("draw", "give one draw or a history, not both")
    if request.history:
        history = yield from read_history(request, "history", game)
        past, reply = history.draws, reply | what_was_read(history)
    elif request.draw:
        past = [PastDraw(1, "", *read_one_draw(request.draw, shape_of(game)))]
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


CHECK = Operation(
    _check,
    (
        file("tickets", "Tickets", positional=True),
        text("draw", "The draw", 200),
        file("history", "Draw history"),
        *LOTTERY,
        *READING,
    ),
    "game tickets draws notes wrong winners:line,label,balls,extra,tier,times tiers",
)
