from random import Random

import pytest

from longodds.scc import (
    BestStrategySCC,
    ScriptedDice,
    ShipCaptainCrew,
    SimpleStrategySCC,
    Transcript,
)
from longodds.scc.game import new_game


def game_with(faces, kind=ShipCaptainCrew, dice=5, **rules):
    """A game that will throw these faces."""
    return kind(dice, chance=ScriptedDice(map(int, faces.replace(" ", ""))), **rules)


def thrown(faces, kind=ShipCaptainCrew, **rules):
    """A game after one throw for each group of faces."""
    game = game_with(faces, kind, **rules)
    for _ in faces.split():
        game.throw()
    return game


def roles(game):
    return game.ship, game.captain, game.crew


def test_all_three_roles_can_come_in_one_throw():
    game = thrown("24563")
    assert (roles(game), game.score(), game.throws_left) == ((3, 2, 1), 5, 2)
    assert not game.still_need_ship_captain_or_crew()


def test_roles_are_claimed_in_order():
    assert roles(thrown("54541")) == (None, None, None)
    assert roles(thrown("64411")) == (0, None, None)
    assert roles(thrown("64411 1511 412")) == (0, 2, 1)


def test_without_all_three_roles_the_score_is_zero():
    game = thrown("65666")
    assert game.still_need_ship_captain_or_crew()
    assert game.score() == 0


def test_of_equal_dice_the_last_is_claimed():
    assert roles(thrown("65654")) == (2, 3, 4)


def test_basic_throws_its_cargo_again():
    assert thrown("65466 11 12").score() == 3


def test_throwing_with_no_throws_left_changes_nothing():
    game = thrown("11111 22222 33333")
    game.throw()
    assert (game.dice, game.throws_left) == ([3] * 5, 0)


def test_reinitialize_starts_a_new_turn():
    game = game_with("65466 12312")
    game.throw()
    game.reinitialize()
    assert (roles(game), game.throws_left, game.score()) == ((None,) * 3, 3, 0)
    game.throw()
    assert game.dice == [1, 2, 3, 1, 2]


def test_a_five_held_before_the_ship_stays_cargo():
    game = game_with("51111 6411 542")
    game.throw()
    game.dont_roll_die(0)
    game.throw()
    assert roles(game) == (1, None, None)
    game.throw()
    assert (roles(game), game.score()) == ((1, 2, 3), 7)


def test_holds_last_until_released():
    game = game_with("31111 2222 1111 22222", throws=4)
    game.throw()
    game.dont_roll_die(0)
    game.throw()
    game.throw()
    assert game.dice == [3, 1, 1, 1, 1]
    game.roll_die(0)
    game.throw()
    assert game.dice == [2] * 5


def test_throwing_a_roles_die_gives_up_that_role_and_the_later_ones():
    game = game_with("65411 533")
    game.throw()
    game.roll_die(1)
    game.throw()
    assert (game.dice, roles(game), game.score()) == ([6, 5, 4, 3, 3], (0, 1, None), 0)


def test_throw_die_throws_one_die():
    game = game_with("65411 2")
    game.throw()
    game.throw_die(0)
    assert (game.dice, roles(game)) == ([2, 5, 4, 1, 1], (None,) * 3)


def test_a_player_may_throw_no_dice():
    game = thrown("65423")
    game.dont_roll_die(3)
    game.dont_roll_die(4)
    game.throw()
    assert (game.score(), game.throws_left) == (5, 1)


def test_any_number_of_dice():
    assert thrown("654666666", dice=9).score() == 36
    assert thrown("65", dice=2).still_need_ship_captain_or_crew()


def test_simple_keeps_high_cargo_only_once_qualified():
    assert thrown("66661 5443 1", SimpleStrategySCC).dice == [5, 4, 4, 6, 1]


@pytest.mark.parametrize(("faces", "score"), [("65462", 8), ("65461 11", 2)])
def test_under_all_or_none_simple_stands_on_an_average_of_four(faces, score):
    game = game_with(faces, SimpleStrategySCC, cargo="both")
    game.throw()
    game.throw()
    assert game.score() == score


def test_all_or_none_bars_early_and_partial_holds():
    with pytest.raises(ValueError, match="before ship, captain and crew"):
        thrown("66111", cargo="both").dont_roll_die(0)
    game = thrown("65431", cargo="both")
    game.dont_roll_die(3)
    with pytest.raises(ValueError, match="all together"):
        game.throw()


def test_an_evaluate_that_forgets_super_still_claims():
    class Forgetful(ShipCaptainCrew):
        def evaluate(self):
            pass

    assert roles(thrown("61111 5411", Forgetful)) == (0, 1, 2)


