"""Runs in Pyodide under Node, with the engine at /engine. Writes its results to /tmp.

python.zip holds the engine and the packages that it uses, with the modules in use compiled.
python-rest.zip holds the rest of the standard library as source, for visitors' strategies.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Imported only on some paths, so loading every operation does not reveal them.
LATE_IMPORTS = ("longodds.api.jobs", "longodds.scc.order_proof")
# Pyodide's own imports try each of these, and start sooner without them.
OPTIONAL = {"ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression"}
UNCHECKED_PYC = (1).to_bytes(4, "little") + bytes(8)


def modules_in_use(library: str) -> set[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(f"{library}/") for file in files if file.startswith(library)}


def package_of(name: str) -> str:
    return name.partition("/")[0]


def add(archive: ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    if compiled:
        # Only the engine needs its docstrings, which are its rules in words.
        level = 0 if package_of(name) == "longodds" else 2
        code = marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=level))
        name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED_PYC + code
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/engine")
    catalogue = import_module("longodds.api.catalogue").catalogue()
    Path("/tmp/catalogue.json").write_text(json.dumps(catalogue))
    for name in LATE_IMPORTS:
        import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    in_use = modules_in_use(library)
    needed = set(map(package_of, in_use)) - OPTIONAL
    with (
        ZipFile(library) as stock,
        ZipFile("/tmp/python.zip", "w") as first,
        ZipFile("/tmp/python-rest.zip", "w") as rest,
    ):
        for name in stock.namelist():
            if package_of(name) in needed:
                add(first, name, stock.read(name), compiled=name in in_use)
            else:
                add(rest, name, stock.read(name), compiled=False)
        add(first, "sitecustomize.py", Path("/tmp/sitecustomize.py").read_bytes(), compiled=True)
        for path in sorted(Path("/engine/longodds").rglob("*.py")):
            add(first, str(path.relative_to("/engine")), path.read_bytes(), compiled=True)


main()
