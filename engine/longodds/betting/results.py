"""From the totals of a system's analysis to its results, in real money."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from math import fsum, sqrt
from typing import Any, NamedTuple

from ..errors import sentence
from ..probability.distribution import Amount, Distribution, FrozenMapping, solved_chance
from ..probability.figures import (
    Z_95,
    Figure,
    Method,
    Probability,
    Weights,
    between,
    estimated_chance,
    mean_and_sd,
    quantiles,
    wary_mean,
)
from ..probability.results import Result
from .cycles import CycleEnding
from .money import CENTS, to_amount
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
    question, figures = totals.question, _Figures(totals)
    goal, is_estimate = question.stops.goal, totals.method == "estimated"
    wagered, rounds = _in_money(figures.mean_wagered()), figures.mean_rounds()
    final = figures.mean_final()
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
        mean_final=_in_money(final),
        mean_loss=_in_money(final.taken_from(question.stake)),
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


class _Figures:
    """Figures that say how well they are known. They are still in cents."""

    def __init__(self, totals: Totals) -> None:
        self._totals, self.method = totals, totals.method
        question = totals.question
        self._stake, self._stops = question.stake, question.stops
        keeps_to_it = question.is_built_in and question.system.KEEPS_TO_OUTCOME
        spots = [question.spot] if keeps_to_it else question.rules.spots
        paytables = [question.rules.paytable(spot) for spot in spots]
        self._lowest_edge = float(min(paytable.edge for paytable in paytables))
        # The most that a round can wager, lose and win, which bound what has not been seen.
        wager = min(question.table().most_at_once, self._stops.in_play[1])
        gain = wager * float(max(max(paytable.chances) for paytable in paytables))
        largest: tuple[int, float] = totals.largest_move or (wager, max(0.0, gain))
        self._largest_wager, self._largest_gain = largest
        self._largest_loss = self._largest_wager * question.rules.most_at_risk
        self.unresolved = totals.unresolved if self.method == "bounded" else 0.0

    @property
    def edge(self) -> float:
        """The house edge on the bets placed, weighted by their amounts."""
        totals = self._totals
        return totals.expected_loss / totals.wagered if totals.wagered else 0.0

    def chance_of_ending(self, ending: Ending) -> Probability:
        return self._chance(self._totals.endings.get(ending, 0), may_grow=ending != "undecided")

    def chance_of_final(self, wanted: Callable[[int], bool]) -> Probability:
        return self._chance(fsum(it for cents, it in self._totals.finals.items() if wanted(cents)))

    def distribution(self, weights: Weights, convert: Callable[[int], Amount]) -> Distribution:
        pairs = ((convert(value), weight) for value, weight in sorted(weights.items()))
        return Distribution(pairs, trials=self._totals.sessions, unresolved=self.unresolved)

    def median_final(self) -> Figure:
        finals, sessions = self._totals.finals, self._totals.sessions
        reach = Z_95 / sqrt(4 * sessions) + 1 / sessions if sessions else self.unresolved
        low, median, high = quantiles(finals, [max(0, 0.5 - reach), 0.5, min(1, 0.5 + reach)])
        return Figure(median) if self.method == "exact" else Figure(median, low, high)

    def mean_final(self) -> Figure:
        if self.method == "estimated":
            return self._sampled_final()
        # An open session keeps at most its bankroll on average, unless a bet favours the player.
        most_wagered = self._largest_wager * self._totals.open_rounds
        most = self._totals.open_cents + max(0.0, -self._lowest_edge) * most_wagered
        return self._solved_mean(self._totals.finals, 0.0, most)

    def mean_rounds(self) -> Figure:
        totals = self._totals
        if totals.rounds:
            return Figure(totals.rounds[0], sd=totals.rounds[1])
        if self.method == "estimated":
            return self._wary(totals.durations, 0, self._longest())
        return self._solved_mean(totals.durations, totals.open_played, totals.open_rounds)

    def mean_highest(self) -> Figure:
        """Of a sample, allowing for a run of wins that it never met."""
        most = self._stake + self._largest_gain * self._stops.rounds
        most = min(most, self._stops.in_play[1] + self._largest_gain)
        return self._wary(self._totals.highest, self._stake, most)

    def mean_wagered(self) -> Figure:
        totals, count = self._totals, self._totals.sessions or 1
        mean, sd = totals.wagered / count, None
        if totals.wagered_squares is not None:
            variance = totals.wagered_squares / count - mean * mean
            # Subtracting two large squares leaves rounding noise where every session bets alike.
            sd = sqrt(variance) if variance > 1e-12 * mean * mean else 0.0
        if self.method != "estimated":
            return self._range(mean, sd, self._largest_wager * totals.open_rounds)
        most = float(self._largest_wager * self._longest())
        if self._lowest_edge > 0:
            # On average a bankroll lasts for itself divided by the edge.
            most = min(most, mean + self._stake / (self.edge or self._lowest_edge))
        return wary_mean(mean, sd or 0.0, count, 0, most)

    def _longest(self) -> int:
        """The rounds to allow for in a session that a sample never met."""
        return self._stops.clock or 4 * max(self._totals.durations)

    def _chance(self, weight: float, may_grow: bool = True) -> Probability:
        totals = self._totals
        if self.method != "estimated":
            return solved_chance(weight, self.unresolved)
        chance = estimated_chance(weight, totals.sessions)
        at_most = min(totals.sessions, weight + may_grow * totals.endings.get("undecided", 0))
        return replace(chance, high=estimated_chance(at_most, totals.sessions).high)

    def _wary(self, weights: Weights, least: float, most: float) -> Figure:
        return wary_mean(*mean_and_sd(weights), self._totals.sessions, least, most)

    def _sampled_final(self) -> Figure:
        """Allows for a ruin that the sample never met, and for a windfall."""
        worst = max(0, self._stake - self._largest_loss * self._stops.rounds)
        if self._stops.floor is not None:
            worst = max(worst, self._stops.floor - self._largest_loss)
        mean = mean_and_sd(self._totals.finals)[0]
        final, wagered = self._wary(self._totals.finals, worst, mean), self.mean_wagered()
        # A windfall has no useful bound, but the mean loss is the edge on the mean wagered.
        most = self._stake - self.edge * ((wagered.low if self.edge >= 0 else wagered.high) or 0.0)
        if self._stops.goal is not None:
            most = min(most, self._stops.goal + self._largest_gain)
        return replace(final, high=max(final.high or mean, most))

    def _solved_mean(self, weights: Weights, least: float, width: float) -> Figure:
        mean, sd = mean_and_sd(weights)
        if self.method == "bounded":
            mean = mean * fsum(weights.values()) + least
        return self._range(mean, sd, width)

    def _range(self, mean: float, sd: float | None, width: float) -> Figure:
        return between(mean, mean + width, sd) if self.method == "bounded" else Figure(mean, sd=sd)
