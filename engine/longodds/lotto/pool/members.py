"""A pool's members, and each one's part of its winnings."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput, quoted
from ...settings.kinds import parse_money, parse_whole

MOST_MEMBERS = 1_000
_MOST_SHARES = 1_000_000
_WITH_SHARES = re.compile(r"(.*?)\s*(?:[:=\t]|[,;](?=\s*\d))\s*(.*?)(?:\s*shares?)?")


class Member(NamedTuple):
    name: str
    shares: Fraction


class MemberPart(NamedTuple):
    """`amount` is `None` while the winnings are unknown."""

    name: str
    shares: Fraction
    amount: Fraction | None


def read_members(lines: Sequence[str]) -> list[Member]:
    """From lines such as "Ann: 2" and "Bo", who has one share; or from a head count alone."""
    filled = [(at, line.strip()) for at, line in enumerate(lines, 1) if line.strip()]
    if len(filled) == 1 and filled[0][1].isdecimal():
        heads = parse_whole("member", 1, MOST_MEMBERS, filled[0][1])
        return [Member(f"Member {number}", Fraction(1)) for number in range(1, heads + 1)]
    members = []
    for at, line in filled:
        try:
            members.append(_member(line))
        except BadInput as bad:
            raise BadInput("member", f"in line {at}, {bad.problem}") from None
    return members


def _member(line: str) -> Member:
    if stated := _WITH_SHARES.fullmatch(line):
        name, shares = stated.groups()
    elif re.search(r"\d\W*(shares?)?\W*$|[,;]", line):
        problem = f"{quoted(line)} is unclear; write one member to a line, as in Ann: 2"
        raise BadInput("member", problem)
    else:
        name, shares = line, "1"
    try:
        held = parse_money("member", _MOST_SHARES, shares)
    except BadInput:
        held = Fraction(0)
    if not held:
        wanted = f"a number from 0.01 to {_MOST_SHARES:,}"
        raise BadInput("member", f"the shares must be {wanted}, not {quoted(shares)}")
    if not name:
        raise BadInput("member", f"{quoted(line)} has no name")
    return Member(name, held)


def share_out(won: Fraction | None, members: Sequence[Member]) -> list[MemberPart]:
    """Each part is rounded down to a cent, so that the pool never pays out more than it won."""
    all_shares = sum(member.shares for member in members)
    return [
        MemberPart(
            name, shares, None if won is None else Fraction(100 * won * shares // all_shares, 100)
        )
        for name, shares in members
    ]
