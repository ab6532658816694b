"""The syntax trees of live functions, from the text that `linecache` has for them."""

import __future__

import ast
import linecache
import warnings
from collections.abc import Iterator
from types import CodeType, FunctionType

from .doubt import OrderDoubt


class Sources:
    """Files, the page's strategies and notebook cells alike. Each is parsed once."""

    def __init__(self) -> None:
        self._trees: dict[str, ast.Module] = {}
        self._compiled: dict[tuple[ast.AST, ...], list[CodeType]] = {}

    def definition_of(self, function: FunctionType) -> ast.FunctionDef | OrderDoubt:
        code = function.__code__
        if code.co_name == "<lambda>":
            reason = "the strategy uses a lambda, which the proof does not follow"
            return OrderDoubt(reason, code.co_firstlineno)
        # Python warned of anything odd in the text when it first compiled it.
        with warnings.catch_warnings(action="ignore"):
            statements = self._tree(function).body
            for statement in statements:
                for node in ast.walk(statement):
                    # A module is compiled whole, and a notebook's cell statement by statement.
                    if _defines(node, code) and (
                        self._compiles_to(statements, code) or self._compiles_to([statement], code)
                    ):
                        assert isinstance(node, ast.FunctionDef)
                        return node
        return OrderDoubt(f"the source of {code.co_name} cannot be found, or has changed", None)

    def first_mention(self, names: set[str]) -> int | None:
        """The first line of the sources read so far that uses or sets one of these names."""
        lines = (
            node.lineno
            for tree in self._trees.values()
            for node in ast.walk(tree)
            if (isinstance(node, ast.Name) and node.id in names)
            or (isinstance(node, ast.Attribute) and node.attr in names)
        )
        return min(lines, default=None)

    def _tree(self, function: FunctionType) -> ast.Module:
        path = function.__code__.co_filename
        if path not in self._trees:
            try:
                self._trees[path] = ast.parse(
                    "".join(linecache.getlines(path, function.__globals__))
                )
            except SyntaxError:
                self._trees[path] = ast.Module([], [])
        return self._trees[path]

    def _compiles_to(self, statements: list[ast.stmt], code: CodeType) -> bool:
        """Whether this text is what is running: a file may have been edited since it was loaded."""
        key = tuple(statements)
        if key not in self._compiled:
            flags = code.co_flags & __future__.annotations.compiler_flag
            try:
                module = compile(ast.Module(statements, []), "", "exec", flags, dont_inherit=True)
            except SyntaxError:
                return False
            self._compiled[key] = list(_nested_code(module))
        return code in self._compiled[key]


def _defines(node: ast.AST, code: CodeType) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.name != code.co_name:
        return False
    first = node.decorator_list[0] if node.decorator_list else node
    return first.lineno == code.co_firstlineno


def _nested_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested_code(constant)
