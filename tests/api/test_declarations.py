"""The page's types say what `to_json` sends, and tsc is the judge."""

import json
import subprocess
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

import pytest

from build import WEB
from longodds.api.problems import Problem
from longodds.api.replies import to_json
from longodds.api.table import Operation
from longodds.probability.distribution import Distribution
from longodds.probability.figures import Figure, Probability
from longodds.probability.results import Inline
from longodds.probability.work import Job
from longodds.settings.declared import Settings
from longodds.settings.kinds import files, flag, whole, wholes
from web.tools.declarations import (
    CannotDeclare,
    Declarations,
    declare,
    formatted,
    global_names,
    update,
)


@dataclass
class Core:
    name: str
    size: int
    note: str | None = None


class Extra(NamedTuple):
    bonus: Fraction
    name: bool


class Stored(TypedDict):
    version: int
    remark: NotRequired[str]


class Whole(NamedTuple):
    size: list[str]
    core: Inline[Core]
    extra: Inline[Extra | None]
    winner: str | None
    chance: Probability
    scores: Distribution
    stored: Stored
    parts: Sequence["Whole"] = ()


class Asked(Settings):
    throws = whole("Throws", 1, 6, default=3)
    loud = flag("Loud")
    steps = wholes("Steps", (1, 9), 4, name="sequence")
    code = files("Code", 2)


def at_once(request: Asked) -> Core: ...
def slowly(request: Asked) -> Job[Whole]: ...


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        (int | Fraction | float, "number"),
        (bool | None, "boolean | null"),
        (Literal["mean", "win", 3], '"mean" | "win" | 3'),
        (tuple[int, str], "[number, string]"),
        (tuple[int | None, ...], "(number | null)[]"),
        (Sequence[list[Figure]], "Figure[][]"),
        (frozenset[str], "string[]"),
        (Mapping[int, Probability], "Record<string, Figure>"),
        (Distribution, "Record<string, Figure>"),
        (dict[str, Any], "Record<string, unknown>"),
        (Inline[Core] | None, "Core | null"),
    ],
)
def test_an_annotation_becomes_its_type(annotation, expected):
    assert Declarations().type_of(annotation) == expected


@pytest.mark.parametrize(
    "annotation", [bytes, list, dict, tuple, Counter[int], Callable[[], int], Enum("Kind", "a")]
)
def test_an_unknown_type_is_refused_with_its_place(annotation):
    with pytest.raises(CannotDeclare, match=r"Holder\.odd: .* no known form"):
        Declarations().type_of(NamedTuple("Holder", [("odd", list[annotation])]))


def test_a_name_cannot_be_used_twice():
    with pytest.raises(CannotDeclare, match="share a name"):
        Declarations().type_of(tuple[Core, NamedTuple("Core", [])])
    taken = global_names()
    for name in ("Range", "Pick", "ChartSpec", "Replies"):
        with pytest.raises(CannotDeclare, match="global types"):
            Declarations(taken).type_of(NamedTuple(name, []))


def test_tsc_takes_what_is_sent_and_refuses_what_is_not(tmp_path):
    operations = {"at once": Operation(at_once, Asked), "slowly": Operation(slowly, Asked)}
    figures = Probability(Fraction(1, 3)), Distribution([(1, 0.5), (2, 0.5)])
    bare = Whole(["big"], Core("Ann", 3), None, None, *figures, {"version": 1})
    full = bare._replace(core=Core("Bo", 4, "hi"), extra=Extra(Fraction(1, 2), True), parts=[bare])
    sent = to_json(bare)
    right = [
        ('Replies["slowly"]', sent),
        ('Replies["slowly"]', to_json(full)),
        ('Replies["at once"]', to_json(full.core)),
        ("Problem", to_json(Problem("seed", "is wrong"))),
        ('Requests["slowly"]', {}),
        ('Requests["slowly"]', {"throws": "2", "loud": True, "sequence": [1, 3], "code": ["x"]}),
    ]
    wrong = [
        ("Whole", sent | {"size": 3}),
        ("Whole", sent | {"note": None}),
        ("Whole", sent | {"core": {}}),
        *(("Whole", {key: sent[key] for key in sent if key != lost}) for lost in sent),
        ('Requests["slowly"]', {"trhows": 2}),
        ('Requests["slowly"]', {"steps": "1-3"}),
        ('Requests["slowly"]', {"throws": True}),
    ]
    lines = [formatted(declare(operations, [Problem]))]
    for number, (kind, value) in enumerate(right + wrong):
        if number >= len(right):
            lines.append("// @ts-expect-error")
        lines.append(f"const sample{number}: {kind} = {json.dumps(value)};")
    (tmp_path / "samples.ts").write_text("\n".join(lines), encoding="utf-8")
    tsc = ["node", WEB / "node_modules/typescript/bin/tsc", "--strict", "--noEmit", "--lib", "es5"]
    judged = subprocess.run([*tsc, "samples.ts"], cwd=tmp_path, capture_output=True, text=True)
    assert (judged.stdout, judged.returncode) == ("", 0)


def test_a_stale_file_fails_once_and_is_mended(tmp_path):
    target = tmp_path / "replies.d.ts"
    target.write_text("old")
    with pytest.raises(SystemExit, match="did not match"):
        update(target, "new")
    update(target, "new")
    assert target.read_text() == "new"
