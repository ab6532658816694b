"""A progress bar on one line of a terminal."""

import os
from typing import TextIO

# A quick answer needs no bar.
_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_CELLS = 30
_USUAL_COLUMNS = 80
# The terminal writes this after the bar when Ctrl+C is pressed.
_ECHO = "^C"


class ProgressBar:
    """It needs only carriage returns and spaces, which every terminal understands."""

    def __init__(self, terminal: TextIO) -> None:
        self._terminal = terminal
        self._due = _QUIET_SECONDS
        self._width = 0

    def show(self, share: float, seconds: float) -> None:
        """Draw the share done after so many seconds, unless it is too soon."""
        if seconds < self._due:
            return
        self._due = seconds + _REDRAW_SECONDS
        # A line that wrapped could not be erased.
        columns = os.get_terminal_size(self._terminal.fileno()).columns or _USUAL_COLUMNS
        line = _bar_line(share, seconds, max(1, columns - len(_ECHO) - 1))
        self._width = len(line)
        self._write(f"\r{line}")

    def erase(self) -> None:
        if self._width:
            self._write(f"\r{' ' * (self._width + len(_ECHO))}\r")

    def _write(self, text: str) -> None:
        print(text, end="", file=self._terminal, flush=True)


def _bar_line(share: float, seconds: float, room: int) -> str:
    """Such as "[###-------]  30%  0:07  Ctrl+C stops"; a narrow terminal gets fewer cells."""
    minutes, second = divmod(int(seconds), 60)
    words = f"{int(100 * share):3}%  {minutes}:{second:02}  Ctrl+C stops"
    cells = min(_CELLS, room - len(words) - len("[] "))
    if cells < 1:
        return words[:room]
    return f"[{'#' * int(cells * share):-<{cells}}] {words}"
