"""The base class of every betting system."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from inspect import signature
from typing import Any, ClassVar, Self

from ..errors import require_whole
from ..probability.distribution import Amount
from ..probability.rng import ENTROPY, Rng
from ..probability.work import Job
from ..strategy.misspellings import misspellings
from .bet import Bet, InvalidBet, Outcome, RoundResult
from .money import to_amount, to_cents
from .played import QuickSessions
from .purse import Purse
from .stops import Ending, Stops
from .table import GameTable, Place

USUAL_TERMS: Mapping[str, Any] = {"stake": 100, "spins": 250, "unit": 1}


class ConstructorCall:
    """How a player was made: with which arguments, and whether by a session."""

    def __init__(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.args, self.kwargs = args, kwargs
        self.by_session = False
        # The settings that reached `Player.__init__`.
        self.passed_on: Mapping[str, object] = {}
        self.being_repeated = False


class Player:
    """Someone at the table. A betting system overrides `place_bets`, and often `win` and `lose`.

    In each round a game calls `playing`, `place_bets`, `winners`, `win` or `lose` for each bet, and
    `after_spin`. Keep whatever the system remembers in its own attributes, and its odds can be
    exact.
    """

    # Its smallest bet in units, which must meet the table minimum; 0 if it does not count in units.
    SMALLEST_BET: ClassVar[int] = 1
    # Whether it takes any notice of `outcome`; and whether it bets on nothing else.
    READS_OUTCOME: ClassVar[bool] = True
    KEEPS_TO_OUTCOME: ClassVar[bool] = False

    _call: ConstructorCall

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Self:
        player = super().__new__(cls)
        player._call = ConstructorCall(args, kwargs)
        # A session reserves a place, so its settings arrive whatever a subclass's `__init__` takes.
        if args and isinstance(args[0], GameTable) and (place := args[0].claim_reservation()):
            _require_callable_by_session(cls.__init__, frozenset(kwargs))
            player._call.by_session = True
            player._sit(args[0], place)
        return player

    def __init__(
        self,
        table: GameTable,
        *,
        stake: Amount | None = None,
        spins: int | None = None,
        unit: Amount | None = None,
        outcome: Outcome | str | None = None,
        goal: Amount | None = None,
        floor: Amount | None = None,
        trailing: Amount | None = None,
        chance: Rng | None = None,
    ) -> None:
        """Unless told otherwise: a stake of 100, 250 spins, and a unit of 1 on the usual spot."""
        keywords = {
            "stake": stake,
            "spins": spins,
            "unit": unit,
            "outcome": outcome,
            "goal": goal,
            "floor": floor,
            "trailing": trailing,
        }
        passed = {name: value for name, value in keywords.items() if value is not None}
        self._call.passed_on = passed
        if not hasattr(self, "_purse"):
            self._sit(table, place_with(table, passed, chance or ENTROPY))

    def _sit(self, table: GameTable, place: Place) -> None:
        self._table, self._purse = table, place.purse
        self.unit, self.chance = place.unit, place.rng
        outcome = place.outcome or table.rules.usual_spot
        self.outcome = table.get_outcome(outcome) if isinstance(outcome, str) else outcome
        table.serve(place.purse)

    @property
    def table(self) -> GameTable:
        """The table, turned to this player: a bet placed through it comes out of this stake."""
        table = self._table
        if table.purse is not self._purse:
            table.serve(self._purse)
        return table

    @table.setter
    def table(self, table: GameTable) -> None:
        self._table = table

    @property
    def stake(self) -> Amount:
        """The money in hand: an `int`, or a `Fraction` when it has cents."""
        return to_amount(self._purse.read_cents())

    @stake.setter
    def stake(self, amount: Amount) -> None:
        if self._table.in_game:
            raise InvalidBet("the table takes and pays the bets: a system cannot change its stake")
        cents = to_cents(amount, "stake")
        if self._call.by_session and cents != self._purse.cents:
            raise InvalidBet(
                "a system cannot change its stake: write super().__init__(table, stake=…), "
                "or choose it in the session’s settings"
            )
        self._purse.cents = cents

    @property
    def spins_left(self) -> int:
        return self._purse.read_rounds_left()

    @property
    def goal(self) -> Amount | None:
        goal = self._purse.stops.goal
        return goal and to_amount(goal)

    @property
    def ending(self) -> Ending | None:
        """Why the session ended: one of the keys of `stops.ENDINGS`."""
        return self._purse.ending

    def placed_bets(self) -> list[Bet]:
        """This player's bets on the table."""
        return self._purse.bets.copy()

    def playing(self) -> bool:
        """Whether to go on: asked before each spin's bets, unless a rule has ended the session.

        Return False to leave, and otherwise True. The goal, the floor, the last spin and running
        out of money end a session whatever this says.
        """
        return self._purse.ending is None

    def place_bets(self) -> None:
        """Call `self.table.place_bet(Bet(amount, outcome))` for each bet of the next spin.

        With no call, the spin is sat out; what this returns is ignored. Each amount leaves the
        stake at once. The table may lower a bet to its limit, or end the session for want of
        money, so count what `win` and `lose` are given and not what was asked for. It is not
        called while a bet is carried over.
        """
        problem = f"{type(self).__name__} must define place_bets"
        for slip in misspellings(type(self)):
            if slip.meant == "place_bets":
                name = type(self).__name__
                problem = f"{name} defines {slip.written}, but the game calls place_bets"
        raise NotImplementedError(problem)

    def winners(self, outcomes: RoundResult) -> None:
        """See the result of every round, bet on or not, before `win` or `lose` is called.

        `outcomes` is the set of all that won, with the result's `name`, and its `colour` if any.
        """

    def win(self, bet: Bet) -> None:
        """Learn that a bet won: called once for each winning bet, as it was placed.

        A game has paid by then. In a loop of your own it is this method that pays, so an override
        should call `super().win(bet)`.
        """
        if not self._table.in_game:
            self._purse.cents += to_cents(bet.win_amount())

    def lose(self, bet: Bet) -> None:
        """Learn that a bet lost: called once for each losing bet, as it was placed.

        Its amount left the stake when it was placed. A bet that comes back in part counts as
        lost, and one that comes back whole as neither won nor lost.
        """

    def after_spin(self, net: Amount) -> None:
        """Learn what a spin's bets came to together: above 0 for a profit, below 0 for a loss.

        It is called once, after `win` and `lose`, so it is the place to move on a system with
        several bets. It is not called for a spin sat out, and waits for a bet carried over.
        """

    def reset(self) -> None:
        """Start the system again, as the table asks when `over_limit` is "reset".

        By default `__init__` runs again with the same arguments. The stake and the spins left stay.
        """
        call = self._call
        if call.being_repeated:
            raise RecursionError(
                "__init__ calls reset(), and Player.reset runs __init__ again, without end. "
                "Remove the call, or define a reset of your own that does not call Player's"
            )
        call.being_repeated = True
        try:
            type(self).__init__(self, *call.args, **call.kwargs)
        finally:
            call.being_repeated = False

    # What a system can declare, so that the solvers need not guess or try everything.

    def equally_likely_choices(self) -> int:
        """How many ways `choose_at_random` can go for it in a round."""
        return 1

    def noticed_in(self, result: RoundResult) -> Hashable:
        """All that `winners` takes from a result. It is used for built-in classes only."""
        return result.name

    def thinking_ahead(self) -> Job[object] | None:
        """Slow work for its first bet, which a job does beforehand so as to show the progress."""
        return None

    def remark_on_terms(self) -> str | None:
        """A sentence to go with any answer about it."""
        return None

    def quick_twin(self) -> QuickSessions | None:
        """A quicker way to play sessions on its terms. It is used for built-in classes only."""
        return None


