"""Python imports this first. It spares the start-up some work; `finish` is called afterwards."""

import gc
import sys
from types import ModuleType

gc.disable()

# Pyodide takes a few names from these as it starts, for an event loop and for installing packages.
# The engine has neither, and they would be nearly half of the modules to load.
_UNUSED = ("asyncio", "pyodide.webloop", "pyodide._package_loader")


class _Idle(ModuleType):
    """Every name in it is a function that does nothing."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda: None


class _LazyColours(ModuleType):
    """`traceback` imports `_colorize`, the slowest module to load, but seldom uses it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


sys.modules.update({name: _Idle(name) for name in _UNUSED}, _colorize=_LazyColours("_colorize"))


def finish() -> None:
    for name in _UNUSED:
        del sys.modules[name]
    gc.freeze()
    gc.enable()
