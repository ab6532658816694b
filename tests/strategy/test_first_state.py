"""Every session and turn starts from the strategy's first state, wherever it keeps that."""

import json
import os
import random
import subprocess
import sys
from importlib import import_module, invalidate_caches
from statistics import fmean, stdev

import pytest

from longodds import roulette, scc
from longodds.api.replies import to_json
from longodds.probability.work import finish
from longodds.roulette import Game, ScriptedWheel, Simulator, Table, Wheel

from ..helpers import ROOT, agrees, ask, own
from .memories import (
    ENGINE_PLACES,
    HELPER,
    PLACES,
    ROULETTE_PLACES,
    Place,
    plain_finals,
    plain_scores,
    strategy_source,
    system_source,
)

CASES = ROOT / "tests" / "cases" / "strategies"
BETS = "from longodds.roulette import *\n{}\nclass Mine(Player):\n {}\n def place_bets(self): self.table.place_bet(Bet({}, self.outcome))\n"


def case(name):
    return (CASES / f"{name}.py").read_text(encoding="utf-8")


@pytest.fixture
def module(tmp_path, monkeypatch):
    """Writes a module and imports it. The helper `notebook` is there to be imported too."""
    names = {"notebook", "afresh", "coin"}

    def write(source, name="mine", *, load=True):
        names.add(name)
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
        invalidate_caches()
        return import_module(name) if load else None

    monkeypatch.syspath_prepend(tmp_path)
    write(HELPER, "notebook", load=False)
    yield write
    for name in names:
        sys.modules.pop(name, None)


def answers(game, source, place, module, **settings):
    """The odds of a file, and of the same class in the library, each asked for twice."""
    name = game.__name__.rpartition(".")[2]
    replies = [ask(f"{name} odds", strategy_file=own(source), **settings) for _ in range(2)]
    kind = module(source).Mine
    if place == "iterator":
        with pytest.raises(ValueError, match="the global kept is an iterator, which cannot be"):
            game.odds(kind, **settings)
    else:
        replies += [to_json(game.odds(kind, **settings)) for _ in range(2)]
    assert replies[::2] == replies[1::2]
    return replies[::2]


def assert_labelled(reply, place):
    assert reply["method"] == ("estimated" if place.named else "exact")
    assert not place.named or place.named in reply["reason"]


@pytest.mark.parametrize(("seed", "place"), list(enumerate(ROULETTE_PLACES)))
def test_a_systems_odds_hold_against_plain_play(seed, place, module):
    source = system_source(ROULETTE_PLACES[place], seed)
    replies = answers(roulette, source, place, module, stake=14, spins=4, sessions=600, seed=seed)
    finals = plain_finals(source, 14, 4)
    truth = {
        "mean_final": sum(final * chance for final, chance in finals.items()),
        "ahead": sum(chance for final, chance in finals.items() if final > 14),
    }
    for reply in replies:
        for key, value in truth.items():
            if reply["method"] == "exact":
                assert reply[key]["value"] == pytest.approx(value)
            elif reply["method"] == "bounded":
                assert reply[key]["low"] <= value <= reply[key]["high"]
            else:
                assert agrees(reply[key], value)
        if place not in ("table", "wheel"):
            assert_labelled(reply, ROULETTE_PLACES[place])


@pytest.mark.parametrize(("seed", "place"), list(enumerate(PLACES)))
def test_a_dice_strategys_odds_hold_against_plain_play(seed, place, module):
    source, turns = strategy_source(PLACES[place], seed), 150 if PLACES[place].named else 1_000
    replies = answers(scc, source, place, module, dice=4, turns=turns, seed=seed)
    scores = plain_scores(source, 4, turns, seed)
    for reply in replies:
        assert_labelled(reply, PLACES[place])
        # An estimate has been given the very same dice.
        allowed = 4 * stdev(scores) / turns**0.5 if reply["method"] == "exact" else 1e-9
        assert reply["mean"]["value"] == pytest.approx(fmean(scores), abs=allowed)


