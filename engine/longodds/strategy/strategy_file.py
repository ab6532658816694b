"""A strategy's source, which can be run again where its first state cannot be put back."""

import random
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from importlib import reload
from io import StringIO
from types import ModuleType
from typing import Any

from .own_code import ImportUse, uses_in

_KEY = "__strategy_file__"


class StrategyFile:
    """`path` is the name under which `linecache` has the source."""

    def __init__(self, source: str, path: str, module: ModuleType) -> None:
        self.path, self._module = path, module
        self._code = compile(source, path, "exec", dont_inherit=True)
        self.imports = {use.module for use in uses_in(self._code) if isinstance(use, ImportUse)}
        # Such a file draws the same numbers each time that it runs.
        self.seeds_random = "seed" in self._code.co_names

    def run(self) -> None:
        vars(self._module)[_KEY] = self
        exec(self._code, vars(self._module))

    def run_again(self, strategy: type, helpers: Iterable[ModuleType]) -> type:
        """The strategy's class, made anew. Its random sources run on."""
        first, names = vars(self._module), dict[str, Any](__name__=self._module.__name__)
        drawn_so_far = random.getstate() if self.seeds_random else None
        with redirect_stdout(StringIO()):
            for helper in helpers:
                sources = _random_sources(vars(helper))
                vars(reload(helper)).update(sources)
            exec(self._code, names)
        names.update(_random_sources(first))
        if drawn_so_far:
            random.setstate(drawn_so_far)
        again: type = names[next(name for name, value in first.items() if value is strategy)]
        for name, source in _random_sources(vars(strategy)).items():
            setattr(again, name, source)
        return again


def file_of(names: Mapping[str, Any]) -> StrategyFile | None:
    """The file whose globals these are; `None` for a module that Python imported."""
    return names.get(_KEY)


def _random_sources(names: Mapping[str, Any]) -> dict[str, random.Random]:
    return {name: value for name, value in names.items() if isinstance(value, random.Random)}
