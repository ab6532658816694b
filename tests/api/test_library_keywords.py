"""What the library's functions take as keywords, and what they refuse."""

from fractions import Fraction

import pytest

from longodds import bets, lotto
from longodds.errors import BadInput


@pytest.mark.parametrize("given", ["+5", "-0", "0" * 31 + "5", "0" * 29 + "1.25"])
def test_a_doubtful_price_is_refused_and_never_cut_short(given):
    with pytest.raises(BadInput, match="must be a number"):
        lotto.worth("powerball", price=given)


def test_a_bankroll_with_too_many_digits_is_never_cut_short():
    with pytest.raises(BadInput, match="must be from"):
        bets.best(stake="0" * 28 + "125", goal=200)


def test_a_price_may_be_any_exact_fraction():
    assert lotto.worth("powerball", price=Fraction(10, 3)).price == Fraction(10, 3)


def test_a_library_call_takes_each_option_once_and_under_one_name():
    with pytest.raises(TypeError, match="multiple values for argument 'game'"):
        lotto.odds("powerball", game="euromillions")
    with pytest.raises(BadInput, match="spins: is not one of the options"):
        bets.best(stake=10, goal=20, spins=2)
