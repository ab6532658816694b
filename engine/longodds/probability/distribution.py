"""The chance of each value that something can take."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from math import fsum
from operator import itemgetter
from typing import NamedTuple, TypeVar

from .figures import Probability, estimated_chance

Amount = int | Fraction

_MOST_SHOWN = 16


_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class FrozenMapping(Mapping[_Key, _Value]):
    """Unlike a mapping proxy, it can be hashed, copied and pickled along with a result."""

    def __init__(self, items: Mapping[_Key, _Value]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: _Key) -> _Value:
        return self._items[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._items)

    def items(self) -> ItemsView[_Key, _Value]:
        return self._items.items()

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(self._items)


class Luck(NamedTuple):
    """The chances of a lower value than some result, of the same, and of a higher one."""

    worse: Probability
    equal: Probability
    better: Probability


class Distribution(FrozenMapping[Amount, float | Fraction]):
    """An immutable mapping from each possible value to its chance, lowest value first.

    The weights are probabilities, or else counts out of `trials`. `unresolved` is the probability
    that a solver gave up on, which could belong to any value.
    """

    def __init__(
        self,
        weights: Iterable[tuple[Amount, float | Fraction]],
        *,
        trials: int = 0,
        unresolved: float = 0.0,
    ) -> None:
        self._weights = {
            value: weight for value, weight in sorted(weights, key=itemgetter(0)) if weight
        }
        self.trials, self._unresolved = trials, unresolved
        shares = {value: count / trials for value, count in self._weights.items()} if trials else {}
        super().__init__(shares or self._weights)

    def chance_of(self, values: Iterable[Amount]) -> Probability:
        """The chance of any of these values, with its range if it is not exact."""
        return self._chance([self._weights.get(value, 0) for value in set(values)])

    def luck_of(self, result: Amount) -> Luck:
        lower, higher = [it for it in self if it < result], [it for it in self if it > result]
        return Luck(*map(self.chance_of, (lower, [result], higher)))

    def chances_in_turn(self, counts: Iterable[int]) -> list[Probability]:
        """The chance of the lowest so many values, of the next so many, and so on."""
        weights = iter(self._weights.values())
        return [self._chance(list(islice(weights, count))) for count in counts]

    def _chance(self, weights: list[float | Fraction]) -> Probability:
        if self.trials:
            return estimated_chance(fsum(weights), self.trials)
        if not any(isinstance(weight, float) for weight in weights) and not self._unresolved:
            return Probability(sum(weights, Fraction(0)))
        return solved_chance(fsum(weights), self._unresolved)

    def __repr__(self) -> str:
        if len(self) > _MOST_SHOWN:
            return f"{len(self):,} values from {plain(min(self))} to {plain(max(self))}"
        pairs = (f"{plain(value)}: {float(chance):.2%}" for value, chance in self.items())
        return "{" + ", ".join(pairs) + "}"


def solved_chance(weight: float, unresolved: float) -> Probability:
    """A solver's sum of floats, which is a range if some probability was left unresolved."""
    if not unresolved:
        return Probability(min(1.0, float(weight)))
    high = min(1.0, weight + unresolved)
    return Probability((weight + high) / 2, weight, high)


def plain(amount: Amount) -> int | float:
    """An amount as people write it: whole where it is whole, and otherwise with a point."""
    return int(amount) if amount.denominator == 1 else float(amount)
