"""The real lotteries. To correct one, edit its entry: everything else is derived from it."""

from datetime import date

from .formats import Extra, Format


def _tiers(best_first: str) -> tuple[str, ...]:
    return tuple(best_first.split())


def _up_to(highest: int) -> range:
    return range(1, highest + 1)


_AMERICAN_TIERS = _tiers("5+1 5 4+1 4 3+1 3 2+1 1+1 0+1")
_EUROPEAN_TIERS = _tiers("5+2 5+1 5 4+2 4+1 3+2 4 2+2 3+1 3 1+2 2+1 2")

GAMES = {
    "powerball": Format(
        "Powerball",
        balls=69,
        drawn=5,
        since=date(2015, 10, 7),
        extra=Extra("Powerball", _up_to(26)),
        tiers=_AMERICAN_TIERS,
        currency="$",
        price=2,
        prizes=(1_000_000, 50_000, 100, 100, 7, 7, 4, 4),
    ),
    "mega-millions": Format(
        "Mega Millions",
        balls=70,
        drawn=5,
        since=date(2017, 10, 31),
        extra=Extra("Mega Ball", _up_to(24), formerly=(_up_to(25), date(2025, 4, 8))),
        tiers=_AMERICAN_TIERS,
        currency="$",
        price=5,
        prizes=(1_000_000, 10_000, 500, 200, 10, 10, 7, 5),
        multipliers={2: 15, 3: 10, 4: 4, 5: 2, 10: 1},
        note="Every prize but the jackpot is multiplied by 2, 3, 4, 5 or 10, at random.",
    ),
    "euromillions": Format(
        "EuroMillions",
        balls=50,
        drawn=5,
        extra=Extra("Lucky Stars", _up_to(12), drawn=2),
        tiers=_EUROPEAN_TIERS,
        currency="€",
    ),
    "eurojackpot": Format(
        "Eurojackpot",
        balls=50,
        drawn=5,
        extra=Extra("Euro numbers", _up_to(12), drawn=2),
        tiers=_EUROPEAN_TIERS[:-1],
        currency="€",
    ),
    "uk-lotto": Format(
        "UK Lotto",
        balls=59,
        drawn=6,
        since=date(2015, 10, 10),
        extra=Extra("Bonus ball"),
        tiers=_tiers("6 5+B 5 4 3 2"),
        currency="£",
        note="Figures are for one round; two rounds a night are reported since June 2026.",
    ),
    "canada-649": Format(
        "Canada 6/49",
        balls=49,
        drawn=6,
        extra=Extra("Bonus ball"),
        tiers=_tiers("6 5+B 5 4 3 2+B 2"),
        currency="$",
    ),
    "german-6aus49": Format(
        "German 6 aus 49",
        balls=49,
        drawn=6,
        extra=Extra("Superzahl", range(10)),
        tiers=_tiers("6+S 6 5+S 5 4+S 4 3+S 3 2+S"),
        currency="€",
    ),
}
