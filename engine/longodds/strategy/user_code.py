"""Running a visitor's strategy: loading it afresh, keeping its output, and placing its errors."""

import io
import linecache
import os.path
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import NamedTuple, TypeVar

from ..errors import BadInput
from ..probability.work import Answer, Job, each_step_within
from .strategy_file import StrategyFile
from .surroundings import Loan
from .user_errors import ErrorPlacer
from .watches import AttributesWatch

MOST_CHARACTERS = 50_000
MOST_PRINTED = 10_000
# Pyodide dies, rather than raising, when recursion through C goes much deeper than this.
_MOST_RECURSION = 250

Base = TypeVar("Base")


class SourceFile(NamedTuple):
    name: str
    text: str


class _Printed(io.TextIOBase):
    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MOST_PRINTED:
            self.text += text[: MOST_PRINTED + 1]
        return len(text)


class UserCode:
    """The strategies of one request. Nothing of them is kept for the next."""

    def __init__(self, files: list[SourceFile], seed: int) -> None:
        self._files = {f"<strategy {place}>": given for place, given in enumerate(files)}
        self._kinds: dict[str, type] = {}
        self._modules: dict[str, ModuleType] = {}
        self._sources: dict[str, tuple[int, None, list[str], str]] = {}
        self._output = _Printed()
        self._loan = Loan(seed)
        # On the command line a file's name is its path, and it may import the modules beside it.
        on_disk = (given.name for given in files if os.path.isfile(given.name))  # noqa: PTH113
        self._folders = [os.path.dirname(os.path.abspath(name)) for name in on_disk]  # noqa: PTH100, PTH120

    @property
    def printed(self) -> str:
        text = self._output.text
        cut = f"\n… (output stops at {MOST_PRINTED:,} characters)"
        return text if len(text) <= MOST_PRINTED else text[:MOST_PRINTED] + cut

    def load(self, base: type[Base]) -> dict[str, type[Base]]:
        """The strategy in each file, by the file's name."""
        self._loan.watch(AttributesWatch(base, f"the attribute {base.__name__}."))
        return {given.name: self._load(path, given, base) for path, given in self._files.items()}

    def supervise(self, job: Job[Answer]) -> Job[Answer]:
        """Run a job, turning whatever a strategy raises into a `StrategyError` at its own line."""
        try:
            return (yield from each_step_within(job, self._own_world))
        except (Exception, SystemExit) as error:
            names = {path: given.name for path, given in self._files.items()}
            placer = ErrorPlacer(names, self._kinds)
            if isinstance(error, BadInput) and not placer.frames(error):
                raise
            raise placer.placed(error) from None

    @contextmanager
    def _own_world(self) -> Iterator[None]:
        outer_limit = sys.getrecursionlimit()
        folders = [folder for folder in self._folders if folder not in sys.path]
        sys.path += folders
        linecache.cache.update(self._sources)
        sys.modules.update(self._modules)
        if sys.platform == "emscripten":
            sys.setrecursionlimit(_MOST_RECURSION)
        try:
            with self._loan.in_use(), redirect_stdout(self._output), redirect_stderr(self._output):
                yield
        finally:
            sys.setrecursionlimit(outer_limit)
            sys.path[:] = [folder for folder in sys.path if folder not in folders]
            for name in self._modules:
                sys.modules.pop(name, None)

    def _load(self, path: str, given: SourceFile, base: type[Base]) -> type[Base]:
        source = given.text
        if len(source) > MOST_CHARACTERS:
            raise BadInput(
                "strategy_file", f"is longer than the limit of {MOST_CHARACTERS:,} characters"
            )
        name = f"strategy_{len(self._modules)}"
        module = sys.modules[name] = self._modules[name] = ModuleType(name)
        # Here `inspect` and the proof about the order of the dice look for a function's source.
        self._sources[path] = len(source), None, io.StringIO(source).readlines(), path
        linecache.cache.update(self._sources)
        StrategyFile(source, path, module).run()
        classes = (it for it in vars(module).values() if isinstance(it, type))
        kinds = [it for it in classes if issubclass(it, base) and it.__module__ == name]
        if not kinds:
            raise BadInput(
                "strategy_file",
                f"{given.name} defines no subclass of {base.__name__}",
                plain=f"needs a subclass of {base.__name__}, and defines none",
            )
        self._kinds[path] = kinds[-1]
        return kinds[-1]
