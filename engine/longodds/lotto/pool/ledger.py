"""A pool's wins, with their dates and their amounts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from ...probability.work import Work
from ..analysis.checker import (
    MOST_LISTED,
    CheckedTickets,
    PeriodDraw,
    TicketWin,
    check_tickets,
    tier_rank,
)
from ..formats import Draw, Format
from ..prizes import Prizes, PrizeSettings, is_a_win
from .members import Member
from .news import Newsletter, NewWin, PoolNews
from .periods import Period, PoolDraw, Winnings, into_periods, spent, winnings


class DatedWin(NamedTuple):
    """A win, with the date of its draw and that draw's line in the history.

    `amount` is what its `lines` won together, or `None` if that is unknown. `recency` is 0 for the
    newest draw.
    """

    tier: str
    date: str
    line: int
    matched: Draw
    lines: int
    amount: Fraction | None
    recency: int
    is_new: bool


class TierWins(NamedTuple):
    name: str
    wins: int


class Ledger(NamedTuple):
    """`draws` are newest first, and `placed` gives each one's period."""

    draws: Sequence[PoolDraw]
    placed: list[PeriodDraw]
    periods: list[Period]
    checked: CheckedTickets
    entered: PrizeSettings

    def lines(self) -> int:
        return max(self.checked.lines)

    def winnings(self) -> Winnings:
        return winnings(zip(self.periods, self.checked.wins, strict=True))

    def spent(self) -> Fraction | None:
        return spent(self.periods, self.checked.lines, self.placed)

    def tiers(self) -> list[TierWins]:
        totals = sum(self.checked.wins, Counter[str]())
        return [TierWins(tier, totals[tier]) for tier in sorted(totals, key=self._rank)]

    def dated(self, wins: list[TicketWin]) -> list[DatedWin]:
        dated = []
        for index, tier, lines, matched in wins:
            draw, prize = self.draws[index], self._prize(index, tier)
            amount = None if prize is None else lines * prize
            dated.append(
                DatedWin(tier, draw.date, draw.line, matched, lines, amount, index, draw.is_new)
            )
        return dated

    def news(
        self, checked: date | None, members: Sequence[Member], tickets: int, wrong_lines: int
    ) -> PoolNews:
        draws = [draw for draw in self.draws if draw.is_new]
        by_period = zip(self.periods, self.checked.wins, strict=True)
        won = winnings((period, wins) for period, wins in by_period if period.is_new)
        days = [draw.day for draw in draws if draw.day]
        # A typed draw cannot be kept without its date.
        can_mark = days and all(draw.day for draw in draws if draw.is_typed)
        latest = max(days[0], checked or date.min) if can_mark else None
        game = self.periods[0].rules
        letter = Newsletter(
            game.label,
            game.currency,
            checked,
            draws,
            self._new(),
            won,
            members,
            tickets,
            wrong_lines,
        )
        return letter.news(latest)

    def notes(self) -> Iterator[str]:
        if count := self.checked.out_of_date:
            yield (
                f"{count:,} of the tickets cannot win in some of these draws, "
                "whose drum lacked one of their numbers."
            )
        if not self.checked.is_all_listed:
            yield (
                f"There are more than the limit of {MOST_LISTED:,} wins to list, so each ticket "
                "has only its newest and its best. The totals count them all."
            )
        entered, newest = self.entered, self.periods[0].rules
        has_amounts = entered.prize or entered.jackpot is not None or entered.price is not None
        if has_amounts and any(period.rules is not newest for period in self.periods):
            yield "The amounts entered are not used for draws under earlier rules."
        plain = (period.rules for period in self.periods if len(period.rules.multipliers) == 1)
        yield from dict.fromkeys(rules.note for rules in plain if rules.note)
        if self.winnings().unknown_prizes and len(newest.multipliers) > 1:
            yield "Each prize depends on the multiplier on its ticket, so enter what was paid."
        if newest.prizes and any(not (draw.day or draw.is_typed) for draw in self.draws):
            yield "The prizes of a draw with no date are unknown, since they have changed."

    def _new(self) -> list[NewWin]:
        """The wins in new draws, newest first. A list cut short would miscount them."""
        lines = Counter[tuple[int, str]]()
        for winner in self.checked.winners if self.checked.is_all_listed else ():
            for win in winner.wins:
                if self.draws[win.draw_index].is_new:
                    lines[win.draw_index, win.tier] += win.lines
        return [
            NewWin(self.draws[index].day, tier, lines[index, tier], self._prize(index, tier))
            for index, tier in sorted(lines, key=lambda key: (key[0], self._rank(key[1])))
        ]

    def _prize(self, draw_index: int, tier: str) -> Fraction | None:
        return self.periods[self.placed[draw_index].period].prizes.get(tier)

    def _rank(self, tier: str) -> int:
        return tier_rank(tier, [period.rules for period in self.periods])


def check_pool(
    tickets: Sequence[Draw],
    draws: Sequence[PoolDraw],
    rules: Mapping[date | None, Format],
    entered: PrizeSettings,
    paid: Mapping[date, Prizes],
) -> Work[Ledger]:
    periods, placed = into_periods(draws, rules, entered, paid)
    checked = yield from check_tickets(list(map(_paying, periods)), tickets, placed)
    return Ledger(draws, placed, periods, checked, entered)


def _paying(period: Period) -> Format:
    """The period's rules, with only the tiers that count as wins."""
    tiers = tuple(tier for tier in period.rules.tiers if is_a_win(tier, period.prizes))
    return replace(period.rules, tiers=tiers)
