"""A betting system as data."""

import json
from collections.abc import Mapping
from functools import cached_property
from os import PathLike
from typing import Any

from ..player import Player
from ..wheel import WHEELS
from .as_python import as_python
from .needs import Needs
from .player import player_for
from .reading import VERSION, parsed, read_plan, refuse
from .spots import is_on
from .stages import Rule, Stage


class Plan:
    """A plan, from its JSON as text or as a dictionary. A wrong one raises `ValueError`.

    >>> plan = Plan({"stages": [{"bets": {"red": 1}, "rules": [{"when": "loss", "add": 1}]}]})
    >>> odds(plan, spins=10).method
    'exact'
    """

    def __init__(self, data: str | Mapping[str, Any]) -> None:
        self.name, self.about, self.stages = read_plan(
            parsed(data) if isinstance(data, str) else data
        )

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Plan":
        """From a JSON file in UTF-8 or UTF-16."""
        with open(path, "rb") as file:  # noqa: PTH123
            content = file.read()
        try:
            return cls(content.decode(json.detect_encoding(content)))
        except UnicodeDecodeError:
            refuse("the plan", "is not in UTF-8 or UTF-16; save it as UTF-8")

    @cached_property
    def player(self) -> type[Player]:
        """The `Player` class that follows it."""
        return player_for(self.stages)

    @property
    def wheels(self) -> list[str]:
        """The wheels that have all its spots."""
        spots = {spot for stage in self.stages for spot in stage.spots}
        return [wheel for wheel in WHEELS if all(is_on(wheel, spot) for spot in spots)]

    def as_python(self) -> str:
        """The source of a class that plays just as it does."""
        return as_python(self.name, self.stages, Needs(self.stages))

    def as_dict(self) -> dict[str, Any]:
        """Its JSON, with nothing that could be left out."""
        about = {"about": self.about} if self.about else {}
        stages = list(map(_stage_json, self.stages))
        return {"version": VERSION, "name": self.name, **about, "stages": stages}

    def __repr__(self) -> str:
        return f"Plan({self.as_dict()})"


def _stage_json(stage: Stage) -> dict[str, Any]:
    data: dict[str, Any] = {"bets": dict(stage.bets)}
    if wait := stage.wait:
        data["wait"] = {"for" if wait.inside else "without": wait.spot, "times": wait.times}
    usual = Rule()._asdict()
    data["rules"] = [
        {key: value for key, value in rule._asdict().items() if value != usual[key]}
        for rule in stage.rules
    ]
    return data
