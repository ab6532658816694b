"""Strategies side by side: each under its own name, and no winner without a clear lead."""

from dataclasses import replace

import pytest

from longodds.api.table import run
from longodds.betting import compare
from longodds.betting.compare import contender, leaders
from longodds.cli.parser import main
from longodds.probability.figures import Figure
from longodds.probability.work import Progress, finish

from ..helpers import ask, refusal

FLAT = "from longodds.roulette import *\nclass {}(Player):\n def place_bets(self): self.table.place_bet(Bet({}, self.outcome))"
DICE = "from longodds.scc import *\nclass Mine(ShipCaptainCrew): pass"


def file(name, amount=1, kind="Mine"):
    return {"name": name, "text": FLAT.format(kind, amount)}


@pytest.mark.parametrize(
    ("files", "labels"),
    [
        ([file("my:Timid"), file("my:Brave")], ["Timid", "Brave"]),
        ([file("my:Flat"), file("my:Flat (yours)")], ["Flat (yours)", "my:Flat (yours)"]),
        ([file("a.py"), file("b.py"), file("c.py", kind="Other")], ["a.py", "b.py", "Other"]),
        ([file("a.py", kind="Flat"), file("b.py", kind="Paroli")], ["a.py", "Paroli"]),
    ],
)
def test_no_two_systems_share_a_name(files, labels):
    for command, more in (("compare", {}), ("bankroll", {}), ("replay", {"file": "1 2"})):
        reply = ask(f"roulette {command}", system=["flat"], strategy_file=files, spins=2, **more)
        assert [row["system"] for row in reply["systems"]] == ["Flat", *labels]


def test_a_file_cannot_hide_behind_a_built_in_key():
    assert "./flat" in refusal("roulette odds", strategy_file=[file("flat")])["message"]


def test_dice_strategies_go_by_their_saved_names():
    files = [{"name": f"my:{name}", "text": DICE} for name in ("Picky", "Bold bot", "Best")]
    seats = ["bot:best", *(f"bot:{given['name']}" for given in files)]
    players = ask("scc match", strategy_file=files, player=seats, moves="")["players"]
    assert [player["name"] for player in players] == [
        "Best bot",
        "Picky bot",
        "Bold bot",
        "Best (yours) bot",
    ]
    assert ask("scc odds", strategy_file=files[:1])["strategy"] == "Picky"


def test_the_winner_is_known_by_its_key():
    files = [file("my:Timid", 1), file("my:Brave", 10)]
    reply = ask("roulette compare", strategy_file=files, goal=110, spins=9)
    assert (reply["goal_leaders"], reply["best_for_goal"]) == (["my:Brave"], "Brave")
    assert reply["ahead_leaders"] == ["my:Brave"]


def test_an_exact_tie_has_no_winner(capsys):
    systems = ["--system", "flat", "--system", "paroli"]
    main(["roulette", "compare", *systems, "--goal", "101", "--spins", "1"])
    shown = capsys.readouterr().out
    assert "Level for goal      Flat, Paroli" in shown
    assert "Best" not in shown


@pytest.mark.parametrize("seed", [1, 2])
def test_systems_within_the_noise_are_level_whatever_the_seed(seed):
    terms = {"goal": 150, "wheel": "european", "zero_rule": "partage", "seed": seed}
    reply = ask("roulette compare", system=["labouchere", "dalembert"], **terms)
    assert "best_for_goal" not in reply
    assert reply["goal_leaders"] == reply["ahead_leaders"] == ["labouchere", "dalembert"]


@pytest.mark.parametrize(
    ("rival", "method", "expected"),
    [
        (Figure(0.5 + 1e-14), "exact", "ab"),
        (Figure(0.5001), "exact", "b"),
        (Figure(0.515, 0.505, 0.525), "bounded", "b"),
        (Figure(0.515, 0.505, 0.525), "estimated", "ab"),
        (Figure(0.47, 0.46, 0.48), "estimated", "a"),
    ],
)
def test_a_lead_must_be_clear_of_rounding_and_of_luck(rival, method, expected):
    assert leaders({"a": (Figure(0.5), "exact"), "b": (rival, method)}) == list(expected)


def test_partial_answers_show_the_row_in_hand_and_name_no_one(monkeypatch):
    def tightening(key, setup, seed):
        rough = finish(contender(key, replace(setup, stops=replace(setup.stops, clock=1)), seed))
        yield Progress(0.5, lambda: rough)
        return finish(contender(key, setup, seed))

    monkeypatch.setattr(compare, "contender", tightening)
    job = run("roulette compare", {"system": ["flat", "bold"], "spins": 2, "goal": 150})
    partials = [progress.so_far() for progress in job]
    assert [[row["mean_spins"]["value"] > 1 for row in reply["systems"]] for reply in partials] == [
        [False],
        [True],
        [True, False],
        [True, True],
    ]
    assert all(reply.keys() == {"seed", "systems"} for reply in partials)


def test_the_least_risk_is_accepted():
    # Three losses running come once in 7 sessions, and would leave a stake of 3 broke.
    [row] = ask("roulette bankroll", system=["flat"], spins=3, risk="0.1")["systems"]
    assert row["stake_needed"]["value"] == 4
    assert refusal("roulette bankroll", risk="0.09")["field"] == "risk"
