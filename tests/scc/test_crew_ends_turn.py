"""The cargo rule "none"."""

import pytest

from longodds import scc

from ..helpers import agrees, ask, example, own
from .test_game import thrown


@pytest.mark.parametrize("strategy", ["basic", "simple", "best"])
def test_the_mean_score(strategy):
    odds = scc.odds(strategy, cargo="none")
    assert (odds.method, round(float(odds.mean), 6)) == ("exact", 3.483728)
    assert odds.qualify == scc.odds().qualify


def test_a_simulation_agrees():
    assert agrees(ask("scc simulate", cargo="none", turns=20_000, seed=1)["mean"], 3.483728)


@pytest.mark.parametrize("name", ["cargo_rule", "early_cargo"])
def test_the_editors_examples_keep_to_the_rule(name):
    reply = ask("scc shortfall", strategy_file=own(example(name)), cargo="none")
    assert (reply["method"], reply["shortfall"]["value"], reply["notes"]) == ("exact", 0, [])


def test_the_turn_ends_with_the_crew():
    game = thrown("61123 5411", cargo="none")
    assert (game.throws_left, game.score()) == (0, 2)
    game.throws_left = 1
    with pytest.raises(ValueError, match="no throw can follow"):
        game.throw()


def test_no_cargo_is_held_before_the_crew():
    with pytest.raises(ValueError, match="only the ship and the captain can be held"):
        thrown("66111", cargo="none").dont_roll_die(0)


def test_by_hand_and_in_a_match():
    turns = [ask("scc play", cargo="none", moves="t", seed=seed, coach=True) for seed in range(30)]
    assert {(turn["over"], bool(turn["needs"])) for turn in turns} == {(True, False), (False, True)}
    assert ask("scc match", cargo="none", cap=True, seed=1)["winners"]


def test_the_only_advice_with_the_crew_is_to_stand():
    (hold,) = scc.advise([6, 5, 4, 1, 1], cargo="none").holds
    assert (hold.throw, hold.worth.value) == (0, 2)
