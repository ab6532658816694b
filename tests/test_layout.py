"""The engine's floors: imports run downwards, and playing needs only the standard library."""

import ast
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from .helpers import ROOT

# A part may import from itself and from lower floors, but not from its own floor's other parts.
FLOORS = [
    {"errors"},
    {"probability"},
    {"settings", "probing"},
    {"scc", "roulette", "lotto", "imports"},
    {"api"},
    {"cli"},
    {"__main__"},
]
FLOOR_OF = {part: height for height, parts in enumerate(FLOORS) for part in parts}
SOURCES = {
    ".".join(path.relative_to(ROOT / "engine").with_suffix("").parts): path.read_text("utf-8")
    for path in sorted((ROOT / "engine" / "longodds").rglob("*.py"))
}


def imported_by(module, source):
    """The full name of all that a module imports, however it is spelt and wherever it stands."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def forbidden_imports(module, source):
    own = module.split(".")[1]
    for name in imported_by(module, source):
        package, part, *_ = [*name.split("."), ""]
        if package == "longodds":
            allowed = part == own or FLOOR_OF[part] < FLOOR_OF[own]
        else:
            allowed = package in sys.stdlib_module_names
        if not allowed:
            yield name


def test_imports_run_one_way_and_stay_in_the_standard_library():
    found = {module: list(forbidden_imports(module, text)) for module, text in SOURCES.items()}
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("longodds.scc.analysis.solver", "from ...api.table import run"),
        ("longodds.scc.analysis.solver", "from ... import roulette"),
        ("longodds.api.scc.play", "from ...cli import parser"),
        ("longodds.api.table", "def late():\n from ..cli.parser import main"),
        ("longodds.probability.chance", "import longodds.lotto"),
        ("longodds.lotto.drum", "import numpy"),
    ],
)
def test_an_import_the_wrong_way_is_caught(module, source):
    assert list(forbidden_imports(module, source))


def test_no_modules_import_each_other():
    needs = {
        module: {name.rpartition(".")[0] for name in imported_by(module, source)} & SOURCES.keys()
        for module, source in SOURCES.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(SOURCES)
