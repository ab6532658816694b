"""Where a plan puts its chips: on a bet of the layout, or by the latest number that was no zero."""

from collections.abc import Mapping
from functools import lru_cache

from ...errors import BadInput
from ..wheel import WHEELS, Bin, Outcome, Wheel

# `last:dozen` is the dozen of that number, and `other:dozen` each of the other two.
FAMILIES = {
    "dozen": ("dozen1", "dozen2", "dozen3"),
    "column": ("column1", "column2", "column3"),
    "colour": ("red", "black"),
}
MOVING_SPOTS = tuple(f"{which}:{family}" for which in ("last", "other") for family in FAMILIES)


def family_of(spot: str) -> str | None:
    """`None` for a spot that is always the same bet."""
    return spot.partition(":")[2] if spot in MOVING_SPOTS else None


@lru_cache(maxsize=1024)
def outcome_on(wheel: str, spot: str) -> Outcome:
    return Wheel(wheel).get_outcome(spot)


def is_on(wheel: str, spot: str) -> bool:
    try:
        return spot in MOVING_SPOTS or bool(outcome_on(wheel, spot))
    except BadInput:
        return False


def is_spot(spot: str) -> bool:
    return any(is_on(wheel, spot) for wheel in WHEELS)


def member_of(family: str, wheel: str, pocket: Bin) -> str:
    """The dozen, column or colour of a pocket that is no zero."""
    return next(member for member in FAMILIES[family] if outcome_on(wheel, member) in pocket)


def outcomes_of(spot: str, wheel: str, last: Mapping[str, str]) -> list[Outcome]:
    """What a spot stands for, given each family's `last` member. Nothing, until there is one."""
    family = family_of(spot)
    if not family:
        return [outcome_on(wheel, spot)]
    if family not in last:
        return []
    if spot.startswith("last:"):
        return [outcome_on(wheel, last[family])]
    return [outcome_on(wheel, member) for member in FAMILIES[family] if member != last[family]]
