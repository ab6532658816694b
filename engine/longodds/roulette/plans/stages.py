"""The parts of a plan. docs/plans.md says what each does."""

from typing import Literal, NamedTuple

SpinResult = Literal["win", "loss", "push"]
RESULTS: tuple[SpinResult, ...] = ("win", "loss", "push")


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
        waited = [self.wait.spot] if self.wait else []
        hits = [rule.hit for rule in self.rules if rule.hit]
        return [spot for spot, _ in self.bets] + waited + hits