@pytest.mark.parametrize(
    "cheat",
    [
        lambda game: game.throw_die(0),
        lambda game: game.throw(),
        lambda game: game.reinitialize(),
        lambda game: setattr(game, "throws_left", 3),
        lambda game: game.dont_roll_die(5),
        lambda game: game.roll_die(-1),
    ],
)
def test_a_strategy_cannot_do_more_than_hold(cheat):
    with pytest.raises(ValueError, match=r"only chooses|numbered 0 to 4"):
        thrown("11111", type("Cheat", (ShipCaptainCrew,), {"evaluate": cheat}))


def test_hooks_run_in_the_sources_order():
    calls = []
    hooks = [
        "initialize_randomness",
        "pre_first_throw",
        "pre_throw",
        "evaluate",
        "post_throw",
        "no_throws_left",
    ]
    spy = type("Spy", (ShipCaptainCrew,), {it: lambda _, it=it: calls.append(it) for it in hooks})
    game = spy(throws=1, chance=Random(1))
    game.throw()
    game.throw()
    assert calls == [*hooks, "no_throws_left"]


def test_at_random_can_be_overridden():
    class Loaded(ShipCaptainCrew):
        def at_random(self, n):
            return n

    game = Loaded()
    game.throw()
    assert game.dice == [6] * 5
    assert {ShipCaptainCrew(chance=Random(seed)).at_random(3) for seed in range(30)} == {1, 2, 3}


def test_hooks_are_silent_unless_the_transcript_is_mixed_in(capsys):
    thrown("11111 11111 11111")
    assert capsys.readouterr().out == ""
    thrown("61111 5461 2", type("Narrated", (Transcript, SimpleStrategySCC), {}))
    assert capsys.readouterr().out.splitlines() == [
        "%SCC-I-BEGIN; Starting a round of Ship, Captain and Crew.",
        "%SCC-I-RESULTS; (6), 1, 1, 1, 1.",
        "%SCC-I-RESULTS; (6), (5), (4), (6), 1.",
        "%SCC-I-RESULTS; (6), (5), (4), (6), 2.",
        "%SCC-S-DONE; No throws left. Your score is (8)",
    ]


@pytest.mark.parametrize("settings", [{"dice": 0}, {"dice": 2.5}, {"throws": 0}, {"cargo": "x"}])
def test_bad_settings_are_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        ShipCaptainCrew(**settings)


def test_the_cargo_is_the_dice_with_no_role_highest_first():
    game = game_with("26153 463", cargo="both")
    assert (game.cargo, game.cargo_dice(), game.cargo_rule) == ([], [], "both")
    game.throw()
    assert (game.cargo, game.cargo_dice()) == ([3, 2, 1], [4, 0, 2])
    game.throw()
    assert (game.cargo, game.cargo_dice(), game.score()) == ([6, 3], [2, 4], 9)


def test_a_die_says_whether_it_is_held():
    game = thrown("65451", SimpleStrategySCC)
    assert [game.is_held(i) for i in range(5)] == [True, True, True, True, False]
    with pytest.raises(ValueError, match="numbered 0 to 4"):
        game.is_held(-1)


@pytest.mark.parametrize("cargo", ["single", "both"])
@pytest.mark.parametrize("base", [SimpleStrategySCC, BestStrategySCC])
def test_a_strategy_may_use_the_helpers_names_for_its_own_ends(base, cargo, capsys):
    names = ["cargo", "cargo_rule", "cargo_dice", "is_held", "held", "cup"]

    class Assigns(base):
        def pre_first_throw(self):
            for name in names:
                setattr(self, name, "mine")

    def story(kind):
        game = type("Narrated", (Transcript, kind), {})(cargo=cargo, chance=Random(3))
        for _ in range(20):
            while game.throws_left:
                game.throw()
            game.reinitialize()
        return capsys.readouterr().out

    defines = type("Defines", (base,), dict.fromkeys(names, "mine"))
    assert story(Assigns) == story(defines) == story(base)
    assert [getattr(Assigns(), name) for name in names] == ["mine"] * len(names)


def test_a_constructor_that_drops_the_settings_still_plays_under_them():
    class Drops(ShipCaptainCrew):
        def __init__(self, throws):
            super().__init__()
            self.told = throws

    game = new_game(Drops, 4, 2, "both", ScriptedDice([6, 5, 4, 3]))
    game.throw()
    assert (game.dice, game.throws_left, game.cargo_rule, game.told) == ([6, 5, 4, 3], 1, "both", 2)


def test_scripted_dice_say_when_they_run_out():
    game = thrown("65411")
    with pytest.raises(ValueError, match="ran out: face 6 is needed, but the script has 5"):
        game.throw()


@pytest.mark.parametrize("face", [0, 7, "6", 2.0, True])
def test_scripted_dice_take_only_faces(face):
    with pytest.raises(ValueError, match="faces: must be whole numbers from 1 to 6"):
        ScriptedDice([6, face])


def test_scripted_dice_do_not_pass_for_other_random_numbers():
    with pytest.raises(ValueError, match="only faces"):
        game_with("61").at_random(2)
