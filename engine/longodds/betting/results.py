"""The results of a system's analysis, in real money."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Any, NamedTuple

from ..errors import sentence
from ..probability.distribution import Amount, Distribution, FrozenMapping
from ..probability.figures import Figure, Method, Probability
from ..probability.results import Result
from .cycles import CycleEnding
from .money import CENTS, to_amount
from .session_figures import SessionFigures
from .stops import ENDINGS, Ending
from .systems.staking import Growth
from .totals import PERCENTILES, Totals

_MOST_POINTS = 300

# A session's course, as pairs of a round and the bankroll after it.
Course = tuple[tuple[int, Amount], ...]


class Band(NamedTuple):
    """The bankroll's percentiles after a round."""

    spin: int
    stakes: tuple[Amount, ...]


class SessionSummary(Result):
    system: str
    # The bet in words, in a game where that is not plain.
    about: str | None = None
    method: Method
    # Why the figures are not exact, where exact ones were asked for.
    reason: str | None = None
    seed: int | None = None
    trials: int | None = None
    # The probability that a bounded answer leaves open, or the undecided share of a sample.
    unresolved: float | None = None
    start: Amount
    # The most rounds; `None` if a goal is played to the end.
    clock: int | None = field(default=None, repr=False)
    # The session's goal, if it has one, and the chance of reaching it.
    target: Amount | None = None
    goal: Probability | None = None
    median_final: Figure
    ahead: Probability
    # Left with less than the table minimum; or with more, but not the system's next bet.
    broke: Probability
    short: Probability
    mean_final: Figure
    mean_loss: Figure
    mean_wagered: Figure
    mean_rounds: Figure
    # The same, under its name at roulette.
    mean_spins: Figure = field(repr=False)
    mean_highest: Figure | None = None
    # The house's edge on the bets placed. Times the mean wagered, it is the mean loss.
    edge: float = field(repr=False)
    edge_times_wagered: Figure = field(repr=False)
    endings: Mapping[Ending, Probability]
    # For a system that bets a share of the bankroll.
    growth: Growth | None = field(default=None, repr=False)
    # Likely slips in a system of the user's own.
    notes: tuple[str, ...] = ()


class SessionOdds(SessionSummary):
    """What one session of a system comes to."""

    finals: Distribution
    durations: Distribution = field(repr=False)
    # Of the highest stake reached; empty unless sessions were simulated.
    highest: Distribution = field(repr=False)
    percentiles: tuple[int, ...] = field(default=PERCENTILES, repr=False)
    bands: tuple[Band, ...] = field(repr=False)
    samples: tuple[Course, ...] = field(default=(), repr=False)
    cycle: tuple[CycleEnding, ...] = field(default=(), repr=False)
    # Which of the simulators played the sessions.
    path: str | None = field(default=None, repr=False)


def session_odds(totals: Totals, seed: int, reason: str | None = None, **more: Any) -> SessionOdds:
    question, figures = totals.question, SessionFigures(totals)
    goal, is_estimate = question.stops.goal, totals.method == "estimated"
    wagered, rounds = _in_money(figures.mean_wagered()), figures.mean_rounds()
    undecided = totals.endings.get("undecided", 0) / (totals.sessions or 1)
    endings = {it: figures.chance_of_ending(it) for it in ENDINGS if totals.endings.get(it)}
    return SessionOdds(
        system=question.label,
        about=question.rules.in_words(question.spot),
        growth=question.growth,
        method=totals.method,
        reason=sentence(reason) if reason else None,
        seed=seed if is_estimate else None,
        trials=totals.sessions or None,
        unresolved=figures.unresolved or undecided or None,
        start=to_amount(question.stake),
        clock=question.stops.clock,
        target=goal and to_amount(goal),
        goal=figures.chance_of_ending("goal") if goal else None,
        ahead=figures.chance_of_final(lambda cents: cents > question.stake),
        broke=figures.chance_of_ending("broke"),
        short=figures.chance_of_ending("short"),
        mean_final=_in_money(figures.mean_final()),
        mean_loss=_in_money(figures.mean_final().taken_from(question.stake)),
        mean_wagered=wagered,
        mean_rounds=rounds,
        mean_spins=rounds,
        median_final=_in_money(figures.median_final()),
        mean_highest=_in_money(figures.mean_highest()) if is_estimate else None,
        edge=figures.edge,
        edge_times_wagered=replace(wagered.times(figures.edge), sd=None),
        endings=FrozenMapping(endings),
        finals=figures.distribution(totals.finals, to_amount),
        durations=figures.distribution(totals.durations, int),
        highest=figures.distribution(totals.highest, to_amount),
        bands=tuple(Band(at, tuple(map(to_amount, it))) for at, it in sorted(totals.bands.items())),
        **more,
    )


def _in_money(figure: Figure) -> Figure:
    parts = (figure.low, figure.high, figure.sd)
    return Figure(figure.value / CENTS, *(None if it is None else it / CENTS for it in parts))


def course(stakes: Sequence[int]) -> Course:
    """Enough of a session's stakes to draw it: each stretch keeps its lowest and its highest."""
    stretch, spins = 1 + 2 * len(stakes) // _MOST_POINTS, {0, len(stakes) - 1}
    for start in range(0, len(stakes), stretch):
        part = stakes[start : start + stretch]
        spins |= {start + part.index(min(part)), start + part.index(max(part))}
    return tuple((spin, to_amount(stakes[spin])) for spin in sorted(spins))
