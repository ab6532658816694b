"""What a pool has won since it last checked, in words for its members."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from .members import Member, MemberPart, share_out
from .periods import PoolDraw, Winnings

_MOST_WINS_TOLD = 20


class NewWin(NamedTuple):
    """So many `lines` won a tier in one draw. `prize` is that of each, if it is known."""

    day: date | None
    tier: str
    lines: int
    prize: Fraction | None


class PoolNews(NamedTuple):
    """The draws that were not checked before. `latest` is the date to mark as checked."""

    draws: int
    won: Fraction | None
    unknown_prizes: int
    headline: str
    message: str
    members: list[MemberPart]
    left_over: Fraction
    latest: str | None


class Newsletter(NamedTuple):
    """`draws` are the new ones, and they and their `wins` are newest first.

    `tickets` were checked, and `wrong_lines` could not be.
    """

    game: str
    currency: str
    checked: date | None
    draws: Sequence[PoolDraw]
    wins: Sequence[NewWin]
    winnings: Winnings
    members: Sequence[Member]
    tickets: int
    wrong_lines: int

    def news(self, latest: date | None) -> PoolNews:
        won, unknown = self.winnings
        parts = share_out(won, self.members)
        left_over = won - sum(part.amount or 0 for part in parts) if won and parts else Fraction(0)
        headline = self._headline(parts)
        opening = [f"{self.game}: {headline}", *self._left_out()]
        paragraphs = [opening, self._wins(), self._parts(parts, left_over)]
        message = "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
        mark = latest.isoformat() if latest and self.tickets else None
        return PoolNews(len(self.draws), won, unknown, headline, message, parts, left_over, mark)

    def _headline(self, parts: list[MemberPart]) -> str:
        won, unknown = self.winnings
        if not self.tickets:
            return "No line could be checked."
        if not self.draws and self.checked:
            return f"There is no new draw since {self._day(self.checked)}."
        prizes = "1 prize" if unknown == 1 else f"{unknown:,} prizes"
        if won is None:
            return f"{self._when()} we won {prizes} of unknown amount."
        if not won and not unknown:
            return f"{self._when()} we won nothing."
        more = f" We also won {prizes} of unknown amount." if unknown else ""
        return f"{self._when()} we won {self._money(won)}{self._each(won, parts)}.{more}"

    def _left_out(self) -> list[str]:
        if not (self.tickets and self.wrong_lines):
            return []
        lines = "1 line" if self.wrong_lines == 1 else f"{self.wrong_lines:,} lines"
        return [f"That leaves out {lines} that could not be checked."]

    def _when(self) -> str:
        days = [draw.day for draw in self.draws if draw.day]
        if self.checked and all(day > self.checked for day in days):
            return f"Since {self._day(self.checked)}"
        if len(days) < len(self.draws):
            return "In this draw" if len(self.draws) == 1 else f"In {len(self.draws):,} draws"
        if days[0] == days[-1]:
            return f"On {self._day(days[0])}"
        return f"From {self._day(days[-1])} to {self._day(days[0])}"

    def _each(self, won: Fraction, parts: list[MemberPart]) -> str:
        if len(parts) < 2:
            return ""
        if _are_equal(parts):
            each, words = won / len(parts), "each"
        else:
            each, words = won / sum(part.shares for part in parts), "a share"
        if not (cents := 100 * each // 1):
            return f": less than {self._money(Fraction(1, 100))} {words}"
        return f": {self._money(Fraction(cents, 100))} {words}"

    def _wins(self) -> list[str]:
        lines = []
        for day, tier, count, prize in self.wins[:_MOST_WINS_TOLD]:
            when = f"{self._day(day)}: " if day else ""
            amount = "amount unknown" if prize is None else self._money(count * prize)
            lines.append(f"{when}{count:,} × match {tier}, {amount}")
        return [*lines, "… and earlier wins"] if len(self.wins) > len(lines) else lines

    def _parts(self, parts: list[MemberPart], left_over: Fraction) -> list[str]:
        named = [] if _are_equal(parts) or not self.winnings.won else parts
        lines = [f"{part.name}: {self._money(part.amount or Fraction(0))}" for part in named]
        return [*lines, f"Left over: {self._money(left_over)}"] if left_over else lines

    def _day(self, day: date) -> str:
        """The year is left out where it is that of the newest draw, and there is a pool."""
        newest = next((draw.day for draw in self.draws if draw.day), day)
        is_recent = self.checked and day.year == newest.year == self.checked.year
        return f"{day.day} {day:%B}" if is_recent else f"{day.day} {day:%B} {day.year}"

    def _money(self, amount: Fraction) -> str:
        whole, cents = divmod(round(100 * amount), 100)
        return f"{self.currency}{whole:,}" + (f".{cents:02}" if cents else "")


def _are_equal(parts: list[MemberPart]) -> bool:
    return len({part.shares for part in parts}) < 2
