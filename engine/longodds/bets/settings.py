"""Choosing a bet."""

import re
from fractions import Fraction
from typing import Any

from ..betting.bet import Outcome
from ..betting.plans.plan import BettingPlan
from ..betting.settings import A_CENT, GoalSettings, SessionSettings, TableSettings
from ..probability.distribution import Amount
from ..roulette.plans.plan import known_plan
from ..roulette.table import USUAL_LIMIT
from ..settings.chances import chance_option, parse_chance, parse_pays
from ..settings.declared import Option, Settings
from ..settings.kinds import choice, flag, text, whole
from .baccarat import baccarat
from .blackjack import blackjack
from .craps import craps
from .listed import ListedGame
from .own import MOST_RESULTS, simple_bet, tabled_bet

BET_GAMES = {
    "own": "Your own bet",
    "baccarat": "Baccarat",
    "craps": "Craps",
    "blackjack": "Blackjack",
}


def _of_simple_bet(option: Option[Any]) -> Option[Any]:
    reason = "without --game own, or with --result"
    return option.idle(reason, lambda it: it.game != "own" or it.result)


class BetChoice(Settings):
    game = choice("Game", BET_GAMES, default="own")
    bet = GoalSettings.bet.idle(
        "in a game with one bet", lambda it: it.game in ("own", "blackjack")
    )
    decks = whole("Decks", 1, 20, default=8).idle(
        "without --game baccarat", lambda it: it.game != "baccarat"
    )
    odds = whole("Odds behind", 0, 100, default=0).idle(
        "without --game craps --bet pass",
        lambda it: it.game != "craps" or it.bet not in (None, "", "pass"),
    )
    win = _of_simple_bet(text("Wins", 80, default="50%"))
    pays = _of_simple_bet(text("Pays", 40, default="1"))
    decimal = _of_simple_bet(flag("Those are decimal odds"))
    push = _of_simple_bet(chance_option("Pushes", default=0))
    result = (
        text("A result and its chance, as NET:CHANCE", 80, default="")
        .repeated(MOST_RESULTS)
        .called("the table of results")
        .idle("without --game own", lambda it: it.game != "own")
    )

    def rules(self) -> ListedGame:
        if self.game == "baccarat":
            return baccarat(self.decks)
        if self.game == "craps":
            return craps(self.bet or "pass", self.odds)
        if self.game == "blackjack":
            return blackjack()
        if rows := tuple(row for row in self.result if row.strip(": ")):
            return tabled_bet(rows)
        # The whole bet may be in one phrase: "wins 55%, pays -110".
        win, *pays = re.split(
            r"[,;]?\s*\b(?:and )?pay(?:s|ing)\b", self.win, maxsplit=1, flags=re.I
        )
        chance = parse_chance("win", re.sub(r"(?i)^\s*wins?\b", "", win) or BetChoice.win.default)
        field, odds = ("win", pays[0]) if pays else ("pays", self.pays or BetChoice.pays.default)
        return simple_bet(chance, parse_pays(field, odds, is_decimal=self.decimal), self.push)

    def spot(self) -> Outcome:
        rules = self.rules()
        return rules.spot(self.bet) if self.bet and self.game == "baccarat" else rules.usual_spot


class BetTable(BetChoice, TableSettings):
    """A casino's games have roulette's usual table. A bet of one's own has none."""

    minimum = TableSettings.minimum.with_default(None)

    def usual_minimum(self) -> Amount:
        return Fraction(A_CENT) if self.game == "own" else super().usual_minimum()

    def usual_limit(self) -> Amount:
        return super().usual_limit() if self.game == "own" else USUAL_LIMIT


class BetGoal(BetTable, GoalSettings):
    pass


class BetSession(BetTable, SessionSettings):
    @staticmethod
    def known_plan(key: str) -> BettingPlan | None:
        """Of roulette's gallery, those on one even-money spot can be played on any bet."""
        return known_plan(key)
