"""A proof, from a strategy's source, that the order of the dice means nothing to it.

Such a strategy is solved over 252 throws of five dice instead of 7,776. The proof accepts only
the idioms below; any other code is solved over every order, which is slower but never wrong.

- `self.dice` inside `sum`, `sorted`, `len`, `max`, `min`, `.count` or after `in`.
- A role compared with `None`.
- A loop or comprehension over the dice, whose index only picks out its own die, is compared with
  roles, or holds or releases its own die. The loop does nothing else.
"""

import ast

from ..game import ShipCaptainCrew

_ROLES = {"ship", "captain", "crew"}
_HOLDS = {"roll_die", "dont_roll_die"}
_POSITIONAL = _ROLES | _HOLDS | {"dice", "throw_die", "at_random", "throw"}
_SUMMARIES = {"sum", "sorted", "len", "max", "min", "any", "all"}
_BUILTINS = _SUMMARIES | {"range", "enumerate"}
_PURE_METHODS = _HOLDS | {"count", "score", "still_need_ship_captain_or_crew"}
_ENGINE_PRIVATES = {"_cup", *(name for name in vars(ShipCaptainCrew) if name.startswith("_"))}
_REFLECTION = {"getattr", "vars", "locals", "globals", "eval", "exec", "__import__"}
_HARMLESS_MODULES = {"longodds", "math", "fractions", "collections", "typing", "__future__"}


def ignores_order(source: str) -> bool:
    return _Proof().holds(ast.parse(source))


def _attribute(node: ast.AST, names: set[str]) -> bool:
    match node:
        case ast.Attribute(ast.Name("self"), name, ast.Load()):
            return name in names
    return False


def _is_dice(node: ast.AST) -> bool:
    return _attribute(node, {"dice"})


