"""The order of play at the table, and repeated sessions of it."""

from collections.abc import Iterator
from copy import deepcopy

from ..probability.distribution import Amount
from ..strategy.origins import is_users
from ..strategy.reach import Part
from ..strategy.surroundings import Surroundings
from .bet import Bet, Outcome, RoundResult
from .money import to_amount
from .player import Player, purse_of
from .rules import Payout
from .stops import Ending
from .table import GameTable


class Game:
    """Runs a player's rounds at a table, and ends the session when a rule says so."""

    def __init__(self, table: GameTable) -> None:
        self.table = table

    def cycle(self, player: Player) -> RoundResult | None:
        """Play one round and return its result, or `None` if the session is over."""
        if not self.take_bets(player):
            return None
        result = self.table.draw()
        self.resolve(player, result)
        return result

    def take_bets(self, player: Player) -> bool:
        """Get the player's bets on the table. False if the session ends instead."""
        purse = purse_of(player)
        if purse.carried:
            return True
        purse.ending = purse.ending or purse.reason_to_end()
        if not purse.ending:
            self.table.in_game = True
            try:
                purse.ending = self._ask_for_bets(player) if player.playing() else "left"
            finally:
                self.table.in_game = False
        return not purse.ending

    def resolve(self, player: Player, result: RoundResult) -> list[Payout]:
        """Pay the player's bets, and tell the player what happened."""
        purse = purse_of(player)
        before = purse.cents
        if not purse.carried:
            before, purse.net = before + purse.on_the_table, 0
        payouts = self.table.pay(purse, result)
        purse.net += purse.cents - before
        if purse.stops.trailing:
            purse.fallen = max(0, purse.fallen + before - purse.cents)
        purse.rounds_left = max(0, purse.rounds_left - 1)
        self.table.in_game = True
        try:
            player.winners(result)
            for bet, pays, _ in payouts:
                if pays and pays > 0:
                    player.win(bet)
                elif pays:
                    player.lose(bet)
            if payouts and not purse.carried:
                player.after_spin(to_amount(purse.net))
        finally:
            self.table.in_game = False
        if not purse.carried:
            purse.ending = purse.reason_to_end()
        return payouts

    def after_refusal(self, player: Player, refusal: Ending | None) -> Ending | None:
        """The ending that a refused bet brings, unless the system may start again and bet anew."""
        if refusal == "limit" and self.table.over_limit == "reset":
            player.reset()
            # A system whose first bet is over the limit cannot be reset any further.
            return self._round_of_bets(player, capping=True)
        return refusal

    def _ask_for_bets(self, player: Player) -> Ending | None:
        refusal = self._round_of_bets(player, capping=self.table.over_limit == "cap")
        return self.after_refusal(player, refusal)

    def _round_of_bets(self, player: Player, capping: bool) -> Ending | None:
        self.table.open_betting(purse_of(player), capping)
        try:
            player.place_bets()
        finally:
            refusal = self.table.close_betting(purse_of(player))
        return refusal


class Simulator:
    """Plays `samples` sessions, each with a fresh copy of the player.

    As in `simulate`, what a session leaves in globals, classes and closures is put back after it.
    """

    def __init__(self, game: Game, player: Player, *, samples: int = 50) -> None:
        self.game, self.player, self.samples = game, player, samples
        self.durations: list[int] = []
        self.maxima: list[Amount] = []

    def session(self) -> list[Amount]:
        """The stake after each round of one session."""
        table = self.game.table
        shared = (*table.furniture().values(), self.player.chance, *table.rules.results)
        player = deepcopy(self.player, {id(thing): thing for thing in shared})
        stakes = []
        with self._surroundings().put_back_after():
            while self.game.cycle(player) is not None:
                stakes.append(player.stake)
        return stakes

    def gather(self) -> None:
        """Add each session's rounds to `durations` and its highest stake to `maxima`."""
        for _ in range(self.samples):
            stakes = self.session()
            self.durations.append(len(stakes))
            self.maxima.append(max([self.player.stake, *stakes]))

    def _surroundings(self) -> Surroundings[Player]:
        """Watched anew for each session, since the owner may change a global between two."""
        table = self.game.table
        furniture = table.furniture().values()
        # Furniture of the owner's own class has its own things to remember.
        props = [(it, "the table’s attribute ") for it in furniture if not is_users(type(it))]
        held = [part for it in furniture for part in vars(it).values()]
        sources = [it for it in held if hasattr(it, "getrandbits")]
        apart = (self, self.game, *furniture, self.player.chance, *sources)
        return Surroundings(type(self.player), [*shared_things(table), *props], apart)


def shared_things(table: GameTable) -> Iterator[Part]:
    """What every session at such a table has in common, and a system could keep notes on."""
    results = table.rules.results
    kinds = [type(it) for it in (*table.furniture().values(), results[0])]
    for kind in (*(it for it in kinds if not is_users(it)), Outcome, Bet):
        yield kind, f"the attribute {kind.__name__}."
    for result in results:
        yield result, "a result's attribute "
