"""The parts of a plan. docs/plans.md says what each does."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

SpinResult = Literal["win", "loss", "push"]
RESULTS: tuple[SpinResult, ...] = ("win", "loss", "push")


class Where(NamedTuple):
    """A place in a plan: the whole, a stage, or a stage's rule or wait. Numbers are from 1."""

    stage: int = 0
    rule: int = 0
    is_wait: bool = False

    def __str__(self) -> str:
        if self.rule:
            return f"stage {self.stage}, rule {self.rule}"
        return "the wait of " * self.is_wait + f"stage {self.stage}" if self.stage else "the plan"

    @property
    def code(self) -> str:
        part = "rules" if self.rule or self.is_wait else "chips"
        return f"stage:{self.stage}:{part}" if self.stage else ""


class Wait(NamedTuple):
    """Sit out until the latest `times` spins all fell `inside` the spot, or all outside it."""

    spot: str
    inside: bool
    times: int


class Rule(NamedTuple):
    # The conditions, which must all hold.
    when: SpinResult | None = None
    times: int | None = None
    hit: str | None = None
    recovered: bool = False
    # The actions, in the order in which they are taken.
    leave: bool = False
    restart: bool = False
    go: int | None = None
    multiply: int = 1
    add: int = 0


class Stage(NamedTuple):
    # Each spot with its chips.
    bets: tuple[tuple[str, int], ...]
    rules: tuple[Rule, ...] = ()
    wait: Wait | None = None

    @property
    def spots(self) -> list[str]:
        """Every spot that it names."""
        return [spot for spot, _ in self.spots_at(0)]

    def spots_at(self, number: int) -> list[tuple[str, Where]]:
        """The same, each with its place in a plan where the stage has this number."""
        waited = [(self.wait.spot, Where(number, is_wait=True))] if self.wait else []
        hits = [(rule.hit, Where(number, at)) for at, rule in enumerate(self.rules, 1) if rule.hit]
        return [(spot, Where(number)) for spot, _ in self.bets] + hits + waited


def family_of(spot: str) -> str | None:
    """`last:dozen` is the dozen that came last, and `other:dozen` each of the other two.

    `None` for a spot that is always the same bet.
    """
    which, _, family = spot.partition(":")
    return family if which in ("last", "other") else None


class Needs:
    """What a plan must remember. It keeps no more, as each further value multiplies states."""

    def __init__(self, stages: Sequence[Stage]) -> None:
        rules = [rule for stage in stages for rule in stage.rules]
        named = {family_of(spot) for stage in stages for spot in stage.spots}
        # The families whose last member matters.
        self.families = sorted(filter(None, named))
        # How far to count each result running; 0 if no rule asks.
        self.longest_streak: dict[SpinResult, int] = {
            result: max([rule.times or 0 for rule in rules if rule.when in (result, None)] or [0])
            for result in RESULTS
        }
        # How far to count the spins running inside (True) or outside (False) each spot.
        self.longest_run: dict[tuple[str, bool], int] = {}
        for spot, inside, times in (stage.wait for stage in stages if stage.wait):
            self.longest_run[spot, inside] = max(times, self.longest_run.get((spot, inside), 0))
        self.net = any(rule.recovered for rule in rules)
        self.hits = any(rule.hit for rule in rules)
        self.leaving = any(rule.leave for rule in rules)

    @property
    def results(self) -> bool:
        """Whether it looks at the result itself, and not only at what its bets came to."""
        return bool(self.families or self.longest_run or self.hits)
