"""What the operations that read a file share."""

from ..errors import BadInput
from ..imports.text import decode
from ..settings.kinds import GivenFile


def required_text(given: GivenFile | None, field: str) -> str:
    text = decode(given.content, field) if given else ""
    if not text or text.isspace():
        raise BadInput(field, "is empty" if given else "is needed")
    return text
