import runpy

import pytest

from longodds.roulette import Player
from longodds.roulette.systems import SYSTEMS
from longodds.scc import ShipCaptainCrew
from longodds.strategy.misspellings import misspelt_names

DICE, WHEEL = "class Mine(ShipCaptainCrew):\n", "class Mine(Player):\n"


@pytest.fixture
def notes(tmp_path):
    def notes_on(code):
        path = tmp_path / "mine.py"
        path.write_text(f"from longodds.roulette import *; from longodds.scc import *\n{code}")
        kind = runpy.run_path(str(path))["Mine"]
        return misspelt_names(kind, Player if issubclass(kind, Player) else ShipCaptainCrew)

    return notes_on


@pytest.mark.parametrize(
    ("code", "line", "written", "meant"),
    [
        (DICE + " def evaluate(self):\n  self.throwsLeft = 0", 4, "throwsLeft", "throws_left"),
        (DICE + " def evaluate(self): pass\n throwsLeft = 0", 4, "throwsLeft", "throws_left"),
        (DICE + " def preThrow(self):\n  super().preThrow()", 3, "preThrow", "pre_throw"),
        (DICE + " def evalute(self): pass", 3, "evalute", "evaluate"),
        (DICE + " def valuate(self): pass", 3, "valuate", "evaluate"),
        (DICE + " def postTrow(self): pass", 3, "postTrow", "post_throw"),
        (DICE + " def evaluate(self): self.throw_left = 0", 3, "throw_left", "throws_left"),
        (WHEEL + " def won(self, bet): pass", 3, "won", "win"),
        (WHEEL + " def after_spins(self, net): pass", 3, "after_spins", "after_spin"),
        (DICE + " def Evaluate(self): pass", 3, "Evaluate", "evaluate"),
        (DICE + " def evaluate(self): self.rollThisDie = []", 3, "rollThisDie", "is_held"),
        (DICE + " def _init_(self): pass", 3, "_init_", "__init__"),
        (WHEEL + " def __init(self, table): pass", 3, "__init", "__init__"),
        (WHEEL + " def placeBets(self): pass", 3, "placeBets", "place_bets"),
        ("class Mine(Player1326):\n def win(self, bet): self.myState = 1", 3, "myState", "state"),
        (
            "class Stay(Player1326OneWin):\n def nextLost(self): return self\nclass Mine(Player1326):\n STATE_CLASSES = (Stay,)",
            3,
            "nextLost",
            "next_lost",
        ),
        (
            "class Mixin:\n def postThrow(self): pass\nclass Mine(Mixin, ShipCaptainCrew): pass",
            3,
            "postThrow",
            "post_throw",
        ),
    ],
)
def test_another_spelling_of_the_games_name_is_noted_at_its_line(notes, code, line, written, meant):
    assert notes(code) == [
        f"Line {line}: {written} has no effect on the game. Did you mean {meant}?"
    ]


@pytest.mark.parametrize(
    "code",
    [
        WHEEL + " def win(self, bet): self.lastWin = self.myState = self._stake = 1",
        WHEEL + " def win(self, bet): self.wins = self.won = self.lost = 1",
        WHEEL + " def loss(self): pass\n def place_bets(self): self.loss()",
        DICE + " def show(self): pass\n def describe(self): pass",
        WHEEL + " STAKE = 5\n def lose(self, bet): self.spinsLeft = self.spinsLeft - 1",
        WHEEL + " def placeBets(self): pass\n def place_bets(self): self.placeBets()",
        DICE + " def initialize(self): pass\n def pre_first_throw(self): self.initialize()",
        "class Other(Player):\n def placeBets(self): pass\n" + WHEEL + " def win(self, bet): pass",
        "class Notes:\n def preThrow(self): pass\n" + DICE + " def evaluate(self): pass",
    ],
)
def test_the_authors_own_names_are_left_alone(notes, code):
    assert notes(code) == []


def test_the_built_in_systems_have_no_misspellings():
    assert [misspelt_names(kind, Player) for _, kind, _ in SYSTEMS.values()] == [[]] * len(SYSTEMS)
