"""The ways of using the dice that treat them all alike. Any other use raises a doubt.

- `self.dice` inside `sum`, `sorted`, `len`, `max`, `min`, `.count` or after `in`.
- Any use of `self.cargo`, which is sorted, and of `self.cargo_rule`.
- A role compared with `None`.
- A loop or comprehension over the dice or over `self.cargo_dice()`, whose index only picks out its
  own die, is compared with roles, or holds, releases or asks after its own die. The loop does
  nothing else.
"""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from types import FunctionType
from typing import NamedTuple

from ...game import ShipCaptainCrew
from .doubt import OrderDoubt

SAFE_MODULES = {"math", "fractions", "collections"}
# Ways to reach an attribute without naming it, and things that change when they are only read.
REFLECTION = {
    *("getattr", "setattr", "delattr", "vars", "locals", "globals", "eval", "exec", "__import__"),
    *("attrgetter", "methodcaller", "property", "defaultdict"),
}

_ROLES = {"ship", "captain", "crew"}
_HOLDS = {"roll_die", "dont_roll_die"}
# A strategy may have methods of its own with these names, which the engine never calls.
_SHADOWABLE = {"cargo_dice", "is_held"}
_POSITIONAL = _ROLES | _HOLDS | _SHADOWABLE | {"dice", "throw_die", "at_random", "throw"}
_QUESTIONS = {"score", "still_need_ship_captain_or_crew"}
_PRIVATE = {"_cup", *(name for name in vars(ShipCaptainCrew) if re.match("_[^_]", name))}
ENGINE_NAMES = _POSITIONAL | _QUESTIONS | _PRIVATE

_SUMMARIES = {"sum", "sorted", "len", "max", "min", "any", "all"}
_BUILTINS = _SUMMARIES | {"range", "enumerate", "zip"}
_FIELD_WITH_A_PATH = re.compile(r"\{[^{}:!]*[.\[]")

_ONE_DIE = "can tell one die from another"
_NOT_FOLLOWED = "the proof does not follow"
_IN_A_LOOP = "in a loop over the dice may depend on which die comes first"

Loop = ast.For | ast.comprehension
Doubts = Iterator[OrderDoubt]


class _LoopNames(NamedTuple):
    """What a loop over the dice calls its die's index and its die's face."""

    die: str | None
    face: str | None


def own_names(strategy: type) -> set[str]:
    """The engine's names that this class has taken for methods or values of its own."""
    return {
        name
        for name in (*_SHADOWABLE, "cargo")
        if getattr(strategy, name) is not getattr(ShipCaptainCrew, name)
    }


def doubts_about_code(
    strategy: type, definitions: Mapping[FunctionType, ast.FunctionDef]
) -> Doubts:
    own = own_names(strategy)
    for definition in definitions.values():
        for node in ast.walk(definition):
            match node:
                case ast.Attribute(_, "cargo", ast.Store()):
                    own.add("cargo")
    for function, definition in definitions.items():
        yield from _FunctionCheck(function, definition, own).doubts(definition)


def _doubt(node: ast.AST, why: str) -> OrderDoubt:
    text = ast.unparse(node).partition("\n")[0].removesuffix(":")
    shown = text if len(text) <= 60 else f"{text[:59]}…"
    return OrderDoubt(f"the strategy uses `{shown}`, which {why}", getattr(node, "lineno", None))


