"""The options that roulette's operations share, and what they set up."""

from typing import Any

from ...errors import require_one_of
from ...probing.surroundings import Surroundings
from ...roulette.player import Player
from ...roulette.session import SessionSetup
from ...roulette.systems import SYSTEMS
from ...roulette.table import OVER_LIMIT_RULES, SHORT_RULES, ZERO_RULES
from ..operation import Request
from ..options import choice, text, whole, wholes
from ..user_code import STRATEGY_FILE

MOST_STAKE = 1_000_000
_DEFAULT = SessionSetup()
_RESTART = {"restart": "Start again"}

SYSTEM = text("system", "System", 100)._replace(
    choices={key: it.label for key, it in SYSTEMS.items()}
)
SYSTEMS_OPTION = SYSTEM._replace(label="Systems", repeats=len(SYSTEMS) + STRATEGY_FILE.repeats)
WHEEL = choice(
    "wheel",
    "Wheel",
    {"american": "American (0 and 00)", "european": "European (0)"},
    _DEFAULT.wheel,
)
SPINS = whole("spins", "Most spins", 1, 10_000, _DEFAULT.spins)
TABLE_RULES = (
    whole("stake", "Stake", 1, MOST_STAKE, _DEFAULT.stake),
    whole("minimum", "Table minimum", 1, MOST_STAKE, _DEFAULT.minimum),
    whole("limit", "Table limit", 1, 100 * MOST_STAKE, _DEFAULT.limit),
    choice("zero_rule", "On a zero", ZERO_RULES, _DEFAULT.zero_rule),
)
TERMS = (
    *TABLE_RULES,
    text("bet", "Bet on", 40, _DEFAULT.bet),
    whole("unit", "Unit", 1, MOST_STAKE, _DEFAULT.unit),
    whole("goal", "Goal", 1, 100 * MOST_STAKE),
    whole("floor", "Floor", 0, MOST_STAKE),
    choice("over_limit", "Over the limit", OVER_LIMIT_RULES, _DEFAULT.over_limit),
    choice("short", "Short of the bet", SHORT_RULES, _DEFAULT.short),
)
SYSTEM_SETTINGS = (
    choice("after_win", "Fibonacci, after a win", {"back": "Two steps back", **_RESTART}, "back"),
    wholes("line", "Labouchère’s line", (1, 1_000), 30, "1-2-3"),
    choice("empty_line", "When the line is empty", {**_RESTART, "leave": "Leave"}, "restart"),
    wholes("steps", "Your steps", (1, MOST_STAKE), 30, "1-3-2-4"),
    choice("advance_on", "Advance after", {"win": "A win", "loss": "A loss"}, "win"),
    choice(
        "otherwise", "Otherwise", {**_RESTART, "stay": "Stay", "back": "One step back"}, "restart"
    ),
    choice(
        "after_last",
        "After the last step",
        {**_RESTART, "stay": "Stay", "leave": "Leave"},
        "restart",
    ),
)
RULES = (STRATEGY_FILE, *TERMS, *SYSTEM_SETTINGS)
SESSION = (SYSTEM, WHEEL, SPINS, *RULES)


def table_settings(request: Request) -> dict[str, Any]:
    options = (WHEEL, SPINS, *TERMS)
    return {it.name: getattr(request, it.name) for it in options if hasattr(request, it.name)}


def offered(request: Request) -> dict[str, tuple[str, SessionSetup]]:
    """The label and set-up of each system on offer, the request's own files first."""
    terms = table_settings(request)
    own = {
        key: (it.name, SessionSetup(it.kind, {}, Surroundings(it.module), **terms))
        for key, it in request.code.load(Player).items()
    }
    return own | {
        key: (
            it.label,
            SessionSetup(it.kind, {name: getattr(request, name) for name in it.settings}, **terms),
        )
        for key, it in SYSTEMS.items()
    }


def chosen(request: Request) -> tuple[str, SessionSetup]:
    systems = offered(request)
    key = request.system or next(iter(systems))
    require_one_of("system", key, systems)
    return systems[key]


def all_chosen(request: Request, default: list[str]) -> dict[str, tuple[str, SessionSetup]]:
    """The systems named and those in the request's files; with neither, the default ones."""
    systems = offered(request)
    keys = [*request.system, *(given.name for given in request.strategy_file)] or default
    for key in keys:
        require_one_of("system", key, systems)
    return {key: systems[key] for key in keys}
