"""Chips placed by hand: repeats, refusals, call bets, and the words for a spin."""

import json
from random import Random

import pytest

from ..helpers import FROZEN, ask, refusal

SAMPLES = json.loads((FROZEN / "table-moves-v1.json").read_text(encoding="utf-8"))


def table(moves, **settings):
    return ask("roulette table", moves=moves, **{"seed": 1} | settings)


def placed(moves, **settings):
    return {bet["key"]: bet["amount"] for bet in table(moves, **settings)["bets"]}


def seed_for(*pockets):
    """The first seed whose spins fall in these pockets or colours."""
    for seed in range(10_000):
        spins = table(".".join("s" * len(pockets)), seed=seed)["spins"]
        if all(
            wanted in (spin["pocket"], spin["colour"])
            for wanted, spin in zip(pockets, spins, strict=True)
        ):
            return seed
    raise AssertionError(pockets)


@pytest.mark.parametrize("sample", SAMPLES)
def test_stored_moves_replay_as_they_did(sample):
    reply = ask("roulette table", **sample["request"])
    assert [spin["stake"] for spin in reply["spins"]] == sample["stakes"]
    assert {bet["key"]: bet["amount"] for bet in reply["bets"]} == sample["bets"]


def test_the_last_bets_join_the_chips_just_placed_or_replace_them():
    played = "5xblack.2x1-2.s.1x17.1xblack"
    assert placed(f"{played}.a") == {"17": 1, "black": 6, "1-2": 2}
    assert placed(f"{played}.a.u") == {"17": 1, "black": 1}
    assert placed(f"{played}.r") == {"black": 5, "1-2": 2}
    assert table("a")["refused"] == "There is no earlier bet to repeat."
    assert [bet["key"] for bet in table(played)["last_bets"]] == ["black", "1-2"]


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("25x1.25x2.25x3.s.a", "Bets of 75 in all are more than the bankroll of 25."),
        ("25x1.25x2.25x3.s.r", "Bets of 75 in all are more than the bankroll of 25."),
        ("25x1.25x2.25x3.s.5x4.a", "Bets of 75 in all are more than the bankroll of 20."),
        ("90xred.25xred", "A bet of 25 is more than the bankroll of 10."),
    ],
)
def test_a_refusal_quotes_the_money_in_hand(moves, words):
    reply = table(moves, seed=seed_for("17"))
    assert reply["refused"] == words
    assert words.endswith(f" {reply['stake']}.")


@pytest.mark.parametrize(
    ("call", "chips"),
    [
        ("voisins", "0-2-3 0-2-3 25-26-28-29 25-26-28-29 4-7 12-15 18-21 19-22 32-35"),
        ("tiers", "5-8 10-11 13-16 23-24 27-30 33-36"),
        ("orphelins", "1 6-9 14-17 17-20 31-34"),
        ("jeu-zero", "26 0-3 12-15 32-35"),
        ("neighbours17", "2 25 17 34 6"),
        ("neighbours0", "3 26 0 32 15"),
        ("neighbours26", "35 3 26 0 32"),
    ],
)
def test_a_call_bet_is_one_move(call, chips):
    spots = chips.split()
    assert placed(f"5x{call}", wheel="european") == {spot: 5 * spots.count(spot) for spot in spots}
    assert table(f"5x{call}", wheel="european")["added"]["amount"] == 5 * len(spots)
    assert placed(f"1xred.5x{call}.u", wheel="european") == {"red": 1}
    assert "need the European wheel" in refusal("roulette table", moves=f"5x{call}")["message"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"stake": 50}, "Bets of 45 in all are more than the bankroll of 40."),
        ({"limit": 50}, "Bets of 55 in all would pass the table limit of 50."),
        ({"limit": 100, "limit_on": "each"}, "The limit on Split 32-35 is 11."),
        ({"minimum": 10}, "A bet of 5 is under the table minimum of 10."),
    ],
)
def test_a_call_bet_is_refused_whole(settings, words):
    reply = table("10x32-35.5xvoisins", wheel="european", **settings)
    assert (reply["refused"], reply["total"], "added" in reply) == (words, 10, False)


def test_the_limit_of_each_bet_is_told():
    limits = table("", limit_on="each", limit=90, minimum=8, wheel="european")["limits"]
    assert [(it["numbers"], it["limit"]) for it in limits] == [
        *[(1, 8), (2, 10), (3, 15), (4, 20)],
        *[(6, 30), (12, 60), (18, 90)],
    ]
    assert table("")["limits"] == []


def test_a_bet_in_prison_counts_when_it_is_settled():
    moves = "5xblack.5xred.5x17.s.s"
    zero, after = table(moves, zero_rule="prison", seed=seed_for("green", "black"))["spins"]
    assert (zero["change"], zero["net"], zero["imprisoned"]) == (-15, -5, 10)
    assert (after["change"], after["net"], after["stake"]) == (5, -5, 90)
    assert after["detail"] == "5 on Black was freed, 5 on Red was lost in prison"


@pytest.mark.parametrize(
    ("pocket", "moves", "detail"),
    [
        ("17", "5x17.2xblack.1xred", "5 on 17 paid 175, 2 on Black paid 2, 1 on Red was lost"),
        ("17", "1x17-20.2x3.4xred", "1 on Split 17-20 paid 17, 6 on the rest was lost"),
        ("17", "2x3.4xred", ""),
        ("0", "5xred", "half of 5 on Red came back"),
    ],
)
def test_which_bet_paid_what(pocket, moves, detail):
    (spin,) = table(f"{moves}.s", zero_rule="partage", seed=seed_for(pocket))["spins"]
    assert spin["detail"] == detail


@pytest.mark.parametrize("zero_rule", ["none", "partage", "prison"])
def test_the_net_results_add_up_to_the_money_won(zero_rule):
    choices = ["s", "s", "a", "r", "u", "c", "3xred", "5xodd", "1xtiers", "1xneighbours0"]
    moves = ".".join(Random(1).choices(choices, k=2_000))
    reply = table(moves, wheel="european", zero_rule=zero_rule, stake=5_000)
    assert sum(spin["net"] for spin in reply["spins"]) == reply["stake"] + reply["total"] - 5_000
    assert any("imprisoned" in spin for spin in reply["spins"]) == (zero_rule == "prison")


def test_a_system_s_log_tells_of_prison_too():
    seed = seed_for("green", "red")
    spins = ask("roulette play", system="flat", zero_rule="prison", seed=seed, played=2)["spins"]
    assert [(spin["net"], spin["detail"]) for spin in spins] == [
        (0, ""),
        (-1, "1 on Black was lost in prison"),
    ]
