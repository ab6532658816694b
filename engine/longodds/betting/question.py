"""A *question*: one system at one table with one bankroll. It is made once, and handed down."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, Self, cast

from ..errors import BadInput, require_one_of
from ..probability.rng import ENTROPY, Rng, stream
from ..probability.work import Job, part_of
from ..settings.declared import options_of
from ..strategy.origins import is_users
from ..strategy.own_code import mentions
from ..strategy.own_settings import read_own, unseen_trial
from ..strategy.surroundings import Surroundings
from .bet import Outcome
from .game import shared_things
from .money import to_amount, to_cents, written
from .plans.plan import BettingPlan
from .player import Player, place_with, settings_passed_by
from .purse import Purse
from .rules import GameRules
from .settings import SessionSettings
from .stops import Stops
from .systems.base import NamedSystem
from .systems.staking import Growth, Staking
from .table import GameTable, Place

AnySystem = str | type[Player] | BettingPlan | Mapping[str, Any] | NamedSystem

_HOOKS = ("playing", "winners", "win", "lose", "after_spin")


@dataclass(frozen=True)
class Question:
    """Money is in cents."""

    settings: SessionSettings
    rules: GameRules
    label: str
    system: type[Player]
    # For the system's constructor.
    arguments: Mapping[str, object]
    # The settings that the class chooses for itself, whether or not they were overruled.
    own_settings: Mapping[str, object]
    surroundings: Surroundings[Player]
    spot: Outcome
    stake: int
    unit: int
    stops: Stops

    @classmethod
    def about(
        cls,
        system: AnySystem,
        settings: SessionSettings,
        arguments: Mapping[str, object] | None = None,
        *,
        is_alone: bool = True,
    ) -> Self:
        """A class that `is_alone` may choose the settings that were not given."""
        label, kind, _ = named_system(system, type(settings))
        arguments = {**(arguments or {}), **_options_for(kind, settings)}
        surroundings = Surroundings(kind, shared_things(settings.table()))
        own = _settings_of_class(kind, settings, arguments, surroundings)
        group = type(settings)
        taken = {
            name: read_own(kind, group, name, value)
            for name, value in own.items()
            if is_alone and getattr(group, name).name not in settings.given
        }
        settings = settings.but(**taken)
        stake, unit = to_cents(settings.stake), to_cents(settings.unit)
        stops = settings.stops(settings.trailing)
        if 0 < kind.SMALLEST_BET * unit < stops.minimum:
            problem = f"the table minimum of {written(stops.minimum)}, not {written(unit)}"
            raise BadInput("unit", f"must be at least {problem}")
        stops.require_open_at(stake)
        terms = settings.spot(), stake, unit, stops
        return cls(settings, settings.rules(), label, kind, arguments, own, surroundings, *terms)

    @classmethod
    def from_keywords(
        cls, group: type[SessionSettings], system: AnySystem, given: Mapping[str, object]
    ) -> Self:
        """Keywords that are no option of the `group` go to the system's own constructor."""
        named = named_system(system, group)
        own = set(signature(named.kind.__init__).parameters) - {"self", "table"}
        own -= {option.name for option in options_of(group).values()}
        if named.kind.__init__ is Player.__init__:
            own = set()
        settings = group(**{name: value for name, value in given.items() if name not in own})
        return cls.about(named, settings, {name: given[name] for name in own & given.keys()})

    @property
    def is_built_in(self) -> bool:
        return not is_users(self.system)

    @cached_property
    def hooks(self) -> frozenset[str]:
        """The methods by which the system may hear anything, so that the others can be skipped."""
        functions = self.surroundings.functions
        return frozenset(
            name
            for name in _HOOKS
            if getattr(self.system, name) is not getattr(Player, name)
            or any(mentions(it.__code__, name) for it in functions)
        )

    @cached_property
    def growth(self) -> Growth | None:
        if not (self.is_built_in and issubclass(self.system, Staking)):
            return None
        return cast(Staking, self.player(self.table(), ENTROPY)).growth()

    def without(self, *stops: str) -> Self:
        return replace(self, stops=replace(self.stops, **dict.fromkeys(stops)))  # type: ignore[arg-type]

    def table(self, rng: Rng | None = None) -> GameTable:
        settings = self.settings
        return settings.table(rng, over_limit=settings.over_limit, short=settings.short)

    def player(self, table: GameTable, rng: Rng, purse_type: type[Purse] = Purse) -> Player:
        """A new player at this table, in its first state; `rng` is for its own choices."""
        purse = purse_type(self.stake, self.unit, self.stops)
        system = self.surroundings.afresh()
        table.reserve(Place(purse, to_amount(self.unit), self.spot, rng))
        return system(table, **self.arguments)  # type: ignore[arg-type]

    def prepare(self) -> Job[None]:
        """Do in steps what a system would otherwise work out at its first bet."""
        if self.system.thinking_ahead is not Player.thinking_ahead:
            thinking = self.player(self.table(), ENTROPY).thinking_ahead()
            yield from part_of(thinking, 0, 1) if thinking else ()


def named_system(system: AnySystem, group: type[SessionSettings]) -> NamedSystem:
    if isinstance(system, NamedSystem):
        return system
    if isinstance(system, str) and system not in group.systems:
        system = group.known_plan(system) or system
    if isinstance(system, Mapping):
        system = group.plan_type(system)
    if isinstance(system, BettingPlan):
        return NamedSystem(system.name, system.player)
    if isinstance(system, str):
        require_one_of("system", system, group.systems)
        return group.systems[system]
    if not (isinstance(system, type) and issubclass(system, Player)):
        problem = f"must be a name, a Plan or a subclass of Player, not a {type(system).__name__}"
        raise BadInput("system", problem)
    built_in = (named for named in group.systems.values() if named.kind is system)
    return next(built_in, NamedSystem(system.__name__, system))


def _options_for(kind: type[Player], settings: SessionSettings) -> dict[str, object]:
    """The values given for the options that a system declares, if its constructor takes them."""
    names = [option.name for option in options_of(kind).values() if option.name in settings.given]
    parameters = signature(kind.__init__).parameters if names else {}
    takes_any = any(part.kind is Parameter.VAR_KEYWORD for part in parameters.values())
    return {name: getattr(settings, name) for name in names if takes_any or name in parameters}


def _settings_of_class(
    kind: type[Player],
    settings: SessionSettings,
    arguments: Mapping[str, Any],
    surroundings: Surroundings[Player],
) -> dict[str, object]:
    """What its constructor passes to `Player.__init__`, under the names of the attributes."""
    passed: dict[str, object] = {}
    if not is_users(kind) or kind.__init__ is Player.__init__:
        return passed
    with unseen_trial():
        table = settings.table(stream(0))
        table.reserve(place_with(table, {}, stream(0, 1)))
        passed |= settings_passed_by(kind(table, **arguments))
    surroundings.set_aside()
    if "outcome" in passed:
        passed["bet"] = _bet_for(passed.pop("outcome"), settings)
    return passed


def _bet_for(outcome: object, settings: SessionSettings) -> object:
    """The value of `bet` that means this outcome: the session's own spelling, if that does."""
    rules = settings.rules()
    with suppress(BadInput):
        found = rules.spot(outcome) if isinstance(outcome, str) else outcome
        if isinstance(found, Outcome) and rules.has(found):
            return settings.bet if found == settings.spot() else rules.key_of(found)
    return str(outcome)