@pytest.mark.parametrize(
    "place", [*ENGINE_PLACES, *(name for name in PLACES if PLACES[name].named)]
)
def test_the_same_spins_give_the_same_sessions_wherever_the_memory_is(place, module):
    def simulated(where):
        files = own(system_source(where, 1))
        reply = ask("roulette simulate", strategy_file=files, spins=6, sessions=40, seed=1)
        return reply | {"reason": ""}

    # Drawing a lot keeps the yardstick, too, on the path that plays real objects.
    yardstick = PLACES["self"]._replace(get="self.chance.getrandbits(1); return self.n")
    assert simulated((PLACES | ENGINE_PLACES)[place]) == simulated(yardstick)


@pytest.mark.parametrize("place", ROULETTE_PLACES | ENGINE_PLACES)
def test_the_simulator_too_starts_every_session_from_the_first_state(place, module):
    def sessions(where, name):
        table = Table(ScriptedWheel([1, 2, 1] * 3))
        player = module(system_source(where, 1), name).Mine(table, spins=3)
        simulator = Simulator(Game(table), player)
        return [simulator.session() for _ in range(3)]

    if place == "iterator":
        with pytest.raises(ValueError, match="the global kept is an iterator"):
            sessions(PLACES[place], "mine")
    else:
        first = sessions(PLACES["self"], "yardstick")[0]
        assert sessions((ROULETTE_PLACES | ENGINE_PLACES)[place], "mine") == [first] * 3


def test_the_simulator_leaves_the_wheel_and_its_owners_changes_alone():
    class Counting:
        draws = 0

        def getrandbits(self, _):
            self.draws += 1
            return self.draws

    class Sized(roulette.Flat):
        def amount(self):
            return size if table.wheel and source else 0

    source, size = Counting(), 1
    table = Table(Wheel(chance=source))
    simulator = Simulator(Game(table), Sized(table, spins=1))
    assert abs(simulator.session()[0] - 100) == 1
    size = 5
    assert abs(simulator.session()[0] - 100) == 5
    assert source.draws == 2


@pytest.mark.parametrize("place", ["global", "helper", "iterator"])
@pytest.mark.parametrize(
    ("command", "settings"),
    [
        ("scc play", {"moves": "t" * 90}),
        ("scc match", {"player": ["bot:mine.py"] * 2, "rounds": 12, "cap": True}),
    ],
)
def test_every_turn_of_a_game_starts_afresh(command, settings, place, module):
    played = [
        ask(command, strategy_file=own(strategy_source(PLACES[name], 1)), seed=1, **settings)
        for name in (place, "self")
    ]
    assert played[0] == played[1]


def test_the_reason_owns_up_to_an_object_that_cannot_be_put_back():
    files = own(BETS.format("import queue\nkept = queue.SimpleQueue()", "", "1 + kept.qsize()"))
    reply = ask("roulette odds", strategy_file=files, spins=2, sessions=9)
    assert "anything kept in the global kept is not put back" in reply["reason"]


def test_a_strategys_log_is_not_put_back(module, caplog):
    top = "import logging\nlog = logging.getLogger()"
    mine = module(BETS.format(top, "def winners(self, pocket): log.warning('spun')", "1"))
    roulette.simulate(mine.Mine, spins=2, sessions=9)
    assert caplog.messages.count("spun") >= 18


def test_a_strategy_that_writes_to_a_stream_leaves_it_in_place():
    inside = "def winners(self, pocket): sys.stdout.write('spun ')"
    files, before = own(BETS.format("import sys", inside, "1")), sys.stdout
    reply = ask("roulette play", strategy_file=files, spins=2)
    assert (reply["printed"], sys.stdout) == ("spun spun ", before)


def test_a_martingale_in_a_global_is_a_martingale():
    files = own(case("global_martingale"))
    exact = ask("roulette odds", system="martingale")["ahead"]["value"]
    reply = ask("roulette odds", strategy_file=files, sessions=1_000, seed=1)
    assert exact == pytest.approx(0.1958, abs=1e-4)
    assert agrees(reply["ahead"], exact)
    assert "the global size" in reply["reason"]


