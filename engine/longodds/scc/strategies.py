"""The built-in strategies. A class's docstring is its rule, and is shown to visitors."""

from typing import NamedTuple

from .analysis.planner import Plan, plan_for_mean
from .game import Cup, ShipCaptainCrew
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
        cargo = {die: face for die, face in enumerate(self.dice) if die not in self._cup.roles}
        good_on_average = sum(cargo.values()) >= self.WORTH_KEEPING * len(cargo)
        for die, face in cargo.items():
            if good_on_average if self._cup.cargo_rule == "both" else face >= self.WORTH_KEEPING:
                self.dont_roll_die(die)


class BestStrategySCC(ShipCaptainCrew):
    """Keep whatever gives the highest mean score, worked out backwards from the last throw."""

    def plan(self) -> Plan:
        return plan_for_mean(self._cup.size, self._cup.throws, self._cup.cargo_rule)

    def evaluate(self) -> None:
        super().evaluate()
        cup = self._cup
        if not cup.throws_left:
            return
        hand = cup.hand()
        best = self.plan().best_hold(hand, cup.throws_left)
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
