"""A plan for roulette, and the gallery. Each file in `known/` is a plan, named by its key."""

import os
import re
from functools import lru_cache

from ...betting.plans.plan import BettingPlan
from ...betting.plans.reading import refuse
from ...betting.plans.spots import is_in_game
from ...betting.plans.stages import Needs, Where
from ...errors import quoted
from ..rules import roulette_rules
from ..wheel import WHEELS
from .as_python import as_python

_FOLDER = os.path.join(os.path.dirname(__file__), "known")  # noqa: PTH118, PTH120


class Plan(BettingPlan):
    """A plan, from its JSON as text or as a dictionary. A wrong one raises `ValueError`.

    >>> plan = Plan({"stages": [{"bets": {"red": 1}, "rules": [{"when": "loss", "add": 1}]}]})
    >>> odds(plan, spins=10).method
    'exact'
    """

    def require_spot(self, spot: str, where: Where) -> None:
        if any(is_in_game(roulette_rules(wheel), spot) for wheel in WHEELS):
            return
        if spot.lower().startswith(("hot", "cold")):
            why = "on a fair wheel, hot and cold numbers have the odds of any others"
            refuse(where, f"cannot bet on {quoted(spot)}: {why}")
        examples = "red, dozen1, 17, 1-2 or last:dozen"
        refuse(
            where,
            f"names {quoted(spot)}, which is no spot; try one such as {examples}",
            f"names {quoted(spot)}, which is no spot on the table",
        )

    @property
    def wheels(self) -> list[str]:
        """The wheels that have all its spots."""
        return [it for it in WHEELS if all(is_in_game(roulette_rules(it), s) for s in self.spots)]

    def as_python(self) -> str:
        """The source of a class that plays just as it does."""
        return as_python(self.name, self.stages, Needs(self.stages))


def gallery() -> dict[str, Plan]:
    names = sorted(os.listdir(_FOLDER))  # noqa: PTH208
    plans = {key: known_plan(key) for key in (name.removesuffix(".json") for name in names)}
    return {key: plan for key, plan in plans.items() if plan}


@lru_cache(maxsize=64)
def known_plan(key: str) -> Plan | None:
    if not re.fullmatch("[a-z0-9-]+", key):
        return None
    try:
        # Through the loader, because in a browser the engine lies in a zip file.
        data = __spec__.loader.get_data(f"{_FOLDER}{os.sep}{key}.json")  # type: ignore[union-attr]
    except OSError:
        return None
    return Plan(data.decode())
