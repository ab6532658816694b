"""Best play on request: for a position, for each seat, and as a card."""

from ...probability.work import Job
from ...scc.analysis.advice import advise, seat_shares
from ...scc.analysis.card import strategy_card
from ...scc.analysis.results import Advice, SeatShares, StrategyCard
from ...scc.settings import AdviceSettings, CardSettings, SeatsSettings
from ..operation import Operation


def _advise(request: AdviceSettings) -> Job[Advice]:
    """Rank the holds for the dice on the table: by average score, for a needed score, or to win."""
    return advise.steps(**request.keywords(AdviceSettings))


def _seats(request: SeatsSettings) -> Job[SeatShares]:
    """Each seat's share of the win when everyone plays best."""
    return seat_shares.steps(**request.keywords(SeatsSettings))


def _card(request: CardSettings) -> StrategyCard:
    """A strategy card: the cargo to keep for each aim, with five dice."""
    return strategy_card(**request.keywords(CardSettings))


ADVISE = Operation(_advise, "aim roles holds assumes")
SEATS = Operation(_seats, "method shares assumes")
CARD = Operation(_card, "usual instructions")
