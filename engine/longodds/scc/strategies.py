"""The built-in strategies. A class's docstring is its rule, and is shown to visitors."""

from typing import NamedTuple

from ..errors import BadInput, quoted, require_one_of
from .analysis.planner import Policy, policy_for_mean
from .game import Cup, ShipCaptainCrew, cup_of
from .rules import Hand


class SimpleStrategySCC(ShipCaptainCrew):
    """With ship, captain and crew aboard, keep cargo of 4 or more.

    Where the cargo is thrown all together or not at all, keep it if it averages 4 or more.
    """

    WORTH_KEEPING = 4

    def evaluate(self) -> None:
        super().evaluate()
        if self.still_need_ship_captain_or_crew():
            return
        # In your own class, write `self.cargo_dice()` and `self.cargo_rule`. This one goes to its
        # base for them, since a subclass may be using those names for something else.
        cargo, dice = ShipCaptainCrew.cargo_dice(self), self.dice
        if super().cargo_rule == "both":
            if sum(dice[i] for i in cargo) >= self.WORTH_KEEPING * len(cargo):
                for i in cargo:
                    self.dont_roll_die(i)
        else:
            for i in cargo:
                if dice[i] >= self.WORTH_KEEPING:
                    self.dont_roll_die(i)


class BestStrategySCC(ShipCaptainCrew):
    """Keep whatever gives the highest average score, worked out backwards from the last throw."""

    def policy(self) -> Policy:
        """The table of best holds that it follows."""
        cup = cup_of(self)
        return policy_for_mean(cup.size, cup.throws, cup.cargo_rule)

    def evaluate(self) -> None:
        super().evaluate()
        cup = cup_of(self)
        if not cup.throws_left:
            return
        hand = cup.hand()
        best = self.policy().best_hold(hand, cup.throws_left)
        cup.held = holds_for(cup, best)
        if best == hand:
            self.throws_left = 0


def holds_for(cup: Cup, keep: Hand) -> list[bool]:
    """Which dice to hold so as to keep this hand."""
    wanted, held = list(keep.cargo), []
    for die, face in enumerate(cup.faces):
        if die in cup.roles:
            held.append(cup.roles.index(die) < keep.roles)
        else:
            held.append(face in wanted)
            if face in wanted:
                wanted.remove(face)
    return held


class NamedStrategy(NamedTuple):
    label: str
    kind: type[ShipCaptainCrew]


# These are solved on the understanding that the order of the dice means nothing to them.
STRATEGIES = {
    "basic": NamedStrategy("Basic", ShipCaptainCrew),
    "simple": NamedStrategy("Simple", SimpleStrategySCC),
    "best": NamedStrategy("Best", BestStrategySCC),
}

AnyStrategy = str | type[ShipCaptainCrew] | NamedStrategy


def named_strategy(strategy: AnyStrategy) -> NamedStrategy:
    """The label and the class, given either a built-in strategy's key or a class."""
    if isinstance(strategy, NamedStrategy):
        return strategy
    if isinstance(strategy, str):
        require_one_of("strategy", strategy, STRATEGIES)
        return STRATEGIES[strategy]
    if isinstance(strategy, ShipCaptainCrew):
        name = type(strategy).__name__
        raise BadInput("strategy", f"must be the class itself: write {name}, not {name}()")
    if not (isinstance(strategy, type) and issubclass(strategy, ShipCaptainCrew)):
        given = quoted(getattr(strategy, "__name__", strategy))
        problem = f"must be {', '.join(STRATEGIES)} or a subclass of ShipCaptainCrew, not {given}"
        raise BadInput("strategy", problem)
    built_in = (entry for entry in STRATEGIES.values() if entry.kind is strategy)
    return next(built_in, NamedStrategy(strategy.__name__, strategy))
