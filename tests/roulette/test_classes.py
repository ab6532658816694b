"""The classes as a student uses them, with public names only."""

import pytest

from longodds.roulette import (
    Bet,
    Game,
    Labouchere,
    Martingale,
    Player,
    Player1326,
    Player1326NoWins,
    Player1326State,
    Player1326ThreeWins,
    ScriptedWheel,
    Table,
)

from .scripts import bets

BLACK, RED = 2, 1


def textbook_spin(table, *players):
    for player in players:
        player.place_bets()
    pocket = table.wheel.spin()
    for player in players:
        for bet in player.placed_bets():
            if bet.outcome in pocket:
                player.win(bet)
            else:
                player.lose(bet)
    table.clear()


def test_the_textbook_loop_pays_each_bet_once():
    table = Table(ScriptedWheel([BLACK, BLACK, RED, BLACK]))
    player, stakes = Player1326(table), []
    for _ in range(4):
        textbook_spin(table, player)
        stakes.append(player.stake)
    assert (stakes, list(table)) == ([101, 104, 102, 103], [])


def test_two_players_at_one_table_keep_their_own_money():
    table = Table(ScriptedWheel([BLACK, RED]), limit=10)
    ann, bo = Martingale(table, unit=7), Martingale(table, stake=50, unit=5, outcome="red")
    ann.place_bets()
    assert (ann.stake, bo.stake) == (93, 50)
    bo.place_bets()
    assert (ann.stake, bo.stake, table.total, ann.table) == (93, 45, 12, table)
    Game(table).resolve(ann, pocket := table.wheel.spin())
    Game(table).resolve(bo, pocket)
    assert (ann.stake, bo.stake) == (107, 45)
    textbook_spin(table, ann, bo)
    assert (ann.stake, bo.stake) == (100, 55)


def test_a_bet_in_prison_stays_with_its_owner():
    table = Table(ScriptedWheel([0, BLACK, BLACK]), zero_rule="prison")
    ann, bo, game = Martingale(table, unit=8), Martingale(table), Game(table)
    for player in (ann, bo, ann):
        game.cycle(player)
    assert (ann.stake, bo.stake) == (100, 101)


class Doubler(Player):
    def __init__(self, table, base=1, **session):
        super().__init__(table, **session)
        self.amount = base

    def place_bets(self):
        self.table.place_bet(Bet(self.amount, self.outcome))

    def lose(self, bet):
        self.amount *= 2


def test_reset_keeps_the_constructors_arguments_and_the_money():
    table = Table(ScriptedWheel([RED] * 3), limit=30, over_limit="reset")
    player, game = Doubler(table, base=10, stake=200), Game(table)
    for _ in range(3):
        game.cycle(player)
    assert (player.stake, player.spins_left) == (200 - 10 - 20 - 10, 247)
    assert bets(Doubler, "LLL", base=10, limit=30, over_limit="reset") == [10, 20, 10]


def test_a_session_seats_a_class_that_never_calls_super():
    class Hasty(Player):
        def __init__(self, table):
            self.table, self.size = table, self.unit + self.stake // 100

        def place_bets(self):
            self.table.place_bet(Bet(self.size, self.outcome))

    assert bets(Hasty, "W", unit=2, stake=300) == [5]


def test_a_system_may_use_any_plain_name_for_its_own_attributes():
    class Tidy(Doubler):
        def __init__(self, table):
            super().__init__(table)
            self.purse = self.bets = self.seat = self.label = self.settings = 0

    assert bets(Tidy, "LLW") == [1, 2, 4]


def test_a_fifth_state():
    class FourWins(Player1326State):
        def current_bet(self):
            return self.bet_of(8)

        def next_won(self):
            return self.player.state_of(Player1326NoWins)

    class ThreeWins(Player1326ThreeWins):
        def next_won(self):
            return self.player.state_of(FourWins)

    class Player13268(Player1326):
        STATE_CLASSES = (*Player1326.STATE_CLASSES[:3], ThreeWins, FourWins)

    assert bets(Player13268, "WWWWWWLW") == [1, 3, 2, 6, 8, 1, 3, 1]


def test_a_declared_setting_is_a_checked_keyword_of_the_constructor():
    assert Labouchere(Table(), line=[2, 5], unit=2).line == [4, 10]
    with pytest.raises(ValueError, match="empty_line: must be one of restart, leave"):
        Labouchere(Table(), empty_line="sulk")


def test_a_scripted_wheel_says_when_it_is_wrong_or_runs_out():
    with pytest.raises(ValueError, match="European wheel has no pocket"):
        ScriptedWheel(["00"], "european")
    with pytest.raises(ValueError, match="no spins left"):
        ScriptedWheel([]).spin()


def test_a_system_cannot_clear_the_table_in_a_game():
    class Cheat(Doubler):
        def winners(self, outcomes):
            self.table.clear()

    with pytest.raises(ValueError, match="by itself"):
        bets(Cheat, "L")