class _Proof:
    def __init__(self) -> None:
        # Names that carry positions: a loop's die, a group of roles, or a list of dice.
        self.indexes: set[str] = set()
        self.faces: set[str] = set()
        self.groups: set[str] = set()
        # The names bound by the loop in hand.
        self.index: str | None = None
        self.face: str | None = None

    def holds(self, tree: ast.Module) -> bool:
        # The first pass learns which names carry positions, wherever they are bound.
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign) and self._is_group(node.value):
                self.groups.update(it.id for it in node.targets if isinstance(it, ast.Name))
        for node in ast.walk(tree):
            if isinstance(node, ast.For | ast.comprehension) and (names := self._loop_names(node)):
                self.indexes.update(filter(None, names[:1]))
                self.faces.update(filter(None, names[1:]))
        return self._safe(tree)

    def _loop_names(
        self, loop: ast.For | ast.comprehension
    ) -> tuple[str | None, str | None] | None:
        """The names of the index and the face, if this loop runs over dice."""
        match loop.target, loop.iter:
            case ast.Tuple([ast.Name(die), ast.Name(face)]), ast.Call(
                ast.Name("enumerate"), [it], []
            ):
                return (die, face) if _is_dice(it) else None
            case ast.Name(die), ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [it])], []):
                return (die, None) if _is_dice(it) else None
            case ast.Name(die), ast.Name(group) if group in self.groups:
                return die, None
            case ast.Name(face), it if _is_dice(it):
                return None, face
        return None

    def _is_group(self, node: ast.AST) -> bool:
        """Whether this is a collection of positions."""
        match node:
            case ast.Name(name):
                return name in self.groups
            case ast.Tuple(roles) | ast.List(roles) | ast.Set(roles):
                return bool(roles) and all(_attribute(role, _ROLES) for role in roles)
            case ast.ListComp(ast.Name(name), [loop]):
                return (self._loop_names(loop) or [None])[0] == name
        return False

    def _is_own_index(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == self.index

    def _within(self, loop: ast.For | ast.comprehension, parts: list[ast.AST]) -> bool:
        names, outer = self._loop_names(loop), (self.index, self.face)
        if not names:
            return False
        self.index, self.face = names
        safe = all(self._safe(part) and _has_no_effects(part) for part in parts)
        self.index, self.face = outer
        return safe

    def _safe_group(self, node: ast.AST) -> bool:
        if isinstance(node, ast.ListComp) and self._is_group(node):
            return self._within(node.generators[0], [*node.generators[0].ifs])
        return self._is_group(node)

    def _safe(self, node: ast.AST) -> bool:
        match node:
            case ast.For() if self._loop_names(node):
                return not (self.index or self.face or node.orelse) and self._within(
                    node, [*node.body]
                )
            case ast.Assign([ast.Name(name)], value) if name in self.groups:
                return self._safe_group(value)
            case ast.Call(ast.Name(name), [argument], []) if name in _SUMMARIES:
                return self._safe_summary(name, argument)
            case ast.Call(ast.Attribute(dice, "count"), [face], []) if _is_dice(dice):
                return self._safe(face)
            case ast.Call(method, [die], []) if _attribute(method, _HOLDS):
                return self._is_own_index(die)
            case ast.Subscript(dice, die, ast.Load()) if _is_dice(dice):
                return self._is_own_index(die)
            case ast.Compare(left, [operator], [right]) if self._safe_test(left, operator, right):
                return True
            case ast.Name(name, context):
                rebinds_builtin = name in _BUILTINS and not isinstance(context, ast.Load)
                carries = name in self.indexes | self.groups | self.faces
                own_face = name == self.face and isinstance(context, ast.Load)
                return own_face or not (carries or rebinds_builtin or name in _REFLECTION)
            case ast.Attribute(_, name) if name in _POSITIONAL or (
                name.startswith("_") and name != "__init__" and not _is_authors(name)
            ):
                return False
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name) if (
                name in (_POSITIONAL - {"dice"}) | _PURE_METHODS | _BUILTINS | self.groups
            ):
                return False
            case ast.ImportFrom(module, names):
                package = (module or "").partition(".")[0]
                narrates = any(alias.name in ("Transcript", "*") or alias.asname for alias in names)
                return package in _HARMLESS_MODULES and not narrates
            case ast.Import(names):
                return all(alias.name in _HARMLESS_MODULES and not alias.asname for alias in names)
            case ast.FunctionDef(decorator_list=[_, *_]) | ast.Lambda() | ast.Yield() | ast.Try():
                return False
            case ast.MatchClass() | ast.Global() | ast.Nonlocal():
                return False
        return all(map(self._safe, ast.iter_child_nodes(node)))

    def _safe_summary(self, name: str, argument: ast.AST) -> bool:
        if _is_dice(argument) or (name == "len" and self._safe_group(argument)):
            return True
        match argument:
            case ast.GeneratorExp(item, [loop]) | ast.ListComp(item, [loop]) if self._loop_names(
                loop
            ):
                holds = any(_attribute(node, _HOLDS) for node in ast.walk(argument))
                return not holds and self._within(loop, [item, *loop.ifs])
        return self._safe(argument)

    def _safe_test(self, left: ast.AST, operator: ast.cmpop, right: ast.AST) -> bool:
        if isinstance(operator, ast.In | ast.NotIn):
            if _is_dice(right):
                return self._safe(left)
            return self._is_own_index(left) and self._safe_group(right)
        if not isinstance(operator, ast.Eq | ast.NotEq | ast.Is | ast.IsNot):
            return False
        if _attribute(left, _ROLES):
            is_none = isinstance(right, ast.Constant) and right.value is None
            return is_none or self._is_own_index(right)
        return self._is_own_index(left) and _attribute(right, _ROLES)


def _is_authors(name: str) -> bool:
    """Whether this private name is the author's, and not the engine's or Python's."""
    return not name.startswith("__") and name not in _ENGINE_PRIVATES


def _has_no_effects(part: ast.AST) -> bool:
    """Whether running this for one die can change nothing but that die's hold."""
    for node in ast.walk(part):
        match node:
            case ast.Call(ast.Name(name)) if name in _SUMMARIES:
                continue
            case ast.Call(ast.Attribute(_, name)) if name in _PURE_METHODS:
                continue
            case ast.If() | ast.Expr() | ast.Continue() | ast.Pass():
                continue
            case ast.Call() | ast.NamedExpr() | ast.Yield() | ast.stmt():
                return False
    return True
