"""A game that the engine has never heard of gets every answer."""

from itertools import islice, pairwise
from math import comb
from random import Random

import pytest

from longodds.betting.bankroll import stake_needed
from longodds.betting.best.answers import best_play
from longodds.betting.bet import Outcome
from longodds.betting.compare import compare
from longodds.betting.library import odds_and_simulate
from longodds.betting.question import Question
from longodds.betting.rules import GameRules
from longodds.betting.session import Session
from longodds.betting.settings import SessionSettings
from longodds.probability.work import finish


class ChuckALuck(GameRules):
    """Three dice. A bet on six wins itself once for each six, and loses if there is none."""

    def __init__(self):
        sixes = {str(count): comb(3, count) * 5 ** (3 - count) for count in range(4)}
        super().__init__("chuck-a-luck", [Outcome("Six", 1)], sixes)

    def pays(self, spot, result, cover):
        return int(result.name) or -1


class Cage(SessionSettings):
    game = ChuckALuck()

    def rules(self):
        return self.game


def about(system, **settings):
    return Question.from_keywords(Cage, system, settings)


def test_it_is_played():
    rounds = list(islice(Session(about("martingale"), Random(3), None).rounds(), 40))
    for played, following in pairwise(rounds):
        assert following.wagered == (2 * played.wagered if played.result.name == "0" else 100)
    assert {it.result.name for it in rounds} >= {"0", "1"}


def test_its_odds_are_exact_and_a_simulation_agrees():
    odds, simulate = odds_and_simulate(Cage)
    exact, sample = odds("1326", rounds=50), simulate("1326", rounds=50, seed=1)
    assert exact.method == "exact"
    assert exact.mean_loss.value == pytest.approx(17 / 216 * exact.mean_wagered.value)
    assert sample.ahead.value == pytest.approx(exact.ahead.value, abs=0.006)


def test_systems_are_compared():
    questions = {it: about(it, stake=10, goal=20) for it in ("flat", "bold")}
    assert finish(compare(questions, 1)).goal_leaders == ["bold"]


def test_it_has_a_bankroll():
    # Two losses have a chance of 33.5%, and must leave the minimum. Three have 19.4%.
    assert finish(stake_needed(about("flat", rounds=3), 0.2, 1)).value == 3


def test_it_has_a_best_play():
    best = finish(best_play(Cage(stake=1, goal=3, rounds=2)))
    assert best.chance.value == pytest.approx(16 / 216 + 75 / 216 * 91 / 216)
