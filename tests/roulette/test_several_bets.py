"""The note for a system that moves on once for each of its bets, and who must not get it."""

import pytest

from ..helpers import ask, example, own

SYSTEM = """import random
from longodds.roulette import Bet, Player
class Mine(Player):
    def __init__(self, table):
        super().__init__(table)
        self.size, self.count, self.sizes = 1, 0, {{}}
    def place_bets(self):
        for name in {spots}:
            spot = self.table.wheel.get_outcome(name)
            self.table.place_bet(Bet({amount}, spot))
    def win(self, bet):
        super().win(bet)
        {win}
    def lose(self, bet):
        {lose}
"""
SLIP = {
    "spots": ["high", "13-14-15-16-17-18", "0"],
    "amount": "self.size",
    "win": "self.size = 1",
    "lose": "self.size *= 2",
}


def notes(**changes):
    return ask("roulette play", strategy_file=own(SYSTEM.format(**SLIP | changes)), played=0)[
        "notes"
    ]


def test_doubling_for_each_lost_bet_gets_a_note():
    [note] = notes()
    assert note.startswith("Line 14: win and lose run once for each bet")


@pytest.mark.parametrize(
    "changes",
    [
        {"spots": ["red"]},
        {"amount": "1"},
        {"amount": "random.randint(1, 3)"},
        {"amount": "1 + abs(self.count)", "win": "self.count -= 1", "lose": "self.count += 1"},
        {"win": "self.size = random.randint(1, 3)", "lose": "self.size = random.randint(1, 5)"},
        {
            "amount": "self.sizes.get(spot, 1)",
            "win": "self.sizes[bet.outcome] = 1",
            "lose": "self.sizes[bet.outcome] = 2 * bet.amount",
        },
    ],
    ids=["one bet", "unused", "random bets", "tally", "random steps", "a step for each spot"],
)
def test_a_sound_use_of_win_and_lose_gets_none(changes):
    assert notes(**changes) == []


def test_the_editors_first_example_is_a_small_machine():
    states = ask("roulette diagram", strategy_file=own(example("doubling")))["states"]
    assert {state["name"]: state["bet"] for state in states} == {"Start": 1} | {
        f"size = {size}": size for size in (1, 2, 4, 8)
    }
