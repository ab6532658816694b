"""Roulette played chip by chip."""

import re
from fractions import Fraction
from typing import NamedTuple

from ..betting.bet import Bet, InvalidBet, total_of, totals_by_spot
from ..betting.log import PlacedBet, placed_bets
from ..betting.money import CENTS, to_amount
from ..betting.purse import Purse
from ..betting.session import Round
from ..betting.settings import TableSettings
from ..betting.stops import Stops
from ..errors import BadInput, quoted, sentence
from ..probability.work import Job
from .call_bets import call_bets
from .table import Table
from .wheel import Wheel

_MOVES_A_STEP = 50


class HandPlay:
    """A visitor's chips. A move that breaks a rule raises `InvalidBet` and changes nothing."""

    def __init__(self, table: Table, cents: int) -> None:
        self.table = table
        self.purse = Purse(cents, CENTS, Stops(table.least, 0))
        table.serve(self.purse)
        # The bets of the latest spin that had new ones.
        self.last_bets: list[Bet] = []
        self._earlier_layouts: list[list[Bet]] = []

    def add(self, *chips: Bet) -> None:
        """Add all of these chips or none, as one move."""
        self._change_to(list(self.table), list(chips))

    def clear(self) -> None:
        self._change_to([], [])

    def add_last_bets(self) -> None:
        self.add(*self._bets_to_repeat())

    def restore_last_bets(self) -> None:
        """Put the last bets in place of the chips on the table."""
        self._change_to([], self._bets_to_repeat())

    def undo(self) -> None:
        if self._earlier_layouts:
            self._put_back(self._earlier_layouts.pop())

    def spin(self) -> Round:
        table = self.table
        wagered = 0 if self.purse.carried else total_of(table)
        if wagered:
            self.last_bets = list(table)
        self._earlier_layouts.clear()
        pocket = table.wheel.spin()
        return Round(pocket, table.pay(self.purse, pocket), wagered, self.purse.cents)

    def _bets_to_repeat(self) -> list[Bet]:
        if not self.last_bets:
            raise InvalidBet("there is no earlier bet to repeat")
        return self.last_bets

    def _change_to(self, kept: list[Bet], new: list[Bet]) -> None:
        if self.purse.carried:
            raise InvalidBet("a bet is in prison: spin to settle it")
        before = list(self.table)
        self._put_back(kept)
        try:
            self.table.require_room(new)
            # A chip joins any on the same spot, so the minimum binds their sum.
            spots, amounts = totals_by_spot(new), totals_by_spot(kept + new)
            self._put_back([bet for bet in kept if bet.outcome not in spots])
            for outcome in spots:
                self.table.place_bet(Bet.of_cents(amounts[outcome], outcome))
        except InvalidBet:
            self._put_back(before)
            raise
        if self.purse.bets != before:
            self._earlier_layouts.append(before)

    def _put_back(self, bets: list[Bet]) -> None:
        """Leave just these bets, which the table has accepted since the last spin."""
        self.purse.take_bets_back()
        self.purse.bets = list(bets)
        self.purse.cents -= self.purse.on_the_table


class PlayedMoves(NamedTuple):
    hand: HandPlay
    spins: list[Round]
    # What became of the last move.
    refused: str | None
    added: PlacedBet | None


def play_moves(hand: HandPlay, moves: str) -> Job[PlayedMoves]:
    actions = {
        "u": hand.undo,
        "c": hand.clear,
        "a": hand.add_last_bets,
        "r": hand.restore_last_bets,
    }
    listed, spins, refused, added = list(filter(None, moves.split("."))), [], None, None
    for number, move in enumerate(listed, 1):
        if number % _MOVES_A_STEP == 0:
            yield number / len(listed)
        try:
            refused = added = None
            if move == "s":
                spins.append(hand.spin())
            elif move in actions:
                actions[move]()
            else:
                chips, named = _chips_of_move(hand.table, number, move)
                hand.add(*chips)
                added = named
        except InvalidBet as rule:
            refused = sentence(str(rule))
    return PlayedMoves(hand, spins, refused, added)


def _chips_of_move(table: Table, number: int, move: str) -> tuple[list[Bet], PlacedBet]:
    """The bets that a move makes, and their sum under its name. Cents follow a comma: 2,50xred."""
    size, _, spot = move.partition("x")
    calls = call_bets(table.wheel.kind)
    try:
        chip = TableSettings.stake.parse("moves", size)
        if call := calls.get(spot):
            bets = call.bets(table.wheel, chip)
            return bets, PlacedBet(to_amount(total_of(bets)), call.name, spot)
        bets = [Bet(chip, table.get_outcome(spot))]
        return bets, placed_bets(table.rules, bets)[0]
    except BadInput:
        which = f"move {number}, {quoted(move)},"
        needs_european = spot in call_bets("european") and not calls
        hint = "; call bets need the European wheel" if needs_european else ""
        problem = f"{which} is not s, u, c, a, r or a chip on this wheel such as 5xblack{hint}"
        raise BadInput(
            "moves", problem, plain=f"{which} cannot be made at this table{hint}"
        ) from None


def chips_in(listed: str, wheel: Wheel) -> list[Bet]:
    """From a list such as 5xblack.1x17."""
    bets = []
    for chip in filter(None, listed.split(".")):
        if not (found := re.fullmatch(r"(?=.*[1-9].*x)(\d{1,10}(?:,\d\d?)?)x(.+)", chip)):
            problem = f"{quoted(chip)} is not an amount and a bet, such as 5xred"
            raise BadInput("chips", problem, plain="is damaged")
        try:
            bets.append(Bet(Fraction(found[1].replace(",", ".")), wheel.get_outcome(found[2])))
        except BadInput as bad:
            raise BadInput("chips", bad.problem, plain=bad.plain) from None
    return bets
