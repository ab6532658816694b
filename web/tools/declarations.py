"""Writes web/replies.d.ts from the engine's annotations, so that tsc notices when they change.

`python3 build.py check` runs it. The shapes follow the rules of `to_json` in `api/replies.py`.
"""

import json
import re
import subprocess
from collections.abc import Generator, Iterable, Mapping, Sequence, Set
from fractions import Fraction
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from longodds.api.problems import Problem
from longodds.api.replies import is_record, keys_of
from longodds.api.table import OPERATIONS, Operation, operation
from longodds.probability.distribution import Distribution
from longodds.probability.figures import Figure
from longodds.settings.declared import Option, OptionKind

WEB = Path(__file__).resolve().parent.parent
TARGET = WEB / "replies.d.ts"

HEADER = """\
// The engine's requests and replies. Do not edit: `python3 build.py check` writes this file.

type Figure = {
  value: number; fraction?: string; low?: number; high?: number; sd?: number; log10?: number
};
type GivenFile = string | { name: string; text: string } | { name: string; base64: string };
"""
OWN_NAMES = frozenset({"Figure", "GivenFile", "Requests", "Replies"})

SIMPLE_TYPES: dict[object, str] = {
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    Fraction: "number",
    str: "string",
    range: "number[]",
    # The page must find out what these are before it uses them.
    Any: "unknown",
    object: "unknown",
}

# Any option may be given as text, because most come from the address.
OPTION_TYPES: dict[OptionKind, str] = {
    "whole": "number | string",
    "money": "number | string",
    "choice": "string",
    "flag": "boolean | string",
    "text": "string | number[]",
    "file": "GivenFile",
}


class CannotDeclare(Exception):
    pass


class Member(NamedTuple):
    """A key of a JSON object: the TypeScript types that it may have, and if it may be absent."""

    types: list[str]
    optional: bool


