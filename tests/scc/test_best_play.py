from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longodds.probability.work import finish
from longodds.scc import ShipCaptainCrew, advise
from longodds.scc.analysis.planner import (
    NOTHING,
    Policy,
    board_for,
    endings_of,
    policy_for_mean,
    policy_for_need,
)
from longodds.scc.analysis.seats import (
    Seat,
    _endings,
    _leaders_share,
    policy_to_win,
    shares,
    solve_later_seats,
)
from longodds.scc.analysis.solver import solve
from longodds.scc.turn import TurnSetup

from ..helpers import ask, exactly, refusal


def best_by_trying_every_hold(dice, throws, payoffs, crew_ends_turn=False):
    @cache
    def sorted_throws(count):
        return Counter(tuple(sorted(it)) for it in product(range(1, 7), repeat=count)).items()

    @cache
    def after_holding(roles, cargo, left):
        count, total = dice - roles - len(cargo), Fraction(0)
        for faces, ways in sorted_throws(count):
            loose, claimed = list(faces), roles
            while claimed < 3 and 6 - claimed in loose:
                loose.remove(6 - claimed)
                claimed += 1
            total += ways * facing(claimed, tuple(sorted((*cargo, *loose))), left - 1)
        return total / 6**count

    @cache
    def facing(roles, cargo, left):
        if not left or (crew_ends_turn and roles == 3):
            return payoffs[sum(cargo) if roles == 3 else 0]
        return max(
            after_holding(kept_roles, kept, left)
            for kept_roles in range(roles + 1)
            for spare in [tuple(sorted(cargo + (6, 5, 4)[kept_roles:roles]))]
            for size in range(1 if crew_ends_turn else len(spare) + 1)
            for kept in combinations(spare, size)
        )

    return after_holding(0, (), throws)


@settings(max_examples=6)
@given(
    st.sampled_from([(4, 4), (5, 3), (6, 2)]), st.lists(st.integers(0, 5), min_size=19, max_size=19)
)
def test_the_planner_agrees_with_trying_every_hold(rules, steps):
    payoffs = [sum(step**3 for step in steps[:score]) for score in range(19)]
    policy = Policy(board_for(rules[0], "single"), rules[1], lambda score, _: payoffs[score])
    assert policy.worth(NOTHING, rules[1]) == best_by_trying_every_hold(*rules, payoffs)


def test_a_better_score_is_never_a_worse_share():
    finish(solve_later_seats(Seat(19)))
    for after in range(20):
        for leaders in range(1, 20 - after):
            for best in (0, *range(2, 13)):
                seat = Seat(after, best, leaders)
                worths = [
                    _leaders_share(seat.following(score, 0))
                    for score in (0, *range(2, 13))
                    if score >= best
                ]
                assert worths == sorted(worths)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(2, 12))
def test_no_random_strategy_beats_best_play(seed, need):
    chance = Random(seed)
    whims = {case: chance.random() for case in product(range(1, 7), range(3), (True, False))}

    class Arbitrary(ShipCaptainCrew):
        def evaluate(self):
            for die, face in enumerate(self.dice):
                if die not in (self.ship, self.captain, self.crew):
                    whim = whims[face, self.throws_left, self.crew is None]
                    keen = whim < (0.1 if self.crew is None else face / 6)
                    (self.dont_roll_die if keen else self.roll_die)(die)

    endings = finish(solve(TurnSetup(Arbitrary), ignores_order=True)).endings.items()
    assert sum(it.score * chance for it, chance in endings) <= policy_for_mean(
        5, 3, "single"
    ).worth(NOTHING, 3)
    reached = sum(chance for it, chance in endings if it.score >= need)
    assert reached <= policy_for_need(5, 3, "single", need).worth(NOTHING, 3)


@pytest.mark.parametrize(
    ("need", "chance"), [(12, "4188399607/58773123072"), (7, "10847329411/26121388032")]
)
def test_the_best_chance_of_a_score(need, chance):
    assert policy_for_need(5, 3, "single", need).worth(NOTHING, 3) == Fraction(chance)


def test_the_five_sixes():
    holds = ask("scc advise", roll="6,6,6,6,6", throws_left=2, need=12)["holds"]
    assert [(len(it["keep"]), it["worth"]["fraction"]) for it in holds] == [
        (3, "11/81"),
        (2, "191/1944"),
        (1, "14573/279936"),
    ]


@pytest.mark.parametrize(("left", "keep"), [(2, (6, 5, 4, 5)), (1, (6, 5, 4, 5, 4))])
def test_for_the_mean_keep_fives_with_two_throws_left_and_fours_with_one(left, keep):
    assert ask("scc advise", roll="4 4 5 5 6", throws_left=left)["holds"][0]["keep"] == list(keep)


def test_the_adviser_knows_that_a_held_five_is_cargo():
    assert ask("scc advise", roll="5,6,4,1,1", held="5", throws_left=1)["roles"] == ["ship"]
    assert ask("scc advise", roll="5,6,4,1,1", held="6,5", throws_left=1)["roles"] == [
        "ship",
        "captain",
        "crew",
    ]


