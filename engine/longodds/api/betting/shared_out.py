"""A simulation shared among the page's workers: each plays a part, and one adds them up."""

from typing import NamedTuple

from ...betting.hints import hints
from ...betting.odds import sampled_odds
from ...betting.simulate.simulation import Sample, simulation
from ...betting.totals import Totals
from ...probability.work import Job, converted
from ...settings.kinds import text, whole
from .odds import SystemSimulation, SystemSimulationRequest

_MOST_PARTS = 16


class PartRequest(SystemSimulationRequest):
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
