"""`python3 build.py bench`: prints the tables of docs/performance.md."""

import json
import os
import platform
import subprocess
import sys
import zlib
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from build import DIST, WEB
from longodds.lotto.games import GAMES
from longodds.roulette.plans.plan import gallery
from longodds.roulette.systems import SYSTEMS

from ..browser.harness import SUB_PATH, Host, chromium
from ..helpers import ROOT
from .rivals import JAVASCRIPT_LOOP
from .start_up import STOCK_PAGE, shared_simulation_seconds, start_up

HERE = Path(__file__).parent
ROUNDS = 9
PLANS = ("james-bond-doubling", "sleeping-first-dozen", "raise-until-recovered")

DICE_STRATEGY = (ROOT / "web/strategies/examples/early_cargo.py").read_text(encoding="utf-8")
# Each request is written in Python, since some use what `timings` has.
QUESTIONS = [
    ("A run in a million spins", "streaks run", "dict(chance='37/38', trials=10**6, length=400)"),
    ("A run of either side in 1,300 tosses", "streaks run", "dict(trials=1300, either=True)"),
    ("A count in a million tosses", "streaks count", "dict(trials=10**6, hits=502_000)"),
    ("Covering 1,000 faces in 3,000 trials", "streaks cover", "dict(faces=1000, trials=3000)"),
    *(
        (
            f"Twenty lines of {GAMES[it].label}",
            "lotto lines",
            f"dict(game={it!r}, tickets=random_lines({it!r}, 20))",
        )
        for it in ("powerball", "uk-lotto", "oz-lotto", "lotto-max")
    ),
    ("A wheel of 4 if 4 on 14 numbers", "lotto wheel", "dict(numbers=14, match=4)"),
    ("Compare, as it opens", "roulette compare", "dict(seed=1)"),
    ("The bankrolls for it", "roulette bankroll", "dict(seed=1)"),
    ("2,500 spins from 10,000", "roulette odds", "dict(stake=10_000, spins=2_500, seed=1)"),
    (
        "A plan that waits for each dozen",
        "roulette odds",
        "dict(seed=1, plan=[dict(name='plan', text=json.dumps(next(iter(SLOW_PLANS.values()))))])",
    ),
    (
        "A visitor’s dice strategy",
        "scc odds",
        f"dict(seed=1, strategy_file=[dict(name='mine.py', text={DICE_STRATEGY!r})])",
    ),
]

LOAD_PYTHON = """async (sources) => {
  const { loadPyodide } = await import("/pyodide/pyodide.mjs");
  window.python = await loadPyodide({ stdLibURL: "library.zip" });
  python.pyimport("sitecustomize").finish();
  for (const source of sources) python.runPython(source);
}"""

RELEASE = "09b4ffa"
REPLAY_AT_THE_RELEASE = """async () => {
  const python = await (await import("/pyodide/pyodide.mjs")).loadPyodide();
  python.unpackArchive(await (await fetch("release.zip")).arrayBuffer(), "zip");
  return python.runPython(`
from random import Random
from time import perf_counter
from longodds.api.table import run
from longodds.probability.work import finish

text = chr(10).join(map(str, Random(1).choices(range(37), k=1_000_000)))
for file in ("1", text):
    began = perf_counter()
    reply = finish(run("roulette replay", {"file": file, "system": "flat", "stake": 10**6}))
assert "error" not in reply, reply
perf_counter() - began`);
}"""

# Each in a new process, so that neither side has anything cached; imports are not timed.
EXACT_DICE = {
    "ours": (
        "from longodds.api.table import *; operation('scc odds')",
        "list(run('scc odds', {'strategy': 'simple'}))",
    ),
    "icepool": ("from tests.scc.icepool_model import scores", "scores(4)"),
}


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def rate(per_second):
    return f"{per_second / 1e6:.3g} M/s"


def time(seconds):
    return f"{1000 * seconds:,.0f} ms"


def compared(what, ours, other, show, ratio, *, least=None, most=None):
    target = f"at least {least}" if least else f"at most {most}" if most else "none"
    missed = (least and ratio < least) or (most and ratio > most)
    row(what, show(ours), show(other), f"{ratio:.2f}", target + " (missed)" * bool(missed))


def fresh_process_seconds(imports, work):
    script = f"{imports}\nimport time\nbegan = time.perf_counter()\n{work}\nprint(time.perf_counter() - began)"
    return min(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(7))


