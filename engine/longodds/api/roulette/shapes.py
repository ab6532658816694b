"""Spins and bets as they appear in replies."""

from collections.abc import Iterable
from typing import NamedTuple

from ...probability.distribution import Amount
from ...roulette.bets import Bet, BetResult
from ...roulette.purse import from_halves
from ...roulette.session import Spin
from ...roulette.table import Table
from ...roulette.wheel import Wheel


class LoggedSpin(NamedTuple):
    spin: int
    pocket: str
    colour: str
    bets: str
    wagered: Amount
    result: str
    # The change in the money in hand, which a bet in prison has left.
    change: Amount
    stake: Amount
    # What the spin won or lost for good. A bet in prison counts when it is settled.
    net: Amount
    # Which bet paid what, in words; empty if none gave anything back.
    detail: str
    # The money that this spin sent to prison.
    imprisoned: int | None = None


class PlacedBet(NamedTuple):
    amount: int
    on: str
    key: str


def log_of(spins: Iterable[Spin], start: int) -> list[LoggedSpin]:
    """`start` is the stake before the first spin, in halves."""
    log, before = [], start
    for number, (pocket, results, wagered, halves) in enumerate(spins, 1):
        imprisoned = sum([bet.amount for bet, result in results if result == "imprisoned"])
        # Bets that were not newly wagered have come from prison.
        from_prison = 0 if wagered else sum([bet.amount for bet, _ in results])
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
                net=from_halves(halves - before + 2 * (imprisoned - from_prison)),
                detail=_detail(results, bool(from_prison)),
                imprisoned=imprisoned or None,
            )
        )
        before = halves
    return log


def _detail(results: list[tuple[Bet, BetResult]], from_prison: bool) -> str:
    parts, lost = [], []
    for bet, result in results:
        if result == "won":
            parts.append(f"{_named(bet)} paid {bet.outcome.win_amount(bet.amount):,}")
        elif result == "halved":
            parts.append(f"half of {_named(bet)} came back")
        elif result == "freed":
            parts.append(f"{_named(bet)} was freed")
        elif result == "lost":
            lost.append(bet)
    if from_prison:
        parts += [f"{_named(bet)} was lost in prison" for bet in lost]
    elif parts and len(lost) == 1:
        parts.append(f"{_named(lost[0])} was lost")
    elif parts and lost:
        parts.append(f"{sum([bet.amount for bet in lost]):,} on the rest was lost")
    return ", ".join(parts)


def _named(bet: Bet) -> str:
    return f"{bet.amount:,} on {bet.outcome.name}"


def bets_on(table: Table) -> list[PlacedBet]:
    return placed_bets(table, table.wheel)


def placed_bets(bets: Iterable[Bet], wheel: Wheel) -> list[PlacedBet]:
    return [PlacedBet(bet.amount, bet.outcome.name, wheel.key_of(bet.outcome)) for bet in bets]
