"""Small strategies that keep one number in varied places, and plain play to hold them against."""

import sys
from itertools import product
from random import Random
from types import ModuleType
from typing import NamedTuple

from longodds.roulette import Game, ScriptedWheel, Table

HELPER = "n = 0\ndef get(): return n\ndef put(value):\n    global n\n    n = value\n"
ACCESSORS = "def get(): return {0}\ndef put(value): {0} = value"


class Place(NamedTuple):
    """Code for the top of the file and for the class, and the lines that read and write."""

    top: str = ""
    inside: str = ""
    get: str = "return get()"
    put: str = "put(value)"
    # What the reason for an estimate must name; `None` where the odds must be exact.
    named: str | None = None


def at(where, **parts):
    return Place(get=f"return {where}", put=f"{where} = value", **parts)


def on(thing, named):
    return Place(get=f"return getattr({thing}, 'n', 0)", put=f"{thing}.n = value", named=named)


DATACLASS = (
    "from dataclasses import dataclass, replace\n@dataclass({})\nclass Box:\n    n: int = 0\n"
)
CACHED = "import functools\n@functools.{}\ndef notes(): return [0]\n"
PLACES = {
    "self": at("self.n", inside="n = 0"),
    "frozen dataclass": Place(
        DATACLASS.format("frozen=True"),
        "box = Box()",
        "return self.box.n",
        "self.box = replace(self.box, n=value)",
    ),
    "global": Place("n = 0", "", "return n", "global n; n = value", "the global n"),
    "new global": Place(
        get="return globals().get('n', 0)", put="globals()['n'] = value", named="globals"
    ),
    "class attribute": at("type(self).n", inside="n = 0", named="Mine.n"),
    "class's list": at("self.notes[0]", inside="notes = [0]", named="Mine.notes"),
    "nested": at("notes['a'][0]", top="notes = {'a': [0]}", named="the global notes"),
    "closure": Place(
        "def make():\n    n = 0\n    def get(): return n\n    def put(value):\n"
        "        nonlocal n\n        n = value\n    return get, put\nget, put = make()",
        named="closure",
    ),
    "function attribute": Place(ACCESSORS.format("get.n") + "\nget.n = 0", named="get.n"),
    "default argument": at("notes()[0]", top="def notes(kept=[0]): return kept", named="default"),
    "cache": at("notes()[0]", top=CACHED.format("cache"), named="cache"),
    "lru_cache": at("notes()[0]", top=CACHED.format("lru_cache"), named="cache"),
    "filled cache": at(
        "notes()[1]", top=CACHED.format("lru_cache") + "notes().append(0)", named="cache"
    ),
    "self, beside a cache of numbers": Place(
        "from functools import lru_cache\n@lru_cache\ndef same(n): return n",
        "n = 0",
        "return same(self.n)",
        "self.n = same(n=value)",
    ),
    "self, beside a cache of bets": Place(
        "from functools import cache\nfrom longodds.roulette import Bet, Outcome\n"
        "@cache\ndef bet(n): return Bet(n + 1, Outcome('Red', 1))",
        "n = 0",
        "return bet(self.n).amount - 1",
        "self.n = value",
    ),
    "dataclass": at("box.n", top=DATACLASS.format("") + "box = Box()", named="box.n"),
    "slots": at("box.n", top=DATACLASS.format("slots=True") + "box = Box()", named="box.n"),
    "helper": at("notebook.n", top="import notebook", named="notebook.n"),
    "helper's functions": Place("from notebook import get, put", named="the global n"),
    "late helper": Place(
        get="import notebook; return notebook.n",
        put="from notebook import put; put(value)",
        named="n",
    ),
    "queue": Place(
        "from queue import LifoQueue\nkept = LifoQueue()\nkept.put(0)",
        get="n = kept.get(); kept.put(n); return n",
        put="kept.put(value)",
        named="the global kept",
    ),
    "library's object": at(
        "box.n", top="import argparse\nbox = argparse.Namespace(n=0)", named="the global box"
    ),
    "library's module": at("cmath.n", top="import cmath\ncmath.n = 0", named="cmath.n"),
    "list on a library's module": at(
        "cmath.notes[0]", top="import cmath\ncmath.notes = [0]", named="cmath.notes"
    ),
    "library's class": at(
        "Template.n", top="from string import Template\nTemplate.n = 0", named="Template.n"
    ),
    "iterator": Place(
        "def keeper(n=0):\n    while True:\n        given = yield n\n"
        "        n = n if given is None else given\nkept = keeper()\nnext(kept)",
        get="return next(kept)",
        put="kept.send(value)",
        named="global kept is an iterator",
    ),
}
ROULETTE_PLACES = PLACES | {
    "table": on("self.table", "table"),
    "wheel": on("self.table.wheel", "wheel"),
}
ENGINE_PLACES = {
    "pocket": on("self.table.wheel.bins[3]", "a pocket's attribute n"),
    "Player": on("Player", "Player.n"),
    "Player, unnamed": on("type(self).__base__", "Player.n"),
    "Table, unnamed": on("type(self.table)", "Table.n"),
}


def _source(game, base, place, methods):
    return (
        f"from longodds.{game} import *\n{place.top}\nclass Mine({base}):\n    {place.inside}\n"
        f"    def recall(self): {place.get}\n    def note(self, value): {place.put}\n{methods}"
    )


def system_source(place, seed):
    """A machine of four states. A loss always moves it on, so it seldom ends where it began."""
    rng = Random(seed)
    bets, after_a_win = (1, *rng.sample(range(2, 9), 3)), tuple(rng.choices(range(1, 4), k=4))
    methods = f"""
    def place_bets(self): self.table.place_bet(Bet({bets}[self.recall()], self.outcome))
    def win(self, bet): self.note({after_a_win}[self.recall()])
    def lose(self, bet): self.note(min(3, self.recall() + 1))
"""
    return _source("roulette", "Player", place, methods)


def strategy_source(place, seed):
    """It counts its throws, and is content with less after each."""
    rng = Random(seed)
    methods = f"""
    def evaluate(self):
        self.note(self.recall() + 1)
        if self.score() >= {rng.randint(6, 8)} - {rng.randint(1, 2)} * self.recall() and self.score():
            self.throws_left = 0
"""
    return _source("scc", "ShipCaptainCrew", place, methods)


def load_afresh(code):
    """The class, from new modules that nothing has played in."""
    for name, text in (("notebook", HELPER), ("afresh", code)):
        sys.modules[name] = ModuleType(name)
        exec(text, vars(sys.modules[name]))
    return sys.modules["afresh"].Mine


def plain_finals(source, stake, spins):
    """The chance of each final stake, from every run of black and red on an American wheel."""
    code, finals = compile(source, "afresh", "exec"), {}
    for pockets in product((2, 1), repeat=spins):
        table = Table(ScriptedWheel(pockets))
        player, game = load_afresh(code)(table, stake=stake, spins=spins), Game(table)
        while game.cycle(player):
            pass
        chance = (18 / 38) ** pockets.count(2) * (20 / 38) ** pockets.count(1)
        finals[player.stake] = finals.get(player.stake, 0) + chance
    return finals


def plain_scores(source, dice, turns, seed):
    code, chance, scores = compile(source, "afresh", "exec"), Random(seed), []
    for _ in range(turns):
        game = load_afresh(code)(dice, chance=chance)
        while game.throws_left:
            game.throw()
        scores.append(game.score())
    return scores
