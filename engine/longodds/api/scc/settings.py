"""How a request names its dice strategy: a built-in one, or one of its own files."""

from collections.abc import Sequence

from ...errors import require_one_of
from ...scc.game import ShipCaptainCrew
from ...scc.strategies import STRATEGIES, NamedStrategy
from ...settings.declared import Settings, idle
from ...settings.kinds import text
from ..own_strategies import WithOwnCode, own_labels

_LABELS = {key: entry.label for key, entry in STRATEGIES.items()}


class StrategyName(Settings):
    strategy = text("Strategy", 100, default=None, offers=_LABELS)


@idle("strategy_file", "while a built-in strategy is chosen", lambda it: it.strategy in STRATEGIES)
class StrategyRequest(StrategyName, WithOwnCode):
    def chosen(self) -> NamedStrategy:
        """The strategy named, or else the first on offer."""
        offered = strategies_on_offer(self)
        key = self.strategy or next(iter(offered))
        require_one_of("strategy", key, offered)
        return offered[key]


def strategies_on_offer(
    request: WithOwnCode, together: Sequence[str] = ()
) -> dict[str, NamedStrategy]:
    """The request's own files first, by their names, and then the built-in strategies."""
    own = request.own_strategies(ShipCaptainCrew)
    labels = own_labels(own, _LABELS, together)
    return {key: NamedStrategy(labels[key], kind) for key, kind in own.items()} | STRATEGIES
