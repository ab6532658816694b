"""Likely slips in a user's strategy: things that raise no error, and do nothing."""

from collections.abc import Iterator
from inspect import Parameter, signature

from .game import ShipCaptainCrew, cup_of
from .rules import USUAL_CARGO_RULE, USUAL_DICE, USUAL_THROWS
from .turn import TurnSetup


def slips_of(setup: TurnSetup, game: ShipCaptainCrew) -> tuple[str, ...]:
    """A sentence for each, which starts with its line. `game` is any game of the set-up."""
    if setup.is_built_in:
        return ()
    from ..probing.misspellings import misspelt_names  # Slow to load, and only for users' classes.

    return (*misspelt_names(setup.strategy, ShipCaptainCrew), *_ignored_settings(setup, game))


def _ignored_settings(setup: TurnSetup, game: ShipCaptainCrew) -> Iterator[str]:
    actual = {"dice": setup.dice, "throws": setup.throws, "cargo": setup.cargo_rule}
    usual = {"dice": USUAL_DICE, "throws": USUAL_THROWS, "cargo": USUAL_CARGO_RULE}
    lines, constructor = dict(cup_of(game).overruled), setup.strategy.__init__
    for name, parameter in signature(constructor).parameters.items():
        if name in actual and parameter.default not in (
            Parameter.empty,
            None,
            usual[name],
            actual[name],
        ):
            lines.setdefault(name, constructor.__code__.co_firstlineno)
    for name, line in lines.items():
        yield (
            f"Line {line}: the constructor's setting of {name} is ignored, because the game's "
            f"settings rule. This was played with {name}={actual[name]!r}."
        )
