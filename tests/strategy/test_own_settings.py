"""A class's own settings stand in for the usual ones, and the answer says which were used."""

import pytest

from longodds import roulette, scc

from ..helpers import ask, exactly, own, refusal

SYSTEM = """from longodds.roulette import *
class Mine(Flat):
    def __init__(self, table):
        super().__init__(table, {})
"""
STRATEGY = """from longodds.scc import *
class Mine(ShipCaptainCrew):
    def __init__(self, dice=4):
        super().__init__(dice, throws=2)
"""
RICH = own(SYSTEM.format("stake=1000, spins=5"))
COMMANDS = {
    "play": {},
    "odds": {},
    "simulate": {"sessions": 10},
    "luck": {},
    "diagram": {},
    "compare": {},
    "bankroll": {},
    "replay": {"file": "1 2 3 4 5"},
}


def notes_in(reply):
    return reply["systems"][-1]["notes"] if "systems" in reply else reply["notes"]


@pytest.mark.parametrize(
    ("keywords", "settings"),
    [
        ("stake=1000", {"stake": 1000}),
        ("stake=1000, goal=1002, floor=997", {"stake": 1000, "goal": 1002, "floor": 997}),
        ("unit=5, trailing=10", {"unit": 5, "trailing": 10}),
        ("outcome='Dozen 1'", {"bet": "dozen1"}),
        ("outcome=table.wheel.get_outcome('1-2')", {"bet": "1-2"}),
    ],
)
def test_a_class_is_answered_for_its_own_settings(keywords, settings):
    mine = ask("roulette odds", strategy_file=own(SYSTEM.format(keywords)), spins=6)
    flat = ask("roulette odds", system="flat", spins=6, **settings)
    assert (mine["start"], mine["finals"]) == (flat["start"], flat["finals"])


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_says_whose_bankroll_it_used(command):
    request = {"strategy_file": RICH, **COMMANDS[command]}
    reply = ask(f"roulette {command}", **request)
    assert notes_in(reply) == ["Line 4: this is played with the class’s own stake=1000, spins=5."]
    assert reply.get("start", 1000) == 1000
    reply = ask(f"roulette {command}", stake=100, **request)
    assert "the settings’ stake=100, not the class’s stake=1000" in notes_in(reply)[0]
    assert reply.get("start", 100) == 100


def test_a_class_that_names_the_usual_bankroll_is_told_of_another():
    files = own(SYSTEM.format("stake=100"))
    [note] = ask("roulette play", strategy_file=files, stake=50, played=0)["notes"]
    assert "the settings’ stake=50, not the class’s stake=100" in note


def test_an_emptied_field_switches_off_the_classs_goal():
    files = own(SYSTEM.format("goal=101"))
    assert "goal" not in ask("roulette odds", strategy_file=files, goal="", spins=3)["endings"]


def test_a_setting_may_rely_on_the_classs_own():
    assert ask("roulette odds", strategy_file=RICH, floor=998)["endings"]["floor"]["value"] > 0


def test_systems_side_by_side_have_one_bankroll():
    reply = ask("roulette compare", strategy_file=RICH, system=["flat"], spins=5)
    assert [row["start"] for row in reply["systems"]] == [100, 100]
    assert "not the class’s stake=1000" in notes_in(reply)[0]


def test_a_classs_setting_has_the_usual_limits():
    error = refusal("roulette odds", strategy_file=own(SYSTEM.format("stake=10**9")))
    assert error["message"].startswith("the stake that Mine passes to super().__init__ must be")


def test_the_library_follows_the_same_rule_and_leaves_no_trace():
    made = []

    class Rich(roulette.Flat):
        def __init__(self, table):
            super().__init__(table, stake=1000, spins=2)
            made.append(self.stake)

    assert set(roulette.simulate(Rich, sessions=200, seed=1).finals) == {998, 1000, 1002}
    poor = roulette.simulate(Rich, stake=100, sessions=200, seed=1)
    assert set(poor.finals) == {98, 100, 102}
    assert "not the class’s stake=1000" in poor.notes[0]
    assert made == []


def test_a_dice_strategy_has_its_own_rules_too():
    files = own(STRATEGY)
    mine = ask("scc odds", strategy_file=files)
    assert exactly(mine["mean"]) == scc.odds(dice=4, throws=2).mean.value
    assert len(mine["luck"]) == 7
    assert mine["notes"] == ["Line 4: this is played with the class’s own dice=4, throws=2."]
    assert len(ask("scc play", strategy_file=files)["dice"]) == 4
    assert len(ask("scc play", strategy_file=files, dice=5)["dice"]) == 5
    [note] = ask("scc match", player=["bot:mine.py"], strategy_file=files, rounds=1)["notes"]
    assert "the settings’ dice=5, throws=3, not the class’s dice=4, throws=2" in note
