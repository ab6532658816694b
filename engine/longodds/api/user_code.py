"""Running a visitor's strategy: loading it afresh, keeping its output, and placing its errors."""

import io
import linecache
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import TypeVar

from ..errors import BadInput, RuleBroken
from ..imports.text import decode
from ..probability.work import Job
from ..probing.own_random import OwnRandom
from ..settings.declared import Settings
from ..settings.kinds import GivenFile, files
from .replies import Call, Json, Problem

MOST_CHARACTERS = 50_000
MOST_PRINTED = 10_000
# Pyodide dies, rather than raising, when recursion through C goes much deeper than this.
_MOST_RECURSION = 250

Base = TypeVar("Base")


class WithOwnCode(Settings):
    """A request that may bring strategies of its own, which it gets from `code`."""

    strategy_file = files("Python file with your own strategy", 8)
    code: "UserCode"


class UserError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class _Printed(io.TextIOBase):
    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MOST_PRINTED:
            self.text += text[: MOST_PRINTED + 1]
        return len(text)


class UserCode:
    """The strategies of one request. Nothing of them is kept for the next."""

    def __init__(self, files: list[GivenFile], seed: int) -> None:
        self._files = {f"<strategy {place}>": given for place, given in enumerate(files)}
        self._kinds: dict[str, type] = {}
        self._modules: dict[str, ModuleType] = {}
        self._sources: dict[str, tuple[int, None, list[str], str]] = {}
        self._output = _Printed()
        self._random = OwnRandom(seed)

    @property
    def printed(self) -> str:
        text = self._output.text
        cut = f"\n… (output stops at {MOST_PRINTED:,} characters)"
        return text if len(text) <= MOST_PRINTED else text[:MOST_PRINTED] + cut

    def load(self, base: type[Base]) -> dict[str, type[Base]]:
        """The strategy in each file, by the file's name."""
        return {given.name: self._load(path, given, base) for path, given in self._files.items()}

    def supervise(self, job: Job[Json]) -> Job[Json]:
        """Run a job, turning whatever a strategy raises into a `UserError` at its own line."""
        if not self._files:
            return (yield from job)
        while True:
            try:
                with self._own_world():
                    progress = next(job)
            except StopIteration as done:
                reply: Json = done.value
                return reply
            except (Exception, SystemExit) as error:
                if isinstance(error, BadInput) and not self._frames(error):
                    raise
                raise self._placed(error) from None
            yield progress

    @contextmanager
    def _own_world(self) -> Iterator[None]:
        """Other jobs run between this one's steps, so each step sets up and puts back its own."""
        outer_limit = sys.getrecursionlimit()
        linecache.cache.update(self._sources)
        sys.modules.update(self._modules)
        if sys.platform == "emscripten":
            sys.setrecursionlimit(_MOST_RECURSION)
        try:
            with (
                self._random.in_charge(),
                redirect_stdout(self._output),
                redirect_stderr(self._output),
            ):
                yield
        finally:
            sys.setrecursionlimit(outer_limit)
            for name in self._modules:
                sys.modules.pop(name, None)

    def _load(self, path: str, given: GivenFile, base: type[Base]) -> type[Base]:
        source = decode(given.content, "strategy_file")
        if len(source) > MOST_CHARACTERS:
            raise BadInput(
                "strategy_file", f"is longer than the limit of {MOST_CHARACTERS:,} characters"
            )
        name = f"strategy_{len(self._modules)}"
        module = sys.modules[name] = self._modules[name] = ModuleType(name)
        # Here `inspect` and the proof about the order of the dice look for a function's source.
        self._sources[path] = len(source), None, io.StringIO(source).readlines(), path
        linecache.cache.update(self._sources)
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        classes = (it for it in vars(module).values() if isinstance(it, type))
        kinds = [it for it in classes if issubclass(it, base) and it.__module__ == name]
        if not kinds:
            raise BadInput("strategy_file", f"{given.name} defines no subclass of {base.__name__}")
        self._kinds[path] = kinds[-1]
        return kinds[-1]

    def _frames(self, error: BaseException) -> list[tuple[str, int, str]]:
        """The author's own frames, outermost first."""
        frames, at = [], error.__traceback__
        while at:
            code = at.tb_frame.f_code
            if code.co_filename in self._files:
                frames.append((code.co_filename, at.tb_lineno, code.co_name))
            at = at.tb_next
        if isinstance(error, SyntaxError) and error.filename in self._files:
            frames.append((error.filename, error.lineno or 1, "<module>"))
        return frames

    def _placed(self, error: BaseException) -> UserError:
        frames = self._frames(error)[-10:]
        path, line, _ = frames[-1] if frames else self._deciding_method()
        if isinstance(error, RuleBroken):
            message = f"Against the rules: {error}"
        elif isinstance(error, MemoryError):
            message = "MemoryError: the strategy used too much memory and was stopped"
        else:
            message = (
                f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
            )
        trace = [Call(at, function) for _, at, function in frames]
        message, name = " ".join(message[:500].split()), self._files[path].name
        return UserError(Problem("strategy_file", message, file=name, line=line, trace=trace))

    def _deciding_method(self) -> tuple[str, int, str]:
        """Where to point when the engine objects after the author's method has returned."""
        for path, kind in self._kinds.items():
            for name in ("evaluate", "pre_throw", "place_bets", "__init__"):
                code = getattr(getattr(kind, name, None), "__code__", None)
                if code and code.co_filename == path:
                    return path, code.co_firstlineno, name
        return next(iter(self._files)), 1, "<module>"
