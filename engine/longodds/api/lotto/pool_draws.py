"""The draws that tickets are checked against: those typed, and those of a history."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date

from ...errors import Ambiguous, BadInput, quoted
from ...imports.dates import ORDERS
from ...imports.history.draws import History
from ...imports.tickets.typed_draws import read_typed_draws
from ...lotto.formats import Draw, Format
from ...lotto.pool.periods import PoolDraw, rules_on
from ...settings.declared import IdleOption, options_of
from ...settings.kinds import file, text
from ..uploads import holds_workbook
from .past_draws import HistoryColumns, day, parse_day, shape_of

MOST_RESULTS = 5_000
_LONGEST_DRAW = 1_000
_MOST_DAYS_NAMED = 3


class DrawsToCheck(HistoryColumns):
    draw = text("The draw", _LONGEST_DRAW, default=None)
    draw_date = day("Date of the draw")
    history = file("Draw history").called("the history")
    result = (
        text("A further draw, as DATE=NUMBERS", _LONGEST_DRAW, default="")
        .repeated(MOST_RESULTS)
        .called("a saved draw")
    )
    new_result = (
        text("The same, for one that is news whatever its date", _LONGEST_DRAW, default="")
        .repeated(MOST_RESULTS)
        .called("a saved draw")
    )
    checked = day("Date of the last draw checked")

    def idle_options(self) -> Iterator[IdleOption]:
        yield from super().idle_options()
        if not self.draw:
            yield IdleOption("draw_date", "without --draw")
        if not self.history:
            for option in options_of(HistoryColumns).values():
                if option.name != "since":
                    yield IdleOption(option.name, "without a history")
        elif holds_workbook(self.history):
            yield IdleOption("history_encoding", "on a workbook")
        else:
            yield IdleOption("history_sheet", "without a workbook")


def gather_draws(
    given: DrawsToCheck, game: Format, history: History | None
) -> tuple[list[PoolDraw], list[str]]:
    """The draws, newest first and each of them once; and notes on them."""
    draws, notes = list(_from_history(given, game, history)) if history else [], []
    on_day = defaultdict[date | None, list[PoolDraw]](list)
    for draw in draws:
        on_day[draw.day].append(draw)
    for draw in _typed(given, game):
        others = on_day[draw.day] if draw.day else []
        if draw.day and given.since and draw.day < given.since:
            notes.append(f"The draw of {draw.day} is before {given.since}, and is left out.")
        elif any(other.numbers == draw.numbers for other in others):
            continue
        elif draw.day and sum(not it.is_typed for it in others) >= game.as_on(draw.day).rounds:
            notes.append(f"The draw entered for {draw.day} differs; the history's is used.")
        else:
            others.append(draw)
            draws.append(draw)
    if not draws and notes:
        raise BadInput("since", "leaves out every draw")
    if not draws:
        raise BadInput("draw", "is needed, or else a history of draws")
    if (given.since or given.checked) and not all(draw.day for draw in draws):
        notes.append("A draw with no date is never left out, and always counts as new.")
    if game.rounds > 1 and all(rules_on(game, draw.day).rounds != game.rounds for draw in draws):
        notes.append("The date of a draw decides how many rounds it had.")
    draws.sort(key=_age, reverse=True)
    return draws, notes


def _age(draw: PoolDraw) -> tuple[date, int]:
    return draw.day or (date.max if draw.is_typed else date.min), draw.line


def _from_history(given: DrawsToCheck, game: Format, history: History) -> Iterator[PoolDraw]:
    for line, (one, other) in history.unsure_days.items():
        if given.checked or game.as_on(one) != game.as_on(other):
            problem = f"the date in line {line} may be {one} or {other}; choose the order"
            raise Ambiguous("date_order", problem, ORDERS)
    for draw, when in zip(history.draws, history.days, strict=True):
        numbers = Draw(tuple(draw.balls), tuple(draw.extra))
        yield PoolDraw(numbers, when, draw.date, draw.line, _is_new(when, given), is_typed=False)


def _is_new(when: date | None, given: DrawsToCheck) -> bool:
    return not (when and given.checked) or when > given.checked


def _typed(given: DrawsToCheck, game: Format) -> Iterator[PoolDraw]:
    for field, results in (("result", given.result), ("new_result", given.new_result)):
        for result in results:
            written, equals_sign, numbers = result.partition("=")
            if not equals_sign or not (when := parse_day(field, written)):
                problem = f"must be like 2026-07-04=3 17 29 41 58 12, not {quoted(result)}"
                raise BadInput(
                    field, problem, plain=f"needs a date and numbers, not {quoted(result)}"
                )
            try:
                yield from _rounds(
                    numbers, when, game, is_new=field == "new_result" or _is_new(when, given)
                )
            except BadInput as bad:
                which = f"in the draw of {when}," if bad.has_own_subject else f"the draw of {when}"
                raise BadInput(field, f"{which} {bad.problem}") from None
    if given.draw:
        yield from _rounds(given.draw, given.draw_date, game, is_new=True)


def _rounds(numbers: str, when: date | None, game: Format, *, is_new: bool) -> Iterator[PoolDraw]:
    rules = rules_on(game, when)
    for balls, extra in read_typed_draws(numbers, shape_of(rules), rules.rounds):
        draw = Draw(tuple(balls), tuple(extra))
        yield PoolDraw(draw, when, when.isoformat() if when else "", 1, is_new, is_typed=True)


def notes_on_rounds(draws: list[PoolDraw], rules: Mapping[date | None, Format]) -> Iterator[str]:
    """A night with too few draws may hide a win, and one typed twice may count a win twice."""
    nights = defaultdict[date | None, list[PoolDraw]](list)
    for draw in draws:
        if draw.day or draw.is_typed:
            nights[draw.day].append(draw)
    short = [when for when, held in nights.items() if len(held) < rules[when].rounds]
    if short:
        named = ", ".join(str(when or "the draw") for when in short[:_MOST_DAYS_NAMED])
        more = "…" if len(short) > _MOST_DAYS_NAMED else ""
        rounds = rules[short[0]].rounds
        yield f"A line plays {rounds} rounds, and not all are given for {named}{more}."
    for when, held in nights.items():
        if len(held) > rules[when].rounds and any(draw.is_typed for draw in held):
            yield f"{len(held)} different draws are dated {when}, and all are counted."
