"""Build Long Odds. Needs only Python 3.11+ and Node 20+; it installs the rest by itself.

python3 build.py               build dist/
python3 build.py serve         build, then serve on this computer (--port N)
python3 build.py test          run the tests (further arguments go to pytest)
python3 build.py check         run the linters and the type checkers; update web/replies.d.ts
python3 build.py bench         measure speed and start-up
python3 build.py browsers      try both editions in Firefox and WebKitGTK
python3 build.py pictures      redraw the icons and the preview picture in web/public/
python3 build.py screenshots   retake the README's pictures

LONGODDS_URL, if set, is the address that the site will have; link previews need it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB, DIST, VENV = ROOT / "web", ROOT / "dist", ROOT / ".venv"
BUNDLED = ROOT / ".cache" / "packages"
LICENCES = ROOT / ".cache" / "licences"
PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / PYTHON_IN_VENV
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
CHROMIUM_SETTING = "LONGODDS_CHROMIUM"
# The headless shell is the same browser without its windows, and a third quicker to test in.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if code := subprocess.run(command, cwd=cwd, check=False).returncode:
        raise SystemExit(code)


def program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise SystemExit(f"build.py: {name} is not on the PATH; install Node 20 or newer")
    return found


def once(stamp: Path, wanted: str, install: Callable[[], None]) -> None:
    """Install, unless the stamp shows that the same things were installed before."""
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        install()
        stamp.write_text(wanted, encoding="utf-8")


def install_packages() -> None:
    # No package here needs its install script, so none is allowed to run one.
    npm_ci = program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"
    lock = (WEB / "package-lock.json").read_text(encoding="utf-8")
    once(WEB / "node_modules" / ".installed", lock, lambda: run(*npm_ci, cwd=WEB))


@cache
def python_with_pip() -> tuple[str | Path, ...]:
    if find_spec("pip"):
        return (sys.executable,)
    # Some Pythons come without it, and it is hidden from the build of a wheel.
    folder = ROOT / ".cache" / "pip"
    venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    return folder / PYTHON_IN_VENV, "-I"


def pip(*arguments: str | Path) -> None:
    run(*python_with_pip(), "-m", "pip", *arguments)


def install_bundled() -> None:
    """The engine's own packages, in the pure Python editions that the browser can run."""
    packages = PROJECT["project"]["dependencies"]
    pure = "--only-binary", ":all:", "--platform", "any", "--no-deps", "--no-compile"

    def install() -> None:
        shutil.rmtree(BUNDLED, ignore_errors=True)
        pip("install", "--quiet", "--target", BUNDLED, *pure, *packages)

    once(BUNDLED / ".installed", "\n".join(packages), install)


def install_licences() -> None:
    """The licences of what Pyodide holds, which its own package lacks."""
    wanted = (WEB / "tools" / "runtime-licences.toml").read_text(encoding="utf-8")
    packages = tomllib.loads(wanted)["packages"]
    from_npm = [f"{name}@{version}" for name, version in packages["npm"].items()]
    from_pypi = [f"{name}=={version}" for name, version in packages["pypi"].items()]
    # Only their texts are read, so every computer takes the same wheels.
    wheels = "--only-binary=:all:", "--platform=manylinux2014_x86_64", "--python-version=3.12"

    def install() -> None:
        with tempfile.TemporaryDirectory() as downloads:
            pack = program("npm"), "pack", "--loglevel=error", "--pack-destination", downloads
            subprocess.run([*pack, *from_npm], cwd=WEB, stdout=subprocess.DEVNULL, check=True)
            pip("download", "--quiet", "--dest", downloads, "--no-deps", *wheels, *from_pypi)
            LICENCES.mkdir(parents=True, exist_ok=True)
            gather = WEB / "tools" / "runtime_licences.py"
            run(sys.executable, gather, downloads, LICENCES / "runtime.json")

    once(LICENCES / ".installed", wanted, install)


def install_tools() -> None:
    tools = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"]

    def install() -> None:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        run(PYTHON, "-m", "pip", "install", "--quiet", *tools)

    once(VENV / ".installed", "\n".join(tools), install)


def find_chromium() -> str | None:
    return os.environ.get(CHROMIUM_SETTING) or next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), None
    )


def install_chromium() -> None:
    if find_chromium():
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run(
            "apt-get",
            "install",
            "-y",
            "-qq",
            "--no-install-recommends",
            "chromium-headless-shell",
            "fonts-dejavu-core",
        )
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def use_engine() -> None:
    """Let the programs that run from here on import this checkout's engine."""
    os.environ["PYTHONPATH"] = str(ROOT / "engine")


def build(folder: Path = DIST) -> None:
    install_packages()
    install_bundled()
    install_licences()
    run(program("node"), WEB / "tools" / "build.js", folder)


def serve(arguments: list[str]) -> None:
    build()
    sys.path[:0] = str(ROOT / "engine"), str(BUNDLED)
    from longodds.__main__ import main as command_line

    command_line(["serve", *arguments])


def check(_: list[str]) -> None:
    install_packages()
    install_tools()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check", "--quiet")
    run(PYTHON, "-m", "mypy")
    use_engine()
    run(PYTHON, WEB / "tools" / "declarations.py")
    tools = WEB / "node_modules"
    run(program("node"), tools / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    run(program("node"), tools / "typescript/bin/tsc", "--project", WEB)


def with_browser(*module: str) -> Callable[[list[str]], None]:
    def task(arguments: list[str]) -> None:
        build()
        install_tools()
        install_chromium()
        use_engine()
        run(PYTHON, "-m", *module, *arguments)

    return task


TASKS = {
    "serve": serve,
    "check": check,
    "test": with_browser(
        "pytest", "--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal"
    ),
    "bench": with_browser("tests.benchmarks.report"),
    "browsers": with_browser("tests.browser.other_browsers"),
    "screenshots": with_browser("web.tools.screenshots"),
    "pictures": with_browser("web.tools.pictures"),
}

if __name__ == "__main__":
    if len(sys.argv) == 1:
        build()
        print(f"Built {DIST}")
    elif sys.argv[1] in TASKS:
        TASKS[sys.argv[1]](sys.argv[2:])
    else:
        raise SystemExit(__doc__)
