"""The settings that a strategy's constructor passes on, as in `super().__init__(stake=1000)`.

They stand in for the usual ones, but not for those that the question gives. Either way the answer
says which were used.
"""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from fractions import Fraction
from typing import Any

from ..errors import BadInput
from ..probability.distribution import plain
from .own_code import at_line, line_in
from .own_random import OwnRandom


@contextmanager
def unseen_trial() -> Iterator[None]:
    """For a try of a strategy's code. An error is left for real play to report, if it meets it."""
    unseen = io.StringIO()
    with (
        OwnRandom(0).in_charge(),
        redirect_stdout(unseen),
        redirect_stderr(unseen),
        suppress(Exception, SystemExit),
    ):
        yield


def read_own(strategy: type, group: type, name: str, value: object) -> Any:
    """A class's value for one of a group's options, with the limits of one that is typed."""
    try:
        return getattr(group, name).read(value)
    except BadInput as bad:
        whose = f"{strategy.__name__} passes to super().__init__"
        raise BadInput(name, f"the {name} that {whose} {bad.problem}") from None


def notes_on_own(strategy: type, own: Mapping[str, object], used: object) -> Iterator[str]:
    """Which of the class's `own` settings were overruled, and which replaced the usual ones.

    `used` are the settings of the answer, and their class declares the options.
    """
    overruled, taken = {}, {}
    for name, value in own.items():
        if value != getattr(used, name):
            overruled[name] = getattr(used, name)
        elif value != getattr(type(used), name).read(None):
            taken[name] = value
    line = line_in(strategy, "__init__", using="__init__")
    if overruled:
        lost = _listed({name: own[name] for name in overruled})
        note = f"this is played with the settings’ {_listed(overruled)}, not the class’s {lost}."
        yield at_line(line, note)
    if taken:
        yield at_line(line, f"this is played with the class’s own {_listed(taken)}.")


def _listed(settings: Mapping[str, object]) -> str:
    return ", ".join(
        f"{name}={plain(value) if isinstance(value, Fraction) else value!r}"
        for name, value in settings.items()
    )