def test_the_last_player_counts_a_tie_as_a_share():
    best = ask("scc advise", roll="6,5,4,6,6", to_beat=12, tied=2, after=0)["holds"][0]
    assert (best["throw"], exactly(best["worth"])) == (0, Fraction(1, 3))


@pytest.mark.parametrize(
    ("field", "position"),
    [
        ("roll", {"roll": "6,5"}),
        ("roll", {"roll": "6,5,4,7,1"}),
        ("held", {"held": "6,6", "throws_left": 1}),
        ("held", {"held": "6", "throws_left": 2}),
        ("held", {"held": "2", "throws_left": 1, "cargo": "both"}),
        ("roles", {"held": "5", "roles": 1, "throws_left": 1}),
        ("throws_left", {"throws_left": 3}),
        ("need", {"need": 13}),
        ("to_beat", {"to_beat": 1}),
        ("after", {"to_beat": 5, "tied": 10, "after": 10}),
        ("after", {"after": 20}),
        ("held", {"held": "6,5,4,2,1", "throws_left": 1}),
        ("held", {"held": "6,5,4", "throws_left": 1, "cargo": "both", "roles": 2}),
        ("held", {"held": "6,2", "throws_left": 1, "cargo": "none"}),
        ("held", {"held": "6,5,4", "throws_left": 1, "cargo": "none"}),
        ("need", {"need": 20}),
        ("to_beat", {"to_beat": 20}),
        ("tied", {"tied": 2, "after": 1}),
    ],
)
def test_an_impossible_position_names_its_field(field, position):
    assert refusal("scc advise", **{"roll": "6,5,4,2,1", **position})["field"] == field


@pytest.mark.parametrize("shares", [[1], [0.488304, 0.511696], [0.319258, 0.332432, 0.348309]])
def test_shares_of_the_win(shares):
    assert [
        round(it["value"], 6) for it in ask("scc seats", players=len(shares))["shares"]
    ] == shares


@pytest.mark.parametrize("rules", [{}, {"cap": True}, {"cargo": "both"}])
def test_eight_shares_add_up_to_one(rules):
    shares = [it["value"] for it in ask("scc seats", players=8, **rules)["shares"]]
    assert sum(shares) == pytest.approx(1, abs=1e-12)
    first = Seat(7, cargo_rule=rules.get("cargo", "single"), sets_cap="cap" in rules)
    assert shares[0] == float(policy_to_win(first).worth(NOTHING, 3))


@pytest.mark.parametrize(
    "first",
    [Seat(19), Seat(9, sets_cap=True), Seat(9, cargo_rule="both"), Seat(9, 0, 0, 6, "none")],
)
def test_the_shares_of_a_large_table_add_up_to_exactly_one(first):
    finish(solve_later_seats(first))
    by_seat = shares(first)
    assert sum(by_seat) == 1
    assert by_seat[0] == policy_to_win(first).worth(NOTHING, first.throws)


def test_a_seat_that_was_not_solved_plays_as_if_it_had_been():
    finish(solve_later_seats(Seat(19)))
    for after, best in product((0, 1, 4, 9), (0, 5, 8, 10, 11)):
        for leaders in range(1, 20 - after):
            seat = Seat(after, best, leaders)
            policy = policy_to_win(seat)
            assert _endings(seat) == endings_of(policy.board, policy.choices())


def test_twenty_players_get_advice_that_can_be_printed():
    advice = advise([6, 6, 3, 2, 1], after=19)
    assert advice.holds[0].keep == (6, 6)
    assert len(str(advice.holds[0].worth.value)) < 1_000
    last = advise([6, 5, 4, 6, 6], to_beat=12, tied=19, after=0)
    assert last.holds[0].worth.value == Fraction(1, 20)


def test_the_coach_refuses_a_score_out_of_reach():
    error = refusal("scc play", moves="t", coach=True, need=20)
    assert (error["field"], error["message"]) == ("need", "5 dice cannot score more than 12")
    assert ask("scc play", moves="t", coach=True, need=18, dice=6)["coach"]["aim"] == "need"


@pytest.mark.parametrize(("dice", "throws", "need"), [(5, 3, 9), (5, 6, 12), (6, 3, 16), (4, 6, 6)])
def test_where_the_crew_ends_the_turn_the_planner_agrees_with_trying_every_hold(dice, throws, need):
    payoffs = [int(score >= need) for score in range(19)]
    best = best_by_trying_every_hold(dice, throws, payoffs, crew_ends_turn=True)
    assert policy_for_need(dice, throws, "none", need).worth(NOTHING, throws) == best


def test_where_the_crew_ends_the_turn_it_can_pay_to_give_up_the_captain():
    position = {"roll": [6, 5, 1, 1, 1], "need": 12, "throws": 6, "cargo": "none"}
    assert advise(throws_left=5, **position).holds[0].keep == (6,)
    assert advise(throws_left=1, **position).holds[0].keep == (6, 5)
