"""Spins and bets as they appear in replies."""

from collections.abc import Iterable
from typing import NamedTuple

from ...probability.distribution import Amount
from ...roulette.purse import from_halves
from ...roulette.session import Spin
from ...roulette.table import Table


class LoggedSpin(NamedTuple):
    spin: int
    pocket: str
    colour: str
    bets: str
    wagered: Amount
    result: str
    change: Amount
    stake: Amount


class PlacedBet(NamedTuple):
    amount: int
    on: str
    key: str


def log_of(spins: Iterable[Spin], start: int) -> list[LoggedSpin]:
    """`start` is the stake before the first spin, in halves."""
    log, before = [], start
    for number, (pocket, results, wagered, halves) in enumerate(spins, 1):
        log.append(
            LoggedSpin(
                spin=number,
                pocket=pocket.name,
                colour=pocket.colour,
                bets=", ".join(f"{bet.amount} on {bet.outcome.name}" for bet, _ in results),
                wagered=from_halves(wagered),
                result=", ".join(dict.fromkeys(result for _, result in results)) or "sat out",
                change=from_halves(halves - before),
                stake=from_halves(halves),
            )
        )
        before = halves
    return log


def bets_on(table: Table) -> list[PlacedBet]:
    return [
        PlacedBet(bet.amount, bet.outcome.name, table.wheel.key_of(bet.outcome)) for bet in table
    ]
