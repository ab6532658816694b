"""The order of play at the table, and repeated sessions of it."""

from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction

from ..probing.origins import ENGINE, origin_of
from ..probing.reach import Part, Reach
from ..probing.surroundings import cannot_rewind, put_back
from ..probing.watches import AttributesWatch
from .bets import Bet, Settlement
from .player import Player, purse_of
from .purse import Ending
from .table import Table
from .wheel import Bin, Outcome, Wheel


class Game:
    """Runs a player's spins at a table, and ends the session when a rule says so."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def cycle(self, player: Player) -> Bin | None:
        """Play one spin and return its pocket, or `None` if the session is over."""
        if not self.take_bets(player):
            return None
        pocket = self.table.wheel.spin()
        self.resolve(player, pocket)
        return pocket

    def take_bets(self, player: Player) -> bool:
        """Before a spin: get the player's bets on the table. False if the session ends instead."""
        purse = purse_of(player)
        if purse.in_prison:
            return True
        purse.ending = purse.ending or purse.ending_at(purse.halves, purse.spins_left)
        if not purse.ending:
            self.table.in_game = True
            try:
                purse.ending = self._ask_for_bets(player) if player.playing() else "left"
            finally:
                self.table.in_game = False
        return not purse.ending

    def resolve(self, player: Player, pocket: Bin) -> Settlement:
        """After a spin: pay the player's bets, and tell the player what happened."""
        purse = purse_of(player)
        settlement = self.table.pay(purse, pocket)
        if purse.spins_left:
            purse.spins_left -= 1
        self.table.in_game = True
        try:
            player.winners(pocket)
            for bet, result in settlement.results:
                if result == "won":
                    player.win(bet)
                elif result in ("lost", "halved"):
                    player.lose(bet)
        finally:
            self.table.in_game = False
        if not purse.in_prison:
            purse.ending = purse.ending_at(purse.halves, purse.spins_left)
        return settlement

    def _ask_for_bets(self, player: Player) -> Ending | None:
        refusal = self._round_of_bets(player, capping=self.table.over_limit == "cap")
        if refusal == "limit" and self.table.over_limit == "reset":
            player.reset()
            # A system whose first bet is over the limit cannot be reset any further.
            refusal = self._round_of_bets(player, capping=True)
        return refusal

    def _round_of_bets(self, player: Player, capping: bool) -> Ending | None:
        self.table.open_betting(purse_of(player), capping)
        try:
            player.place_bets()
        finally:
            refusal = self.table.close_betting()
        return refusal


def shared_things(wheel: Wheel) -> Iterator[Part]:
    """What every session at such a wheel has in common, and a system could keep notes on."""
    for kind in (Table, Wheel, Bin, Outcome, Bet):
        yield kind, f"the attribute {kind.__name__}."
    for pocket in wheel.bins:
        yield pocket, "a pocket's attribute "


class Simulator:
    """Plays `samples` sessions, each with a fresh copy of the player.

    What a session changes elsewhere, as in a global or a class attribute, is put back after it.
    """

    def __init__(self, game: Game, player: Player, *, samples: int = 50) -> None:
        self.game, self.player, self.samples = game, player, samples
        self.durations: list[int] = []
        self.maxima: list[int | Fraction] = []
        self._has_played = False
        # Found once for all the sessions of a `gather`.
        self._reach: Reach | None = None

    def session(self) -> list[int | Fraction]:
        """The stake after each spin of one session."""
        table = self.game.table
        shared = (table, table.wheel, self.player.chance, *table.wheel.bins)
        player = deepcopy(self.player, {id(thing): thing for thing in shared})
        reach, stakes = self._reach or self._reach_of(self.player), []
        if reach.iterator and self._has_played:
            raise cannot_rewind(reach.iterator)
        self._has_played = True
        try:
            while self.game.cycle(player) is not None:
                stakes.append(player.stake)
        finally:
            put_back(reach.watches)
        return stakes

    def gather(self) -> None:
        """Add each session's spins to `durations` and its highest stake to `maxima`."""
        self._reach = self._reach_of(self.player)
        try:
            for _ in range(self.samples):
                stakes = self.session()
                self.durations.append(len(stakes))
                self.maxima.append(max([self.player.stake, *stakes]))
        finally:
            self._reach = None

    def _reach_of(self, player: Player) -> Reach:
        """The places outside a player that its session may change."""
        table = self.game.table
        reach = Reach(apart=(self, self.game, table, table.wheel, player, player.chance))
        if origin_of(player) == ENGINE:
            return reach
        reach.follow([(type(player), type(player).__name__)])
        # A copy still shares its functions, and so their closures, with the original.
        reach.follow(
            (value, f"self.{name}") for name, value in vars(player).items() if callable(value)
        )
        reach.watch_shared(shared_things(table.wheel))
        # The table and the wheel run on, except for the attributes that the system gave them.
        named = {name for function in reach.functions for name in function.__code__.co_names}
        named -= {*vars(Table()), *vars(Wheel())}
        for thing, what in ((table, "table."), (table.wheel, "table.wheel.")):
            reach.watches.append(AttributesWatch(thing, what, named.__contains__))
            reach.follow((vars(thing).get(name), what + name) for name in sorted(named))
        return reach
