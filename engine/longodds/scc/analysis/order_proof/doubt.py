"""What stands in the way of a proof."""

from typing import NamedTuple


class OrderDoubt(NamedTuple):
    """`reason` is a clause, such as "the strategy uses self.dice[0], which ..."."""

    reason: str
    # In the strategy's own file; `None` where there is no source to point at.
    line: int | None
