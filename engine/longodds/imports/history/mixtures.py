"""Signs that a file holds several games or several tables."""

import re
from collections import Counter
from typing import NamedTuple

from ...errors import quoted
from ..cells import Row, cell
from ..text import plain_words

_GAME_HEADING = re.compile(
    r"(game|product|lottery|loteria|lotterie|spiel|jeu|juego|gioco)( (name|type|id))?|draw type"
)
_GAME_NAME = re.compile(r"lott?[oe]|power ?ball|million|jackpot|mega|euro|\bplus\b|double play")
_MOST_GAMES = 30
_NAMED = 4


class GameColumn(NamedTuple):
    """A column that names several games. `own` are its spellings of the chosen one, if any."""

    column: int
    games: list[str]
    own: set[str]

    def other_game(self, row: Row) -> str | None:
        name = cell(row, self.column)
        return name if self.own and name and name not in self.own else None

    def note(self, label: str) -> str:
        games = ", ".join(map(quoted, self.games[:_NAMED]))
        more = " and more" if len(self.games) > _NAMED else ""
        outcome = (
            f"Only the draws of {label} are read."
            if self.own
            else "They are read as one game: keep only the rows of the one that you want."
        )
        return f"Column {self.column + 1} names several games: {games}{more}. {outcome}"


def game_column(rows: list[Row], names: list[str], label: str) -> GameColumn | None:
    """`rows` are those that hold draws, and `label` names the chosen game."""
    for column in range(min(len(rows[0].cells), _MOST_GAMES) if rows else 0):
        games = [name for name in dict.fromkeys(cell(row, column) for row in rows) if name]
        if not 1 < len(games) <= _MOST_GAMES or len({_squeezed(name) for name in games}) == 1:
            continue
        heading = names[column] if column < len(names) else ""
        are_games = sum(bool(_GAME_NAME.search(name.lower())) for name in games) > len(games) / 2
        # A column that is headed "Game" may also number the draws.
        recur = len(games) <= len(rows) / 2
        if are_games or (recur and _GAME_HEADING.fullmatch(heading)):
            own = {name for name in games if _squeezed(name) == _squeezed(label)}
            return GameColumn(column, games, own)
    return None


def _squeezed(name: str) -> str:
    return plain_words(name).replace(" ", "")


def second_table_note(between: list[Row]) -> str | None:
    """`between` are the rows that stand among the draws, and hold none."""
    for row in between:
        words = sum(bool(re.match(r"[^\W\d]", text)) for text in row.cells)
        is_heading = words > max(1, len(row.cells) / 2)
        if is_heading or _GAME_NAME.search(row.text.lower()):
            return (
                f"Line {row.line} seems to start another table: {quoted(row.text)}. All the tables "
                "are read as one game, by the columns of the first."
            )
    return None


def repeated_heading_note(times: int) -> str | None:
    if times < 2:
        return None
    return (
        f"The heading comes {times:,} times, so there are several tables. All are read as one game."
    )


def same_day_note(dates: list[str], rounds: int) -> str | None:
    sharing = sum(count for day, count in Counter(dates).items() if day and count > rounds)
    if sharing < max(6, len(dates) / 3):
        return None
    return (
        f"{sharing:,} draws share their date with another. If the file holds several games, "
        "keep only the one that you want."
    )
