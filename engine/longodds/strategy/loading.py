"""What went into a strategy's first state, read from the top level of its source files.

After `SIZE = random.randint(1, 5)` the strategy's methods see only a number. To find the `random`
behind it, the statements that give a value to a global in use are followed in their turn.
"""

import ast
import linecache
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import resolve_name
from types import FunctionType
from typing import NamedTuple

from .origins import is_authors
from .own_code import GlobalUse, ImportUse, uses_in
from .reach import CONTAINERS, Namespace, Reach, namespace_of
from .strategy_file import file_of

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


class _Statement(NamedTuple):
    node: ast.AST
    assigns: set[str]
    # Its own, and those of the conditions and loops around it.
    reads: list[GlobalUse]
    # The names that it calls, calls a method of, or passes to a call whose result it drops.
    handles: set[str]


def outside_when_loaded(reach: Reach) -> str | None:
    """Why the first state may differ from one load to the next; `None` if it cannot."""
    inputs, done = Reach(), set[tuple[int, str]]()
    pending = reach.globals.copy()
    for kind in reach.classes:
        names = namespace_of(kind)
        pending += [(names, name) for name, value in names.items() if value is kind]
    paths = defaultdict[int, set[str]](set)
    for function in reach.functions:
        paths[id(function.__globals__)].add(function.__code__.co_filename)
        if "<locals>" not in function.__qualname__:
            pending.append((function.__globals__, function.__qualname__.partition(".")[0]))
    while pending and not inputs.outside:
        names, name = pending.pop()
        if (id(names), name) in done:
            continue
        done.add((id(names), name))
        known = len(inputs.globals)
        for statement in _statements_behind(names, paths[id(names)]):
            if isinstance(statement.node, ast.ImportFrom):
                pending += _imported(statement.node, names, name, inputs)
            elif _gives_value(statement, names, name):
                for use in statement.reads:
                    inputs.follow_use(names, use)
        pending += inputs.globals[known:]
    return inputs.outside


def _gives_value(statement: _Statement, names: Namespace, name: str) -> bool:
    value = names.get(name)
    can_change = isinstance(value, CONTAINERS) or is_authors(type(value))
    if name in statement.assigns or (can_change and name in statement.handles):
        return True
    called = (names.get(other) for other in statement.handles)
    return any(
        isinstance(use, GlobalUse) and use.name == name and (use.assigns or can_change)
        for function in called
        if isinstance(function, FunctionType) and function.__globals__ is names
        for use in uses_in(function.__code__)
    )


def _imported(
    node: ast.ImportFrom, names: Namespace, name: str, inputs: Reach
) -> Iterator[tuple[Namespace, str]]:
    """The helper's global that `from helper import ...` gave this name to, if it did."""
    for alias in node.names:
        if (alias.asname or alias.name) not in (name, "*"):
            continue
        if node.level and not names.get("__package__"):
            continue
        origin = resolve_name("." * node.level + (node.module or ""), names.get("__package__"))
        module, original = sys.modules.get(origin), name if alias.name == "*" else alias.name
        if module is None or original not in vars(module) or name.startswith("__"):
            continue
        if is_authors(module):
            yield vars(module), original
        else:
            inputs.follow_use(names, ImportUse(origin, (original,), 0, node.lineno))


def _statements_behind(names: Namespace, paths: set[str]) -> Iterator[_Statement]:
    own_file = file_of(names)
    for path in sorted({*paths, own_file.path if own_file else names.get("__file__") or ""}):
        yield from _top_level("".join(linecache.getlines(path)))


@lru_cache(maxsize=16)
def _top_level(source: str) -> list[_Statement]:
    try:
        # Python warned of anything odd in the text when it first compiled it.
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except SyntaxError:
        return []  # The file has been edited since it was loaded.
    return [statement for node in tree.body for statement in _flattened(node, [])]


def _flattened(node: ast.AST, around: list[GlobalUse]) -> Iterator[_Statement]:
    """A statement, and then each that it governs. A class or a function is one statement."""
    is_definition = isinstance(node, (ast.ClassDef, *_FUNCTIONS))
    inner = [] if is_definition else [part for name in _BLOCKS for part in getattr(node, name, [])]
    parts = list(_run_at_once(node, inner))
    reads = around + [
        GlobalUse(part.id, part.lineno)
        for part in parts
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)
    ]
    if isinstance(node, (ast.ClassDef, *_FUNCTIONS)):
        yield _Statement(node, {node.name}, reads, set())
        return
    targets = [part for part in parts if isinstance(getattr(part, "ctx", None), ast.Store)]
    handled = [part.func for part in parts if isinstance(part, ast.Call)]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        handled += node.value.args
    yield _Statement(node, set(map(_root, targets)), reads, set(map(_root, handled)))
    for part in inner:
        yield from _flattened(part, reads)


def _run_at_once(node: ast.AST, left_out: list[ast.AST]) -> Iterator[ast.AST]:
    """The parts of a statement, without the bodies of the functions that it defines."""
    yield node
    later = node.body if isinstance(node, _FUNCTIONS) else left_out
    for child in ast.iter_child_nodes(node):
        if child not in later:
            yield from _run_at_once(child, [])


def _root(node: ast.AST) -> str:
    """The `a` of `a.b[0].c`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