def speeds(page, python):
    # By turns, and about as long each, so that a busy machine slows all three alike.
    rounds = [
        (
            python("simulated_spins(1_000_000)"),
            page.evaluate(JAVASCRIPT_LOOP, 500_000),
            python("python_loop_spins(8_000)"),
        )
        for _ in range(ROUNDS)
    ]
    ours, script, plain = map(median, zip(*rounds, strict=True))
    compared("1-3-2-6 spins, against a JavaScript loop", ours, script, rate, ours / script, least=1)
    compared(
        "The same, against Python with an object a bet", ours, plain, rate, ours / plain, least=100
    )
    for system, least in (("oscar", 3), ("labouchere", 2)):
        ours, plain = python(f"sustained({system!r}, 100_000, lambda: python_loop_spins(60))")
        what = f"{SYSTEMS[system].label} spins, against that Python"
        compared(what, ours, plain, rate, ours / plain, least=least)
    for name in python("list(SLOW_PLANS)"):
        ours, plain = python(
            f"sustained(SLOW_PLANS[{name!r}], 20_000, lambda: python_loop_spins(60))"
        )
        compared(f"{name}, against that Python", ours, plain, rate, ours / plain, least=0.7)
    ours, plain = python("sustained(KeepsHistory, 100_000, lambda: python_loop_spins(60))")
    compared(
        "A class that keeps a history, against that Python",
        ours,
        plain,
        rate,
        ours / plain,
        least=0.35,
    )
    ours, plain = python("own_bet_rounds(500_000), simulated_spins(500_000)")
    compared("An own bet at evens, against roulette", ours, plain, rate, ours / plain, least=0.5)
    both = "seconds(lambda: ask('bets odds', game='baccarat'), 1), seconds(lambda: ask('roulette odds'), 1)"
    ours, plain = map(median, zip(*(python(both) for _ in range(ROUNDS)), strict=True))
    compared(
        "Exact 1-3-2-6 on the banker, against roulette", ours, plain, time, ours / plain, most=10
    )
    ours, plain = python(
        "sustained(NeverRepeats, 8_000, lambda: object_spins(NeverRepeats, 4_000))"
    )
    compared(
        "A system that never repeats, against its objects", ours, plain, rate, ours / plain, least=1
    )
    ours, plain = python("exact_seconds(), seconds(dictionary_solver)")
    compared(
        "Exact 1-3-2-6 odds, against a dictionary of floats",
        ours,
        plain,
        time,
        plain / ours,
        least=5,
    )
    rounds = [python("best_play_seconds(6), seconds(backward_induction, 1)") for _ in range(5)]
    ours, plain = map(median, zip(*rounds, strict=True))
    compared(
        "Best play, against plain backward induction", ours, plain, time, plain / ours, least=5
    )
    estimated = ("parlay", "raise-until-recovered", "reverse-dalembert")
    plans = {key: plan for key, plan in gallery().items() if key not in estimated}
    plain, *times = python(f"plan_seconds({['dalembert', *plans]})")
    ours, slowest = max(zip(times, plans, strict=True))
    what = f"The slowest exact plan ({plans[slowest].name}), against D’Alembert"
    compared(what, ours, plain, time, ours / plain, most=3)
    ours, plain = (fresh_process_seconds(*case) for case in EXACT_DICE.values())
    compared(
        "Exact dice scores, against icepool (CPython)", ours, plain, time, plain / ours, least=1
    )
    ours, plain = python("dice_turns()")
    compared("Dice turns, against one by one", ours, plain, rate, ours / plain, least=10)
    ours, plain = python("lotto_draws()")
    compared("Lotto draws, against one by one", ours, plain, rate, ours / plain, least=30)
    ours, plain = python("state_objects()")
    compared("Shared 1-3-2-6 states against new ones, spins", ours, plain, rate, ours / plain)
    ours, plain = python("state_changes()")
    compared("The same, state changes alone", ours, plain, rate, ours / plain)


def growth(page, python):
    rows = []

    def measured(what, seconds):
        memory = page.evaluate("python._module.HEAPU8.length")
        rows.append((what, time(seconds), f"{memory / 1e6:.0f} MB"))

    for sessions in (100_000, 1_000_000, 10_000_000):
        measured(
            f"{sessions:,} sessions", python(f"seconds(lambda: simulated_spins({sessions}), 1)")
        )
    for spins in (100_000, 1_000_000):
        measured(f"{spins:,} spins read and replayed", python(f"replay_seconds({spins})"))
    return rows


