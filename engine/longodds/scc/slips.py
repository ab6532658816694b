"""Likely slips in a user's strategy: things that raise no error, and do nothing."""

from ..strategy.own_settings import notes_on_own
from .game import ShipCaptainCrew
from .settings import TurnSettings
from .turn import TurnSetup


def slips_of(setup: TurnSetup) -> tuple[str, ...]:
    """A sentence for each, which starts with its line."""
    if setup.is_built_in:
        return ()
    from ..strategy.misspellings import misspelt_names  # Slow to load, and only for users' classes.

    used = TurnSettings(seed=0).but(dice=setup.dice, throws=setup.throws, cargo=setup.cargo_rule)
    return (
        *misspelt_names(setup.strategy, ShipCaptainCrew),
        *notes_on_own(setup.strategy, setup.own_rules, used),
    )
