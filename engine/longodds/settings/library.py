"""A question's function as programs call it: with its options as keywords, and to its end."""

from collections.abc import Callable
from dataclasses import replace
from keyword import iskeyword
from typing import Any, overload

from ..probability.work import Answer, Job, Stepwise, as_job, converted, stepwise
from .declared import Group, options_of


@overload
def with_keywords(
    name: str, answer: Callable[[Group], Job[Answer]], group: type[Group]
) -> Stepwise[..., Answer]: ...
@overload
def with_keywords(
    name: str, answer: Callable[[Group], Answer], group: type[Group]
) -> Stepwise[..., Answer]: ...
def with_keywords(
    name: str, answer: Callable[[Group], Any], group: type[Group]
) -> Stepwise[..., Any]:
    options = options_of(group)
    first_name = next(iter(options))
    # An option such as `--if` can be a keyword only under its attribute's name.
    reserved = {it: option.name for it, option in options.items() if iskeyword(option.name)}

    def job(first: object = None, /, **keywords: object) -> Job[Any]:
        if first is not None:
            if first_name in keywords:
                raise TypeError(f"{name}() got multiple values for argument '{first_name}'")
            keywords = {first_name: first, **keywords}
        given = {reserved.get(key, key): value for key, value in keywords.items()}
        asked = group(**given)

        def with_notices(found: Any) -> Any:
            more = asked.notices() if hasattr(found, "notices") else ()
            return replace(found, notices=found.notices + more) if more else found

        return converted(as_job(answer(asked)), with_notices)

    listed = "".join(f"\n    {it}: {option.label}" for it, option in options.items())
    job.__doc__ = (
        f"{answer.__doc__}\n\n    The keywords, of which the first may stand alone:{listed}"
    )
    return exported(name, job, group)


def exported(name: str, job: Callable[..., Job[Answer]], group: type) -> Stepwise[..., Answer]:
    """Named as its game's package has it, which is where `help` and `pickle` look."""
    job.__name__ = job.__qualname__ = name
    job.__module__ = ".".join(group.__module__.split(".")[:2])
    return stepwise(job)
