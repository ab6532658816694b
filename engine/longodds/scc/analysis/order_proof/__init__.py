"""A proof, from a strategy's code, that the order of the dice means nothing to it.

Such a strategy is solved over 252 throws of five dice instead of 7,776. Any other is solved over
every order, which is slower but never wrong. So the proof accepts only what it knows to be safe:

- `source` finds the text of each function that the strategy can reach;
- `idioms` checks that each treats all the dice alike;
- `objects` checks that the names in them mean what `idioms` takes them to mean.
"""

from ...turn import TurnSetup
from .doubt import OrderDoubt
from .idioms import doubts_about_code
from .objects import doubts_about_bases, doubts_about_objects
from .source import Sources

__all__ = ["OrderDoubt", "why_order_may_matter"]


def why_order_may_matter(setup: TurnSetup) -> OrderDoubt | None:
    """`None` if the strategy is proved to ignore the order of the dice, or else the obstacle."""
    surroundings, sources, definitions = setup.surroundings, Sources(), {}
    for function in surroundings.functions:
        definition = sources.definition_of(function)
        if isinstance(definition, OrderDoubt):
            return next(doubts_about_bases(setup.strategy, sources), definition)
        definitions[function] = definition
    doubts = [
        *doubts_about_bases(setup.strategy, sources),
        *doubts_about_objects(setup.strategy, surroundings, sources),
        *doubts_about_code(setup.strategy, definitions),
    ]
    return next(iter(doubts), None)
