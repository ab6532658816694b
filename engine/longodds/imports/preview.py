"""The first rows of a file as a reader understood them, for the visitor to check and correct."""

from typing import NamedTuple

from .document import Opening


class PreviewColumn(NamedTuple):
    heading: str
    # What the reader took it for, such as "spin", "date", "ball" or "name". Empty if it is unused.
    role: str


class Preview(NamedTuple):
    """There are no columns where a file is read as loose text or whole lines."""

    opening: Opening
    has_heading: bool
    columns: list[PreviewColumn]
    rows: list[list[str]]