def place_with(table: GameTable, settings: Mapping[str, Any], rng: Rng) -> Place:
    """A place with these of `Player`'s keywords, and the usual terms for the rest."""
    terms = {**USUAL_TERMS, **settings}
    require_whole("spins", terms["spins"], 0)
    goal, floor, trailing = (
        to_cents(terms[name], name, least) if name in terms else None
        for name, least in (("goal", 0), ("floor", 0), ("trailing", 1))
    )
    unit = to_cents(terms["unit"], "unit", 1)
    stops = Stops(table.least, terms["spins"], goal, floor, trailing)
    purse = Purse(to_cents(terms["stake"], "stake"), unit, stops)
    return Place(purse, to_amount(unit), terms.get("outcome"), rng)


def purse_of(player: Player) -> Purse:
    """For the game and the solvers. A function, so it takes no name from a system's attributes."""
    return player._purse


def settings_passed_by(player: Player) -> Mapping[str, object]:
    """The settings that its class gave to `Player.__init__`, even if a session overruled them."""
    return player._call.passed_on


@lru_cache(maxsize=16)  # Every session asks, and reading a signature is slow.
def _require_callable_by_session(start: Callable[..., None], keywords: frozenset[str]) -> None:
    try:
        signature(start).bind("self", "table", **dict.fromkeys(keywords))
    except TypeError as error:
        names = list(signature(start).parameters)
        if len(names) < 2 or "table" in names[:1] + names[2:]:
            advice = "Write def __init__(self, table), and call super().__init__(table) in it"
        else:
            advice = "A session passes only the table, so give each other argument a default"
        raise TypeError(f"{start.__qualname__}() cannot be called ({error}). {advice}") from None
