"""Runs in Pyodide under Node, with the engine at /engine. Writes its results to /tmp."""

import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Imported only on some paths, so loading every operation does not reveal them.
LATE_IMPORTS = (
    "longodds.api.jobs",
    "longodds.scc.order_proof",
    "encodings.cp1252",
    "encodings.utf_16",
)
SKIPPED_AT_START = ("ssl", "_ssl", "bz2", "lzma", "compression/")
UNCHECKED_PYC = (1).to_bytes(4, "little") + bytes(8)


def modules_in_use(library: str) -> set[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(f"{library}/") for file in files if file.startswith(library)}


def add(archive: zipfile.ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    if compiled:
        # Only the engine needs its docstrings, which are its rules in words.
        level = 0 if name.startswith("longodds/") else 2
        code = marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=level))
        name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED_PYC + code
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/engine")
    Path("/tmp/catalogue.json").write_text(
        json.dumps(import_module("longodds.api.catalogue").catalogue())
    )
    for name in LATE_IMPORTS:
        import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    in_use = {name for name in modules_in_use(library) if not name.startswith(SKIPPED_AT_START)}
    with zipfile.ZipFile(library) as stock, zipfile.ZipFile("/tmp/python.zip", "w") as archive:
        for name in stock.namelist():
            add(archive, name, stock.read(name), compiled=name in in_use)
        add(archive, "sitecustomize.py", Path("/tmp/sitecustomize.py").read_bytes(), compiled=True)
        for path in sorted(Path("/engine/longodds").rglob("*.py")):
            add(archive, str(path.relative_to("/engine")), path.read_bytes(), compiled=True)


main()
