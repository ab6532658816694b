"""Best play for a goal: its chance, what holds it back, and advice on chips as they lie."""

import re

from ... import roulette
from ...errors import BadInput, quoted
from ...probability.work import Job
from ...roulette.analysis.best.answers import chip_advice, handicaps, question_of
from ...roulette.analysis.best.results import BestPlay, ChipAdvice, Handicaps
from ...roulette.bets import Bet
from ...roulette.settings import MOST_STAKE, BestSettings
from ...roulette.wheel import Wheel
from ...settings.kinds import money, text
from ..operation import Operation


class CoachRequest(BestSettings):
    money = money("Money now, with the chips on the table", 10**6 * MOST_STAKE, default=None)
    chips = text("Chips on the table, such as 5xblack.1x17", 5_000, default="").called(
        "the list of chips"
    )

    def bets_placed(self) -> list[Bet]:
        wheel, bets = Wheel(self.wheel), []
        for chip in filter(None, self.chips.split(".")):
            if not (found := re.fullmatch(r"([1-9]\d{0,9})x(.+)", chip)):
                raise BadInput(
                    "chips",
                    f"{quoted(chip)} is not an amount and a bet, such as 5xred",
                    plain="is damaged",
                )
            try:
                bets.append(Bet(int(found[1]), wheel.get_outcome(found[2])))
            except BadInput as bad:
                raise BadInput("chips", bad.problem, plain=bad.plain) from None
        return bets


def _best(request: BestSettings) -> Job[BestPlay]:
    """The highest chance of reaching a goal with one bet a spin, and the ceiling on any system."""
    return roulette.best.steps(**request.keywords(BestSettings))


def _handicaps(request: BestSettings) -> Job[Handicaps]:
    """What the table limit and the lack of time each cost best play."""
    return handicaps.steps(**request.keywords(BestSettings))


def _coach(request: CoachRequest) -> Job[ChipAdvice]:
    """The best bet for a goal now, and what the chips as they lie would give up."""
    chips, stake = request.bets_placed(), request.stake if request.money is None else request.money
    if sum(chip.amount for chip in chips) > stake:
        raise BadInput("chips", "the chips come to more than all the money")
    return chip_advice(question_of(request), stake, chips)


BEST = Operation(_best, "method reason start goal chance ceiling first")
HANDICAPS = Operation(_handicaps, "limit time")
COACH = Operation(_coach, "method chance first with_chips given_up")
