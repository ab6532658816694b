"""A lottery's format: its drums and its prize tiers."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..probability.chance import Chance
from .drum import Lotto, draw_balls, require_enough_balls


class Extra(NamedTuple):
    """Balls drawn after the main ones: from `numbers`, or else a bonus from the main drum."""

    name: str
    numbers: range | None = None
    drawn: int = 1
    # The numbers of a larger drum, and the day on which it gave way to this one.
    formerly: tuple[range, date] | None = None


class Draw(NamedTuple):
    """Drawn balls, or a ticket's numbers."""

    balls: list[int]
    extra: list[int]


@dataclass(frozen=True)
class Format:
    """A tier is named for its matches: "5", "5+1", or "5+B" with a letter for one extra ball."""

    label: str
    balls: int
    drawn: int
    tiers: tuple[str, ...]
    extra: Extra | None = None
    with_replacement: bool = False
    since: date | None = None
    currency: str = ""
    price: int | None = None
    # The known prizes after the jackpot, and each multiplier of them with its weight.
    prizes: tuple[int, ...] = ()
    multipliers: dict[int, int] = field(default_factory=lambda: {1: 1})
    note: str = ""

    @property
    def numbers(self) -> range:
        return range(1, self.balls + 1)

    @property
    def picks(self) -> int:
        """How many main numbers a ticket has: they are distinct, however the balls are drawn."""
        return min(self.drawn, self.balls)

    @property
    def second_drum(self) -> range | None:
        return self.extra.numbers if self.extra else None

    @property
    def extra_drawn(self) -> int:
        return self.extra.drawn if self.extra else 0

    @property
    def has_bonus(self) -> bool:
        return bool(self.extra and not self.extra.numbers)

    def draw(self, chance: Chance) -> Draw:
        """The balls in the order that they are drawn."""
        count = self.drawn + self.has_bonus
        balls = draw_balls(self.numbers, count, chance, self.with_replacement)
        return Draw(balls[: self.drawn], balls[self.drawn :] + self._from_second_drum(chance))

    def quick_pick(self, chance: Chance) -> Draw:
        balls = draw_balls(self.numbers, self.picks, chance)
        return Draw(sorted(balls), sorted(self._from_second_drum(chance)))

    def extra_wanted(self, ticket: Draw) -> list[int]:
        """The numbers on a ticket that an extra ball can match."""
        return ticket.balls if self.has_bonus else ticket.extra

    def tier_for(self, matches: int, extra_matches: int) -> str | None:
        reached = [
            (extra, tier)
            for tier, (main, extra) in zip(self.tiers, map(needs_of, self.tiers), strict=True)
            if main == matches and extra <= extra_matches
        ]
        return max(reached)[1] if reached else None

    def _from_second_drum(self, chance: Chance) -> list[int]:
        return draw_balls(self.second_drum, self.extra_drawn, chance) if self.second_drum else []


def needs_of(tier: str) -> tuple[int, int]:
    """The main matches and the extra matches that a tier's name asks for."""
    main, _, extra = tier.partition("+")
    return int(main), 1 if extra.isalpha() else int(extra or 0)


def plain_format(balls: int, drawn: int, with_replacement: bool = False) -> Format:
    """The format of `Lotto(balls, drawn)`, in which every number of matches is a tier."""
    lotto = Lotto(balls, drawn, with_replacement=with_replacement)
    balls, drawn = lotto.num_all_balls, lotto.num_balls_drawn
    tiers = tuple(map(str, range(min(balls, drawn), -1, -1)))
    return Format(f"{drawn} of {balls}", balls, drawn, tiers, with_replacement=with_replacement)


def custom_format(balls: int, drawn: int, extra: Extra | None) -> Format:
    """A format in which every way to match something is a tier."""
    label, suffixes = f"{drawn} of {balls}", [""]
    require_enough_balls("drawn", balls, drawn + bool(extra and not extra.numbers))
    if extra and extra.numbers:
        require_enough_balls("extra_drawn", len(extra.numbers), extra.drawn)
        label += f" and {extra.drawn} of {len(extra.numbers)}"
        suffixes = [f"+{count}" for count in range(extra.drawn, 0, -1)] + suffixes
    elif extra:
        label, suffixes = f"{label} with a bonus ball", ["+B", ""]
    tiers = [f"{main}{suffix}" for main in range(drawn, -1, -1) for suffix in suffixes]
    possible = tuple(tier for tier in tiers if tier not in ("0", f"{drawn}+B"))
    return Format(label, balls, drawn, possible, extra)
