"""What a user's dice strategy is told: why it is estimated or slow, and its likely slips."""

import pytest

from longodds import scc
from longodds.probability.work import answer_so_far
from longodds.scc import ShipCaptainCrew
from longodds.scc.analysis import odds, solver
from longodds.scc.analysis.shortfall import against_best_play
from longodds.scc.settings import TurnSettings

from ..helpers import ROOT, agrees, ask, own

COMMANDS = {"scc odds": {}, "scc simulate": {"turns": 9}, "scc shortfall": {}, "scc play": {}}
# The solver has one cup for all its copies of a strategy, and no watch on it.
ON_THE_CUP = """
        self._cup.seen = getattr(self._cup, "seen", 0) + 1
        if self._cup.seen == 1 and self.score():
            self.throws_left = 0"""


def strategy(body, method="evaluate(self)"):
    head = f"from longodds.scc import *\nclass Mine(ShipCaptainCrew):\n    def {method}:"
    return own(f"{head}{body}\n")


def test_a_graph_that_real_turns_contradict_is_not_used():
    twin = strategy(ON_THE_CUP.replace("self._cup", "self"))
    exact = ask("scc odds", strategy_file=twin, dice=4)
    request = {"strategy_file": strategy(ON_THE_CUP), "dice": 4, "turns": 2_000, "seed": 1}
    estimate, simulated = ask("scc odds", **request), ask("scc simulate", **request)
    assert (exact["method"], estimate["method"]) == ("exact", "estimated")
    assert "played a real turn differently" in estimate["reason"]
    assert "played a real turn differently" in simulated["notes"][0]
    assert agrees(estimate["mean"], exact["mean"]["value"])
    assert simulated["mean"] == estimate["mean"]


def test_the_reason_names_the_attributes_that_multiply_the_states(monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", 2_000)
    files = strategy("\n        self.total, self.calm = sum(self.dice), True")
    reason = ask("scc odds", strategy_file=files, turns=9)["reason"]
    assert reason.endswith("its states are multiplied by self.total.")


def test_losing_the_fast_solver_is_explained_at_its_line():
    files = strategy("\n        pass\n        if self.dice[0] == 6: self.dont_roll_die(0)")
    for command in ("scc odds", "scc simulate", "scc shortfall"):
        [note] = ask(command, strategy_file=files, dice=3, **COMMANDS[command])["notes"]
        assert note.startswith("Line 5: ")
        assert "self.dice[0]" in note
    assert "line 5: " in ask("scc odds", strategy_file=files, dice=8, turns=9)["reason"]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("files", "start", "word"),
    [
        (
            own((ROOT / "tests/cases/strategies/dice_throwsLeft.py").read_text("utf-8")),
            "Line 8: throwsLeft",
            "throws_left",
        ),
        (strategy(" pass", "preThrow(self)"), "Line 3: preThrow", "pre_throw"),
        (
            strategy("\n        super().__init__(throws=5)", "__init__(self)"),
            "Line 4: ",
            "the settings’ throws=2, not the class’s throws=5",
        ),
        (strategy(" super().__init__(dice)", "__init__(self, dice=6)"), "Line 3: ", "dice=4"),
    ],
)
def test_a_slip_gets_a_note_at_its_line(command, files, start, word):
    note = ask(command, strategy_file=files, dice=4, throws=2, **COMMANDS[command])["notes"][0]
    assert note.startswith(start)
    assert word in note


def test_a_constructor_that_passes_the_settings_on_gets_no_note():
    files = strategy(" super().__init__(dice, throws=throws)", "__init__(self, dice=5, throws=3)")
    assert ask("scc odds", strategy_file=files, dice=4, throws=2, cargo="both")["notes"] == []


class Whimsical(ShipCaptainCrew):
    def evaluate(self):
        if self.at_random(2) == 1:
            self.throws_left = 0


class FirstDie(ShipCaptainCrew):
    def evaluate(self):
        if self.dice[0] == 6:
            self.dont_roll_die(0)


def test_by_default_an_estimate_gives_each_chance_to_half_a_point():
    result = scc.odds(Whimsical, dice=6, throws=2, seed=1)
    assert 0.3 < result.qualify.value < 0.7
    assert result.qualify.high - result.qualify.low < 0.01


def shortfall_steps(kind, **settings):
    return against_best_play(kind, TurnSettings(**settings))


@pytest.mark.parametrize("steps", [scc.odds.steps, scc.simulate.steps, shortfall_steps])
@pytest.mark.parametrize("kind", [Whimsical, FirstDie])
def test_figures_come_early_even_while_the_solver_is_at_work(steps, kind, monkeypatch):
    monkeypatch.setattr(odds, "_SECONDS_BEFORE_A_PREVIEW", -1)
    first = next(step for step in steps(kind, dice=6, seed=1) if answer_so_far(step)).so_far()
    assert (first.method, first.trials <= 500) == ("estimated", True)


def test_a_dataclass_costs_neither_exactness_nor_the_fast_solver():
    source = """
from dataclasses import dataclass, field
from longodds.scc import SimpleStrategySCC

@dataclass
class Notes:
    throws: int = 0
    spare: list = field(default_factory=list)

class Mine(SimpleStrategySCC):
    def pre_first_throw(self): self.notes = Notes()
    def post_throw(self): self.notes.throws += 1
"""
    mine = ask("scc odds", strategy_file=own(source), dice=6)
    assert mine == ask("scc odds", strategy="simple", dice=6) | {"strategy": "Mine"}
