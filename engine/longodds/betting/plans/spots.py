"""What a plan's spots mean in one game."""

from collections.abc import Sequence
from functools import lru_cache

from ...errors import BadInput
from ..bet import Bet, Outcome, RoundResult
from ..rules import GameRules
from .reading import refuse
from .stages import Needs, Stage, Where, family_of

# The member of each of a plan's families that came last. It is empty until there is one.
Last = tuple[str, ...]


def is_in_game(rules: GameRules, spot: str) -> bool:
    if family := family_of(spot):
        return family in rules.families
    try:
        return bool(rules.spot(spot))
    except BadInput:
        return False


class PlanSpots:
    """It never changes, so every player of a plan at such a table shares one."""

    def __init__(self, rules: GameRules, stages: Sequence[Stage], chosen: Outcome) -> None:
        self._rules, self._families = rules, Needs(stages).families
        named = {spot for stage in stages for spot in stage.spots}
        self._fixed: dict[str, Outcome] = {}
        for number, stage in enumerate(stages, 1):
            for spot in stage.spots:
                if is_in_game(rules, spot):
                    names = rules.families.get(family_of(spot) or "", [spot])
                    self._fixed |= {name: rules.spot(name) for name in names}
                elif len(named) == 1 and spot in rules.stand_ins:
                    self._fixed[spot] = chosen
                else:
                    refuse(Where(number), f"names {spot}, which {rules.name} does not have")

    def outcomes(self, spot: str, last: Last) -> list[Outcome]:
        """What a spot stands for. One that follows a family needs a `last`."""
        if not (family := family_of(spot)):
            return [self._fixed[spot]]
        if not last:
            return []
        member = last[self._families.index(family)]
        others = [it for it in self._rules.families[family] if it != member]
        return [self._fixed[it] for it in ([member] if spot.startswith("last:") else others)]

    def bets(self, stage: Stage, unit: int, last: Last) -> list[Bet]:
        """A stage's bets at size 1; none while any of its spots stands for nothing."""
        layout = [(chips, self.outcomes(spot, last)) for spot, chips in stage.bets]
        bets = [Bet.of_cents(chips * unit, it) for chips, outcomes in layout for it in outcomes]
        return bets if all(outcomes for _, outcomes in layout) else []

    def lies_in(self, spot: str, result: RoundResult, last: Last) -> bool:
        return any(outcome in result for outcome in self.outcomes(spot, last))

    def members(self, result: RoundResult) -> Last:
        """The result's member of each family; empty if it is outside them, as a zero is."""
        families = [self._rules.families[family] for family in self._families]
        return tuple(it for family in families for it in family if self._fixed[it] in result)

    def winning(self, result: RoundResult) -> tuple[bool, ...]:
        return tuple(outcome in result for outcome in self._fixed.values())


spots_of = lru_cache(maxsize=64)(PlanSpots)
