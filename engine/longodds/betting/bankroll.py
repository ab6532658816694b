"""The bankroll that a system needs, for a given risk of ending a session broke or short."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import ceil, gcd, sqrt
from typing import NamedTuple, NoReturn

from ..errors import Unsolvable, sentence
from ..probability.figures import Z_95, Figure, Method, quantiles
from ..probability.rng import stream
from ..probability.work import Job, Progress, part_of, stretches
from .chain import A_WHILE, Chain
from .cross_check import require_agreement
from .exact.effort import USUAL_EFFORT
from .exact.packed_solver import solve_packed
from .hints import hints
from .money import CENTS, to_amount
from .purse import Purse
from .question import Question
from .simulate.quick_loop import QuickLoop
from .simulate.sampler import Cases
from .simulate.simulation import has_few_states
from .stops import Stops

# The solver needs only a place to start.
_ROUNDS_FOR_AN_ESTIMATE, _ROUNDS_FOR_A_START = 300_000, 25_000
_FEWEST_SESSIONS, _MOST_SESSIONS = 60, 20_000
_SEARCH_EFFORT = USUAL_EFFORT._replace(packed_work=USUAL_EFFORT.packed_work // 30)


class StakeNeeded(NamedTuple):
    key: str
    system: str
    method: Method | None = None
    stake_needed: Figure | None = None
    reason: str | None = None
    notes: tuple[str, ...] = ()


class Bankrolls(NamedTuple):
    seed: int
    systems: list[StakeNeeded]


def bankrolls(questions: Mapping[str, Question], risk: float, seed: int) -> Job[Bankrolls]:
    rows = []
    for (key, question), start, end in stretches(questions.items()):
        try:
            needed = yield from part_of(stake_needed(question, risk, seed), start, end)
        except Unsolvable as obstacle:
            row = StakeNeeded(key, question.label, reason=sentence(str(obstacle)))
        else:
            method: Method = "exact" if needed.low is None else "estimated"
            row = StakeNeeded(key, question.label, method, needed)
        rows.append(row._replace(notes=hints(question)))
        yield Progress(end, partial(Bankrolls, seed, rows))
    return Bankrolls(seed, rows)


def stake_needed(question: Question, risk: float, seed: int) -> Job[Figure]:
    """The least such bankroll, with no goal or stop. Raises `Unsolvable` if there is no such thing.

    Sessions with a bottomless bankroll give an estimate; the exact solver then searches near it.
    """
    settings, minimum = question.settings, question.stops.minimum
    most_lost = question.table().most_at_once * question.rules.most_at_risk * (settings.spins + 1)
    bottomless = replace(
        question,
        settings=settings.but(short="leave"),
        stake=most_lost,
        stops=Stops(minimum, settings.spins),
    )
    # Bankrolls are tried in whole amounts, unless the unit has cents.
    step = gcd(CENTS, question.unit)
    if (yield from _can_be_solved(bottomless)):
        start = _estimate(bottomless, risk, seed, step, _ROUNDS_FOR_A_START)
        low, likely, high = yield from part_of(start, 0, 0.1)
        search = _search(bottomless, risk, step, low, min(high, 2 * likely))
        if exact := (yield from part_of(search, 0.1, 0.2)):
            return Figure(to_amount(exact * step))
    estimate = _estimate(bottomless, risk, seed, step, _ROUNDS_FOR_AN_ESTIMATE)
    low, likely, high = yield from part_of(estimate, 0.2, 1)
    return Figure(to_amount(likely * step), low * step / CENTS, high * step / CENTS)


def _can_be_solved(question: Question) -> Job[bool]:
    try:
        chain = Chain(question)
        if chain.looked_at_stake:
            return False
        yield from require_agreement(chain)
        return (yield from has_few_states(chain)) and not chain.looked_at_stake
    except Unsolvable:
        return False


class _UnseenPurse(Purse):
    def read_cents(self) -> NoReturn:
        raise Unsolvable("its bets depend on the bankroll")


def _estimate(question: Question, risk: float, seed: int, step: int, rounds: int) -> Job[list[int]]:
    """The likely answer between the ends of its interval, in steps."""
    length, start, minimum = question.stops.rounds, question.stake, question.stops.minimum
    sessions = max(_FEWEST_SESSIONS, min(_MOST_SESSIONS, rounds // length))
    loop, cases, choices = QuickLoop(question), Cases(question, 1, stream(seed)), stream(seed, 1)
    needs: Counter[int] = Counter()
    for done in range(sessions):
        player = question.player(question.table(choices), choices, _UnseenPurse)
        stakes = [start]
        loop.play(player, cases.for_a_session(), stakes)
        cases.use(len(stakes))
        # It must have covered every bet, and never have had less than the minimum.
        needs[-(min(loop.lowest - start, min(stakes) - minimum - start) // step)] += 1
        if not done % (1 + A_WHILE // length):
            yield done / sessions
    reach = Z_95 * sqrt(risk * (1 - risk) / sessions) + 1 / sessions
    found = quantiles(needs, (max(0.0, 1 - risk - reach), 1 - risk, min(1.0, 1 - risk + reach)))
    if reach > risk:
        found[-1] = ceil(start / step)  # Too few sessions were this bad to set an upper end.
    return found


def _search(question: Question, risk: float, step: int, low: int, high: int) -> Job[int | None]:
    """Bisect from a likely range, which widens if the answer lies outside it."""
    effort = USUAL_EFFORT if question.settings.thorough else _SEARCH_EFFORT
    too_small, enough, stake, widening = 0, None, high, high - low + 1
    while enough is None or enough - too_small > 1:
        chain = Chain(replace(question, stake=stake * step))
        totals = yield from solve_packed(chain, effort)
        if totals is None:
            return None
        if totals.endings["broke"] + totals.endings["short"] > risk:
            too_small = stake
        else:
            enough = stake
        if enough is None:
            stake, widening = stake + min(widening, stake), 2 * widening
        else:
            stake = low - 1 if too_small < low - 1 < enough else (too_small + enough) // 2
    return enough
