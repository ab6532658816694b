"""What the library's functions have in common."""

import pickle
import pydoc

import pytest

from longodds import bets, lotto, roulette, scc, streaks
from longodds.betting.chain import Chain

FUNCTIONS = [
    (package, name)
    for package in (bets, lotto, roulette, scc, streaks)
    for name in package.__all__
    if name.islower()
]


@pytest.mark.parametrize(("package", "name"), FUNCTIONS, ids=lambda it: getattr(it, "__name__", it))
def test_a_function_has_its_own_name_and_can_be_sent_to_another_process(package, name):
    function = getattr(package, name)
    assert function.__name__ == name
    assert pickle.loads(pickle.dumps(function)) is function


def test_help_lists_the_keywords():
    assert "if_drawn: If so many of them are drawn" in pydoc.render_doc(lotto.wheel)


def test_the_first_option_may_stand_alone_or_be_named():
    assert lotto.odds("powerball") == lotto.odds(game="powerball") != lotto.odds()
    assert scc.advise("6,5,4,3,1") == scc.advise(roll=[6, 5, 4, 3, 1])


@pytest.mark.parametrize(
    ("function", "more"), [(lotto.odds, {}), (lotto.worth, {}), (lotto.wheel, {"numbers": 7})]
)
def test_a_result_names_a_keyword_that_had_no_effect(function, more):
    found = function("uk-lotto", extra_balls=5, **more)
    assert "--extra-balls has no effect without --extra drum." in found.notices


def test_an_answer_and_its_cycle_come_from_one_chain(monkeypatch):
    made, start = [], Chain.__init__
    monkeypatch.setattr(Chain, "__init__", lambda *it: made.append(start(*it)))
    assert [ending.change for ending in roulette.odds("1326").cycle] == [-1, -2, 2, 0, 12]
    assert len(made) == 1
