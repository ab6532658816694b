"""Running a visitor's strategy: loading it afresh, keeping its output, and placing its errors."""

import io
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Generic, NamedTuple, TypeVar

from ..errors import BadInput, RuleBroken
from ..imports.text import decode
from ..probability.chance import stream
from .operation import Job, Reply
from .options import File, file

MOST_CHARACTERS = 50_000
MOST_PRINTED = 10_000
# Pyodide dies, rather than raising, when recursion through C goes much deeper than this.
_MOST_RECURSION = 250

STRATEGY_FILE = file("strategy_file", "Python file with your own strategy")._replace(repeats=8)

Base = TypeVar("Base")


class Loaded(NamedTuple, Generic[Base]):
    name: str
    kind: type[Base]
    module: ModuleType
    source: str


class UserError(Exception):
    def __init__(self, message: str, name: str, line: int, trace: list[Reply]) -> None:
        super().__init__(message)
        self.details: Reply = {"message": message, "file": name, "line": line, "trace": trace}


class _Printed(io.TextIOBase):
    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MOST_PRINTED:
            self.text += text[: MOST_PRINTED + 1]
        return len(text)


class UserCode:
    """The strategies of one request. Nothing of them is kept for the next."""

    def __init__(self, files: list[File], seed: int) -> None:
        self._files = {f"<strategy {place}>": given for place, given in enumerate(files)}
        self._kinds: dict[str, type] = {}
        self._modules: dict[str, ModuleType] = {}
        self._output = _Printed()
        self._random = stream(seed, 2).getstate() if files else ()

    @property
    def printed(self) -> str:
        text = self._output.text
        cut = f"\n… (output stops at {MOST_PRINTED:,} characters)"
        return text if len(text) <= MOST_PRINTED else text[:MOST_PRINTED] + cut

    def load(self, base: type[Base]) -> dict[str, Loaded[Base]]:
        """The strategy in each file, by the file's name."""
        return {given.name: self._load(path, given, base) for path, given in self._files.items()}

    def supervise(self, job: Job) -> Job:
        """Run a job, turning whatever a strategy raises into a `UserError` at its own line."""
        if not self._files:
            return (yield from job)
        while True:
            try:
                with self._own_world():
                    progress = next(job)
            except StopIteration as done:
                reply: Reply = done.value
                return reply
            except (Exception, SystemExit) as error:
                if isinstance(error, BadInput) and not self._frames(error):
                    raise
                raise self._placed(error) from None
            yield progress

    @contextmanager
    def _own_world(self) -> Iterator[None]:
        """Other jobs run between this one's steps, so each step sets up and puts back its own.

        The `random` module is seeded, so that a strategy which uses it repeats with the seed.
        """
        outer_random, outer_limit = random.getstate(), sys.getrecursionlimit()
        random.setstate(self._random)
        sys.modules.update(self._modules)
        if sys.platform == "emscripten":
            sys.setrecursionlimit(_MOST_RECURSION)
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                yield
        finally:
            self._random = random.getstate()
            random.setstate(outer_random)
            sys.setrecursionlimit(outer_limit)
            for name in self._modules:
                sys.modules.pop(name, None)

    def _load(self, path: str, given: File, base: type[Base]) -> Loaded[Base]:
        source = decode(given.content, "strategy_file")
        if len(source) > MOST_CHARACTERS:
            raise BadInput(
                "strategy_file", f"is longer than the limit of {MOST_CHARACTERS:,} characters"
            )
        name = f"strategy_{len(self._modules)}"
        module = sys.modules[name] = self._modules[name] = ModuleType(name)
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        classes = (it for it in vars(module).values() if isinstance(it, type))
        kinds = [it for it in classes if issubclass(it, base) and it.__module__ == name]
        if not kinds:
            raise BadInput("strategy_file", f"{given.name} defines no subclass of {base.__name__}")
        self._kinds[path] = kinds[-1]
        return Loaded(kinds[-1].__name__, kinds[-1], module, source)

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
        trace = [{"line": at, "function": function} for _, at, function in frames]
        return UserError(" ".join(message[:500].split()), self._files[path].name, line, trace)

    def _deciding_method(self) -> tuple[str, int, str]:
        """Where to point when the engine objects after the author's method has returned."""
        for path, kind in self._kinds.items():
            for name in ("evaluate", "pre_throw", "place_bets", "__init__"):
                code = getattr(getattr(kind, name, None), "__code__", None)
                if code and code.co_filename == path:
                    return path, code.co_firstlineno, name
        return next(iter(self._files)), 1, "<module>"
