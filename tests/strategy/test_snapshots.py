from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle
from random import Random
from types import SimpleNamespace

import pytest

from longodds.errors import Unsolvable
from longodds.strategy.snapshots import Snapshots


@dataclass(slots=True)
class Slotted:
    count: int


@pytest.mark.parametrize(
    "value",
    [
        [1, (2.5, None), {"a": {3}}, frozenset("x")],
        deque([1, 2], maxlen=2),
        Counter("abb"),
        defaultdict(list, a=[1]),
        Fraction(1, 2),
        Slotted(3),
        SimpleNamespace(a=[1]),
        namedtuple("Pair", "a b")(1, [2]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_come_back_as_they_were(value):
    snapshots = Snapshots()
    copy = snapshots.restore(snapshots.take(value))
    assert (copy, repr(copy)) == (value, repr(value))
    assert hash(snapshots.take(copy)) == hash(snapshots.take(value))


def test_equal_values_that_behave_differently_stay_apart():
    shared = []
    values = [1, 1.0, True, [1], (1,), [shared, shared], [[], []], {1: 1, 2: 2}, {2: 2, 1: 1}]
    assert len(set(map(Snapshots().take, values))) == len(values)


def test_cycles_and_shared_objects_keep_their_identity():
    marker, thing = object(), SimpleNamespace()
    thing.me, thing.marker = thing, marker
    snapshots = Snapshots([marker])
    copy = snapshots.restore(snapshots.take(thing))
    assert copy.me is copy is not thing
    assert copy.marker is marker


@pytest.mark.parametrize(
    "value", [cycle([1]), (n for n in [1]), iter([1]), Random(1), list(range(9_999))], ids=type
)
def test_hidden_or_huge_state_is_refused(value):
    with pytest.raises(Unsolvable):
        Snapshots().take([value])
