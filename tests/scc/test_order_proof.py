import ast
import linecache
from itertools import count
from textwrap import indent

import pytest

from longodds.probability.work import finish
from longodds.scc.analysis.order_proof import why_order_may_matter
from longodds.scc.analysis.solver import solve
from longodds.scc.turn import TurnSetup

from ..helpers import example

CELLS = count()
CARGO = "for i in self.cargo_dice():\n"
EACH = "for i, face in enumerate(self.dice):\n"
BLIND = [
    EACH + " if face >= 4 and self.crew is not None: self.dont_roll_die(i)",
    EACH + " if i not in (self.ship, self.captain, self.crew) and face == 6: self.dont_roll_die(i)",
    "for i in range(len(self.dice)):\n if i == self.ship: continue\n if self.dice[i] > 4: self.dont_roll_die(i)",
    "roles = {self.ship, self.captain, self.crew}\n"
    "cargo = [i for i in range(len(self.dice)) if i not in roles]\n"
    "if sum(self.dice[i] for i in cargo) > 4:\n for i in cargo: self.dont_roll_die(i)",
    "self.sixes = self.dice.count(6)\n"
    + EACH
    + " if face == max(self.dice): self.dont_roll_die(i)",
    CARGO + " if self.dice[i] > 3 and not self.is_held(i): self.dont_roll_die(i)",
    CARGO + " if self.is_held(i): self.roll_die(i)\n else: self.dont_roll_die(i)",
    "for i, face in zip(self.cargo_dice(), self.cargo):\n if face == self.cargo[0]: self.dont_roll_die(i)",
    EACH
    + " if i in self.cargo_dice() and self.cargo_rule == 'single' and face > 4: self.dont_roll_die(i)",
    "cargo = self.cargo_dice()\nif len(cargo) == 1 and not any(self.is_held(i) for i in cargo):\n for i in cargo: self.dont_roll_die(i)",
    "self.cargo = self.held = sum(self.dice)\nif self.cargo > 18: self.throws_left = 0",
    "import math\nprint('{} {:.1f}'.format(self.score(), math.sqrt(sum(self.dice))))",
]
POSITIONAL = [
    "self.dont_roll_die(0)",
    "if self.dice[0] > 3: self.throws_left = 0",
    "if self.ship: self.throws_left = 0",
    "self.dont_roll_die(self.dice.index(max(self.dice)))",
    "faces = self.dice",
    "getattr(self, 'dont_roll_die')(0)",
    "self._cup.held[0] = True",
    EACH + " if face == 6:\n  self.dont_roll_die(i)\n  break",
    EACH + " if i < 2: self.dont_roll_die(i)",
    EACH + " self.last = face",
    EACH + " self.seen.append(face)",
    EACH + " pass\nself.dont_roll_die(i)",
    EACH + " pass\nif face > 3: self.throws_left = 0",
    "cargo = [i for i in range(len(self.dice)) if i != self.ship]\nself.dont_roll_die(cargo[0])",
    "cargo = [i for i in range(len(self.dice)) if i != self.ship]\ncargo = [0]\nfor i in cargo: self.dont_roll_die(i)",
    "all(self.dont_roll_die(i) for i in range(len(self.dice)))",
    "for i, i in enumerate(self.dice):\n if self.dice[i]: pass",
    "if self.is_held(0): self.throws_left = 0",
    "if self.cargo_dice()[0] == 0: self.throws_left = 0",
    "if sum(self.cargo_dice()) > 3: self.throws_left = 0",
    "for i in range(len(self.cargo)): self.dont_roll_die(i)",
    "for i, face in enumerate(self.cargo):\n if face > 3: self.dont_roll_die(i)",
    CARGO + " if self.cargo[i] > 3: self.dont_roll_die(i)",
    EACH + " if sum(self.is_held(j) for j in self.cargo_dice()) < 1: self.dont_roll_die(i)",
    "self.cargo_dice = list\n" + CARGO + " self.dont_roll_die(i)",
    "self.cargo = [6, 1]\nfor i, face in zip(self.cargo_dice(), self.cargo):\n if face > 3: self.dont_roll_die(i)",
    "self.seen = []\nself.count = self.seen.append\n" + EACH + " self.count(face)",
    "if '{0.dice[0]}'.format(self) == '6': self.throws_left = 0",
    "from longodds.scc.game import cup_of\ncup_of(self).held[0] = True",
    "sum = list\nif sum(self.dice)[0] > 3: self.throws_left = 0",
]


def source(body, before="", inside="", bases="ShipCaptainCrew"):
    """The text before the class is on line 2, that inside it on 4, and the body starts on 6."""
    head = f"from longodds.scc import *\n{before}\nclass Mine({bases}):\n {inside}\n def evaluate(self):\n"
    return head + indent(body, "  ") + "\n"


