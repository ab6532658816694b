import pytest

from longodds.errors import Ambiguous, BadInput
from longodds.imports.document import Document, open_document
from longodds.imports.spins import reader
from longodds.probability.work import finish

from ..helpers import ask, refusal

SPINS = ["17", "0", "00", "36", "5", "22", "9", "31", "14", "2"]


def read(text, column=None):
    return finish(reader.read_spins(finish(open_document(text, "file")), column))


def lines(template):
    return "".join(template.format(n=n, spin=spin) + "\n" for n, spin in enumerate(SPINS, 1))


@pytest.mark.parametrize(
    "text",
    [
        *(
            separator.join(SPINS)
            for separator in ("\n", "\r\n", "\r", ",", ", ", ";", "\t", " ", "\n\n", ",\n")
        ),
        str(SPINS),
        " ".join(SPINS[:5]) + "\n" + " ".join(SPINS[5:]),
        ",".join(SPINS[:7]) + "\n" + ",".join(SPINS[7:]),
        "Spin\n" + lines("{spin}"),
        lines("{spin} red"),
        lines("B{spin}"),
        lines('="{spin}"'),
        lines("{n}. {spin}"),
        lines("{n},{spin}"),
        lines("Spin {n}: {spin}"),
        lines("2026-03-0{n} 21:1{n} {spin} black"),
        lines("12/03/2026;21:15;{spin};Rouge;"),
        "id;extraction;color;code\n" + lines("{n};{spin};;"),
        "sep=;\nSpin;Table;Number\n" + lines("{n};3;{spin}"),
        "Bet\tResult\n" + lines("1{n}\t{spin}"),
    ],
    ids=lambda text: repr(text[:24]),
)
def test_spins_are_read_as_people_keep_them(text):
    spins = read(text)
    assert (spins.pockets, spins.skipped.listed) == (SPINS, [])


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "utf-32"]
)
def test_encodings(encoding):
    spins = read(("N°;Numéro\r\n" + lines("{n};{spin}")).encode(encoding))
    assert (spins.pockets, spins.source) == (SPINS, "column 2 (Numéro)")


def test_titles_totals_and_wrong_numbers_are_skipped_with_their_lines():
    spins = read("Table 5, 12 March\n\nRow,Number\n" + lines("{n},{spin}") + "11,37\nTotal,10\n")
    assert spins.pockets == SPINS
    assert [skip.line for skip in spins.skipped.listed] == [1, 14, 15]
    assert '"37" is not a pocket' in spins.skipped.listed[1].reason


def test_one_wrong_number_does_not_lose_its_line():
    spins = read("Evening of 12 March\n4, 17, 45, -3, 2.5, 9")
    assert (spins.pockets, [it.text for it in spins.skipped.listed]) == (
        ["4", "17", "9"],
        ["Evening of 12 March", "45", "-3", "2.5"],
    )


def test_two_likely_columns_are_a_question():
    text = "".join(f"{a},{b}\n" for a, b in zip(SPINS, SPINS[::-1], strict=True))
    with pytest.raises(Ambiguous) as asked:
        read(text)
    assert list(asked.value.choices) == ["1", "2", "all"]
    assert read(text, "2").pockets == SPINS[::-1]
    assert len(read(text, "all").pockets) == 20


def test_padding_makes_a_double_zero_doubtful():
    assert "single zero" in read("07\n00\n21").notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04", "spreadsheet"),
        (b"\x89PNG\0\1\2\3\0\5\6\7" * 9, "not text"),
        ("nothing here", "no spins"),
    ],
)
def test_other_files_are_refused_with_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


def test_one_very_long_line_is_read_with_progress():
    reading = reader.read_spins(Document(", ".join(SPINS * 10_000)))
    assert next(reading) < next(reading) < 1
    assert finish(reading).pockets == SPINS * 10_000


def test_too_many_spins_are_refused(monkeypatch):
    monkeypatch.setattr(reader, "MOST_SPINS", 9)
    with pytest.raises(BadInput, match="limit of 9"):
        read(lines("{spin}"))


def test_replay_follows_the_spins_and_their_wheel():
    reply = ask("roulette replay", file="2 2 2 2 00", system=["1326", "flat"])
    assert (reply["wheel"], reply["spins_read"], [it["final"] for it in reply["systems"]]) == (
        "american",
        5,
        [111, 103],
    )
    assert ask("roulette replay", file="2 1")["final"] == 98
    assert ask("roulette replay", file="2 1", newest_first=True)["final"] == 100
    assert refusal("roulette replay", file="00", wheel="european")["field"] == "wheel"