def write_library(path):
    """The site's Python library, with the later parts that a visitor's class gets."""
    with ZipFile(path, "w") as whole:
        for name in ("library", "library-engine", "library-rest"):
            packed = next(DIST.glob(f"assets/{name}-????????????.bin")).read_bytes()
            with ZipFile(BytesIO(zlib.decompress(packed))) as part:
                for entry in part.namelist():
                    whole.writestr(entry, part.read(entry))


def main():
    with TemporaryDirectory() as pages, chromium() as browser:
        Path(pages, "stock.html").write_text(STOCK_PAGE)
        Path(pages, "index.html").write_text("<!doctype html>")
        write_library(Path(pages, "library.zip"))
        archive = ["git", "archive", "--output", Path(pages, "release.zip"), f"{RELEASE}:engine"]
        subprocess.run(archive, cwd=ROOT, check=True)
        with Host(
            {SUB_PATH: DIST, "/pyodide/": WEB / "node_modules/pyodide", "/bench/": pages}
        ) as host:
            print(
                f"Chromium {browser.version}, CPython {platform.python_version()}, {os.cpu_count()} {platform.machine()} cores"
            )
            heading("Measure", "Long Odds", "Other", "Ratio", "Target")
            ours, stock, download = start_up(browser, host)
            compared(
                "First move, against stock Pyodide's first answer",
                ours,
                stock,
                time,
                ours / stock,
                most=0.35,
            )
            two, one = (shared_simulation_seconds(browser, host, cores) for cores in (2, 1))
            compared(
                "A long simulation on two cores, against one", two, one, time, one / two, least=1.6
            )
            page = browser.new_page()
            page.goto(f"{host.origin}/bench/")
            sources = [(HERE / name).read_text() for name in ("rivals.py", "timings.py")]
            page.evaluate(LOAD_PYTHON, sources)

            def python(expression):
                code = f"import json; json.dumps(({expression}))"
                return json.loads(page.evaluate("code => python.runPython(code)", code))

            # First, because Python's heap never shrinks.
            sizes = growth(page, python)
            speeds(page, python)
            replays = [
                (python("replay_seconds(1_000_000)"), page.evaluate(REPLAY_AT_THE_RELEASE))
                for _ in range(3)
            ]
            ours, then = map(min, zip(*replays, strict=True))
            what = f"A million spins read and replayed, against `{RELEASE}`"
            compared(what, ours, then, time, then / ours, least=3)
            heading("Size", "Time", "Python's memory afterwards")
            for cells in sizes:
                row(*cells)
            heading("Measure", "Figure", "Target")
            row(
                "Download up to the first move, gzipped", f"{download / 1e6:.2f} MB", "at most 5.16"
            )
            row(
                "The one-file edition",
                f"{(DIST / 'longodds.html').stat().st_size / 1e6:.2f} MB",
                "at most 12",
            )
            cold, warm = python("advice_seconds()")
            row("Advice for the first of twenty seats, first time", time(cold), "none")
            row("The same, from then on", time(warm), "none")
            for stake, goal in ((100, 1_000), (1_000, 2_000)):
                method, seconds = python(f"best_play({stake}, {goal})")
                row(
                    f"Best play from {stake:,} to {goal:,}, {method}",
                    time(seconds),
                    "a few seconds",
                )
            heading("Question", "Odds", "First figures", "Finished")
            for what, command, request in QUESTIONS:
                method, first, seconds = python(f"waits({command!r}, {request})")
                row(what, method, time(first), time(seconds))
            heading(
                "System",
                "Odds",
                "First figures",
                "Finished",
                "Simulated by",
                "Spins",
                "By the objects",
            )
            # Kelly makes no bet at roulette.
            labels = {key: entry.label for key, entry in SYSTEMS.items() if key != "kelly"}
            for key, label in (labels | {key: gallery()[key].name for key in PLANS}).items():
                method, first, seconds, path, spins, plain = python(f"system_speed({key!r})")
                row(label, method, time(first), time(seconds), path, rate(spins), rate(plain))


if __name__ == "__main__":
    main()
