"""The page's numbers and sentences, run under Node."""

import json
import re
import subprocess

import pytest

from .helpers import ROOT


def call(module, name, cases):
    """What a function of `web/shell/ui` gives for each list of arguments."""
    script = f"""import {{ {name} }} from "./{module}.js";
      console.log(JSON.stringify({json.dumps(cases)}.map((given) => {name}(...given))));"""
    command, folder = ["node", "--input-type=module"], ROOT / "web" / "shell" / "ui"
    done = subprocess.run(
        command, input=script.encode(), cwd=folder, capture_output=True, check=True
    )
    return json.loads(done.stdout)


JACKPOT = 1 / 292_201_338
FORMATS = {
    "percent": {0: "0%", 1: "100%", 0.9995: ">99.9%", 0.246: "24.6%", JACKPOT: "1 in 292,201,338"},
    "oneIn": {0: "never", 0.98: "98.0%", 1 / 24.87: "1 in 24.87", 1 / 326.44: "1 in 326"},
    "oneInAside": {0: "", 0.54: "", 1 / 38: "1 in 38", JACKPOT: ""},
    "chanceInWords": {0.246: "24.6%", 1 / 11_688: "1 in 11,688", JACKPOT: "1 in 292 million"},
}


@pytest.mark.parametrize("name", FORMATS)
def test_likely_things_are_percentages_and_unlikely_ones_one_in_n(name):
    known = FORMATS[name]
    sweep = [0.93**power for power in range(600)]
    texts = call("format", name, [[chance] for chance in [*known, *sweep]])
    assert texts[: len(known)] == list(known.values())
    assert [text for text in texts if re.fullmatch(r"1 in [123](\.\d+)?|0\.0\d*%", text)] == []


def test_a_share_of_things_reads_as_english():
    shares = call("format", "shareOf", [[0.5, "turns"], [0.0002, "turns"]])
    assert shares == ["50.0% of turns", "1 in 5,000 turns"]


@pytest.mark.parametrize(
    ("ticks", "labels"),
    [
        ([0, 500_000, 1_500_000], ["0", "500K", "1.5M"]),
        ([999_950, 1_000_000, 1_000_050], ["999,950", "1,000,000", "1,000,050"]),
        ([-0.1, 0.1 + 0.2], ["−0.1", "0.3"]),
    ],
)
def test_an_axis_never_repeats_a_label(ticks, labels):
    assert call("axis", "tickLabel", [[tick, ticks] for tick in ticks]) == labels


def test_the_luck_line_is_honest_about_ties_ends_and_estimates():
    sentences = {
        (0.059, 0.001, 0.94, "exact"): "Worse than 94% of turns.",
        (0, 0.46, 0.54, "exact"): "Worse than 54% of turns, and the same as 46%.",
        (0, 0.9, 0.1, "exact"): "Worse than 10% of turns, and the same as 90%.",
        (0.9999, 0.0001, 0, "exact"): "Better than over 99.9% of turns.",
        (0.4, 0.15, 0.45, "exact"): (
            "In the middle: better than 40% of turns, worse than 45%, and the same as 15%."
        ),
        (0, 1, 0, "exact"): "All turns end like this.",
        (0.8, 0, 0.2, "estimated"): "Better than about 80% of simulated turns.",
        (1, 0, 0, "estimated"): "Better than nearly 100% of simulated turns.",
        (0.808, 0, 0.19, "bounded"): "Better than at least 80% of turns.",
    }
    cases = [
        [
            {
                "worse": {"value": worse},
                "equal": {"value": equal},
                "better": {"value": better},
                "method": method,
            },
            "turns",
        ]
        for worse, equal, better, method in sentences
    ]
    assert call("luck", "luckSentence", cases) == list(sentences.values())
