"""Bad input as a reply's `error`, worded both for programs and for visitors."""

from collections.abc import Iterable
from typing import Any

from ..errors import Ambiguous, BadInput
from ..settings.declared import Option
from .replies import Problem


def problem_of(bad: BadInput, options: Iterable[Option[Any]]) -> Problem:
    """`options` are the operation's, and tell what the visitor knows the field as."""
    choices = bad.choices if isinstance(bad, Ambiguous) else None
    option = next((option for option in options if option.name == bad.field), None)
    if option is None or option.noun:
        words = bad.as_sentence(option.noun if option else "a setting")
        return Problem(bad.field, bad.problem, choices, sentence=words)
    words = bad.as_sentence(f"“{option.label}”")
    # A question needs no pointer to its field, since its choices stand below it.
    if bad.has_own_subject and not choices:
        words += f" Check “{option.label}”."
    return Problem(bad.field, bad.problem, choices, sentence=words, label=option.label)
