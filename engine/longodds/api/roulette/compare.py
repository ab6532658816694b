"""Several systems side by side."""

from collections.abc import Callable, Generator
from functools import partial

from ...errors import BadInput, Unsolvable
from ...probability.chance import stream
from ...probability.work import Work
from ...roulette.analysis.bankroll import stake_needed
from ...roulette.analysis.odds import odds
from ...roulette.analysis.sampled.simulation import play_objects
from ...roulette.session import SessionSetup
from ..operation import Job, Operation, Progress, Reply, Request, figure, progress_of, sentence
from ..options import SEED, money
from .odds import summary
from .settings import RULES, SPINS, SYSTEMS_OPTION, WHEEL, all_chosen
from .shapes import stake, thinned

DEFAULT_SYSTEMS = ["1326", "flat", "martingale", "paroli", "dalembert"]


def _each_system(
    request: Request, row: Callable[[SessionSetup], Work[Reply]]
) -> Generator[Progress, None, list[Reply]]:
    systems, rows = all_chosen(request, DEFAULT_SYSTEMS), list[Reply]()
    for done, (key, (label, setup)) in enumerate(systems.items()):
        start, end = done / len(systems), (done + 1) / len(systems)
        for_system = yield from progress_of(row(setup), start, end)
        rows.append({"key": key, "system": label} | for_system)
        yield Progress(end, partial(dict, systems=rows))
    return rows


def _compare(request: Request) -> Job:
    """Several systems' odds in one table, and a race between them over the same spins."""

    def row(setup: SessionSetup) -> Work[Reply]:
        totals, reason = yield from odds(setup, request.seed)
        race = play_objects(setup, stream(request.seed), stream(request.seed, 1))
        reached = (
            {"goal": figure(totals.chance(totals.endings.get("goal", 0)))} if request.goal else {}
        )
        raced = {
            "stakes": thinned(race.stakes),
            "final": stake(race.stakes[-1]),
            "ending": race.ending,
        }
        return summary(totals, request.seed, reason) | reached | {"race": raced}

    rows = yield from _each_system(request, row)
    reply = {"seed": request.seed, "systems": rows}
    if request.goal:
        reply["best_for_goal"] = max(rows, key=lambda it: it["goal"]["value"])["system"]
    return reply


def _bankroll(request: Request) -> Job:
    """The stake that each system needs to play every spin with a given risk of going broke."""
    if not 0.1 <= request.risk <= 99:
        raise BadInput("risk", "must be from 0.1 to 99 per cent")

    def row(setup: SessionSetup) -> Work[Reply]:
        try:
            needed = yield from stake_needed(setup, float(request.risk / 100), request.seed)
        except Unsolvable as obstacle:
            return {"reason": sentence(str(obstacle))}
        return {
            "method": "exact" if needed.low is None else "estimated",
            "stake_needed": figure(needed),
        }

    return {"seed": request.seed, "systems": (yield from _each_system(request, row))}


_SEVERAL = (SYSTEMS_OPTION, WHEEL, SPINS, *RULES, SEED)
COMPARE = Operation(
    _compare,
    _SEVERAL,
    "systems:system,method,ahead,broke,goal,mean_final,mean_wagered,edge best_for_goal",
)
BANKROLL = Operation(
    _bankroll,
    (*_SEVERAL, money("risk", "Risk of going broke (%)", 100, 5)),
    "systems:system,method,stake_needed,reason",
)
