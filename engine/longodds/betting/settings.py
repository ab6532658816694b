"""A session's settings, with their limits. Each game adds its own, and says what they mean."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Self

from ..probability.distribution import Amount
from ..probability.rng import Rng
from ..settings.declared import Option, Settings, options_of
from ..settings.kinds import amount, choice, flag, text, whole
from ..strategy.origins import is_users
from .bet import Outcome
from .money import to_cents
from .plans.plan import BettingPlan
from .player import USUAL_TERMS, Player
from .rules import GameRules
from .stops import Stops
from .systems.base import NamedSystem
from .systems.menu import GENERAL_SYSTEMS
from .table import NO_LIMIT, OVER_LIMIT_RULES, SHORT_RULES, GameTable

MOST_STAKE = 1_000_000
MOST_ROUNDS = 10_000
_USUAL_MINIMUM = 1
A_CENT = "0.01"


class TableSettings(Settings):
    """The house's rules and the money brought. A game defines `rules`."""

    stake = amount("Bankroll", A_CENT, MOST_STAKE, default=int(USUAL_TERMS["stake"]))
    minimum = amount("Table minimum", A_CENT, MOST_STAKE, default=_USUAL_MINIMUM)
    limit = amount("Table limit", A_CENT, 100 * MOST_STAKE, default=None)

    def rules(self) -> GameRules:
        raise NotImplementedError

    def table(self, rng: Rng | None = None, **terms: Any) -> GameTable:
        return GameTable(self.rules(), rng, **self.table_terms(), **terms)

    def without_carrying(self) -> Self:
        """The same, without any house rule that carries a bet over."""
        return self

    def table_terms(self) -> dict[str, Any]:
        return {"minimum": self.table_minimum(), "limit": self.limit or self.usual_limit()}

    def table_minimum(self) -> Amount:
        return self.minimum if self.is_set("minimum") else self.usual_minimum()

    def usual_minimum(self) -> Amount:
        return _USUAL_MINIMUM

    def usual_limit(self) -> Amount:
        return NO_LIMIT


class GoalSettings(TableSettings):
    """Those of a session's settings that best play follows."""

    bet = text("Bet on", 40, default=None)
    unit = amount("Unit", A_CENT, MOST_STAKE, default=int(USUAL_TERMS["unit"]))
    goal = amount("Goal", A_CENT, 100 * MOST_STAKE, default=None)
    floor = amount("Stop-loss", "0", MOST_STAKE, default=None)
    # The attribute has the name of `Player`'s keyword.
    spins = whole("Most rounds", 1, MOST_ROUNDS, default=int(USUAL_TERMS["spins"])).named("rounds")

    def usual_minimum(self) -> Amount:
        """It makes way for a smaller unit."""
        return min(super().usual_minimum(), self.unit)

    def spot(self) -> Outcome:
        return self.rules().spot(self.bet) if self.bet else self.rules().usual_spot

    def kinds_allowed(self) -> str:
        return "all"

    def stops(self, trailing: Amount | None = None) -> Stops:
        """A goal has no clock, unless one is set."""
        clock = None if self.goal and not self.is_set("spins") else self.spins
        amounts = (None if it is None else to_cents(it) for it in (self.goal, self.floor, trailing))
        return Stops(to_cents(self.table_minimum()), clock, *amounts)


class SessionSettings(GoalSettings):
    """A subclass gets the options that its `systems` declare, and them on its `system` menu."""

    systems: ClassVar[Mapping[str, NamedSystem]] = GENERAL_SYSTEMS
    plan_type: ClassVar[type[BettingPlan]] = BettingPlan

    trailing = amount("Trailing stop", A_CENT, MOST_STAKE, default=None)
    over_limit = choice("Over the limit", OVER_LIMIT_RULES, default="cap")
    short = choice("Short of the bet", SHORT_RULES, default="leave")
    thorough = flag("Give the exact solver far longer")

    # The classes of the systems asked about, once they are known.
    in_play: tuple[type[Player], ...] = ()

    def __init_subclass__(cls) -> None:
        if isinstance(chooser := getattr(cls, "system", None), Option):
            labels = {key: system.label for key, system in cls.systems.items()}
            setattr(cls, chooser.name, replace(chooser, choices=labels))
        keys_by_option: dict[str, list[str]] = {}
        for key, system in cls.systems.items():
            for option in options_of(system.kind).values():
                keys = keys_by_option.setdefault(option.name, [])
                keys.append(key)
                reason = f"without --system {' or '.join(keys)}"
                setattr(cls, option.name, option.idle(reason, _unused(option.name)))

    def chooses_own_bets(self) -> bool:
        built_in = [kind for kind in self.in_play if not is_users(kind)]
        keeping = [kind for kind in built_in if kind.READS_OUTCOME]
        return bool(built_in) and len(built_in) == len(self.in_play) and not keeping

    @staticmethod
    def known_plan(key: str) -> BettingPlan | None:
        return None


def _unused(name: str) -> Any:
    def is_unused(settings: SessionSettings) -> bool:
        declared = (it.name for kind in settings.in_play for it in options_of(kind).values())
        return bool(settings.in_play) and name not in declared

    return is_unused
