"""The options that Ship, Captain, Crew's operations share, and what they set up."""

from ...errors import require_one_of
from ...probing.surroundings import Surroundings
from ...scc.game import ShipCaptainCrew
from ...scc.rules import CARGO_RULES
from ...scc.strategies import STRATEGIES
from ...scc.turn import TurnSetup
from ..operation import Request
from ..options import choice, flag, text, whole
from ..user_code import STRATEGY_FILE

DICE = whole("dice", "Dice", 3, 8, 5)
THROWS = whole("throws", "Throws", 1, 6, 3)
CARGO = choice("cargo", "Cargo", CARGO_RULES, "single")
CAP = flag("cap", "The first player’s throws cap the others’")
NEED = whole("need", "Score needed", 1, 30)
STRATEGY = text("strategy", "Strategy", 100)._replace(
    choices={key: entry.label for key, entry in STRATEGIES.items()}
)
TURN = (STRATEGY, STRATEGY_FILE, DICE, THROWS, CARGO)


def strategies(request: Request, dice: int) -> dict[str, tuple[str, TurnSetup]]:
    """The label and set-up of each strategy on offer, the request's own files first."""
    rules, found = (dice, request.throws, request.cargo), {}
    for key, own in request.code.load(ShipCaptainCrew).items():
        from ...scc.analysis.order_proof import ignores_order  # Slow to load, and seldom needed.

        setup = TurnSetup(own.kind, *rules, Surroundings(own.module), ignores_order(own.source))
        found[key] = own.name, setup
    return found | {
        key: (entry.label, TurnSetup(entry.kind, *rules)) for key, entry in STRATEGIES.items()
    }


def chosen(request: Request) -> tuple[str, TurnSetup]:
    offered = strategies(request, request.dice)
    key = request.strategy or next(iter(offered))
    require_one_of("strategy", key, offered)
    return offered[key]
