"""Runs in Pyodide after survey.py, and writes two zips to /tmp.

`library` holds the engine and the packages that it uses, with the modules in use compiled.
`library-rest` holds the rest of the standard library as source, for visitors' strategies.
Their entries are not compressed, because the browser inflates a whole file far sooner than Python
inflates its parts.
"""

import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNCHECKED_PYC = (1).to_bytes(4, "little") + bytes(8)


def package_of(name: str) -> str:
    return name.partition("/")[0]


def add(archive: ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    if compiled:
        # Only the engine needs its docstrings, which are its rules in words.
        level = 0 if package_of(name) == "longodds" else 2
        code = marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=level))
        name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED_PYC + code
    archive.writestr(ZipInfo(name), content)


def main() -> None:
    stock_path = next(path for path in sys.path if path.endswith(".zip"))
    files = filter(None, json.loads(Path("/tmp/in-use.json").read_text()))
    in_use = {file.removeprefix(f"{stock_path}/") for file in files}
    needed = set(map(package_of, in_use))
    with (
        ZipFile(stock_path) as stock,
        ZipFile("/tmp/library.zip", "w") as first,
        ZipFile("/tmp/library-rest.zip", "w") as rest,
    ):
        for name in stock.namelist():
            archive = first if package_of(name) in needed else rest
            add(archive, name, stock.read(name), compiled=name in in_use)
        start_up = Path(str(sys.modules["sitecustomize"].__file__))
        add(first, start_up.name, start_up.read_bytes(), compiled=True)
        for path in sorted(Path("/engine/longodds").rglob("*.py")):
            add(first, str(path.relative_to("/engine")), path.read_bytes(), compiled=True)


main()
