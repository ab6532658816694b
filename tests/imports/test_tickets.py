from random import Random

import pytest

from longodds.lotto.games import GAMES

from ..helpers import ask, refusal
from ..lotto.test_odds import tier_of

DRAW = "3 17 29 41 58 + 12"


def check(tickets):
    return ask("lotto check", game="powerball", tickets=tickets, draw=DRAW)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("58 3 17 29 40 12", ""),
        ("03-17-29-40-58 PB 12", ""),
        ("3, 17, 29, 40, 58 (12)", ""),
        ("Zoë B: 3 17 29 40 58 + 12", "Zoë B"),
        ("Mary Ann 3 17 29 40 58 12", "Mary Ann"),
        ("Ticket 7: 3,17,29,40,58 | 12", "Ticket 7"),
        ("7) 3 17 29 40 58 12", "7"),
        ("Powerball;N1;N2;N3;N4;N5;Name\n12;3;17;29;40;58;Jo", "Jo"),
        (
            'Name,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Powerball,Paid\n"Lee, Jo",3,17,29,40,58,12,2',
            "Lee, Jo",
        ),
        ("1;3;17;29;40;58;12\n2;1;2;4;5;6;7\n3;1;2;4;5;6;8", "1"),
        ("Jo\t2026-01-03\t3 17 29 40 58\t12", "Jo"),
    ],
)
def test_lines_as_people_write_them(text, label):
    reply = check(text)
    (winner,) = reply["winners"]
    assert (winner["label"], winner["tier"], reply["wrong"]) == (label, "4+1", [])
    assert winner["wins"][0]["matched"] == {"balls": [3, 17, 29, 58], "extra": [12]}


def test_a_wrong_line_is_named_and_the_others_are_still_checked():
    reply = check("1 2 3\n1 2 3 4 70 5\n1 1 2 3 4 5\n1 2 4 5 6 27\nsee you\n1 2 4 5 6 12")
    assert [it["reason"] for it in reply["wrong"]] == [
        "needs 6 numbers (5, then the Powerball), not 3",
        "70 is outside 1 to 69",
        "1 appears twice",
        "27 is outside 1 to 26 for the Powerball",
        '"see you" is not a list of numbers',
    ]
    assert [(it["line"], it["tier"]) for it in reply["winners"]] == [(6, "0+1")]


def test_a_wrong_draw_is_refused():
    assert (
        refusal("lotto check", game="uk-lotto", tickets="1 2 3 4 5 6", draw="1 2 3 4 5 6 6")[
            "field"
        ]
        == "draw"
    )


@pytest.mark.parametrize("key", GAMES)
def test_a_pool_against_a_history_agrees_with_checking_one_by_one(key):
    game, chance = GAMES[key], Random(1)
    draws, tickets = (
        [game.draw(chance) for _ in range(150)],
        [game.quick_pick(chance) for _ in range(20)],
    )
    pool, history = ("\n".join(" ".join(map(str, a + b)) for a, b in it) for it in (tickets, draws))
    winners = ask("lotto check", game=key, tickets=pool, history=history)["winners"]
    found = {(line["line"], win["line"], win["tier"]) for line in winners for win in line["wins"]}
    pairs = (
        (a + 1, b + 1, tier_of(game, ticket, draw))
        for a, ticket in enumerate(tickets)
        for b, draw in enumerate(draws)
    )
    assert found == {pair for pair in pairs if pair[2]} != set()
