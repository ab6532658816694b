"""Plans: against outside figures, a naive interpreter, their own Python, and the house's edge."""

import json
import re
from dataclasses import astuple
from fractions import Fraction
from random import Random

import pytest

from longodds import roulette
from longodds.betting.plans import reading
from longodds.betting.session import Session
from longodds.cli.parser import main
from longodds.probability.rng import stream
from longodds.roulette import Plan
from longodds.roulette.plans.plan import gallery
from longodds.roulette.systems import SYSTEMS

from ..helpers import FROZEN, ROOT, agrees, ask, question, refusal
from .naive_plans import NUMBERS, ZEROS, NaiveSession
from .scripts import bets

DOUBLE, RESTART = {"when": "loss", "multiply": 2}, {"when": "win", "restart": True}
BOND = {"high": 14, "13-14-15-16-17-18": 5, "0": 1}
FIXED = ["red", "black", "high", "odd", "dozen1", "dozen3", "column2", "0", "17", "1-2", "4-5-6"]
LAST = ["last:dozen", "last:column", "last:colour"]
SPOTS = FIXED + LAST + [spot.replace("last", "other") for spot in LAST]


def one_stage(bets, *rules, **more):
    return {"stages": [{"bets": bets, "rules": list(rules), **more}]}


def as_file(plan):
    return [{"name": "plan.json", "text": json.dumps(plan)}]


TWO_COLUMNS = one_stage({"column2": 1, "column3": 1}, DOUBLE, RESTART | {"times": 2})
THREE_REDS = one_stage({"black": 1}, DOUBLE, RESTART, wait={"for": "red", "times": 3})


@pytest.mark.parametrize(
    ("plan", "stake", "figures"),
    [
        (TWO_COLUMNS, 100, (95.686134, 0.636115, 159.613054)),
        (one_stage(BOND, DOUBLE, RESTART), 500, (476.657754, 0.567003, 863.663089)),
        (THREE_REDS, 100, (99.742431, 0.810714, 9.530071)),
    ],
)
def test_the_odds_are_those_that_another_program_found(plan, stake, figures):
    odds = roulette.odds(plan, wheel="european", spins=30, stake=stake, limit=10**6)
    assert odds.method == "exact"
    found = (odds.mean_final, odds.ahead, odds.mean_wagered)
    assert tuple(map(float, found)) == pytest.approx(figures, abs=1e-6)


