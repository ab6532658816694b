"""Roulette's settings."""

from typing import Any, Self

from ..betting.player import USUAL_TERMS
from ..betting.settings import MOST_ROUNDS, GoalSettings, SessionSettings, TableSettings
from ..betting.table import LIMIT_ON
from ..probability.rng import Rng
from ..settings.kinds import choice, whole
from .plans.plan import Plan, known_plan
from .rules import ZERO_RULES, Roulette, roulette_rules
from .systems import SYSTEMS, Best
from .table import USUAL_LIMIT, Table
from .wheel import USUAL_WHEEL, WHEELS, Wheel

WHEEL_LABELS = {kind: design.label for kind, design in WHEELS.items()}


class RouletteTable(TableSettings):
    wheel = choice("Wheel", WHEEL_LABELS, default=USUAL_WHEEL)
    limit = TableSettings.limit.with_default(USUAL_LIMIT)
    limit_on = choice("The limit is on", LIMIT_ON, default="total")
    zero_rule = choice("On a zero", ZERO_RULES, default="none")

    def rules(self) -> Roulette:
        return roulette_rules(self.wheel, self.zero_rule)

    def without_carrying(self) -> Self:
        return self.but(zero_rule="none") if self.zero_rule == "prison" else self

    def table(self, rng: Rng | None = None, **terms: Any) -> Table:
        terms |= self.table_terms() | {"limit_on": self.limit_on, "zero_rule": self.zero_rule}
        return Table(Wheel(self.wheel, chance=rng), **terms)


class RouletteGoal(RouletteTable, GoalSettings):
    bet = GoalSettings.bet.idle("on best play, which chooses its own bets")
    spins = whole("Most spins", 1, MOST_ROUNDS, default=int(USUAL_TERMS["spins"]))
    bets = Best.bets

    def kinds_allowed(self) -> str:
        return self.bets


class RouletteSession(RouletteTable, SessionSettings):
    systems = SYSTEMS
    plan_type = Plan
    known_plan = staticmethod(known_plan)

    bet = GoalSettings.bet.with_default("black").idle(
        "on a plan or a system that chooses its own bets", SessionSettings.chooses_own_bets
    )
    spins = RouletteGoal.spins
