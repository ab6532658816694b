"""A ticket's exact chances, by counting draws."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb, expm1, log1p, sqrt
from typing import NamedTuple

from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ...settings.library import with_keywords
from ..formats import Format
from ..prizes import paying_tiers
from ..settings import LottoOddsSettings


class TierChance(NamedTuple):
    name: str
    chance: Probability


class LottoOdds(Result):
    """The chances of one line: of each tier in a round, and of any prize in them all."""

    game: str
    notices: tuple[str, ...]
    method: Method
    # Best first.
    tiers: tuple[TierChance, ...]
    # Only where some tier pays.
    any_prize: Probability | None = None
    any_match: Probability
    # Only where there are several.
    rounds: int | None = None
    # Only where every number of matches is a tier.
    mean_matches: Figure | None = None


def line_odds(asked: LottoOddsSettings) -> LottoOdds:
    """The exact chance of each prize tier; in plain lotto, of each number of matches.

    With several `rounds`, the tiers' chances are those of one, and `any_prize` and `any_match`
    are over them all. Plain and custom games have an `any_prize` only once a tier is given a
    prize, as in `prize=["3=10"]`.
    """
    lottery, notices = asked.chosen()
    chances = tier_chances(lottery)
    return LottoOdds(
        game=lottery.label,
        notices=notices + about_rounds(lottery),
        method="exact",
        tiers=tuple(TierChance(tier, Probability(chance)) for tier, chance in chances.items()),
        any_prize=any_prize(lottery, paying_tiers(lottery, asked.prizes_of(lottery))),
        any_match=any_match(lottery),
        rounds=lottery.rounds if lottery.rounds > 1 else None,
        mean_matches=_mean_matches(chances) if lottery.lists_every_match else None,
    )


def any_prize(game: Format, paying: Sequence[str]) -> Probability | None:
    """The chance that a line wins one of these tiers in some round. `None` if there are none."""
    if not paying:
        return None
    chances = tier_chances(game)
    return Probability(1 - (1 - sum(chances[tier] for tier in paying)) ** game.rounds)


def any_match(game: Format) -> Probability:
    """The chance that a line matches at least one ball, main or extra, in some round."""
    nothing = _main_chance(game, matches=0)
    if nothing:
        nothing *= dict(_extra_chances(game, matches=0))[0]
    return Probability(1 - nothing**game.rounds)


def about_rounds(game: Format) -> tuple[str, ...]:
    if game.rounds == 1:
        return ()
    return (
        f"A line plays {game.rounds} rounds for one price. Each tier’s chance is that of one "
        "round, and the chance of any prize or match is that of the whole line.",
    )


def _mean_matches(chances: dict[str, Fraction]) -> Figure:
    """Where each tier's name is its number of matches."""
    mean = sum(int(tier) * chance for tier, chance in chances.items())
    mean_square = sum(int(tier) ** 2 * chance for tier, chance in chances.items())
    return Figure(mean, sd=sqrt(mean_square - mean * mean))


def matches_chance(balls: int, drawn: int, picks: int, matches: int) -> Fraction:
    """The hypergeometric chance that just so many of the picked numbers are drawn."""
    if matches > drawn:
        return Fraction(0)
    ways = comb(picks, matches) * comb(balls - picks, drawn - matches)
    return Fraction(ways, comb(balls, drawn))


def _matches_chance_with_replacement(game: Format, matches: int) -> Fraction:
    """By inclusion and exclusion over the matched numbers that might fail to come up."""
    allowed = game.balls - game.picks + matches
    ways = sum(
        (-1) ** absent * comb(matches, absent) * (allowed - absent) ** game.drawn
        for absent in range(matches + 1)
    )
    return Fraction(comb(game.picks, matches) * ways, game.balls**game.drawn)


def _main_chance(game: Format, matches: int) -> Fraction:
    if game.with_replacement:
        return _matches_chance_with_replacement(game, matches)
    return matches_chance(game.balls, game.drawn, game.picks, matches)


def _extra_chances(game: Format, matches: int) -> Iterator[tuple[int, Fraction]]:
    """Each number of extra matches with its chance, given the number of main matches."""
    balls, wanted = game.extra_drum(matches)
    for extra in range(game.extra_drawn + 1):
        yield extra, matches_chance(balls, game.extra_drawn, wanted, extra)


def tier_chances(game: Format) -> dict[str, Fraction]:
    """Each tier's chance on one line in one round, best tier first."""
    chances = dict.fromkeys(game.tiers, Fraction(0))
    for matches in range(game.picks + 1):
        main = _main_chance(game, matches)
        if not main:
            continue
        for extra, chance in _extra_chances(game, matches):
            if tier := game.tier_for(matches, extra):
                chances[tier] += main * chance
    return chances


def chance_ever(chance: Fraction, lines: int) -> float:
    """The chance of at least one hit in so many independent lines."""
    if chance == 1:
        return 1.0
    # Rounded, because the last digit of a logarithm differs between CPython and Pyodide.
    return float(f"{-expm1(lines * log1p(-float(chance))):.13g}")


odds = with_keywords("odds", line_odds, LottoOddsSettings)
