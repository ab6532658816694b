"""What a set of lines wins, beside as many random lines and as many that are spread out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from fractions import Fraction
from itertools import accumulate, combinations, pairwise
from math import comb
from typing import NamedTuple

from ...errors import BadInput
from ...files.tickets.reader import Tickets, read_tickets
from ...probability.bitwise.lanes import WIDTH, Lanes
from ...probability.figures import Method, Probability, estimated_chance
from ...probability.results import Result
from ...probability.rng import stream
from ...probability.work import Job, Progress, converted, part_of, stepwise
from ...settings.kinds import seed_option
from ..analysis.odds import chance_ever, tier_chances
from ..analysis.simulation import draw_round, tiers_won
from ..formats import Draw, Format
from ..histories import shape_of
from ..prizes import TierPrizeSettings, paying_tiers
from ..settings import LotterySettings
from ..ticket_settings import TicketSettings
from .exact import SetCounter
from .spread import most_shared, spread_lines

MOST_LINES = 10_000
_MOST_SPREAD_LINES = 300
# In lanes operated on: for the visitor's own lines, and for those that they are compared with.
_BUDGET, _BUDGET_TO_COMPARE = 200 * 10**9, 40 * 10**9
# Beyond this, a first look is shown meanwhile.
_QUICK = 20 * 10**9
# In lines checked against a draw.
_IN_AN_ESTIMATE, _IN_A_FIRST_LOOK, _MOST_DRAWS = 100_000_000, 2_000_000, 2_000_000
_MOST_LINES_FOR_FRACTIONS = 50

_SAME_MEAN = (
    "The mean return is the same for any so many lines. Overlap changes how often they win, "
    "and how many of them win at once."
)


class LineSetSettings(LotterySettings, TierPrizeSettings, TicketSettings):
    game = replace(LotterySettings.game, default="plain")
    seed = seed_option(default=0)


class BestTier(NamedTuple):
    """The chance that it is the best tier won: by these lines, random ones and spread ones."""

    name: str
    chance: Probability
    random: Probability
    apart: Probability | None = None


class Rival(NamedTuple):
    """As many other lines. Two of them have at most `shared` numbers in common."""

    method: Method
    any_prize: Probability | None = None
    shared: int | None = None


class LineSetOdds(Result):
    """Over all the rounds that a line plays."""

    game: str
    notices: tuple[str, ...]
    method: Method
    lines: int
    # The different main numbers on them.
    numbers: int
    # Only where some tier pays.
    any_prize: Probability | None = None
    best: tuple[BestTier, ...]
    # The matches that the best line is sure of. An estimate cannot tell.
    guarantee: int | None = None
    random: Rival = field(repr=False)
    apart: Rival | None = field(default=None, repr=False)
    trials: int | None = None
    seed: int | None = None
    about: str = _SAME_MEAN


class _Chances(NamedTuple):
    """`best` goes by the ranking of tiers, and `any_prize` is the sum of those that pay."""

    best: list[Probability]
    any_prize: Probability | None
    guarantee: int | None = None
    trials: int | None = None

    @property
    def method(self) -> Method:
        return "estimated" if self.trials else "exact"


@stepwise
def lines(game: str | None = None, **settings: object) -> Job[LineSetOdds]:
    """The odds of several lines together. The keywords are the options of `longodds lotto lines`.

    `tickets` is a file's text, or a list of lines that are each a list of numbers.
    """
    if isinstance(given := settings.get("tickets"), list | tuple):
        settings["tickets"] = "\n".join(" ".join(map(str, line)) for line in given)
    asked = LineSetSettings(game=game, **settings)
    read = yield from part_of(read_lines(asked), 0, 0)
    return (yield from set_odds(asked, read))


def read_lines(asked: LineSetSettings) -> Job[Tickets]:
    game = asked.chosen().game
    document = yield from asked.opened(asked.tickets, "tickets")
    shape = shape_of(game)._replace(drawn=game.picks)
    read = yield from read_tickets(document, shape, asked.corrections())
    if not read.tickets:
        raise BadInput("tickets", f"has no line for {game.label}{read.wrong.first_problem()}")
    if sum(comb(len(it.balls), game.picks) for it in read.tickets) > MOST_LINES:
        raise BadInput("tickets", f"has more than the limit of {MOST_LINES:,} lines")
    return read


def set_odds(asked: LineSetSettings, read: Tickets) -> Job[LineSetOdds]:
    game, notices = asked.chosen()
    bought = [
        Draw(balls, tuple(ticket.extra))
        for ticket in read.tickets
        for balls in combinations(ticket.balls, game.picks)
    ]
    different, paying = list(dict.fromkeys(bought)), paying_tiers(game, asked.prizes_of(game))
    solver = _Solver(game, [*paying, *(it for it in game.tiers if it not in paying)], len(paying))
    random = solver.at_random(len(bought))

    def odds_with(own: _Chances) -> LineSetOdds:
        return LineSetOdds(
            game=game.label,
            notices=(*notices, *_notices(game, read, len(bought) - len(different))),
            method=own.method,
            lines=len(bought),
            numbers=len({number for line in different for number in line.balls}),
            any_prize=own.any_prize,
            best=tuple(map(BestTier, solver.ranking, own.best, random.best)),
            guarantee=own.guarantee,
            random=Rival("exact", random.any_prize),
            trials=own.trials,
            seed=asked.seed if own.trials else None,
        )

    solving = solver.chances(different, _BUDGET, asked.seed, looks_first=True)
    odds = yield from converted(solving, odds_with, 0, 0.7)
    if len(bought) > _MOST_SPREAD_LINES:
        return odds
    yield Progress(0.7, lambda: odds)
    spread = spread_lines(game, len(bought))
    job = solver.chances(spread, _BUDGET_TO_COMPARE, asked.seed)
    apart = yield from part_of(job, 0.7, 1, lambda: odds)
    best = (it._replace(apart=chance) for it, chance in zip(odds.best, apart.best, strict=True))
    rival = Rival(apart.method, apart.any_prize, most_shared(spread))
    return replace(odds, best=tuple(best), apart=rival)


def _notices(game: Format, read: Tickets, repeats: int) -> Iterator[str]:
    if read.wrong.count:
        yield f"Lines that cannot be read are left out, {read.wrong.count:,} in all."
    if repeats:
        yield f"Lines that repeat another add no chance of winning. There are {repeats:,} here."
    if game.rounds > 1:
        yield f"The chances are over all {game.rounds} rounds that a line plays."


class _Solver(NamedTuple):
    game: Format
    # The tiers, best first. The first `paying` of them pay.
    ranking: list[str]
    paying: int

    def chances(
        self, lines: Sequence[Draw], budget: int, seed: int, looks_first: bool = False
    ) -> Job[_Chances]:
        counter = SetCounter(self.game, lines, self.ranking)
        so_far = None
        if looks_first and counter.cost > _QUICK:
            first_look = yield from part_of(self._estimate(lines, seed, _IN_A_FIRST_LOOK), 0, 0)
            so_far = first_look._replace
        if counter.cost > budget:
            return (yield from part_of(self._estimate(lines, seed, _IN_AN_ESTIMATE), 0, 1, so_far))
        chances, guarantee = yield from part_of(counter.count(), 0, 1, so_far)
        return self._best_of(chances, self.game.rounds)._replace(guarantee=guarantee)

    def at_random(self, lines: int) -> _Chances:
        return self._best_of(tier_chances(self.game), lines * self.game.rounds)

    def _best_of(self, chances: dict[str, Fraction], tries: int) -> _Chances:
        def ever(chance: Fraction) -> Fraction | float:
            is_short = tries <= _MOST_LINES_FOR_FRACTIONS
            return 1 - (1 - chance) ** tries if is_short else chance_ever(chance, tries)

        so_good = [0, *map(ever, accumulate(chances[tier] for tier in self.ranking))]
        best = [Probability(more - fewer) for fewer, more in pairwise(so_good)]
        return _Chances(best, Probability(so_good[self.paying]) if self.paying else None)

    def _estimate(self, lines: Sequence[Draw], seed: int, checks: int) -> Job[_Chances]:
        game, rng, wins, done = self.game, stream(seed), Counter[str](), 0
        trials = min(_MOST_DRAWS, checks // (len(lines) * game.rounds))
        for start in range(0, trials, WIDTH):
            lanes, won = Lanes(min(WIDTH, trials - start), rng), dict.fromkeys(self.ranking, 0)
            for _ in range(game.rounds):
                balls, extra = draw_round(game, lanes, Counter())
                for line in lines:
                    for tier, winners in tiers_won(game, line, balls, extra, lanes.everyone):
                        won[tier] |= winners
                    done += lanes.width
                    yield done / (trials * len(lines) * game.rounds)
            so_good = accumulate(won.values(), int.__or__, initial=0)
            for tier, (better, these) in zip(won, pairwise(so_good), strict=True):
                wins[tier] += (these ^ better).bit_count()
        prizes = sum(wins[tier] for tier in self.ranking[: self.paying])
        best = [estimated_chance(wins[tier], trials) for tier in self.ranking]
        return _Chances(
            best, estimated_chance(prizes, trials) if self.paying else None, None, trials
        )
