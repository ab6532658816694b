"""The ways in which a question can fail to get its answer."""

from collections.abc import Collection
from typing import NamedTuple

# A problem that starts with one of these has its field as its subject.
VERBS = frozenset(
    ("applies", "can", "cannot", "has", "holds", "is", "leaves", "must", "names", "needs")
)


class BadInput(ValueError):
    """A setting or a file that cannot be used; `field` names the one to correct.

    `problem` is a clause, with no capital or full stop. It either starts with one of `VERBS`, as
    in "must be at least 5", or has a subject of its own, as in "line 3 is empty". The command line
    puts the flag before it, and the page shows `as_sentence`. If it has keys or flags in it,
    `plain` says the same without them. `code` names the part of a field that has several, such as
    "tier:4+1", so that the page can put the message beside it.
    """

    def __init__(self, field: str, problem: str, *, plain: str = "", code: str = "") -> None:
        super().__init__(f"{field}: {problem}")
        self.field, self.code = field, code
        self.problem = problem
        self.plain = plain or problem

    @property
    def has_own_subject(self) -> bool:
        return self.plain.partition(" ")[0] not in VERBS

    def as_sentence(self, subject: str) -> str:
        """`subject` is what the visitor knows the field as."""
        return sentence(self.plain if self.has_own_subject else f"{subject} {self.plain}")


class Ambiguous(BadInput):
    """A file with several readings; `choices` maps each value of `field` to its meaning."""

    def __init__(self, field: str, problem: str, choices: dict[str, str]) -> None:
        super().__init__(field, problem)
        self.choices = choices
        # For a choice that takes several settings: their values, by their names.
        self.settings: dict[str, dict[str, str]] = {}


class RuleBroken(ValueError):
    """A move that the game's rules forbid; the message states the rule."""


class Call(NamedTuple):
    line: int
    function: str


class StrategyError(Exception):
    """What a user's strategy raised, at a `line` of its own `file`. `words` are for a visitor."""

    def __init__(self, message: str, words: str, file: str, line: int, trace: list[Call]) -> None:
        super().__init__(message)
        self.words, self.file, self.line, self.trace = words, file, line, trace


class Unsolvable(BaseException):
    """There is no exact answer; the message says why.

    It is raised from inside users' strategies, so their `except Exception` must not catch it.
    """


def require_whole(field: str, value: object, least: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadInput(field, f"must be a whole number, not {value!r}")
    if value < least:
        raise BadInput(field, f"must be at least {least}, not {value}")


def require_one_of(field: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise BadInput(
            field,
            f"must be one of {', '.join(choices)}, not {quoted(value)}",
            plain="must be one of the choices on offer",
        )


def quoted(value: object) -> str:
    """A user's value, short enough for a one-line message."""
    text = " ".join(str(value).split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def sentence(clause: str) -> str:
    stop = "" if clause.endswith((".", "?")) else "."
    return f"{clause[:1].upper()}{clause[1:]}{stop}"
