"""The ways in which a question can fail to get its answer."""

from collections.abc import Collection


class BadInput(ValueError):
    """A setting or a file that cannot be used; `field` names the one to correct."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field
        self.problem = problem


class Ambiguous(BadInput):
    """A file with several readings; `choices` maps each value of `field` to its meaning."""

    def __init__(self, field: str, problem: str, choices: dict[str, str]) -> None:
        super().__init__(field, problem)
        self.choices = choices


class RuleBroken(ValueError):
    """A move that the game's rules forbid; the message states the rule."""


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
        raise BadInput(field, f"must be one of {', '.join(choices)}, not {quoted(value)}")


def quoted(value: object) -> str:
    """A user's value, short enough for a one-line message."""
    text = " ".join(str(value).split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."
