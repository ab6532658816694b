"""A betting system's odds, solved or simulated."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from math import ceil, gcd

from ...errors import Unsolvable
from ...probability.chance import stream
from ...probability.figures import Weights, quantiles
from ...roulette.analysis.chain import Chain
from ...roulette.analysis.cycles import cycle_endings
from ...roulette.analysis.odds import odds
from ...roulette.analysis.sampled.simulation import choose_path, play_objects, simulate
from ...roulette.analysis.totals import PERCENTILES, Totals
from ...roulette.purse import ENDINGS
from ...roulette.session import SessionSetup
from ..operation import Job, Operation, Progress, Reply, Request, figure, progress_of, sentence
from ..options import SEED, whole
from .settings import SESSION, chosen
from .shapes import stake, thinned

_BARS = 60
_TAIL = 0.0002
_SAMPLE_SESSIONS = 4


def summary(totals: Totals, seed: int, reason: str | None = None) -> Reply:
    start, wagered = 2 * totals.setup.stake, totals.mean_wagered()
    reply: Reply = {"method": totals.method}
    if reason:
        reply["reason"] = sentence(reason)
    if totals.method == "estimated":
        reply |= {
            "seed": seed,
            "trials": totals.sessions,
            "mean_highest": figure(totals.mean_highest()),
        }
    if totals.method == "bounded":
        reply["unresolved"] = totals.unresolved
    return reply | {
        "start": totals.setup.stake,
        "ahead": figure(totals.chance_of_final(lambda halves: halves > start)),
        "broke": figure(totals.chance(totals.endings.get("broke", 0))),
        "mean_final": figure(totals.mean_final()),
        "mean_spins": figure(totals.mean_spins()),
        "mean_wagered": figure(wagered),
        "mean_loss": figure(totals.mean_loss()),
        "edge": totals.edge(),
        "edge_times_wagered": figure(wagered.times(totals.edge())._replace(sd=None)),
        "endings": {
            it: figure(totals.chance(totals.endings[it]))
            for it in ENDINGS
            if totals.endings.get(it)
        },
    }


def _bar_width(weights: Weights) -> int:
    """A width that covers the likely values in few bars, each with as many possible values."""
    low, high = quantiles(weights, (_TAIL, 1 - _TAIL))
    likely = [value for value in weights if low <= value <= high]
    common = sorted(likely, key=lambda value: -weights[value])[:20]
    step = gcd(*(value - common[0] for value in common)) or 2
    return step * max(1, ceil((high - low) / step / _BARS))


def _bars(totals: Totals, weights: Weights, width: int, origin: int, scale: int) -> list[Reply]:
    """Bars that end at `origin` plus a multiple of `width`, so none mixes losses with profits."""
    bars: dict[int, float] = defaultdict(int)
    for value, weight in weights.items():
        # Zero joins the bar above it, so that no bar lies among negative numbers.
        bars[-((origin - max(1, value)) // width)] += weight
    least = 1e-9 * (totals.sessions or 1)
    return [
        {
            "above": max(0, origin + (bar - 1) * width) / scale,
            "up_to": (origin + bar * width) / scale,
            "chance": figure(totals.chance(weight)),
        }
        for bar, weight in sorted(bars.items())
        if weight > least
    ]


def _with_finals(totals: Totals, seed: int, bar: int | None, reason: str | None = None) -> Reply:
    width = 2 * bar if bar else 2 * ceil(_bar_width(totals.finals) / 2)
    finals = _bars(totals, totals.finals, width, 2 * totals.setup.stake, 2)
    return summary(totals, seed, reason) | {"bar": width // 2, "finals": finals}


def _odds(request: Request) -> Job:
    """A system's odds over one session: exact where the solver's budget allows."""
    label, setup = chosen(request)
    totals, reason = yield from progress_of(odds(setup, request.seed, request.sessions))
    wheel, choices = stream(request.seed, 3), stream(request.seed, 4)
    return _with_finals(totals, request.seed, request.bar, reason) | {
        "system": label,
        "percentiles": PERCENTILES,
        "bands": [
            {"spin": spin, "stakes": list(map(stake, it))}
            for spin, it in sorted(totals.bands.items())
        ],
        "samples": [
            thinned(play_objects(setup, wheel, choices).stakes) for _ in range(_SAMPLE_SESSIONS)
        ],
        "cycle": _cycle(setup),
    }


def _cycle(setup: SessionSetup) -> list[Reply]:
    # A freed bet is made again, so with prison a cycle has endlessly many endings.
    if setup.zero_rule == "prison":
        setup = replace(setup, zero_rule="none")
    try:
        endings = cycle_endings(Chain(setup))
    except Unsolvable:
        return []
    shaped = [
        {"results": it.results, "change": stake(it.change), "chance": figure(it.chance)}
        for it in endings
    ]
    return shaped if any(len(it.results) > 1 for it in endings) else []


def _simulated(totals: Totals, request: Request) -> Reply:
    highest = 2 * ceil(_bar_width(totals.highest) / 2)
    return _with_finals(totals, request.seed, request.bar) | {
        "durations": _bars(totals, totals.durations, ceil(request.spins / 50), request.spins, 1),
        "highest": _bars(totals, totals.highest, highest, 2 * request.stake, 2),
    }


def _simulate(request: Request) -> Job:
    """The same figures from simulated sessions, with their durations and highest stakes."""
    label, setup = chosen(request)
    path = yield from progress_of(choose_path(setup), 0, 0)
    reported = 0
    for share, totals in simulate(setup, path, request.sessions, request.seed):
        is_whole, reported = totals.sessions not in (0, reported), totals.sessions
        yield Progress(share, partial(_simulated, totals, request) if is_whole else None)
    return _simulated(totals, request) | {"system": label, "path": path}


_BAR = whole("bar", "Width of the bars of final stakes", 1, 10**12)
_SESSIONS = whole("sessions", "Sessions", 2, 1_000_000_000, 100_000)
_SHOWN = (
    "system method reason seed trials ahead broke mean_final mean_spins mean_wagered mean_loss "
    "edge_times_wagered mean_highest endings cycle"
)
ODDS = Operation(_odds, (*SESSION, _SESSIONS._replace(default=None), SEED, _BAR), _SHOWN)
SIMULATE = Operation(_simulate, (*SESSION, _SESSIONS, SEED, _BAR), _SHOWN)