class _FunctionCheck:
    """Reads one function. A *group* is a collection of indexes, such as `self.cargo_dice()`."""

    def __init__(self, function: FunctionType, definition: ast.FunctionDef, own: set[str]) -> None:
        self._own = own
        code = function.__code__
        local = {*code.co_varnames, *code.co_cellvars}
        # Names whose values come from outside the function, where this check cannot see.
        self._outer = {*function.__globals__, *code.co_freevars} - local
        # The loops over the dice that enclose the node being read, innermost last.
        self._loops: list[_LoopNames] = []
        self._groups: set[str] = set()
        for node in ast.walk(definition):
            if isinstance(node, ast.Assign) and self._is_group(node.value):
                names = {target.id for target in node.targets if isinstance(target, ast.Name)}
                self._groups |= names - self._outer
        # Names that carry a position, wherever in the function they are bound.
        self._positional = set(self._groups)
        for node in ast.walk(definition):
            if isinstance(node, Loop):
                self._positional.update(filter(None, self._loop_names(node) or ()))

    def doubts(self, node: ast.AST) -> Doubts:
        """An idiom is checked as a whole, and anything else part by part."""
        match node:
            case ast.For() if self._loop_names(node):
                if self._loops or node.orelse:
                    yield _doubt(node, _NOT_FOLLOWED)
                yield from self._loop_doubts(node, node.body)
            case ast.Assign([ast.Name(name)], value) if name in self._groups:
                yield from self._group_doubts(value)
            case ast.Call(ast.Name(name) as summary, [argument], []) if name in _SUMMARIES:
                yield from self.doubts(summary)
                yield from self._summary_doubts(name, argument)
            case ast.Call(ast.Attribute(dice, "count"), [face], []) if self._is_dice(dice):
                yield from self.doubts(face)
            case ast.Call(method, [die], []) if self._is_engines(method, _HOLDS | {"is_held"}):
                if not self._is_own_index(die):
                    yield _doubt(node, _ONE_DIE)
                elif len(self._loops) > 1:
                    # The outer loop may have changed some dice's holds, and not yet the others'.
                    yield _doubt(node, _IN_A_LOOP)
            case ast.Subscript(dice, die, ast.Load()) if self._is_dice(dice):
                if not self._is_own_index(die):
                    yield _doubt(node, _ONE_DIE)
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]) if self._is_dice(right):
                yield from self.doubts(left)
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]) if self._is_own_index(left):
                yield from self._group_doubts(right)
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.Is() | ast.IsNot()], [right]) if (
                self._is_role_test(left, right)
            ):
                pass
            case _:
                if why := self._objection(node):
                    yield _doubt(node, why)
                for part in ast.iter_child_nodes(node):
                    yield from self.doubts(part)

    def _objection(self, node: ast.AST) -> str | None:
        """What is wrong with a node that is no part of an idiom, leaving its own parts aside."""
        match node:
            case ast.Name(name, ast.Load()) if self._loops and name == self._loops[-1].face:
                return None
            case ast.Name(name) if name in self._positional:
                return _ONE_DIE
            case ast.Name(name, ast.Load()):
                is_shadowed = name in _BUILTINS and name in self._outer
                is_followed = not is_shadowed and name not in REFLECTION
            case ast.Attribute(ast.Name("self"), name) if name in self._own:
                return None
            case ast.Attribute(_, name) if name in _POSITIONAL:
                return _ONE_DIE
            case ast.Attribute(text, "format" | "format_map"):
                is_followed = isinstance(text, ast.Constant) and not _FIELD_WITH_A_PATH.search(
                    str(text.value)
                )
            case ast.Attribute(_, name, context):
                is_hidden = name in _PRIVATE or (name.startswith("__") and name != "__init__")
                is_replaced = name in _QUESTIONS and not isinstance(context, ast.Load)
                is_followed = not (is_hidden or is_replaced or name in REFLECTION)
            case ast.FunctionDef(decorator_list=[_, *_]):
                is_followed = False
            case ast.arg(name):
                is_followed = name == "self" or self._may_bind(name)
            case ast.MatchAs(name=captured) | ast.MatchStar(name=captured):
                is_followed = self._may_bind(captured)
            case ast.Name(name) | ast.FunctionDef(name):
                is_followed = self._may_bind(name)
            case ast.Import(names):
                is_followed = all(
                    alias.name in SAFE_MODULES and not alias.asname for alias in names
                )
            case ast.ImportFrom(module, names):
                is_followed = module in SAFE_MODULES and all(
                    self._may_bind(alias.name) and not alias.asname for alias in names
                )
            case (
                ast.ClassDef()
                | ast.AsyncFunctionDef()
                | ast.Lambda()
                | ast.Yield()
                | ast.YieldFrom()
            ):
                is_followed = False
            case (
                ast.Try()
                | ast.TryStar()
                | ast.With()
                | ast.MatchClass()
                | ast.MatchMapping()
                | ast.Global()
                | ast.Nonlocal()
            ):
                is_followed = False
            case _:
                is_followed = True
        return None if is_followed else _NOT_FOLLOWED

    def _may_bind(self, name: str | None) -> bool:
        return name != "self" and name not in _BUILTINS | REFLECTION | self._groups

    def _loop_doubts(self, loop: Loop, body: Sequence[ast.AST]) -> Doubts:
        names = self._loop_names(loop)
        assert names
        if names.die == names.face or not all(map(self._may_bind, names)):
            yield _doubt(loop.target, _NOT_FOLLOWED)
        self._loops.append(names)
        for part in body:
            yield from self.doubts(part)
            yield from (
                _doubt(node, _IN_A_LOOP) for node in ast.walk(part) if self._has_effect(node)
            )
        self._loops.pop()

    def _group_doubts(self, node: ast.AST) -> Doubts:
        if not self._is_group(node):
            yield _doubt(node, _ONE_DIE)
        elif isinstance(node, ast.ListComp):
            yield from self._loop_doubts(node.generators[0], node.generators[0].ifs)

    def _summary_doubts(self, summary: str, argument: ast.AST) -> Doubts:
        match argument:
            case _ if self._is_dice(argument):
                pass
            case _ if summary == "len" and self._is_group(argument):
                yield from self._group_doubts(argument)
            case ast.GeneratorExp(item, [loop]) | ast.ListComp(item, [loop]) if self._loop_names(
                loop
            ):
                # `any` and `all` stop early, and so would hold only the first dice.
                holds = (node for node in ast.walk(argument) if self._is_engines(node, _HOLDS))
                yield from (_doubt(node, _IN_A_LOOP) for node in holds)
                yield from self._loop_doubts(loop, [item, *loop.ifs])
            case _:
                yield from self.doubts(argument)

    def _has_effect(self, node: ast.AST) -> bool:
        """Whether running this for one die might change anything but that die's hold."""
        match node:
            case ast.Call(ast.Name(name)):
                return name not in _BUILTINS
            case ast.Call(ast.Attribute(faces, "count")):
                return not (self._is_dice(faces) or self._is_engines(faces, {"cargo"}))
            case ast.Call(method):
                return not self._is_engines(method, _HOLDS | _QUESTIONS | _SHADOWABLE)
            case ast.If() | ast.Expr() | ast.Continue() | ast.Pass():
                return False
        return isinstance(node, ast.stmt | ast.NamedExpr | ast.JoinedStr)

    def _loop_names(self, loop: Loop) -> _LoopNames | None:
        """`None` unless this loop runs over the dice, or over a group of them."""
        match loop.iter:
            case ast.Call(ast.Name(name)) if name in self._outer:
                return None
        match loop.target, loop.iter:
            case ast.Tuple([ast.Name(die), ast.Name(face)]), ast.Call(
                ast.Name("enumerate"), [dice], []
            ) if self._is_dice(dice):
                return _LoopNames(die, face)
            case ast.Tuple([ast.Name(die), ast.Name(face)]), ast.Call(
                ast.Name("zip"), [dice, faces], []
            ) if self._is_cargo_dice(dice) and self._is_engines(faces, {"cargo"}):
                return _LoopNames(die, face)
            case ast.Name(die), ast.Call(
                ast.Name("range"), [ast.Call(ast.Name("len"), [dice], [])], []
            ) if self._is_dice(dice) and "len" not in self._outer:
                return _LoopNames(die, None)
            case ast.Name(die), ast.Name(group) if group in self._groups:
                return _LoopNames(die, None)
            case ast.Name(die), dice if self._is_cargo_dice(dice):
                return _LoopNames(die, None)
            case ast.Name(face), dice if self._is_dice(dice):
                return _LoopNames(None, face)
        return None

    def _is_group(self, node: ast.AST) -> bool:
        match node:
            case ast.Name(name):
                return name in self._groups
            case ast.Tuple(roles) | ast.List(roles) | ast.Set(roles):
                return bool(roles) and all(self._is_engines(role, _ROLES) for role in roles)
            case ast.ListComp(ast.Name(name), [loop]):
                names = self._loop_names(loop)
                return names is not None and names.die == name
        return self._is_cargo_dice(node)

    def _is_role_test(self, left: ast.AST, right: ast.AST) -> bool:
        """Whether this compares a role with `None`, or with the loop's own die."""
        if self._is_engines(left, _ROLES):
            is_none = isinstance(right, ast.Constant) and right.value is None
            return is_none or self._is_own_index(right)
        return self._is_own_index(left) and self._is_engines(right, _ROLES)

    def _is_own_index(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and bool(self._loops) and node.id == self._loops[-1].die

    def _is_dice(self, node: ast.AST) -> bool:
        return self._is_engines(node, {"dice"})

    def _is_cargo_dice(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(method, [], []):
                return self._is_engines(method, {"cargo_dice"})
        return False

    def _is_engines(self, node: ast.AST, names: set[str]) -> bool:
        """Whether this reads `self.NAME`, for one of these names, as the engine defines it."""
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Load()):
                return name in names and name not in self._own
        return False
