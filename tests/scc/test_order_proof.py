from textwrap import indent

import pytest

from longodds.probability.work import finish
from longodds.scc.analysis.order_proof import ignores_order
from longodds.scc.analysis.solver import solve
from longodds.scc.turn import TurnSetup

EACH = "for i, face in enumerate(self.dice):\n"
BLIND = [
    EACH + " if face >= 4 and self.crew is not None: self.dont_roll_die(i)",
    EACH + " if i not in (self.ship, self.captain, self.crew) and face == 6: self.dont_roll_die(i)",
    "for i in range(len(self.dice)):\n if i == self.ship: continue\n if self.dice[i] > 4: self.dont_roll_die(i)",
    "roles = {self.ship, self.captain, self.crew}\n"
    "cargo = [i for i in range(len(self.dice)) if i not in roles]\n"
    "if sum(self.dice[i] for i in cargo) > 4:\n for i in cargo: self.dont_roll_die(i)",
    "self.sixes = self.dice.count(6)\n"
    + EACH
    + " if face == max(self.dice): self.dont_roll_die(i)",
]
POSITIONAL = [
    "self.dont_roll_die(0)",
    "if self.dice[0] > 3: self.throws_left = 0",
    "if self.ship: self.throws_left = 0",
    "self.dont_roll_die(self.dice.index(max(self.dice)))",
    "faces = self.dice",
    "getattr(self, 'dont_roll_die')(0)",
    "self._cup.held[0] = True",
    EACH + " if face == 6:\n  self.dont_roll_die(i)\n  break",
    EACH + " if i < 2: self.dont_roll_die(i)",
    EACH + " self.last = face",
    EACH + " self.seen.append(face)",
    EACH + " pass\nself.dont_roll_die(i)",
    EACH + " pass\nif face > 3: self.throws_left = 0",
    "cargo = [i for i in range(len(self.dice)) if i != self.ship]\nself.dont_roll_die(cargo[0])",
    "cargo = [i for i in range(len(self.dice)) if i != self.ship]\ncargo = [0]\nfor i in cargo: self.dont_roll_die(i)",
    "all(self.dont_roll_die(i) for i in range(len(self.dice)))",
]


def source(body):
    head = "from longodds.scc import ShipCaptainCrew\nclass Mine(ShipCaptainCrew):\n def evaluate(self):\n"
    return head + indent(body, "  ")


@pytest.mark.parametrize("body", BLIND)
def test_what_is_proved_has_the_same_odds_over_every_order(body):
    assert ignores_order(source(body))
    exec(source(body), names := {})
    quick, slow = (
        finish(solve(TurnSetup(names["Mine"], 4, 2, ignores_order=it))) for it in (True, False)
    )
    assert quick.endings == slow.endings


@pytest.mark.parametrize("body", POSITIONAL)
def test_nothing_that_could_depend_on_order_is_proved(body):
    assert not ignores_order(source(body))
