from collections import Counter, defaultdict

from hypothesis import given
from hypothesis import strategies as st

from longodds.probability.tally import Amounts, Peak, RunningTotal, Tally

LANES = 5
EVERYONE = 2**LANES - 1


def amounts(values):
    masks = defaultdict(int)
    for lane, value in enumerate(values):
        masks[value] |= 1 << lane
    return Amounts(masks)


def numbers(tally, lanes=LANES):
    return [
        sum((plane >> lane & 1) << digit for digit, plane in enumerate(tally.planes))
        for lane in range(lanes)
    ]


@given(st.integers(0, 70), st.lists(st.tuples(*[st.integers(-300, 300)] * LANES), max_size=12))
def test_lanes_do_what_plain_numbers_do(start, steps):
    tally, peak, total = Tally(start, EVERYONE), Peak(EVERYONE), RunningTotal()
    plain, highest, moved = [start] * LANES, [start] * LANES, [0] * LANES
    for step in steps:
        sizes = list(map(abs, step))
        short = tally.below(amounts(sizes))
        assert [bool(short >> lane & 1) for lane in range(LANES)] == list(
            map(int.__lt__, plain, sizes)
        )
        changes = [max(change, -now) for change, now in zip(step, plain, strict=True)]
        tally.add(amounts(changes))
        peak.follow(amounts(changes))
        total.add(amounts(sizes))
        plain = list(map(int.__add__, plain, changes))
        highest, moved = list(map(max, highest, plain)), list(map(int.__add__, moved, sizes))
    assert numbers(tally) == plain
    assert numbers(peak.above(tally)) == highest
    assert numbers(total.tally()) == moved
    assert tally.histogram(EVERYONE) == Counter(plain)
    assert (tally.total(), tally.total_of_squares()) == (sum(plain), sum(n * n for n in plain))
