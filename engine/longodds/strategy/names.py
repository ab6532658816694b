"""The globals and the imports in a function, read from its compiled code."""

import dis
from functools import lru_cache
from types import CodeType
from typing import NamedTuple


class GlobalUse(NamedTuple):
    name: str
    line: int | None
    assigns: bool = False


class ImportUse(NamedTuple):
    """`from ..a.b import c` has the module "a.b", the names `("c",)` and level 2."""

    module: str
    names: tuple[str, ...]
    level: int
    line: int | None


@lru_cache(maxsize=1024)
def uses_in(code: CodeType) -> tuple[GlobalUse | ImportUse, ...]:
    """Those of the functions and comprehensions inside it too."""
    uses: list[GlobalUse | ImportUse] = []
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for place, step in enumerate(steps):
        line = step.positions.lineno if step.positions else None
        if step.opname == "IMPORT_NAME":
            level, names = steps[place - 2].argval, steps[place - 1].argval
            uses.append(ImportUse(step.argval, names or (), level, line))
        elif step.opname.endswith("_GLOBAL") or step.opname == "LOAD_NAME":
            uses.append(GlobalUse(step.argval, line, step.opname == "STORE_GLOBAL"))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            uses += uses_in(constant)
    return tuple(uses)
