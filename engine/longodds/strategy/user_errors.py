"""An error in a visitor's strategy, as a problem at one of its own lines."""

import re
from collections.abc import Iterator, Mapping
from inspect import Parameter, signature
from types import TracebackType
from typing import NamedTuple

from ..errors import Call, RuleBroken, StrategyError, sentence
from .misspellings import games_names, meant_by, misspellings, nearest
from .origins import is_users
from .own_code import line_in


class ErrorPlacer:
    """`names` has each file's name, and `kinds` its strategy, by the path in its code objects."""

    def __init__(self, names: Mapping[str, str], kinds: Mapping[str, type]) -> None:
        self._names, self._kinds = names, kinds

    def frames(self, error: BaseException) -> list[tuple[str, int, str]]:
        """The author's own frames, outermost first."""
        frames = []
        for at in _calls(error):
            code = at.tb_frame.f_code
            if code.co_filename in self._names:
                frames.append((code.co_filename, at.tb_lineno, code.co_name))
        if isinstance(error, SyntaxError) and error.filename and error.filename in self._names:
            frames.append((error.filename, error.lineno or 1, "<module>"))
        return frames

    def placed(self, error: BaseException) -> StrategyError:
        frames = self.frames(error)[-10:]
        path, line, _ = frames[-1] if frames else self._deciding_method(error)
        if isinstance(error, RuleBroken):
            message = f"Against the rules: {error}"
        elif isinstance(error, MemoryError):
            message = "MemoryError: the strategy used too much memory and was stopped"
        else:
            message = (
                f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
            )
        trace = [Call(at, function) for _, at, function in frames]
        if path in self._kinds and (cause := cause_of(error, self._kinds[path])):
            message = f"{message.rstrip('.')}. {cause.advice}"
            if cause.line:
                line, trace = cause.line, []
        message, name = " ".join(message[:500].split()), self._names[path]
        # Python's own words stay as they are, since they are what a learner will look up.
        is_rule = isinstance(error, RuleBroken)
        words = message.replace("Against", "That is against", 1) if is_rule else message
        return StrategyError(message, sentence(words), name, line, trace)

    def _deciding_method(self, error: BaseException) -> tuple[str, int, str]:
        """Where to point when the engine objects outside the author's own methods."""
        path = self._file_in_play(error)
        for name in ("evaluate", "pre_throw", "place_bets", "__init__"):
            code = getattr(getattr(self._kinds.get(path), name, None), "__code__", None)
            if code and code.co_filename == path:
                return path, code.co_firstlineno, name
        return path, 1, "<module>"

    def _file_in_play(self, error: BaseException) -> str:
        """Of several files, the one whose strategy the engine was last handling."""
        for call in reversed(list(_calls(error))):
            for value in call.tb_frame.f_locals.values():
                for path, kind in self._kinds.items():
                    if value is kind or type(value) is kind:
                        return path
        return next(iter(self._names))


def _calls(error: BaseException) -> Iterator[TracebackType]:
    at = error.__traceback__
    while at:
        yield at
        at = at.tb_next


class Cause(NamedTuple):
    advice: str
    # The line to correct, if that is not where the error arose.
    line: int | None = None


def cause_of(error: BaseException, strategy: type) -> Cause | None:
    if isinstance(error, AttributeError) and error.name:
        name, owner = error.name, error.obj
        return _missing_attribute(name, owner, strategy) or _mistyped_attribute(name, owner)
    if isinstance(error, NotImplementedError):
        return _missing_method(str(error), strategy)
    if isinstance(error, TypeError):
        return _wrong_arguments(str(error), strategy)
    return None


def _missing_attribute(name: str, owner: object, strategy: type) -> Cause | None:
    if meant := meant_by(name, dir(owner)):
        return Cause(f"Did you mean {meant}?")
    if not isinstance(owner, strategy):
        return None
    for slip in misspellings(strategy):
        if slip.meant == "__init__":
            return Cause(f"{slip.written} never runs. Did you mean __init__?", slip.line)
    if name in games_names(strategy) and (line := line_in(strategy, "__init__")):
        return Cause(f"Call {_super_call(strategy)} first in __init__: that sets it.", line)
    return None


def _mistyped_attribute(name: str, owner: object) -> Cause | None:
    meant = nearest(name, dir(owner))
    return Cause(f"Did you mean {meant}?") if meant else None


def _missing_method(message: str, strategy: type) -> Cause | None:
    for slip in misspellings(strategy):
        if message.endswith(slip.meant):
            return Cause(f"Rename {slip.written} to {slip.meant}.", slip.line)
    return None


def _wrong_arguments(message: str, strategy: type) -> Cause | None:
    if "'super' object" in message and "__init__" in message:
        return Cause(f"Write {_super_call(strategy)}.")
    called = re.match(r"(?:\S+\.)?(\w+)\.(\w+)\(\) (takes|missing|got|cannot)", message)
    owner = next((kind for kind in strategy.__mro__ if called and kind.__name__ == called[1]), None)
    if not (called and owner):
        return None
    method = called[2]
    if not is_users(owner):
        return Cause(f"Write {_super_call(strategy)}.") if method == "__init__" else None
    line = line_in(owner, method)
    if method == "__init__":
        # "… cannot be called" is the engine's own message, which has its advice already.
        advice = "It takes self, and each argument of your own needs a default."
        return Cause("" if called[3] == "cannot" else advice, line)
    if callable(theirs := getattr(_game_class(strategy), method, None)):
        wanted = list(signature(theirs).parameters)
        if len(wanted) != len(signature(getattr(owner, method)).parameters):
            return Cause(f"Write def {method}({', '.join(wanted)}).", line)
    return None


def _game_class(strategy: type) -> type:
    """`Player` or `ShipCaptainCrew`."""
    return [kind for kind in strategy.__mro__[:-1] if not is_users(kind)][-1]


def _super_call(strategy: type) -> str:
    _, *parameters = signature(vars(_game_class(strategy))["__init__"]).parameters.values()
    required = [part.name for part in parameters if part.default is Parameter.empty]
    return f"super().__init__({', '.join(required)})"
