"""Runs in Pyodide after survey.py, and writes zips to /tmp/zips.

`library.bin` holds the engine and the packages that it uses, with the modules in use compiled.
Every other zip is a *part*, which loads when a job first imports from it; /tmp/parts.json lists
their modules. `library-rest.bin` is the part with the rest of the standard library, as source.
Entries are not compressed, because the browser inflates a whole file far sooner than Python
inflates its entries.
"""

import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNCHECKED_PYC = (1).to_bytes(4, "little") + bytes(8)
ZIPS = Path("/tmp/zips")
FIRST = "library.bin"


def package_of(name: str) -> str:
    return name.partition("/")[0]


def add(archive: ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    if compiled:
        # Only the engine needs its docstrings, which are its rules in words.
        level = 0 if package_of(name) == "longodds" else 2
        code = marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=level))
        name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED_PYC + code
    archive.writestr(ZipInfo(name), content)


def modules_in(part: Path) -> list[str]:
    with ZipFile(part) as archive:
        return sorted({Path(package_of(name)).stem for name in archive.namelist()})


def main() -> None:
    stock_path = next(path for path in sys.path if path.endswith(".zip"))
    files = filter(None, json.loads(Path("/tmp/in-use.json").read_text()))
    in_use = {file.removeprefix(f"{stock_path}/") for file in files}
    needed = set(map(package_of, in_use))
    ZIPS.mkdir()
    with (
        ZipFile(stock_path) as stock,
        ZipFile(ZIPS / FIRST, "w") as first,
        ZipFile(ZIPS / "library-rest.bin", "w") as rest,
    ):
        for name in stock.namelist():
            archive = first if package_of(name) in needed else rest
            add(archive, name, stock.read(name), compiled=name in in_use)
        for module in ("sitecustomize", "library_parts"):
            path = Path(str(sys.modules[module].__file__))
            add(first, path.name, path.read_bytes(), compiled=True)
        for path in sorted(Path("/engine/longodds").rglob("*.py")):
            add(first, str(path.relative_to("/engine")), path.read_bytes(), compiled=True)
        for path in sorted(Path("/engine/longodds").rglob("*.json")):
            add(first, str(path.relative_to("/engine")), path.read_bytes(), compiled=False)
    parts = {path.name: modules_in(path) for path in sorted(ZIPS.iterdir()) if path.name != FIRST}
    Path("/tmp/parts.json").write_text(json.dumps(parts))


main()
