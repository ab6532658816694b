"""A system's odds, solved or simulated, with the bars of their charts."""

from typing import NamedTuple

from ...betting.bars import Bar, bar_width, bars, is_lopsided
from ...betting.cycles import CycleEnding
from ...betting.exact.solve import TOO_LARGE
from ...betting.hints import hints
from ...betting.odds import (
    EstimateSettings,
    SimulationSettings,
    odds_of,
    sampled_odds,
    simulation_of,
)
from ...betting.results import Band, Course, SessionOdds, SessionSummary
from ...betting.simulate.simulation import Sample, simulation
from ...betting.totals import Totals
from ...probability.distribution import Amount
from ...probability.results import Inline
from ...probability.work import Job, converted
from ...settings.declared import idle
from ...settings.kinds import amount, flag, text, whole
from .settings import OneSystem

_MOST_PARTS = 16


class ChartedRequest(OneSystem):
    bar = amount(
        "Span of final bankrolls in one bar, or 0 for a bar each", "0", 10**24, default=None
    )

    by_ratio = flag("Bars span equal ratios")

    def charted(self, odds: SessionOdds) -> tuple[Amount, bool, list[Bar]]:
        """The final bankrolls' bars, after their width and whether they go by ratio instead."""
        width = bar_width(odds.finals) if self.bar is None else self.bar
        by_ratio = self.by_ratio or (
            self.bar is None and bool(odds.growth) and is_lopsided(odds.finals)
        )
        return width, by_ratio, bars(odds.finals, None if by_ratio else width, odds.start)


class SystemOddsRequest(ChartedRequest, EstimateSettings):
    pass


@idle("thorough", "on a simulation")
class SystemSimulationRequest(ChartedRequest, SimulationSettings):
    def reply(self, odds: SessionOdds) -> "SystemSimulation":
        return SystemSimulation(
            odds,
            finals=self.charted(odds)[2],
            durations=bars(odds.durations, bar_width(odds.durations), odds.clock or 0),
            highest=bars(odds.highest, bar_width(odds.highest), odds.start),
            path=odds.path,
        )


class SystemOdds(NamedTuple):
    summary: Inline[SessionSummary]
    bar: Amount
    by_ratio: bool
    finals: list[Bar]
    # Whether it is only for want of time that the odds are not exact.
    is_over_budget: bool
    percentiles: tuple[int, ...]
    bands: tuple[Band, ...]
    samples: tuple[Course, ...]
    cycle: tuple[CycleEnding, ...]


class SystemSimulation(NamedTuple):
    summary: Inline[SessionSummary]
    finals: list[Bar]
    durations: list[Bar]
    highest: list[Bar]
    path: str | None = None


def odds(request: SystemOddsRequest) -> Job[SystemOdds]:
    """A system's odds over one session: exact where the solver's budget allows."""

    def reply(odds: SessionOdds) -> SystemOdds:
        return SystemOdds(
            odds,
            *request.charted(odds),
            (odds.reason or "").lower().startswith(TOO_LARGE),
            odds.percentiles,
            odds.bands,
            odds.samples,
            odds.cycle,
        )

    return converted(odds_of(request.question(), request), reply)


def simulate(request: SystemSimulationRequest) -> Job[SystemSimulation]:
    """The same figures from simulated sessions, with their durations and highest bankrolls."""
    return converted(simulation_of(request.question(), request), request.reply)


class PartRequest(SystemSimulationRequest):
    """The page's workers share a simulation: each plays a part, and one adds them up."""

    first = whole("The first batch", 0, 10**9, default=0)
    step = whole("From one batch to the next", 1, _MOST_PARTS, default=1)


class SumRequest(SystemSimulationRequest):
    part = text("A part's totals", 10**9, default="").repeated(_MOST_PARTS)


class SimulatedPart(NamedTuple):
    totals: str
    sessions: int
    next_batch: int


def simulate_part(request: PartRequest) -> Job[SimulatedPart]:
    """Play some of a simulation's batches."""
    question = request.question()
    yield from question.prepare()
    batches = simulation(question, request.sessions, request.seed, request.first, request.step)
    return (yield from converted(batches, _as_part))


def _as_part(sample: Sample) -> SimulatedPart:
    return SimulatedPart(sample.totals.as_text(), sample.totals.sessions, sample.next_batch)


def simulate_sum(request: SumRequest) -> SystemSimulation:
    """The figures of these parts together."""
    totals = Totals(question := request.question())
    for part in request.part:
        totals.add(part)
    return request.reply(sampled_odds(Sample(totals, "parts"), request.seed, hints(question)))
