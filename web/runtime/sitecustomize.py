"""Python imports this first. It spares the start-up some work, and `restore` undoes that."""

import gc
import sys
from types import ModuleType

# Pyodide's own imports try each of these, and manage without.
OPTIONAL = ("ssl", "bz2", "lzma", "compression.zstd")

gc.disable()
sys.modules.update(dict.fromkeys(OPTIONAL))  # type: ignore[arg-type]


class _LazyColours(ModuleType):
    """`traceback` imports `_colorize`, the slowest module to load, but seldom uses it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


sys.modules["_colorize"] = _LazyColours("_colorize")


def restore() -> None:
    for name in OPTIONAL:
        del sys.modules[name]
    gc.freeze()
    gc.enable()
