"""What a reply says about its request: why it cannot be met, or which options had no effect."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..errors import Ambiguous, BadInput, Call, StrategyError
from ..settings.declared import Option, Settings, no_effect, options_of
from .replies import Json

# The options that say how much to simulate.
_SAMPLE_SIZES = ("draws", "turns", "sessions")


class Problem(NamedTuple):
    """Why a request cannot be met. An error in a strategy has its file, its line and its calls.

    `message` follows the field's flag on the command line. `sentence` says the same to a visitor,
    and `label` is the field's label if that is quoted there.
    """

    field: str
    message: str
    choices: Mapping[str, str] | None = None
    file: str | None = None
    line: int | None = None
    trace: list[Call] | None = None
    sentence: str | None = None
    label: str | None = None
    code: str | None = None
    settings: Mapping[str, Mapping[str, str]] | None = None


def problem_of(bad: BadInput | StrategyError, options: Iterable[Option[Any]]) -> Problem:
    """`options` are the operation's, and tell what the visitor knows the field as."""
    if isinstance(bad, StrategyError):
        return Problem("strategy_file", str(bad), None, bad.file, bad.line, bad.trace, bad.words)
    problem = Problem(bad.field, bad.problem, code=bad.code or None)
    if isinstance(bad, Ambiguous):
        problem = problem._replace(choices=bad.choices, settings=bad.settings or None)
    option = next((option for option in options if option.name == bad.field), None)
    if option is None or option.noun:
        return problem._replace(sentence=bad.as_sentence(option.noun if option else "a setting"))
    words = bad.as_sentence(f"“{option.label}”")
    # A question needs no pointer to its field, since its choices stand below it.
    if bad.has_own_subject and not problem.choices:
        words += f" Check “{option.label}”."
    return problem._replace(sentence=words, label=option.label)


def with_notices(reply: Json, request: Settings, given: Mapping[str, object]) -> Json:
    """The reply, with these notices after any of its own."""
    added = [*request.notices(), *_idle_if_exact(reply, request, given)]
    if not added:
        return reply
    return reply | {"notices": list(dict.fromkeys([*reply.get("notices", ()), *added]))}


def _idle_if_exact(reply: Json, request: Settings, given: Mapping[str, object]) -> Iterator[str]:
    """Only the reply tells whether anything had to be simulated."""
    if reply.get("method") != "exact":
        return
    # An exact answer may come with seeded examples.
    uses_seed = reply.get("seed") is not None or reply.get("samples")
    options = options_of(type(request))
    for name in _SAMPLE_SIZES if uses_seed else (*_SAMPLE_SIZES, "seed"):
        if given.get(name) not in (None, "") and getattr(request, name) != options[name].default:
            yield no_effect(name, "on an exact answer")
