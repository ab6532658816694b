"""Testing a lottery's past draws for bias."""

from dataclasses import replace
from typing import NamedTuple

from ...files.history.draws import History
from ...files.settings import FileSettings
from ...files.table import Preview
from ...lotto.analysis.fairness import USUAL_CHANCE, DrumTest, Fairness, fairness
from ...lotto.formats import Draw, Format
from ...lotto.histories import DrawColumns, read_history
from ...lotto.settings import LotterySettings
from ...probability.work import Job
from ...settings import kinds
from ...settings.declared import idle
from ..replies import Inline
from .past_draws import HistoryReading, what_was_read
from .settings import FormatSummary, describe


@idle("picked rounds", "on a test of past draws")
class FairnessRequest(LotterySettings, DrawColumns, FileSettings):
    file = kinds.file("Draw history", positional=True).called("the history")


class FairnessReply(NamedTuple):
    format: FormatSummary
    game: str
    reading: Inline[HistoryReading]
    main: Inline[DrumTest]
    test: Inline[Fairness]
    preview: Preview
    # The test of the extra balls, on the newest of their drums that the history has.
    extra: DrumTest | None = None


def history_fairness(request: FairnessRequest) -> Job[FairnessReply]:
    """Test whether the balls of a draw history came up as evenly as chance would have them."""
    game = request.chosen().game
    history = yield from read_history(request.file, "file", game, request)
    yield 1.0
    draws = [Draw(tuple(draw.balls), tuple(draw.extra)) for draw in history.draws]
    test = fairness(game, draws, history.days)
    if _may_mix_drums(history, game) and test.overall_p_value < USUAL_CHANCE:
        cause = "The file has no dates, so draws from an older drum may be the cause."
        test = replace(test, verdict=f"{test.verdict} {cause}")
    if history.doubt:
        test = replace(
            test, verdict=f"The file is in doubt, and so is this verdict. {test.verdict}"
        )
    reading = what_was_read(history)
    main, *extras = test.drums
    return FairnessReply(
        format=describe(game),
        game=game.label,
        reading=reading,
        main=main,
        test=test,
        preview=reading.history_preview,
        extra=extras[0] if extras else None,
    )


def _may_mix_drums(history: History, game: Format) -> bool:
    has_changed = any(era.rules.second_drum != game.second_drum for era in game.eras)
    return history.may_mix_drums() or (has_changed and not any(history.days))
