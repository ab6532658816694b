"""The player that follows a plan. The solvers probe it as they do any other."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ..bets import Bet
from ..player import Player
from ..table import Table
from ..wheel import WHEELS, Bin
from .needs import Needs
from .reading import refuse
from .spots import family_of, is_on, member_of, outcomes_of
from .stages import Rule, SpinResult, Stage


class PlanPlayer(Player):
    """For a plan that goes by its results alone. `player_for` gives it its stages."""

    STAGES: Sequence[Stage]
    NEEDS: Needs

    has_left = False
    # The spots that the stage's rules ask about and that the pocket lay in.
    hits: tuple[str, ...] = ()

    def __init__(self, table: Table, **session: Any) -> None:
        super().__init__(table, **session)
        for number, stage in enumerate(self.STAGES, 1):
            for spot in stage.spots:
                if not is_on(table.wheel.kind, spot):
                    wheel = WHEELS[table.wheel.kind].name
                    refuse(
                        f"stage {number}", f"names {spot}, which the {wheel} wheel does not have"
                    )
        self.reset()

    def reset(self) -> None:
        self.size = 1
        self.net: int | Fraction = 0
        self.streak: tuple[SpinResult, int] | None = None
        self.enter(1)

    def enter(self, stage: int) -> None:
        self.stage = stage

    def playing(self) -> bool:
        return not self.has_left

    def place_bets(self) -> None:
        self.place_stage({})

    def place_stage(self, last: dict[str, str]) -> None:
        table, bets = self.table, list[Bet]()
        for spot, chips in self.STAGES[self.stage - 1].bets:
            if not (outcomes := outcomes_of(spot, table.wheel.kind, last)):
                return
            bets += [Bet(chips * self.unit, outcome) for outcome in outcomes]
        self.size = table.place_layout(bets, self.size)

    def after_spin(self, net: int | Fraction) -> None:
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
    """For a plan that looks at the pockets too: to wait, follow the last number, or ask `hit`."""

    def __init__(self, table: Table, **session: Any) -> None:
        # The last dozen, column and colour; and the spins running inside or outside each spot.
        self.last: dict[str, str] = {}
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
        self.place_stage(self.last)

    def winners(self, outcomes: Bin) -> None:
        wheel = self.table.wheel.kind

        def lies_in(spot: str) -> bool:
            return any(outcome in outcomes for outcome in outcomes_of(spot, wheel, self.last))

        if self.NEEDS.hits and not self.waiting:
            asked = [rule.hit for rule in self.STAGES[self.stage - 1].rules if rule.hit]
            self.hits = tuple(filter(lies_in, asked))
        for (spot, inside), longest in self.NEEDS.longest_run.items():
            if lies_in(spot) == inside:
                self.runs[spot, inside] = min(self.runs[spot, inside] + 1, longest)
            else:
                # A number of another dozen, column or colour is the first of a run of its own.
                self.runs[spot, inside] = int(bool(family_of(spot)) and not outcomes.is_zero)
        if not outcomes.is_zero:
            self.last = {kin: member_of(kin, wheel, outcomes) for kin in self.NEEDS.families}

    def after_spin(self, net: int | Fraction) -> None:
        super().after_spin(net)
        self.hits = ()


def player_for(stages: Sequence[Stage]) -> type[Player]:
    needs = Needs(stages)
    base = WatchingPlanPlayer if needs.pockets else PlanPlayer
    return type(base.__name__, (base,), {"STAGES": stages, "NEEDS": needs, "__module__": __name__})
