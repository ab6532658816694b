"""The player that follows a plan. The solvers probe it as they do any other."""

from collections.abc import Hashable
from typing import Any

from ...probability.distribution import Amount
from ..bet import RoundResult
from ..money import to_cents
from ..played import QuickSessions
from ..player import Player, purse_of
from ..table import GameTable
from .spots import Last, spots_of
from .stages import Needs, Rule, SpinResult, Stage, family_of
from .twin import PlanTwin


class PlanPlayer(Player):
    """For a plan that goes by its wins and losses alone. `player_for` gives it its stages."""

    STAGES: tuple[Stage, ...]
    NEEDS: Needs
    READS_OUTCOME = False

    has_left = False
    last: Last = ()
    # The spots that the stage's rules ask about and that the result lay in.
    hits: tuple[str, ...] = ()

    def __init__(self, table: GameTable, **session: Any) -> None:
        super().__init__(table, **session)
        self.spots = spots_of(table.rules, self.STAGES, self.outcome)
        self.reset()

    def reset(self) -> None:
        self.size = 1
        self.net: Amount = 0
        self.streak: tuple[SpinResult, int] | None = None
        self.enter(1)

    def enter(self, stage: int) -> None:
        self.stage = stage

    def playing(self) -> bool:
        return not self.has_left

    def place_bets(self) -> None:
        bets = self.spots.bets(self.STAGES[self.stage - 1], to_cents(self.unit), self.last)
        self.size = self.table.place_layout(bets, self.size)

    def after_spin(self, net: Amount) -> None:
        result: SpinResult = "win" if net > 0 else "loss" if net < 0 else "push"
        before = self.streak[1] if self.streak and self.streak[0] == result else 0
        running = min(before + 1, self.NEEDS.longest_streak[result])
        self.streak = (result, running) if running else None
        if self.NEEDS.net:
            self.net += net
        for rule in self.STAGES[self.stage - 1].rules:
            if (
                rule.when in (result, None)
                and running >= (rule.times or 0)
                and rule.hit in (*self.hits, None)
                and (self.net >= 0 or not rule.recovered)
            ):
                self.follow(rule)
                break

    def quick_twin(self) -> QuickSessions:
        unit = to_cents(self.unit)
        return PlanTwin(self.table, purse_of(self), self.STAGES, self.spots, unit).play

    def follow(self, rule: Rule) -> None:
        if rule.times:
            self.streak = None
        if rule.leave:
            self.has_left = True
        if rule.restart:
            self.reset()
        if rule.go:
            self.enter(rule.go)
        self.size = max(1, self.size * rule.multiply + rule.add)


class WatchingPlanPlayer(PlanPlayer):
    """For a plan that looks at the results too: to wait, follow the last number, or ask `hit`."""

    def __init__(self, table: GameTable, **session: Any) -> None:
        self.last = ()
        # The rounds running inside or outside each spot.
        self.runs = dict.fromkeys(self.NEEDS.longest_run, 0)
        self.hits = ()
        super().__init__(table, **session)

    def enter(self, stage: int) -> None:
        super().enter(stage)
        self.waiting = bool(self.STAGES[stage - 1].wait)

    def place_bets(self) -> None:
        wait = self.STAGES[self.stage - 1].wait
        if self.waiting and wait and self.runs[wait.spot, wait.inside] < wait.times:
            return
        self.waiting = False
        super().place_bets()

    def noticed_in(self, result: RoundResult) -> Hashable:
        return self.spots.winning(result)

    def winners(self, outcomes: RoundResult) -> None:
        spots, members = self.spots, self.spots.members(outcomes)
        if self.NEEDS.hits and not self.waiting:
            asked = [rule.hit for rule in self.STAGES[self.stage - 1].rules if rule.hit]
            self.hits = tuple(it for it in asked if spots.lies_in(it, outcomes, self.last))
        for (spot, inside), longest in self.NEEDS.longest_run.items():
            if spots.lies_in(spot, outcomes, self.last) == inside:
                self.runs[spot, inside] = min(self.runs[spot, inside] + 1, longest)
            else:
                # Another member of the family is the first of a run of its own.
                self.runs[spot, inside] = int(bool(family_of(spot) and members))
        self.last = members or self.last

    def after_spin(self, net: Amount) -> None:
        super().after_spin(net)
        self.hits = ()


def player_for(stages: tuple[Stage, ...]) -> type[Player]:
    needs = Needs(stages)
    base = WatchingPlanPlayer if needs.results else PlanPlayer
    fewest = min(chips for stage in stages for _, chips in stage.bets)
    declared = {"STAGES": stages, "NEEDS": needs, "SMALLEST_BET": fewest, "__module__": __name__}
    return type(base.__name__, (base,), declared)