class Declarations:
    """Turns annotations into TypeScript, and collects a named type for each record on the way."""

    def __init__(self, taken_names: Set[str] = frozenset()) -> None:
        self._taken_names = taken_names | OWN_NAMES
        self._records: dict[str, type] = {}
        self._bodies: dict[str, str] = {}

    def named_types(self) -> str:
        return "".join(f"type {name} = {body};\n" for name, body in sorted(self._bodies.items()))

    def type_of(self, annotation: Any) -> str:
        return union(map(self._single_type, alternatives(annotation)))

    def _single_type(self, annotation: Any) -> str:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation in SIMPLE_TYPES:
            return SIMPLE_TYPES[annotation]
        if origin is Literal and all(type(value) in (str, int, bool) for value in arguments):
            return union(map(json.dumps, arguments))
        if is_subclass(annotation, Figure):
            return "Figure"
        if is_subclass(annotation, Distribution):
            return "Record<string, Figure>"
        if is_record(annotation) or is_typeddict(annotation):
            return self._name_of(annotation)
        if is_subclass(origin, Mapping) and len(arguments) == 2:
            return f"Record<string, {self.type_of(arguments[1])}>"
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if is_subclass(origin, Sequence | Set) and arguments and not is_record(origin):
            item = self.type_of(arguments[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        raise CannotDeclare(f"{annotation!r} has no known form in JSON")

    def _name_of(self, record: type) -> str:
        name = record.__name__
        if name in self._taken_names:
            raise CannotDeclare(f"{record!r} has the name of one of the page's global types")
        if name not in self._records:
            self._records[name] = record  # First, because a record may contain itself.
            self._bodies[name] = object_type(self._members(record))
        if self._records[name] is not record:
            raise CannotDeclare(f"{record!r} and {self._records[name]!r} share a name")
        return name

    def _members(self, record: Any) -> dict[str, Member]:
        if is_typeddict(record):
            return {
                name: Member([self.type_of(annotation)], name in record.__optional_keys__)
                for name, annotation in get_type_hints(record).items()
            }
        own: dict[str, Member] = {}
        inlined: dict[str, Member] = {}
        for key in keys_of(record):
            kinds = alternatives(key.annotation)
            try:
                if key.inline:
                    inlined = overlaid(inlined, self._inlined_members(kinds))
                else:
                    sent = [kind for kind in kinds if not (key.optional and kind is NoneType)]
                    own[key.name] = Member(list(map(self._single_type, sent)), key.optional)
            except CannotDeclare as error:
                raise CannotDeclare(f"{record.__name__}.{key.name}: {error}") from None
        return inlined | own

    def _inlined_members(self, kinds: list[Any]) -> dict[str, Member]:
        """A key is sure to be there only if each of the alternatives is sure to give it."""
        shapes: list[dict[str, Member]] = []
        for kind in kinds:
            if kind is NoneType:
                shapes.append({})
            elif is_record(kind):
                self._single_type(kind)  # Declared too, for views that take just this much.
                shapes.append(self._members(kind))
            else:
                raise CannotDeclare(f"only a record can be inline, not {kind!r}")
        return {
            name: Member(
                [text for shape in shapes if name in shape for text in shape[name].types],
                any(name not in shape or shape[name].optional for shape in shapes),
            )
            for name in dict.fromkeys(name for shape in shapes for name in shape)
        }


def overlaid(earlier: dict[str, Member], later: dict[str, Member]) -> dict[str, Member]:
    """A later key replaces an earlier one, which shows through when the later one is absent."""
    members = earlier | later
    for name in earlier.keys() & later.keys():
        if later[name].optional:
            members[name] = Member(earlier[name].types + later[name].types, earlier[name].optional)
    return members


def alternatives(annotation: Any) -> list[Any]:
    """The members of a union, or else the one type, without any `Annotated` around them."""
    if get_origin(annotation) is Annotated:
        return alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for member in get_args(annotation) for kind in alternatives(member)]
    return [NoneType if annotation is None else annotation]


def is_subclass(kind: object, base: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def union(types: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(types)) or "never"


def object_type(members: Mapping[str, Member]) -> str:
    lines = (
        f"{json.dumps(name)}{'?' if optional else ''}: {union(types)};"
        for name, (types, optional) in members.items()
    )
    return "{ " + " ".join(lines) + " }"


def reply_of(found: Operation) -> Any:
    """The annotation of an operation's reply, whether it comes at once or at the end of a job."""
    returned = get_type_hints(found.run, include_extras=True)["return"]
    return get_args(returned)[2] if get_origin(returned) is Generator else returned


def request_type(options: Iterable[Option[Any]]) -> str:
    members = {}
    for option in options:
        single = OPTION_TYPES[option.kind]
        types = [single, f"({single})[]"] if option.repeats else [single]
        members[option.name] = Member([*types, "null"], optional=True)
    return object_type(members)


def declare(
    operations: Mapping[str, Operation], others: Iterable[Any], taken_names: Set[str] = frozenset()
) -> str:
    """The unformatted declarations for these operations, by command, and for some other records."""
    declarations = Declarations(taken_names)
    for record in others:
        declarations.type_of(record)
    requests, replies = {}, {}
    for command, found in operations.items():
        requests[command] = Member([request_type(found.options)], optional=False)
        try:
            replies[command] = Member([declarations.type_of(reply_of(found))], optional=False)
        except CannotDeclare as error:
            raise CannotDeclare(f"{command}: {error}") from None
    return "\n".join(
        [
            HEADER,
            declarations.named_types(),
            f"interface Requests {object_type(requests)}\n",
            f"interface Replies {object_type(replies)}\n",
        ]
    )


def global_names() -> set[str]:
    """The types that the page has already. tsc would let a second of the same name pass unseen."""
    library = next((WEB / "node_modules").glob("*typescript/**/lib.dom.d.ts"))
    files = [library, *library.parent.glob("lib.es*.d.ts"), WEB / "types.d.ts"]
    declaration = re.compile(r"^(?:interface|type) (\w+)", re.MULTILINE)
    return {name for file in files for name in declaration.findall(file.read_text("utf-8"))}


def formatted(source: str) -> str:
    biome = WEB / "node_modules/@biomejs/biome/bin/biome"
    command = ["node", str(biome), "format", f"--stdin-file-path={TARGET}"]
    return subprocess.check_output(command, input=source, cwd=WEB.parent, encoding="utf-8")


def update(target: Path, wanted: str) -> None:
    """Fails if the file was out of date, so that CI does, and mends it for the next run."""
    if not target.exists() or target.read_text(encoding="utf-8") != wanted:
        target.write_text(wanted, encoding="utf-8", newline="\n")
        raise SystemExit(
            f"{target.name} did not match the engine's types, and has been written afresh. "
            "Run the check again, and commit the file."
        )


def main() -> None:
    from longodds.api.catalogue import catalogue  # It loads all three games.

    operations = {command: operation(command) for command in OPERATIONS}
    others = [Problem, get_type_hints(catalogue)["return"]]
    update(TARGET, formatted(declare(operations, others, global_names())))


if __name__ == "__main__":
    main()
