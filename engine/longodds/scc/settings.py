"""The dice's options, with their limits and defaults: for the library and the commands alike."""

from dataclasses import replace

from ..settings.declared import Settings, idle
from ..settings.kinds import Seeded, choice, flag, whole, wholes
from ..strategy.own_settings import read_own
from .game import ShipCaptainCrew
from .rules import (
    CARGO_RULES,
    MOST_PLAYERS,
    ROLES,
    SIDES,
    USUAL_CARGO_RULE,
    USUAL_DICE,
    USUAL_THROWS,
    highest_score,
)
from .turn import TurnSetup

FEWEST_DICE, MOST_DICE = len(ROLES), 8
MOST_THROWS = 6
HIGHEST_SCORE = highest_score(MOST_DICE)
MOST_TURNS = 1_000_000_000
# Enough for the 95% interval of any chance to reach less than half a point each way.
TURNS_FOR_AN_ESTIMATE = 40_000


class HouseRules(Settings):
    throws = whole("Throws", 1, MOST_THROWS, default=USUAL_THROWS)
    cargo = choice("Cargo", CARGO_RULES, default=USUAL_CARGO_RULE).idle(
        "with one throw", lambda it: it.throws == 1
    )


class RoundRules(HouseRules):
    """The house rules where several people play."""

    cap = flag("The first player’s throws cap the others’").idle(
        "with one throw", lambda it: it.throws == 1
    )


class NumberOfDice(Settings):
    dice = whole("Dice", FEWEST_DICE, MOST_DICE, default=USUAL_DICE)


class TurnSettings(NumberOfDice, HouseRules, Seeded):
    def setup(self, strategy: type[ShipCaptainCrew]) -> TurnSetup:
        """A rule that is not given is the strategy's own, if it has one, or else the usual one."""
        setup = TurnSetup(strategy, self.dice, self.throws, self.cargo)
        own = {
            name: read_own(strategy, TurnSettings, name, value)
            for name, value in setup.own_rules.items()
            if name not in self.given
        }
        if not own:
            return setup
        rules = self.but(**own)
        return TurnSetup(strategy, rules.dice, rules.throws, rules.cargo)


class DiceOddsSettings(TurnSettings):
    """The turns are simulated only where there is no exact answer."""

    turns = whole("Turns", 2, MOST_TURNS, default=TURNS_FOR_AN_ESTIMATE)


class DiceSimulationSettings(DiceOddsSettings):
    turns = replace(DiceOddsSettings.turns, default=1_000_000)


class NeededScore(Settings):
    need = whole("Score needed", 1, HIGHEST_SCORE, default=None)


class DiceOnTable(Settings):
    roll = wholes("Faces on the table", (1, SIDES), MOST_DICE).called("the throw")
    held = wholes("Faces held before the last throw", (1, SIDES), MOST_DICE).called("your hand")
    roles = whole("Roles among the held dice", 0, len(ROLES), default=None)
    throws_left = whole("Throws left", 0, MOST_THROWS - 1, default=USUAL_THROWS - 1)


class Opponents(Settings):
    to_beat = whole("Score to beat", 0, HIGHEST_SCORE, default=None)
    tied = whole("Players on that score", 1, MOST_PLAYERS - 1, default=1)
    after = whole("Players after you", 0, MOST_PLAYERS - 1, default=None)


@idle(
    "cap",
    "unless you throw first, with players after you",
    lambda it: not it.after or it.to_beat is not None,
)
class AdviceSettings(DiceOnTable, NeededScore, Opponents, RoundRules):
    pass


@idle("throws cargo cap", "on the share of a lone player", lambda it: it.players == 1)
class SeatsSettings(RoundRules):
    players = whole("Players", 1, MOST_PLAYERS, default=2)


class CardSettings(HouseRules):
    # With one throw there is nothing to decide.
    throws = whole("Throws", 2, MOST_THROWS, default=USUAL_THROWS)