def test_a_comparison_starts_afresh_after_its_race():
    request = {"strategy_file": own(case("global_martingale")), "system": ["martingale"], "seed": 1}
    request |= {"spins": 1_000, "limit": 8, "stake": 12}
    built_in, mine = ask("roulette compare", **request)["systems"]
    assert mine["race"] == built_in["race"]
    assert agrees(mine["mean_wagered"], built_in["mean_wagered"]["value"])


def test_a_job_that_is_paused_or_fails_leaves_the_globals_alone(module):
    mine = module(case("global_martingale"))
    mine.size = 3
    settings = {"sessions": 200, "seed": 1}
    alone, job = (
        roulette.simulate(mine.Mine, **settings),
        roulette.simulate.steps(mine.Mine, **settings),
    )
    for _ in range(2):
        next(job)
        assert mine.size == 3
        roulette.simulate(mine.Mine, sessions=5)
    assert finish(job) == alone
    failing = module(case("global_martingale") + "        assert size < 8\n", "failing")
    with pytest.raises(AssertionError):
        roulette.odds(failing.Mine)
    assert (mine.size, failing.size) == (3, 1)


def test_a_session_keeps_its_memory_from_one_step_of_a_job_to_the_next():
    request = {"file": "1 " * 2_500, "limit": 4, "stake": 20_000}
    mine = ask("roulette replay", strategy_file=own(case("global_martingale")), **request)
    assert mine["final"] == 20_000 - 1 - 2 - 4 * 2_498


@pytest.mark.parametrize("extra", ["", "steps = iter([0] * 9)"])
@pytest.mark.parametrize("top", ["rng = random.Random(1)", "rng = random; random.seed(1)"])
def test_a_strategys_random_source_runs_on_from_session_to_session(top, extra):
    amount = "rng.choice([1, 5])" + (" + next(steps)" if extra else "")
    files = own(BETS.format(f"import random\n{top}\n{extra}", "", amount))
    reply = ask("roulette odds", strategy_file=files, spins=1, sessions=200, seed=1)
    assert 2.4 < reply["mean_wagered"]["value"] < 3.6


def test_a_library_call_winds_a_random_source_back_when_it_is_done(module):
    mine = module(BETS.format("import random\nrng = random.Random(1)", "", "rng.choice([1, 5])"))
    roulette.odds(mine.Mine, spins=2, sessions=20)
    assert mine.rng.getstate() == random.Random(1).getstate()


def test_an_iterator_in_a_helper_starts_again(module):
    module("import itertools\nsteps = itertools.count(1)", "counter", load=False)
    files = own(BETS.format("from counter import steps", "", "next(steps)"))
    for _ in range(2):
        assert (
            ask("roulette odds", strategy_file=files, spins=3, sessions=9)["mean_wagered"]["value"]
            == 6
        )


def test_a_helper_that_draws_lots_means_an_estimate(module):
    module(case("coin"), "coin", load=False)
    result = roulette.odds(module(case("helper_random")).Mine, sessions=150, seed=1)
    assert (result.method, "random" in result.reason) == ("estimated", True)
    assert agrees(to_json(result.mean_loss), 38)


def command_line(*words, hash_seed=0):
    environment = os.environ | {
        "PYTHONPATH": str(ROOT / "engine"),
        "PYTHONHASHSEED": str(hash_seed),
    }
    command = [sys.executable, "-B", "-m", "longodds", *words, "--json"]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))


def test_so_it_does_on_the_command_line():
    reply = command_line(
        "roulette", "odds", "--strategy-file", str(CASES / "helper_random.py"), "--sessions", "9"
    )
    assert (reply["method"], "random" in reply["reason"]) == ("estimated", True)


