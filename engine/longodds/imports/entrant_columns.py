"""Which columns of an export hold the names and the ticket counts, and which tells people apart."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..errors import Ambiguous
from .cells import Row, cell
from .table import FileTable, counts_rows
from .text import plain_words, whole_number

NO_COLUMN = "none"

# Headings are compared as plain words: in lower case, without accents or punctuation.
_NAME = re.compile(
    r"((your|full|complete) )*(names?|nom|nombre|nome|naam|namn|navn|nimi|姓名|名前|氏名|имя|фио)"
    r"( complet[oa]?)?|(first|given) (name )?(and )?(last|family|sur) ?name|name (and )?surname"
    r"|fullname|vor und nachname|nom (et )?prenom|nombre y apellidos?|imie i nazwisko"
)
_ROLE = re.compile(
    r"(entrant|participant|attendee|buyer|purchaser|customer|member|guest|donor|supporter|student"
    r"|player|person|(ticket )?holder|teilnehmer|deelnemer|participante)s?|sold to|who"
)
_FIRST = re.compile(
    r"\b((first|given|christian|fore) ?names?|fname|vorname|prenom|voornaam|fornamn|fornavn|imie)\b"
    r"|^first$"
)
_LAST = re.compile(
    r"\b((last|family|sur) ?names?|lname|nachname|familienname|nom de famille|apellidos?|cognome"
    r"|sobrenome|achternaam|efternamn|etternavn|efternavn|nazwisko)\b|^last$"
)
_NAME_OF_A_THING = re.compile(
    r"\b(event|ticket(?! ?holder)|product|item|lineitem|prize|team|company|club|school|venue|form"
    r"|campaign|file|street|middle|seller|organi[sz]\w+)\b"
)
_TICKETS = r"(raffle )?(tickets|entries|chances|lose|loten|billets|boletos|biglietti)"
_COUNT = re.compile(
    rf"((total|#) )?{_TICKETS}( (bought|purchased|sold|ordered|held|wanted|total))?"
    rf"|.*\b(how many|(number|no|num|#|amount|nombre|numero)( of| de| di)?|anzahl( der)?|aantal) "
    rf"{_TICKETS}\b.*|(.* )?(quantity|qty)( .*)?|((ticket|entry) )?count|weight|how many"
    r"|anzahl|menge|aantal|antal|quantite|cantidad|quantita|quantidade|数量"
)
_EMAIL_HEADING = re.compile(r".*\b(e ?mail|mail|courriel|correo)\b.*")
# In order of how surely they mark one person.
_PERSONAL = (
    _EMAIL_HEADING,
    re.compile(r"(member(ship)?|customer|student|employee|staff|user) (id|no|nr|number|#)"),
    re.compile(r".*\b(phone|telephone|telefon|mobile|tel)\b.*"),
    re.compile(r"((postal|home|street|billing) )?(address|adresse|anschrift)( line)?( 1)?"),
)
_OTHER_HEADING = re.compile(r"timestamp|date|(ticket|order)( (#|no|number|id))?|id|#")
_LONE_HEADING = re.compile(r"entrants?|participants?|members|attendees|ticket|e ?mail( address)?")
_EMAIL = re.compile(r"[^@\s]+@[^@\s.]+\.\S+")
_VALUE = re.compile(r"[-+#$€£ ]*+\d[\d\s.,:/T+Z€-]*+(?i:[ap]m.{0,10}|utc|gmt.{0,6})?")
_LIKELY_MOST_TICKETS = 500


class ColumnChoices(NamedTuple):
    """What the organiser said; `None` leaves it to the headings."""

    name: str | None = None
    tickets: str | None = None
    person: str | None = None


class EntrantColumns(NamedTuple):
    # Joined in this order, as first and last name are.
    names: tuple[int, ...]
    tickets: int | None
    person: int | None


def is_value(text: str) -> bool:
    """Whether a cell is a number, a date or an email address, and so neither name nor heading."""
    return len(text) <= 200 and bool(_VALUE.fullmatch(text) or _EMAIL.fullmatch(text))


def is_entrants_heading(row: Row) -> bool:
    """Whether a row's words mark it as a heading. A lone word must be one that nobody is called."""
    if any(map(is_value, row.cells)):
        return False
    labels = [plain_words(text[:200]) for text in row.cells if text]
    if len(labels) == 1:
        return bool(_NAME.fullmatch(labels[0]) or _LONE_HEADING.fullmatch(labels[0]))
    weaker = (_ROLE, _COUNT, _OTHER_HEADING, *_PERSONAL)
    known = [label for label in labels if any(kind.fullmatch(label) for kind in weaker)]
    named = [label for label in labels if _heads_names(label) and not _ROLE.fullmatch(label)]
    return any(map(_NAME.fullmatch, labels)) or len({*known, *named}) >= 2


def choose_columns(table: FileTable, chosen: ColumnChoices) -> EntrantColumns:
    names = _named_columns(table, chosen.name) if chosen.name else _name_columns(table)

    def optional(
        given: str | None, field: str, find: Callable[[FileTable], int | None]
    ) -> int | None:
        if not given:
            found = find(table)
            return None if found in names else found
        return None if given.strip().lower() == NO_COLUMN else table.column_named(given, field)

    return EntrantColumns(
        names,
        optional(chosen.tickets, "count_column", _count_column),
        optional(chosen.person, "person_column", _person_column),
    )


