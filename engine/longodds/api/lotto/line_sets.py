"""The odds of several lines together, and wheels."""

from typing import NamedTuple

from ...files.table import Preview
from ...files.text import Skip
from ...lotto.line_sets.odds import LineSetOdds, LineSetSettings, read_lines, set_odds
from ...probability.work import Job, converted, part_of
from ..replies import Inline


class LineSetReply(NamedTuple):
    odds: Inline[LineSetOdds]
    wrong: list[Skip]
    preview: Preview
    ticket_notes: list[str]
    notes: list[str]


def lines(request: LineSetSettings) -> Job[LineSetReply]:
    """What a set of lines wins and guarantees, beside random lines and ones that are spread out."""
    read = yield from part_of(read_lines(request), 0, 0)

    def reply(odds: LineSetOdds) -> LineSetReply:
        return LineSetReply(odds, read.wrong.listed, read.preview, read.notes, read.notes)

    return (yield from converted(set_odds(request, read), reply))