@pytest.mark.parametrize(
    ("top", "inside", "amount", "word"),
    [
        ("import random\nSIZE = random.randint(1, 5)", "", "SIZE", "random, on line 3"),
        ("import time\nnow = time.time()\nSIZE = 1 + int(now) % 2", "", "SIZE", "time, on line 3"),
        ("from random import shuffle\nS = [1, 5]\nshuffle(S)", "", "S[0]", "random"),
        ("import random\nSIZE = 1\nif random.random() < 0.5:\n SIZE = 5", "", "SIZE", "random"),
        ("import random", "size = random.randint(1, 5)", "self.size", "random"),
        ("import random\ndef size(n=random.randint(1, 5)): return n", "", "size()", "random"),
        (
            "import random\ndef pick():\n global S\n S = random.randint(1, 5)\npick()",
            "",
            "S",
            "random",
        ),
        ("from drawn import SIZE", "", "SIZE", "random"),
        ("from drawn import *", "", "SIZE", "random"),
        ("import drawn", "", "drawn.SIZE", "random"),
        ("from time import timezone", "", "1 + timezone % 2", "time"),
        ("import time\nbegan = time.time()\nSIZE = 2\nprint(SIZE, time.time())", "", "SIZE", None),
        ("from math import isqrt\nSIZE = isqrt(9)", "", "SIZE", None),
        ("from notebook import n", "", "n + 1", None),
    ],
)
def test_what_goes_into_the_first_state_must_be_harmless_too(top, inside, amount, word, module):
    module("import random\nSIZE = random.randint(1, 5)", "drawn", load=False)
    source, settings = BETS.format(top, inside, amount), {"spins": 1, "sessions": 100, "seed": 1}
    from_a_file = ask("roulette odds", strategy_file=own(source), **settings)
    for reply in (from_a_file, to_json(roulette.odds(module(source).Mine, **settings))):
        assert_labelled(reply, Place(named=word))
    if word and "random" in word:
        # A file is loaded again for each session, and so makes its choice again.
        assert agrees(from_a_file["mean_wagered"], 3)
        assert from_a_file["mean_wagered"]["sd"] > 1


def test_a_dataclass_does_not_hide_a_random_default():
    top = "import random, dataclasses as d\ndef pick(): return random.randint(1, 5)\n"
    top += "@d.dataclass\nclass Box:\n n: int = d.field(default_factory=pick)"
    files = own(BETS.format(top, "", "Box().n"))
    assert "random" in ask("roulette odds", strategy_file=files, spins=1, sessions=9)["reason"]


def test_what_a_file_puts_on_the_base_class_lasts_for_its_own_request():
    place = ENGINE_PLACES["Player"]._replace(top="Player.n = 2", get="return Player.n")
    reply = ask("roulette odds", strategy_file=own(system_source(place, 1)), sessions=99, spins=99)
    assert "Player.n" in reply["reason"]
    assert not hasattr(roulette.Player, "n")


def test_a_dataclass_is_harmless():
    assert (
        ask("roulette odds", strategy_file=own(case("dataclass_memory")), spins=20)["method"]
        == "exact"
    )


@pytest.mark.parametrize(
    "outcomes",
    [
        "outcomes",
        "set(outcomes) - {self.outcome}",
        "map(self.table.wheel.get_outcome, {each.name for each in outcomes})",
    ],
)
def test_a_seed_gives_one_game_in_every_process(outcomes, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(case("follow_even").replace("in outcomes", f"in {outcomes}"), encoding="utf-8")
    words = "roulette", "play", "--seed", "1", "--spins", "30", "--strategy-file", str(path)
    assert command_line(*words, hash_seed=1) == command_line(*words, hash_seed=2)


def test_a_pockets_outcomes_come_in_a_fixed_order():
    assert [outcome.name for outcome in Wheel().get_bin(36)] == [
        *(
            "36",
            "Line 31-32-33-34-35-36",
            "Corner 32-33-35-36",
            "Split 33-36",
            "Street 34-35-36",
            "Split 35-36",
        ),
        *("Dozen 3", "Column 3", "Red", "Even", "High"),
    ]
