"""The order of play at the table, and repeated sessions of it."""

from copy import deepcopy
from fractions import Fraction

from .player import Player
from .table import Bet, BetResult, Table
from .wheel import Bin


class Game:
    """Runs a player's spins at a table, and ends the session when a rule says so."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def cycle(self, player: Player) -> Bin | None:
        """Play one spin and return its pocket, or `None` if the session is over."""
        if not self._take_bets(player):
            return None
        pocket = self.table.wheel.spin()
        self._settle(player, pocket)
        return pocket

    def _take_bets(self, player: Player) -> bool:
        """Get the next spin's bets on the table. False if the session ends instead."""
        table, seat = self.table, player._seat
        table._seat = seat
        if table._in_prison:
            return True
        seat.ending = seat.ending or seat.ending_at(seat.halves, seat.spins_left)
        if seat.ending:
            return False
        try:
            table._phase = "closed"
            if player.playing():
                self._ask_for_bets(player)
                seat.ending = table._refusal
            else:
                seat.ending = "left"
        finally:
            table._phase = "by hand"
        if seat.ending:
            table._take_back(len(table._bets))
        return not seat.ending

    def _ask_for_bets(self, player: Player) -> None:
        table = self.table
        table._open(capping=table.over_limit == "cap")
        player.place_bets()
        if table._refusal == "limit" and table.over_limit == "reset":
            table._take_back(len(table._bets))
            player.reset()
            # A system whose first bet is over the limit cannot be reset any further.
            table._open(capping=True)
            player.place_bets()

    def _settle(self, player: Player, pocket: Bin) -> list[tuple[Bet, BetResult]]:
        table, seat = self.table, player._seat
        results = table._settle(pocket)
        if seat.spins_left:
            seat.spins_left -= 1
        try:
            table._phase = "closed"
            player.winners(pocket)
            for bet, result in results:
                if result == "won":
                    player.win(bet)
                elif result in ("lost", "halved"):
                    player.lose(bet)
        finally:
            table._phase = "by hand"
        if not table._in_prison:
            seat.ending = seat.ending_at(seat.halves, seat.spins_left)
        return results


class Simulator:
    """Plays `samples` sessions, each with a fresh copy of the player."""

    def __init__(self, game: Game, player: Player, *, samples: int = 50) -> None:
        self.game, self.player, self.samples = game, player, samples
        self.durations: list[int] = []
        self.maxima: list[int | Fraction] = []

    def session(self) -> list[int | Fraction]:
        """The stake after each spin of one session."""
        table = self.game.table
        shared = (table, table.wheel, self.player.chance, *table.wheel.bins)
        player = deepcopy(self.player, {id(thing): thing for thing in shared})
        stakes = []
        while self.game.cycle(player) is not None:
            stakes.append(player.stake)
        return stakes

    def gather(self) -> None:
        """Add each session's spins to `durations` and its highest stake to `maxima`."""
        for _ in range(self.samples):
            stakes = self.session()
            self.durations.append(len(stakes))
            self.maxima.append(max([self.player.stake, *stakes]))