def loaded(text, listed=None):
    """The last class of some text, run statement by statement as a notebook runs a cell."""
    path, names = f"<cell {next(CELLS)}>", {"__name__": "__main__"}
    listed = text if listed is None else listed
    linecache.cache[path] = len(listed), None, listed.splitlines(keepends=True), path
    for statement in ast.parse(text).body:
        exec(compile(ast.Module([statement], []), path, "exec"), names)
    return [value for value in names.values() if isinstance(value, type)][-1]


def doubt(text, listed=None):
    return why_order_may_matter(TurnSetup(loaded(text, listed)))


@pytest.mark.parametrize(
    "text",
    [
        *map(source, BLIND),
        example("cargo_rule"),
        example("early_cargo"),
        source("super().evaluate()", inside="WORTH_KEEPING = 5", bases="SimpleStrategySCC"),
        source("super().evaluate()", bases="BestStrategySCC"),
        source("if math.isqrt(self.score()) > 1: self.throws_left = 0", "import math, operator"),
        source("if good(self.score()): self.throws_left = 0", "def good(i): return i > 3"),
        source(
            "if self.is_held(): self.throws_left = 0",
            inside="def is_held(self): return 6 in self.dice",
        ),
        source(
            "self.last = Note(self.score())",
            "from typing import NamedTuple\nclass Note(NamedTuple):\n score_seen: int",
        ),
        source("pass", "def unused(game): return game.dice[0]"),
    ],
)
def test_what_is_proved_has_the_same_odds_over_every_order(text):
    setup = TurnSetup(loaded(text), 4, 3)
    assert why_order_may_matter(setup) is None
    quick, slow = finish(solve(setup)), finish(solve(setup, ignores_order=False))
    assert quick.ignores_order
    assert quick.endings == slow.endings


@pytest.mark.parametrize("body", POSITIONAL)
def test_nothing_that_could_depend_on_order_is_proved(body):
    assert 6 <= doubt(source(body)).line <= 6 + body.count("\n")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (source("pass\nif self.dice[0] > 3: pass"), 7, "`self.dice[0]`, which can tell one die"),
        (source(EACH + " if face > 3: break"), 7, "`break`"),
        (source("first(self)", "def first(game): return game.dice[0]"), 2, "game.dice"),
        (source("pass", bases="Transcript"), 3, "inherits from Transcript"),
        (source("hold(self, 0)", "hold = ShipCaptainCrew.dont_roll_die"), 2, "dont_roll_die"),
        (source("self.hold(0)", inside="hold = ShipCaptainCrew.dont_roll_die"), 4, "dont_roll_die"),
        (source("self.faces[0]", inside="faces = ShipCaptainCrew.dice"), 4, "property"),
        (source("peek(self, 'dice')[0]", "peek = getattr"), 2, "getattr"),
        (
            source("tools[0](self, 'dice')[0]", "tools = [object.__getattribute__]"),
            2,
            "__getattribute__",
        ),
        (
            source("peek(self)[0]", "import operator; peek = operator.attrgetter('dice')"),
            2,
            "attrgetter",
        ),
        (source("operator.itemgetter(0)", "import operator"), 6, "operator"),
        (source("cup_of(self).faces[0]", "from longodds.scc.game import cup_of"), 6, "cup_of"),
        (source("sum(self.dice)[0]", "sum = list"), 6, "`sum`"),
        (
            source(EACH + " self.dont_roll_die(i)", "def enumerate(faces): return [(0, 6)]"),
            6,
            "`enumerate`",
        ),
        (source("pass", inside="crew = 0"), 4, "defines crew"),
        (source("pass", inside="def roll_die(self, i): pass"), 4, "defines roll_die"),
        (source("pass", inside="def __getattr__(self, name): pass"), 4, "defines __getattr__"),
        (source("pass", inside="pre_throw = lambda self: None"), 4, "lambda"),
        (
            source(CARGO + " self.dont_roll_die(i)", inside="def cargo_dice(self): return [0]"),
            7,
            "dont_roll_die(i)",
        ),
        (
            source(
                "def inner(): some = self.cargo_dice()\nfor i in some: self.dont_roll_die(i)",
                "some = [0]",
            ),
            6,
            "cargo_dice",
        ),
    ],
)
def test_a_doubt_gives_its_reason_and_line(text, line, words):
    found = doubt(text)
    assert found.line == line
    assert words in found.reason


@pytest.mark.parametrize("listed", ["", "not Python at all", source(EACH + " continue")])
def test_without_the_source_that_is_running_nothing_is_proved(listed):
    assert "source of evaluate" in doubt(source(EACH + " break"), listed).reason


def test_a_method_put_into_the_engines_class_is_not_proved(monkeypatch):
    kind = loaded(source("self.peek()"))
    monkeypatch.setattr(kind.__base__, "peek", lambda game: game.dice[0], raising=False)
    assert "peek" in why_order_may_matter(TurnSetup(kind)).reason
