"""The engine's floors: imports run downwards, and playing needs only the standard library."""

import ast
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from .helpers import ROOT

# A part may import from itself and from lower floors, but not from its own floor's other parts.
FLOORS = [
    {"errors"},
    {"probability"},
    {"settings", "strategy"},
    {"files", "betting", "streaks"},
    {"scc", "roulette", "lotto"},
    {"bets"},
    {"api"},
    {"cli"},
    {"__main__"},
]
FLOOR_OF = {part: height for height, parts in enumerate(FLOORS) for part in parts}
# Each package, and the one module that may import it.
PACKAGES = {"chardet": "longodds.files.text", "openpyxl": "longodds.files.workbook"}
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
            allowed = package in sys.stdlib_module_names or PACKAGES.get(package) == module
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
        ("longodds.probability.rng", "import longodds.lotto"),
        ("longodds.betting.chain", "from ..roulette.wheel import Wheel"),
        ("longodds.lotto.drum", "import numpy"),
        ("longodds.lotto.drum", "import chardet"),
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


def test_each_class_has_a_name_of_its_own():
    names = Counter(
        node.name
        for source in SOURCES.values()
        for node in ast.parse(source).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_no_module_uses_anothers_private_names():
    # A named tuple's methods only look private.
    allowed = {"_asdict", "_replace", "_fields", "_field_defaults", "_make"}
    found = []
    for module, source in SOURCES.items():
        nodes = list(ast.walk(ast.parse(source)))
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {
            node.attr
            for node in attributes
            if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"
        }
        own |= {node.id for node in nodes if isinstance(node, ast.Name)}
        used = {node.attr for node in attributes} - own - allowed
        used |= {name.rpartition(".")[2] for name in imported_by(module, source)}
        found += [(module, name) for name in used if name[0] == "_" and name[:2] != "__"]
    assert found == []


def test_the_shell_imports_no_view():
    shell = ROOT / "web" / "shell"
    imported = {
        (path.parent / name).resolve().relative_to(ROOT / "web").parts[0]
        for path in shell.rglob("*.js")
        for name in re.findall(r'^import [^;]*?"(\.[^"]+)";', path.read_text("utf-8"), re.MULTILINE)
    }
    assert imported == {"shell", "runtime"}
