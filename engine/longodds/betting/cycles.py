"""A system's *cycle*: the ways in which it gets from its first state back to that state."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ..errors import Unsolvable
from ..probability.distribution import Amount
from ..probability.figures import Probability
from .chain import Chain, Move, Transition
from .money import to_amount

_LONGEST_CYCLE = 12
_MOST_ENDINGS = 16


class CycleEnding(NamedTuple):
    results: tuple[str, ...]
    change: Amount
    chance: Probability


def word_for(move: Move, transition: Transition, chain: Chain) -> str:
    """A word for the results that lead along a transition."""
    every = chain.rules.results
    results = [every[case % len(every)] for case in transition.cases]
    if len(results) == len(every):
        return "any"
    has_bets = bool(move.wagered or transition.change)
    if word := chain.rules.word_for_results(results, has_bets):
        return word
    if transition.change:
        return "win" if transition.change > 0 else "lose"
    return "even" if has_bets else "other"


def cycle_of(chain: Chain) -> tuple[CycleEnding, ...]:
    """Each way back to the first state; none if a cycle is one round, or can go on and on."""
    question, endings = chain.question, list[CycleEnding]()
    # A bet carried over may be made again and again, so the cycle leaves that rule out.
    settings = question.settings.without_carrying()
    if question.stops.trailing or settings is not question.settings:
        chain = Chain(
            replace(question.without("trailing"), settings=settings, rules=settings.rules())
        )
    try:
        for ending in _ways_back(chain, 0, (), 0, Fraction(1)):
            if ending is None or len(endings) == _MOST_ENDINGS:
                return ()
            endings.append(ending)
    except Unsolvable:
        return ()
    if all(len(ending.results) == 1 for ending in endings):
        return ()
    return tuple(sorted(endings, key=lambda ending: (len(ending.results), ending.change)))


def _ways_back(
    chain: Chain, state: int, results: tuple[str, ...], cents: int, chance: Fraction
) -> Iterator[CycleEnding | None]:
    """Gives `None` for a way that does not come back soon."""
    move = chain.general(state)
    if move is None or move.ending or len(results) == _LONGEST_CYCLE:
        yield None
        return
    # A round after which the same bet is made again, as after a push, would lengthen the cycle
    # without end. So the chances are those among the rounds that decide something.
    deciding = [it for it in move.transitions if it.change or it.state != state or not move.wagered]
    total = sum(it.weight for it in deciding)
    for transition in deciding:
        longer = (*results, word_for(move, transition, chain))
        change, likelihood = cents + transition.change, chance * transition.weight / total
        if transition.state:
            yield from _ways_back(chain, transition.state, longer, change, likelihood)
        else:
            yield CycleEnding(longer, to_amount(change), Probability(likelihood))
