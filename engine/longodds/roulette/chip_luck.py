"""How lucky a game by hand was, among all that its bets could have added up to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm
from operator import add
from typing import NamedTuple

from ..betting.bet import Bet, total_of
from ..betting.money import CENTS, to_amount
from ..probability.distribution import Amount, Distribution, Luck
from ..probability.figures import Figure, Method
from ..probability.results import Inline
from ..probability.rng import many_below, stream
from ..probability.work import Job
from .by_hand import PlayedMoves

# The chance of each change in the stake, in cents, that one round's bets can bring.
Changes = Mapping[int, Fraction]

# In multiplications of two chances: a second or two in a browser.
BUDGET = 3_000_000
_WORK_IN_A_STEP = 10_000
# Totals this rare are dropped. Within the budget they come to less than 1e-13 in all.
_UNLIKELY = 1e-20
_ROUNDS_FOR_AN_ESTIMATE = 2_000_000
_FEWEST_TRIALS, _MOST_TRIALS = 200, 20_000


class ChipsLuck(NamedTuple):
    # The spins that had new bets, all of which are settled by now.
    counted: int
    wagered: Amount
    net: Amount
    mean_loss: Figure
    luck: Inline[Luck]
    method: Method
    trials: int | None
    # Whether the last bets are left out, because some of them are still in prison.
    in_prison: bool
    seed: int


def luck_of_chips(played: PlayedMoves, start: int, seed: int) -> Job[ChipsLuck]:
    """Exact within the budget, and estimated beyond it."""
    in_prison = played.hand.purse.carried
    # A spin that settles a prison term has no new bets: it belongs to the spin before it.
    spins = played.spins[:-1] if in_prison else played.spins
    layouts = [tuple(payout.bet for payout in spin.payouts) for spin in spins if spin.wagered]
    known: dict[tuple[Bet, ...], Changes] = {}
    for bets in dict.fromkeys(layouts):
        returns = played.hand.table.rules.returns(bets, 1).items()
        known[bets] = {cents - total_of(bets): chance for cents, chance in returns}
        yield 0.0
    rounds, net = [known[bets] for bets in layouts], spins[-1].cents - start if spins else 0
    mean = sum([cents * chance for it in rounds for cents, chance in it.items()], Fraction(0))
    totals = (yield from _exact_totals(rounds)) or (yield from _sampled_totals(rounds, seed))
    return ChipsLuck(
        counted=len(rounds),
        wagered=to_amount(sum([spin.wagered for spin in spins])),
        net=to_amount(net),
        mean_loss=Figure(-mean / CENTS),
        luck=totals.luck_of(net),
        method="estimated" if totals.trials else "exact",
        trials=totals.trials or None,
        in_prison=in_prison,
        seed=seed,
    )


def _exact_totals(rounds: Sequence[Changes]) -> Job[Distribution | None]:
    """Adds one round at a time to every total so far, unless that would pass the budget."""
    totals, work, last_pause = {0: 1.0}, 0, 0
    changes_left = sum([len(changes) for changes in rounds])
    for done, changes in enumerate(rounds):
        # The totals hardly ever get fewer, so a hopeless case shows early.
        if work + len(totals) * changes_left > BUDGET:
            return None
        following: dict[int, float] = defaultdict(float)
        for change, fraction in changes.items():
            chance = float(fraction)
            for total, so_far in totals.items():
                following[total + change] += so_far * chance
            work += len(totals)
            if work - last_pause > _WORK_IN_A_STEP:
                last_pause = work
                yield done / len(rounds)
        totals = {total: chance for total, chance in following.items() if chance > _UNLIKELY}
        changes_left -= len(changes)
    return Distribution(totals.items())


def _sampled_totals(rounds: Sequence[Changes], seed: int) -> Job[Distribution]:
    trials = max(_FEWEST_TRIALS, min(_MOST_TRIALS, _ROUNDS_FOR_AN_ESTIMATE // len(rounds)))
    # Not the stream that decided the rounds, or the sample would echo the game.
    rng, totals = stream(seed, 3), [0] * trials
    for done, changes in enumerate(rounds):
        cases = _equally_likely(changes)
        drawn: list[int] = []
        while len(drawn) < trials:
            drawn += [cases[case] for case in many_below(rng, len(cases), trials - len(drawn))]
        totals = list(map(add, totals, drawn))
        yield done / len(rounds)
    return Distribution(Counter(totals).items(), trials=trials)


def _equally_likely(changes: Changes) -> list[int]:
    """Each change, repeated in proportion to its chance."""
    cases = lcm(*(chance.denominator for chance in changes.values()))
    return [change for change, chance in changes.items() for _ in range(int(chance * cases))]
