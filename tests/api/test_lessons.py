import json
import re
from fractions import Fraction
from itertools import permutations, product
from math import comb, sqrt

import pytest

from longodds.api.table import COMMANDS, OPERATIONS
from longodds.roulette.red_runs import SPINS, what_followed

from ..helpers import FROZEN, ask, exactly, refusal
from .test_promises import holds

SERIES = json.loads((FROZEN / "lessons-v1.json").read_text(encoding="utf-8"))


def is_near(hits, trials, chance):
    return abs(hits - trials * chance) < 4 * sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize("series", SERIES, ids=lambda it: it["command"])
def test_a_lessons_link_always_brings_the_same_trials(series):
    assert holds(ask(series["command"], **series["request"]), series["reply"])


@pytest.mark.parametrize("name", ["frequency", "sixes", "streaks", "drum"])
def test_too_many_trials_are_refused_and_the_operation_is_no_command(name):
    assert refusal(f"learn {name}", trials=10**6)["field"] == "trials"
    assert f"learn {name}" in OPERATIONS.keys() - COMMANDS


def test_the_running_share_closes_on_the_counted_chance():
    ways = sum({6, 5, 4} <= set(dice) for dice in product(range(1, 7), repeat=5))
    run = ask("learn frequency", seed=1, trials=5000)
    assert (run["ways"], run["all_ways"]) == (ways, 6**5)
    assert exactly(run["chance"]) == exactly(ask("scc odds", throws=1)["qualify"])
    assert run["running"][-1]["trials"] == 5000
    assert is_near(run["running"][-1]["hits"], 5000, ways / 6**5)


def test_the_running_share_counts_the_throws_that_are_shown():
    hits = 0
    for trials in range(1, 111):
        run = ask("learn frequency", seed=1, trials=trials)
        hits += {6, 5, 4} <= set(run["latest"]["dice"])
        assert run["running"][-1] == {"trials": trials, "hits": hits, "share": hits / trials}


def test_what_followed_each_run_agrees_with_a_search_of_the_spins():
    colours = ["red" if n % 13 > 4 or n % 7 == 0 else ["black", "green"][n % 2] for n in range(400)]
    text = "".join(colour[0] for colour in colours)
    rows, reds_now = what_followed(colours)
    for reds, row in enumerate(rows):
        found = [len(re.findall(f"(?={'r' * reds}{colour})", text)) for colour in "rbg"]
        assert row == (reds, sum(found), *found)
    assert rows[-1].times > 0
    assert reds_now == len(text) - len(text.rstrip("r")) > 0


def test_black_is_no_likelier_after_any_run():
    streaks = ask("learn streaks", seed=2, trials=100_000)
    assert streaks["pockets"] == {"black": 18, "red": 18, "green": 2}
    assert all(is_near(row["black"], row["times"], 18 / 38) for row in streaks["after"])


def test_the_next_long_run_is_the_very_next():
    spin = 0
    for found in range(3):
        spin = ask("learn streaks", seed=1, trials=spin)["next_long_run"]
        streaks = ask("learn streaks", seed=1, trials=spin)
        assert [seen["colour"] == "red" for seen in streaks["latest"][-8:]] == [False] + [True] * 7
        seventh = streaks["after"][7]
        assert seventh["black"] + seventh["green"] == found
    assert ask("learn streaks", seed=1, trials=SPINS.most)["next_long_run"] is None


def test_the_chance_of_a_run_in_a_session_agrees_with_de_moivre():
    red, spins = Fraction(18, 38), 250

    def beta(spins, reds):
        step = -(1 - red) * red**reds
        return sum(comb(spins - k * reds, k) * step**k for k in range(spins // (reds + 1) + 1))

    for run in ask("learn streaks")["runs"]:
        reds = run["reds"]
        none = beta(spins, reds) - red**reds * beta(spins - reds, reds)
        assert run["in_session"]["value"] == float(1 - none)


@pytest.mark.parametrize("system", ["sevenreds", "martingale", "1326", "flat"])
def test_waiting_or_not_a_system_loses_the_same_share_of_its_bets(system):
    odds = ask("roulette odds", system=system)
    assert odds["mean_loss"]["value"] / odds["mean_wagered"]["value"] == pytest.approx(2 / 38)


def test_the_five_sixes_are_played_as_the_adviser_prices_them():
    puzzle = ask("learn sixes", seed=1, trials=1500)
    advice = ask("scc advise", roll="6,6,6,6,6", throws_left=2, need=12)
    assert [(hold["keep"], hold["chance"]) for hold in reversed(puzzle["holds"])] == [
        (hold["keep"], hold["worth"]) for hold in advice["holds"]
    ]
    assert all(is_near(hold["hits"], 1500, hold["chance"]["value"]) for hold in puzzle["holds"])


def test_the_step_back_adds_up_to_the_best_holds_chance():
    puzzle = ask("learn sixes")
    positions = [(it["missing"], it["ways"], exactly(it["worth"])) for it in puzzle["positions"]]
    assert positions == [([], 2, 1), ([4], 9, Fraction(1, 6)), ([5, 4], 25, Fraction(2, 36))]
    assert exactly(puzzle["best"]["chance"]) == sum(w * worth for _, w, worth in positions) / 36
    for throw in puzzle["next_throws"]:
        faces = throw["faces"]
        assert throw["position"] == (2 if 5 not in faces else 0 if 4 in faces else 1)


def test_the_small_drum_lists_every_line_and_favours_none():
    drum = ask("learn drum", seed=1, trials=4000)
    every = sorted({tuple(sorted(balls)) for balls in permutations(range(1, 7), 3)})
    assert [tuple(line["balls"]) for line in drum["lines"]] == every
    assert sum(line["wins"] for line in drum["lines"]) == 4000
    assert all(is_near(line["wins"], 4000, 1 / 20) for line in drum["lines"])
    assert drum["lines"][drum["winner"]]["balls"] == sorted(drum["order"])
    assert sorted(drum["order"] + drum["in_drum"]) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("balls", "drawn"), [(6, 1), (6, 3), (6, 6), (9, 4)])
def test_counting_agrees_with_listing(balls, drawn):
    in_order = list(permutations(range(balls), drawn))
    counted = ask("learn count", balls=balls, drawn=drawn)
    assert counted["in_order"] == len(in_order) == counted["lines"] * counted["orders"]
    assert counted["lines"] == len(set(map(frozenset, in_order)))


def test_powerball_is_one_in_292_million():
    counted = ask("learn powerball")
    jackpot = exactly(ask("lotto odds", game="powerball")["tiers"][0]["chance"])
    assert counted["lines"] == 1 / jackpot == 292_201_338
    assert [rung["lines"] for rung in counted["ladder"][-3:]] == [864_501, 11_238_513, 292_201_338]
    assert counted["years"] == pytest.approx(292_201_338 / 104)


def test_a_bad_setting_in_a_lessons_link_is_named():
    assert refusal("learn frequency", seed="soon")["sentence"].startswith("“Seed” must be")
