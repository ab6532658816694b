from fractions import Fraction
from itertools import product

import pytest

from ..helpers import agrees, ask, exactly, own
from . import icepool_model

PARTS = ("worse", "equal", "better")
FICKLE = """import random
from longodds.scc import ShipCaptainCrew
class Fickle(ShipCaptainCrew):
    def evaluate(self):
        self.mood = random.random()
"""


def luck_of(reply):
    return {
        int(score): [exactly(luck[part]) for part in PARTS] for score, luck in reply["luck"].items()
    }


def test_the_luck_of_one_throw_agrees_with_listing_every_throw():
    scores = [
        sum(faces) - 15 if {6, 5, 4} <= set(faces) else 0
        for faces in product(range(1, 7), repeat=5)
    ]
    assert luck_of(ask("scc odds", strategy="best", throws=1)) == {
        score: [
            Fraction(sum(other < score for other in scores), 6**5),
            Fraction(scores.count(score), 6**5),
            Fraction(sum(other > score for other in scores), 6**5),
        ]
        for score in range(13)
    }


@pytest.mark.parametrize(("dice", "throws"), [(3, 2), (5, 3), (6, 2)])
def test_luck_agrees_with_icepool(dice, throws):
    die = icepool_model.scores(4, dice, throws)
    assert luck_of(ask("scc odds", strategy="simple", dice=dice, throws=throws)) == {
        score: [die.probability(sign, score) for sign in ("<", "==", ">")]
        for score in range(6 * (dice - 3) + 1)
    }


def test_an_estimate_places_every_score_with_a_range():
    reply = ask("scc odds", strategy_file=own(FICKLE), throws=2, turns=400, seed=1)
    die = icepool_model.scores(7, 5, 2)
    assert reply["method"] == "estimated"
    assert list(reply["luck"]) == [str(score) for score in range(13)]
    for score, luck in reply["luck"].items():
        assert sum(luck[part]["value"] for part in PARTS) == pytest.approx(1)
        assert agrees(luck["better"], die.probability(">", int(score)))


def test_a_finished_turn_keeps_the_throws_that_it_was_allowed():
    table = {"player": ["Ann", "Bob"], "cap": True, "seed": 1}
    first, second = (ask("scc match", moves=moves, **table) for moves in ("ts", "tst"))
    assert (first["turn"]["throws_allowed"], first["throws_allowed"]) == (3, 1)
    assert (second["turn"]["throws_allowed"], second["throws_allowed"]) == (1, 3)
