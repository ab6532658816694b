"""A ticket's exact chances, by counting draws."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, expm1, log1p

from ..formats import Format


def matches_chance(balls: int, drawn: int, matches: int) -> Fraction:
    """The hypergeometric chance, for a ticket with as many numbers as are drawn."""
    ways = comb(drawn, matches) * comb(balls - drawn, drawn - matches)
    return Fraction(ways, comb(balls, drawn))


def _matches_chance_with_replacement(game: Format, matches: int) -> Fraction:
    """By inclusion and exclusion over the matched numbers that might fail to come up."""
    allowed = game.balls - game.picks + matches
    ways = sum(
        (-1) ** absent * comb(matches, absent) * (allowed - absent) ** game.drawn
        for absent in range(matches + 1)
    )
    return Fraction(comb(game.picks, matches) * ways, game.balls**game.drawn)


def _extra_chances(game: Format, matches: int) -> Iterator[tuple[int, Fraction]]:
    if game.second_drum:
        for extra in range(game.extra_drawn + 1):
            yield extra, matches_chance(len(game.second_drum), game.extra_drawn, extra)
    elif game.has_bonus:
        hit = Fraction(game.picks - matches, game.balls - game.drawn)
        yield from ((0, 1 - hit), (1, hit))
    else:
        yield 0, Fraction(1)


def tier_chances(game: Format) -> dict[str, Fraction]:
    """Each tier's chance on one line, best tier first."""
    chances = dict.fromkeys(game.tiers, Fraction(0))
    for matches in range(game.picks + 1):
        if game.with_replacement:
            main = _matches_chance_with_replacement(game, matches)
        else:
            main = matches_chance(game.balls, game.drawn, matches)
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
