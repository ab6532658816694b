"""Luck figures, against binomial sums and against counting every run of pockets."""

from collections import Counter
from itertools import product
from math import comb

import pytest

from longodds.betting.chain import Chain
from longodds.betting.exact import state_solver
from longodds.betting.exact.effort import USUAL_EFFORT
from longodds.betting.exact.solve import solve
from longodds.betting.results import session_odds
from longodds.probability.work import finish

from ..helpers import ask, example, own, question

SIDES = ("worse", "equal", "better")
BLACK = {2, 4, 6, 8, 10, 11, 13, 15, 17, 20, 22, 24, 26, 28, 29, 31, 33, 35}


def chances(reply):
    return [reply[side]["value"] for side in SIDES]


def split_at(result, weights):
    total = sum(weights.values())
    below = sum(weight for other, weight in weights.items() if other < result)
    above = sum(weight for other, weight in weights.items() if other > result)
    return pytest.approx([below / total, weights.get(result, 0) / total, above / total], abs=1e-12)


def on_black(spins):
    """In how many ways flat bets of 1 come to each result on an American wheel."""
    return {
        2 * wins - spins: comb(spins, wins) * 18**wins * 20 ** (spins - wins)
        for wins in range(spins + 1)
    }


@pytest.mark.parametrize("final", [0, 280, 281, 286, 300, 550])
def test_a_flat_session_stands_where_the_binomial_puts_it(final):
    luck = ask("roulette luck", system="flat", stake=300, final=final)
    assert luck["method"] == "exact"
    assert chances(luck) == split_at(final - 300, on_black(250))


def test_half_a_chip_counts():
    table = {"wheel": "european", "zero_rule": "partage"}
    luck = ask("roulette luck", system="flat", spins=1, final="99.5", **table)
    assert chances(luck) == pytest.approx([18 / 37, 1 / 37, 18 / 37])


def test_own_code_is_ranked_too():
    luck = ask("roulette luck", strategy_file=own(example("doubling")), spins=2)
    # Two wins, a loss and a doubled win, a win and a loss, two losses.
    assert chances(luck) == split_at(0, {2: 18 * 18, 1: 20 * 18, 0: 18 * 20, -3: 20 * 20})


def test_an_unsolvable_session_is_estimated_and_says_so():
    luck = ask("roulette luck", system="oscar", sessions=50, seed=1)
    assert (luck["method"], luck["trials"]) == ("estimated", 50)
    assert sum(chances(luck)) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(6))
def test_chips_stand_among_every_run_of_pockets(seed):
    # The empty spin, the undone chip and the chips that still lie there count for nothing.
    moves = "5xblack.1x17.s.s.9x3.u.2x17-20.s.3xdozen1.s.7xred"
    game = {"seed": seed, "moves": moves, "wheel": "european"}
    totals = Counter(
        10 * (a in BLACK) + 36 * (a == 17) + 36 * (b in (17, 20)) + 9 * (1 <= c <= 12) - 11
        for a, b, c in product(range(37), repeat=3)
    )
    luck = ask("roulette table-luck", **game)
    assert luck["net"] == ask("roulette table", **game)["spins"][-1]["stake"] - 100
    assert (luck["counted"], luck["wagered"], luck["mean_loss"]["fraction"]) == (3, 11, "11/37")
    assert chances(luck) == split_at(luck["net"], totals)


def test_a_bet_in_prison_counts_once_it_is_settled():
    game = {"seed": 105, "zero_rule": "prison"}
    waiting = ask("roulette table-luck", moves="5xblack.s", **game)
    assert (waiting["in_prison"], waiting["counted"], waiting["net"]) == (True, 0, 0)
    freed = ask("roulette table-luck", moves="5xblack.s.s", **game)
    assert (freed["in_prison"], freed["counted"], freed["net"]) == (False, 1, 0)
    assert chances(freed) == split_at(0, {-5: 18 * 38 + 2 * 20, 0: 2 * 18, 5: 18 * 38})


def test_a_long_game_is_exact_within_the_budget_and_estimated_beyond_it(monkeypatch):
    game = {"seed": 2, "stake": 1000, "moves": "1xblack.s" + ".r.s" * 299}
    exact = ask("roulette table-luck", **game)
    assert exact["method"] == "exact"
    assert chances(exact) == split_at(exact["net"], on_black(300))
    monkeypatch.setattr("longodds.roulette.chip_luck.BUDGET", 1000)
    estimated = ask("roulette table-luck", **game)
    assert (estimated["method"], estimated["trials"]) == ("estimated", 6666)
    assert chances(estimated) == pytest.approx(chances(exact), abs=0.02)


def test_bounded_luck_holds_the_exact_figures(monkeypatch):
    setup = question("dalembert", spins=60, stake=300)
    exact = session_odds(finish(solve(Chain(setup))), 0, None)
    monkeypatch.setattr(state_solver, "_UNLIKELY", 1e-4)
    monkeypatch.setattr(state_solver, "MOST_UNRESOLVED", 0.9)
    bounded = session_odds(finish(state_solver.solve_by_state(Chain(setup), USUAL_EFFORT)), 0)
    assert bounded.method == "bounded"
    truth, told = (odds.finals.luck_of(310) for odds in (exact, bounded))
    for side in SIDES:
        figure = getattr(told, side)
        assert figure.low - 1e-12 <= getattr(truth, side).value <= figure.high
