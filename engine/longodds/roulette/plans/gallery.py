"""Known systems as plans. Each is one file in `known/`, and the file's name is its key."""

import os
import re
from functools import lru_cache

from .plan import Plan

_FOLDER = os.path.join(os.path.dirname(__file__), "known")  # noqa: PTH118, PTH120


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
