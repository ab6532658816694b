"""An option either takes effect or gets a notice that it has none."""

import json

import pytest

from longodds import lotto
from longodds.api import jobs
from longodds.cli.parser import main
from longodds.roulette.plans.plan import gallery

from ..helpers import ask, example, own

PLAN = next(iter(gallery()))
OWN_STEPS = own("from longodds.roulette import Custom\nclass Mine(Custom): pass")
OWN_BOT = own(example("early_cargo"))
SHORT = {"spins": 3}


def idle(command, request):
    notices = ask(command, **request).get("notices", [])
    return [notice.split()[0] for notice in notices if "has no effect" in notice]


@pytest.mark.parametrize(
    ("command", "given", "expected"),
    [
        ("lotto odds", {"game": "custom", "extra": "bonus", "extra_balls": 7}, "--extra-balls"),
        ("lotto odds", {"game": "custom", "extra": "bonus", "extra_drawn": 2}, ""),
        ("lotto odds", {"draws": 50, "seed": 0}, "--draws --seed"),
        ("lotto odds", {"draws": 1_000_000, "extra_balls": "10", "seed": None}, ""),
        ("lotto simulate", {"draws": 50, "seed": 1, "extra_drawn": 2}, "--extra-drawn"),
        ("lotto draw", {"extra_balls": 7, "seed": 1}, "--extra-balls"),
        ("lotto worth", {"game": "powerball", "extra_drawn": 2}, "--extra-drawn"),
        ("lotto lifetime", {"game": "powerball", "years": 1, "seed": 1}, ""),
        ("lotto entrants", {"tickets": "1-9", "unsold": "3", "sheet": "2"}, "--sheet"),
        ("lotto entrants", {"tickets": "1-9", "name_column": "2"}, "--name-column"),
        ("lotto raffle", {"file": "Ann\nBo", "unsold": "3", "seed": 1}, "--unsold"),
        ("scc play", {"need": 9}, "--need"),
        ("scc odds", {"throws": 1, "cargo": "both"}, "--cargo"),
        ("scc match", {"coach": True, "cap": True, "ante": 1, "rounds": 1}, "--coach"),
        ("scc match", {"player": ["Ann"], "coach": True, "cap": True, "ante": 1}, "--ante --cap"),
        ("scc match", {"player": ["Ann", "Bo"], "strategy_file": OWN_BOT}, "--strategy-file"),
        ("scc match", {"player": ["Ann", "bot:mine.py"], "strategy_file": OWN_BOT}, ""),
        ("scc advise", {"roll": "6,5,4,3,2", "after": 1, "cap": True}, ""),
        ("scc advise", {"roll": "6,5,4,3,2", "after": 1, "cap": True, "to_beat": 7}, "--cap"),
        ("scc seats", {"players": 1, "cap": True}, "--cap"),
        ("roulette replay", {"file": "1\n2", "seed": 3}, "--seed"),
        ("roulette replay", {"file": "1\n2", "seed": 3, "system": ["random"]}, ""),
        ("lotto entrants", {"tickets": "1-9", "winners": 2}, "--winners"),
        ("roulette plan", {"system": PLAN, "unit": 2, "goal": 500}, "--goal"),
        ("scc odds", {"turns": 50, "seed": 1}, "--turns --seed"),
        ("scc simulate", {"turns": 50, "seed": 1}, ""),
        ("roulette odds", {**SHORT, "sessions": 50, "seed": 1}, "--sessions"),
        ("roulette play", {**SHORT, "steps": "1-2", "line": "2-2"}, "--line --steps"),
        ("roulette play", {**SHORT, "steps": "1-2", "system": "custom"}, ""),
        ("roulette play", {**SHORT, "steps": "1-2", "strategy_file": OWN_STEPS}, ""),
        (
            "roulette play",
            {**SHORT, "system": "flat", "strategy_file": OWN_STEPS},
            "--strategy-file",
        ),
        ("roulette play", {**SHORT, "system": PLAN, "bet": "red"}, "--bet"),
        ("roulette compare", {**SHORT, "system": [PLAN, "flat"], "bet": "red"}, ""),
    ],
)
def test_the_options_that_get_a_notice(command, given, expected):
    assert idle(command, given) == expected.split()


def test_the_command_line_prints_them(capsys):
    main(["roulette", "play", "--spins", "2", "--steps", "1-2"])
    assert "--steps has no effect without --system custom." in capsys.readouterr().out


def test_the_library_gives_them():
    assert lotto.odds(extra_balls=7).notices == (
        "--extra-balls has no effect without --extra drum.",
    )


def test_the_page_gets_none_for_what_its_address_carries():
    jobs.start(1, "lotto odds", json.dumps({"seed": 1}))
    assert json.loads(jobs.step(1))["reply"]["notices"] == []