def test_the_manuals_examples_give_what_it_says(capsys):
    page = (ROOT / "docs/plans.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    assert Plan(blocks["json"]).stages == Plan(TWO_COLUMNS).stages
    exec(blocks["python"], {})
    assert capsys.readouterr().out == blocks["text"]


def some_of(random, **chances):
    return {key: value for key, (chance, value) in chances.items() if random.random() < chance}


def random_plan(random):
    pick, stages = random.choice, random.randint(1, 3)

    def rule():
        return some_of(
            random,
            when=(0.7, pick(["win", "win", "loss", "loss", "push"])),
            times=(0.3, pick([1, 2, 3])),
            hit=(0.2, pick(SPOTS)),
            recovered=(0.15, True),
            leave=(0.03, True),
            restart=(0.25, True),
            go=(0.35, random.randint(1, stages)),
            multiply=(0.4, pick([0, 2, 3])),
            add=(0.4, pick([-2, -1, 1, 2])),
        )

    def stage():
        wait = pick([{"for": pick(FIXED[:7] + LAST)}, {"without": pick(FIXED)}])
        return {
            "bets": {spot: pick([1, 1, 2, 3]) for spot in random.sample(SPOTS, pick([1, 2, 4]))},
            "rules": [rule() for _ in range(random.randint(0, 4))],
        } | some_of(random, wait=(0.35, wait | {"times": pick([1, 2, 3])}))

    return {"stages": [stage() for _ in range(stages)]}


def random_terms(random):
    pick, stake, unit = random.choice, random.choice([15, 60, 400]), random.choice([1, 1, 2, 3])
    return {
        "stake": stake,
        "spins": 40,
        "unit": unit,
        "minimum": pick([1, unit]),
        "limit": pick([12, 40, 120, 500]),
        "limit_on": pick(["total", "each"]),
        "wheel": pick(list(ZEROS)),
        "zero_rule": pick(["none", "partage", "prison"]),
        "over_limit": pick(["cap", "reset", "leave"]),
        "short": pick(["leave", "all-in"]),
        "goal": pick([None, None, stake + 30]),
        "floor": pick([None, None, stake // 3]),
        "trailing": pick([None, None, 25]),
    }


def class_from(source):
    names = {"__name__": "shown"}
    exec(source, names)
    return names[re.search(r"^class (\w+)", source, re.MULTILINE)[1]]


def played(system, terms, pockets):
    setup = question(system, **terms)
    session = Session(setup, None, stream(0))
    spins = session.rounds(map(session.table.wheel.get_bin, pockets))
    stakes = [terms["stake"], *(Fraction(spin.cents, 100) for spin in spins)]
    return stakes, session.player.ending


@pytest.mark.parametrize("seed", range(2))
def test_random_plans_play_as_the_interpreter_and_their_own_python_do(seed):
    random, endings = Random(seed), set()
    for _ in range(100):
        data = random_plan(random)
        plan = Plan(data)
        assert Plan(json.dumps(plan.as_dict())).stages == plan.stages
        shown = class_from(plan.as_python())
        for terms in (random_terms(random) for _ in range(3)):
            # Zeros come often here, to try the rules that they bring in.
            pockets = random.choices([*map(str, NUMBERS), *ZEROS[terms["wheel"]] * 3], k=41)
            expected = NaiveSession(data, **terms).play(pockets)
            assert played(plan, terms, pockets) == expected, (data, terms)
            assert played(shown, terms, pockets) == expected, (data, terms)
            setup = question(plan, **terms)
            places = [pocket.name for pocket in setup.rules.results]
            twin, trail = setup.player(setup.table(), None).quick_twin(), [setup.stake]
            quick = twin(bytes(map(places.index, pockets)), trail)
            assert ([Fraction(it, 100) for it in trail], quick.ending) == expected, (data, terms)
            assert astuple(quick)[:3] == (len(trail) - 1, trail[-1], max(trail))
            endings.add(expected[1])
    assert endings == {"goal", "floor", "trailing", "spins", "left", "limit", "broke", "short"}


@pytest.mark.parametrize("seed", range(7))
def test_a_random_plan_loses_the_edge_on_what_it_wagers(seed):
    random = Random(seed)
    data, terms = random_plan(random), random_terms(random) | {"spins": 3, "zero_rule": "none"}
    odds, zeros = roulette.odds(data, **terms), len(ZEROS[terms["wheel"]])
    assert odds.method == "exact"
    mean_final = sum(final * float(chance) for final, chance in odds.finals.items())
    loss = zeros / (36 + zeros) * float(odds.mean_wagered)
    assert terms["stake"] - mean_final == pytest.approx(loss, abs=1e-9)
    shown = roulette.odds(class_from(Plan(data).as_python()), **terms)
    assert (shown.method, shown.notes if loss else ()) == ("exact", ())
    assert float(shown.ahead) == pytest.approx(float(odds.ahead))


def second_stage(**parts):
    return {"stages": [{"bets": {"red": 1}}, {"bets": {"red": 1}} | parts]}


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (second_stage(bets={}), "stage 2 has no chips"),
        (second_stage(bets={"1-5": 1}), "stage 2 names .1-5., which is no spot"),
        (second_stage(bets={"hot:1": 1}), "stage 2 .* on a fair wheel"),
        (second_stage(bets={"red": 1.5}), "stage 2 .* a whole number from 1 to 1,000,000"),
        (second_stage(bets={"red": True}), "stage 2 .* a whole number"),
        (second_stage(bets={"00": 1}), "stage 2 names 00, which the European wheel does not"),
        (second_stage(rule=[]), "stage 2 has .rule., which is none of"),
        (second_stage(rules=[{}, {"go": 3}]), "stage 2, rule 2 goes to stage 3"),
        (second_stage(rules=[{"when": "lose"}]), "stage 2, rule 1 .* win, loss, push"),
        (second_stage(rules=[{"when": ["win"]}]), "stage 2, rule 1 .* win, loss, push"),
        (second_stage(rules=[{"restart": "no"}]), "stage 2, rule 1 .* true, or leave it out"),
        (second_stage(rules=[{"times": 101}]), "stage 2, rule 1 .* from 1 to 100"),
        (second_stage(rules=[{"multiply": 1001}]), "stage 2, rule 1 .* from 0 to 1,000"),
        (second_stage(wait={"times": 2}), "wait of stage 2 needs either"),
        (second_stage(wait={"without": "last:dozen"}), "wait of stage 2 cannot use"),
        (second_stage(rules=[{}] * 13), "stage 2 has 13 rules, and the limit is 12"),
        (second_stage(bets=dict.fromkeys(range(61), 1)), "stage 2 .* the limit is 60"),
        ({"stages": [{"bets": {"red": 1}}] * 31}, "31 stages, and the limit is 30"),
        (TWO_COLUMNS | {"name": 61}, "must have text"),
        (TWO_COLUMNS | {"version": 2}, "newer Long Odds"),
        ({}, "at least one stage"),
        ([], "must be an object"),
        ('{"stages":\n[}', "not valid JSON at line 2"),
        ('{"stages": [{"bets": {"red": 1, "red": 2}}]}', "red. twice"),
        pytest.param("[" * 5_000, "too large", id="deep"),
        pytest.param("9" * 5_000, "too long", id="long"),
    ],
)
def test_a_wrong_plan_is_refused_with_the_place_and_the_cause(plan, words):
    files = [{"name": "plan.json", "text": plan}] if isinstance(plan, str) else as_file(plan)
    problem = refusal("roulette odds", plan=files, wheel="european")
    assert problem["field"] == "plan"
    assert re.search(words, problem["message"]), problem


def test_the_largest_plan_is_read_however_it_is_indented():
    spots = [outcome.name for outcome in roulette.Wheel().outcomes][-reading.MOST_SPOTS :]
    rules = [DOUBLE | {"times": 2, "hit": "red", "go": 1}] * reading.MOST_RULES
    stage = {"bets": dict.fromkeys(spots, 1), "rules": rules, "wait": {"for": "red"}}
    plan = Plan(json.dumps({"stages": [stage] * reading.MOST_STAGES}, indent=4))
    assert len(plan.stages) == reading.MOST_STAGES


@pytest.mark.parametrize(
    "name",
    [
        '"""\nprint(1)\n"""',
        'ends in "',
        "\\",
        "\\N{",
        "None",
        "Bet",
        "1-3",
        "轮盘",
        "\0\ud800",
        "DOZENS",
    ],
    ids=ascii,
)
def test_no_name_changes_what_the_python_does(name, capsys):
    plan = Plan(one_stage({"other:dozen": 1}, DOUBLE) | {"name": name})
    terms, pockets = {"stake": 100, "spins": 4}, ["1", "2", "30", "5"]
    assert played(class_from(plan.as_python()), terms, pockets) == (
        [100, 100, 98, 100, 102],
        "spins",
    )
    assert not capsys.readouterr().out
    plan.name.encode()


def test_a_spot_may_be_spelt_in_any_way_that_the_wheel_takes():
    stages = [
        {"bets": {"Dozen 1": 1}, "wait": {"without": spot, "times": times}, "rules": [{"go": go}]}
        for spot, times, go in (("RED", 1, 2), ("red", 2, 3), ("Split 2, 1", 1, 1))
    ]
    plan, terms, pockets = (
        Plan({"stages": stages}),
        {"stake": 9, "spins": 5},
        ["2", "1", "4", "6", "8"],
    )
    assert played(plan, terms, pockets)[0] == [9, 9, 11, 11, 11, 13]
    assert played(class_from(plan.as_python()), terms, pockets) == played(plan, terms, pockets)


@pytest.mark.parametrize(
    ("command", "encoding"),
    [
        ("play --seed 1", "utf-8"),
        ("odds", "utf-8-sig"),
        ("simulate --sessions 100", "utf-16"),
        ("compare --system flat", "cp1252"),
        ("bankroll", "utf-16"),
        ("replay spins.txt", "utf-8-sig"),
        ("diagram", "utf-16"),
    ],
)
def test_every_command_opens_a_plan_however_it_was_saved(
    command, encoding, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    text = json.dumps(TWO_COLUMNS | {"name": "Zéro à deux"}, indent=2, ensure_ascii=False)
    (tmp_path / "plan.json").write_text(text, encoding=encoding, newline="\r\n")
    (tmp_path / "spins.txt").write_text("1 2 3")
    main(["roulette", *command.split(), "--plan", "plan.json", "--spins", "5", "--json"])
    assert "Zéro à deux" in str(json.loads(capsys.readouterr().out))
    if encoding == "cp1252":
        with pytest.raises(ValueError, match="save it as UTF-8"):
            Plan.load("plan.json")
    else:
        assert Plan.load("plan.json").name == "Zéro à deux"


def test_a_simulation_of_a_plan_agrees_with_its_odds():
    terms = {"plan": as_file(THREE_REDS), "wheel": "european", "spins": 30}
    assert agrees(ask("roulette simulate", sessions=20_000, seed=1, **terms)["ahead"], 0.810714)


@pytest.mark.parametrize(
    ("plan", "names"),
    [
        (one_stage({"red": 1}), ["Always"]),
        (one_stage({"red": 1}, DOUBLE, RESTART), ["Size 1", "Size 2", "Size 4"]),
        (THREE_REDS, ["Waiting: 0 of 3", "Waiting: 1 of 3", "Waiting: 2 of 3", "Size 1"]),
        (
            {"stages": [{"bets": {"red": 1}, "rules": [{"go": 2}]}, {"bets": {"0": 1}}]},
            ["Stage 1", "Stage 2"],
        ),
        (one_stage({"last:colour": 1}), ["No number yet", "After red", "After black"]),
    ],
)
def test_the_diagram_names_a_plans_states_in_its_own_words(plan, names):
    states = ask("roulette diagram", plan=as_file(plan))["states"]
    assert set(names) <= {state["name"] for state in states}
    assert states[0]["name"] == names[0]


def test_every_file_of_the_gallery_is_a_plan_with_a_name_and_a_sentence():
    files = (ROOT / "engine/longodds/roulette/plans/known").iterdir()
    assert {file.stem for file in files} == gallery().keys()
    assert len({plan.name for plan in gallery().values()}) == len(gallery()) >= 20
    assert all(plan.about.endswith(".") and plan.wheels for plan in gallery().values())


@pytest.mark.parametrize("key", gallery())
def test_a_known_plan_plays_and_loses_the_edge_on_its_bets(key):
    odds = roulette.odds(key, wheel="european", spins=12)
    assert odds.method == "exact"
    assert float(odds.mean_loss) == pytest.approx(float(odds.mean_wagered) / 37)
    assert float(odds.mean_wagered) > 0


@pytest.mark.parametrize(
    ("key", "story", "amounts"),
    [
        ("1-3-2-4", "WWWWWL", [1, 3, 2, 4, 1, 3]),
        ("grand-martingale", "LLLWL", [1, 3, 7, 15, 1]),
        ("mini-martingale", "LLLLLW", [1, 2, 4, 8, 1, 2]),
        ("parlay", "WWWWWLW", [1, 2, 4, 8, 16, 32, 1]),
        ("reverse-dalembert", "LWWWWWWWLL", [1, 1, 2, 3, 4, 5, 6, 7, 8, 7]),
        ("reverse-dalembert-to-six", "WWWWWWW", [1, 2, 3, 4, 5, 6, 1]),
        ("two-dozens", "00WW", [2, 6, 18, 2]),
        ("two-columns", "LLWW", [2, 6, 18, 2]),
        ("two-columns-doubling", "LLWWW", [2, 4, 8, 8, 2]),
        ("sleeping-first-dozen", "0000000WW", [0, 0, 0, 0, 0, 1, 2, 3, 0]),
    ],
)
def test_a_named_progression_has_its_bets(key, story, amounts):
    assert bets(key, story) == amounts


def test_a_bet_freed_from_prison_does_not_move_1324_on():
    assert bets("1-3-2-4", "WWW0WW", zero_rule="prison") == [1, 3, 2, 4, 0, 4]


def test_reverse_dalembert_has_the_known_systems_odds():
    odds = roulette.odds("reverse-dalembert")
    assert (round(float(odds.ahead), 3), round(float(odds.mean_loss), 2)) == (0.098, 70.76)


def test_no_two_named_systems_are_the_same():
    pockets = Random(1).choices([str(number) for number in range(37)], k=300)
    terms = {"wheel": "european", "stake": 100_000, "spins": 300}

    def log(key):
        return tuple(played(key, terms, pockets)[0])

    # The steps of `custom` are the visitor's, `best` is slow, and `share` is at the limit here.
    keys = [key for key in (*gallery(), *SYSTEMS) if key not in ("custom", "best", "share")]
    assert len(set(map(log, keys))) == len(keys)


@pytest.mark.parametrize(
    ("key", "chips"),
    [
        ("james-bond", "high*14 13-14-15-16-17-18*5 0"),
        ("24-8", "dozen1*10 dozen3*10 13 14 16 17 19 20 22 23"),
        ("three-two", "red*3 column2*2"),
        ("double-street-quad", "1-2-3-4-5-6*2 28-29-30-31-32-33*2 17-18-20-21 10"),
        ("romanosky", "dozen1*3 dozen2*3 25-26-28-29 32-33-35-36"),
        ("kavouras", "0-1-2-3 31-32-33-34-35-36*2 8-11 13-14 15-18 17-20 27-30"),
        ("voisins", "0-2-3*2 25-26-28-29*2 4-7 12-15 18-21 19-22 32-35"),
        ("tiers", "5-8 10-11 13-16 23-24 27-30 33-36"),
        ("orphelins", "1 6-9 14-17 17-20 31-34"),
        ("jeu-zero", "26 0-3 12-15 32-35"),
        ("neighbours", "2 25 17 34 6"),
    ],
)
def test_a_named_layout_has_its_chips(key, chips):
    [stage] = gallery()[key].stages
    written = {spot if count == 1 else f"{spot}*{count}" for spot, count in stage.bets}
    assert written == set(chips.split())


def test_a_plan_in_the_first_format_opens_whole_and_plays_as_it_did():
    sample = json.loads((FROZEN / "plan-v1.json").read_text(encoding="utf-8"))
    plan = Plan(sample["plan"])
    assert plan.as_dict() == sample["plan"]
    assert played(plan, sample["terms"], sample["pockets"].split())[0] == sample["stakes"]