def possible_counts(table: FileTable) -> list[int]:
    """The columns of small whole numbers, other than those that number the rows."""

    def is_small(text: str) -> bool:
        number = whole_number(text)
        return number is not None and number <= _LIKELY_MOST_TICKETS

    columns = _columns_where(table, is_small)
    return [column for column in columns if column or not counts_rows(_cells(table, column))]


def _cells(table: FileTable, column: int) -> list[str]:
    return [text for row in table.sample[:100] if (text := cell(row, column))]


def _columns_where(table: FileTable, test: Callable[[str], object]) -> list[int]:
    """Those in which most cells pass."""
    columns = {at: _cells(table, at) for at in range(max(table.width, len(table.names)))}
    return [
        at for at, cells in columns.items() if 2 * sum(map(bool, map(test, cells))) > len(cells)
    ]


def _named_columns(table: FileTable, given: str) -> tuple[int, ...]:
    is_one_heading = not re.fullmatch(r"[\d\s,+]+", given) and plain_words(given) in table.names
    parts = [given] if is_one_heading else re.split("[,+]", given)
    return tuple(table.column_named(part, "name_column") for part in parts)


def _heads_names(label: str) -> bool:
    if _NAME_OF_A_THING.search(label):
        return False
    is_part = _FIRST.search(label) or _LAST.search(label)
    return bool(
        is_part or "name" in label.split() or _NAME.fullmatch(label) or _ROLE.fullmatch(label)
    )


def _name_columns(table: FileTable) -> tuple[int, ...]:
    labelled = [at for at, label in enumerate(table.names) if label]
    filled = [(column,) for column in _columns_where(table, bool)]
    if len(table.names) == 1 or [tuple(labelled)] == filled:
        return (labelled[0] if labelled else 0,)
    worded = _columns_where(table, lambda text: not is_value(text))
    candidates = _headed_as_names(table, worded)
    if not candidates and not (table.heading and is_entrants_heading(table.heading)):
        # The headings, if any, are in words that we do not know.
        candidates = [(column,) for column in worded]
    readings = {
        tuple(" ".join(cell(row, at) for at in columns).strip() for row in table.sample)
        for columns in candidates
    }
    if len(readings) == 1:
        return candidates[0]
    choices = {
        ",".join(str(at + 1) for at in columns): " and ".join(map(table.describe, columns))
        for columns in (candidates or filled)[:20]
    }
    raise Ambiguous(
        "name_column", "the table is unclear; choose the column that holds the names", choices
    )


def _headed_as_names(table: FileTable, worded: list[int]) -> list[tuple[int, ...]]:
    """Each way to get a whole name: "Buyer name", say, or "First name" with "Last name"."""
    labels = {at: label for at, label in enumerate(table.names) if at in worded}
    labels = {at: label for at, label in labels.items() if _heads_names(label)}
    plain = [at for at in labels if _NAME.fullmatch(labels[at])]
    firsts = [at for at in labels if at not in plain and _FIRST.search(labels[at])]
    lasts = [at for at in labels if at not in plain and _LAST.search(labels[at])]
    if firsts and lasts:
        parts: list[tuple[int, ...]] = list(zip(firsts, lasts, strict=False))
    elif plain and (firsts or lasts):
        # Beside "Vorname", "Name" is the last name; beside "Surname", it is the first.
        part = (firsts or lasts)[0]
        is_whole = all(cell(row, part) in cell(row, plain[0]) for row in table.sample)
        return [(plain[0],) if is_whole else (part, plain[0]) if firsts else (plain[0], part)]
    else:
        parts = [(at,) for at in firsts + lasts]
    others = [at for at in labels if at not in firsts + lasts]
    is_unqualified = len(firsts) == 1 and not _FIRST.sub("", labels[firsts[0]])
    return parts + [(at,) for at in (plain if plain or (is_unqualified and lasts) else others)]


def _count_column(table: FileTable) -> int | None:
    headed = [at for at, label in enumerate(table.names) if _COUNT.fullmatch(label)]
    headed = [at for at in headed if _cells(table, at)]
    if len(headed) > 1 or any(_are_serial_numbers(_cells(table, at)) for at in headed):
        choices = {str(at + 1): table.describe(at) for at in headed}
        choices[NO_COLUMN] = "none: one chance for each row"
        raise Ambiguous(
            "count_column",
            "the table is unclear; choose the column that counts the tickets",
            choices,
        )
    return headed[0] if headed else None


def _are_serial_numbers(cells: list[str]) -> bool:
    """Under "Tickets", 101, 102 and 103 are more likely the tickets' own numbers."""
    return counts_rows(cells) and max(whole_number(text) or 0 for text in cells) > 10


def _person_column(table: FileTable) -> int | None:
    headed = [
        at for kind in _PERSONAL for at, label in enumerate(table.names) if kind.fullmatch(label)
    ]
    emails = _columns_where(table, lambda text: _EMAIL.fullmatch(text[:200]))
    # "Email opt-in" has yes and no, which tell nobody apart.
    marked = _columns_where(table, lambda text: re.search(r"[@\d]", text))
    return next((at for at in emails + headed if at in marked), None)
