import random
import subprocess
import sys
from dataclasses import FrozenInstanceError
from fractions import Fraction

import pytest

from longodds import scc
from longodds.api.replies import to_json
from longodds.scc import ShipCaptainCrew

from ..helpers import ROOT, ask

SEEN = []


class KeepFours(ShipCaptainCrew):
    def evaluate(self):
        if not self.still_need_ship_captain_or_crew():
            for i in self.cargo_dice():
                if self.dice[i] >= 4:
                    self.dont_roll_die(i)


class Whimsical(ShipCaptainCrew):
    def evaluate(self):
        if random.random() < 0.5:
            self.throws_left = 0


class Diarist(ShipCaptainCrew):
    def evaluate(self):
        SEEN.append(self.score())


class Counting(ShipCaptainCrew):
    throws_seen = 0

    def evaluate(self):
        Counting.throws_seen += 1


class DrawsLotsFirst(ShipCaptainCrew):
    def pre_first_throw(self):
        self.is_bold = self.at_random(2) == 1


class Installed(ShipCaptainCrew):
    __module__ = "pytest"


def test_exact_odds_are_fractions():
    result = scc.odds("simple")
    assert (result.strategy, result.method, result.seed) == ("Simple", "exact", None)
    assert result.mean.value == Fraction(168770905367, 39182082048)
    assert result.qualify.value == Fraction(42314697971, 78364164096) == 1 - result.scores[0]
    assert sum(score * chance for score, chance in result.scores.items()) == result.mean.value


def test_a_built_in_strategy_goes_by_its_key_or_its_class():
    assert scc.odds(scc.BestStrategySCC, dice=4) == scc.odds("best", dice=4)
    assert scc.odds(dice=4).strategy == "Basic"


def test_the_commands_give_what_the_library_gives():
    rules = {"dice": 4, "throws": 2, "cargo": "both", "turns": 500, "seed": 3}
    exact = ask("scc odds", strategy="best", **rules)
    assert len(exact.pop("notices")) == 2
    assert exact == to_json(scc.odds("best", **rules)) | {"luck": exact["luck"]}
    assert ask("scc simulate", **rules) == to_json(scc.simulate(**rules))
    assert ask("scc advise", roll="6 5 4 2 2", after=1) == to_json(
        scc.advise((6, 5, 4, 2, 2), after=1)
    )


def test_a_simulation_repeats_with_the_seed_that_it_made():
    first = scc.simulate("simple", turns=1_000)
    assert (first.method, first.trials, first.reason) == ("estimated", 1_000, None)
    assert sum(first.scores.values()) == pytest.approx(1)
    assert scc.simulate("simple", turns=1_000, seed=first.seed) == first


def test_advice_ranks_the_holds():
    advice = scc.advise([6, 6, 6, 6, 6], throws_left=2, need=12)
    best = advice.holds[0]
    assert (advice.aim, advice.roles, best.keep, best.throw) == ("need", ("ship",), (6, 6, 6), 2)
    assert best.worth.value == Fraction(11, 81)


def test_results_are_frozen_through_and_through():
    result, advice = scc.odds(dice=4), scc.advise([6, 5, 4, 1, 1])
    with pytest.raises(FrozenInstanceError):
        result.mean = 12
    with pytest.raises(FrozenInstanceError):
        advice.holds[0].worth.value = 12
    with pytest.raises(TypeError):
        result.scores[0] = 0
    assert len({result, advice, scc.odds(dice=4)}) == 2


def test_results_show_themselves():
    assert "qualify   15.8179% (205/1296)" in repr(scc.odds(throws=1))
    advice = scc.advise([6, 6, 6, 6, 6], need=12)
    assert "6 6 6  2      13.5802% (11/81)" in repr(advice)
    assert "<tr><td>6 6 6</td><td>2</td><td>13.5802% (11/81)</td></tr>" in advice._repr_html_()
    page = scc.odds(type("<b>", (ShipCaptainCrew,), {}), throws=1)._repr_html_()
    assert "&lt;b&gt;" in page
    assert "<td>0</td><td>84.1821% (1091/1296)</td>" in page


def test_a_class_in_a_file_is_proved_to_ignore_order_and_so_solved_for_eight_dice():
    mine = scc.odds(KeepFours, dice=8)
    assert (mine.strategy, mine.method) == ("KeepFours", "exact")
    assert mine.scores == scc.odds("simple", dice=8).scores


@pytest.mark.parametrize(
    ("strategy", "reason"),
    [
        (Whimsical, "random choices"),
        (DrawsLotsFirst, "random choices"),
        (Diarist, "the global SEEN"),
        (Counting, "Counting.throws_seen"),
        (Installed, "installed package"),
    ],
)
def test_a_class_that_the_solver_cannot_follow_gets_an_estimate_and_the_reason(strategy, reason):
    result = scc.odds(strategy, turns=200, seed=1)
    assert (result.method, result.trials, result.seed) == ("estimated", 200, 1)
    assert reason in result.reason


def test_the_random_module_is_seeded_for_a_strategy_and_then_put_back():
    before = random.getstate()
    first = scc.simulate(Whimsical, turns=300, seed=1)
    assert random.getstate() == before
    random.random()
    assert scc.simulate(Whimsical, turns=300, seed=1) == first


@pytest.mark.parametrize(
    ("strategy", "settings", "message"),
    [
        ("clever", {}, "strategy: must be one of basic, simple, best"),
        (KeepFours(), {}, r"write KeepFours, not KeepFours\(\)"),
        (int, {}, 'a subclass of ShipCaptainCrew, not "int"'),
        ("basic", {"dice": 9}, "dice: must be from 3 to 8, not 9"),
        ("basic", {"turns": 1}, "turns: must be from 2"),
        ("basic", {"die": 5}, "die: is not one of the options here"),
    ],
)
def test_bad_input_is_named(strategy, settings, message):
    with pytest.raises(ValueError, match=message):
        scc.odds(strategy, **settings)


def test_the_first_move_does_not_load_the_solver():
    code = "import sys; from longodds.api.table import run; list(run('scc play', {})); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT / "engine", text=True
    ).split()
    analysis = {
        name.rpartition(".")[2] for name in loaded if name.startswith("longodds.scc.analysis.")
    }
    assert analysis == {"planner", "coaching"}
