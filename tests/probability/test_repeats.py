from fractions import Fraction
from itertools import accumulate, count, product
from math import comb, prod

import pytest

from longodds.probability.experiment import Experiment
from longodds.probability.repeats import chance_of_run, usual_hits
from longodds.probability.work import finish


@pytest.mark.parametrize(("length", "trials"), [(1, 1), (1, 5), (3, 2), (3, 3), (2, 9), (4, 10)])
def test_the_chance_of_a_run_is_that_of_the_series_that_hold_one(length, trials):
    chances = {"R": Fraction(9, 19), "-": Fraction(10, 19)}
    holding = (series for series in product("R-", repeat=trials) if "R" * length in "".join(series))
    expected = sum(prod(chances[spin] for spin in series) for series in holding)
    assert chance_of_run(chances["R"], length, trials) == expected


@pytest.mark.parametrize("trials", [0, 1, 2, 10, 37, 100, 1000])
@pytest.mark.parametrize(("ways", "others"), [(205, 1091), (9, 10)])
def test_the_usual_hits_leave_out_a_fortieth_at_each_end(trials, ways, others):
    weights = [comb(trials, k) * ways**k * others ** (trials - k) for k in range(trials + 1)]
    up_to, total = list(accumulate(weights)), sum(weights)
    fewest, most = (next(k for k in count() if 40 * up_to[k] >= n * total) for n in (1, 39))
    assert usual_hits(ways / (ways + others), trials) == (fewest, most)


def test_an_experiment_grows_without_changing_or_replaying_its_past():
    played = []

    def trials(chance):
        while True:
            played.append(chance.getrandbits(40))
            yield played[-1]

    experiment = Experiment(trials, batch=10, most=50)
    few, all_ = finish(experiment.first(13, seed=1)), finish(experiment.first(50, seed=1))
    assert few == all_[:13]
    assert all_ == played
    assert len(set(all_) | set(finish(experiment.first(50, seed=2)))) == 100
    assert finish(experiment.first(13, seed=1)) == few
