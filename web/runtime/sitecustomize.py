"""Python imports this first. It spares the start-up some work; `finish` is called afterwards."""

import gc
import sys
from types import ModuleType

gc.disable()


class _LazyColours(ModuleType):
    """`traceback` imports `_colorize`, the slowest module to load, but seldom uses it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


sys.modules["_colorize"] = _LazyColours("_colorize")


def finish() -> None:
    gc.freeze()
    gc.enable()
