"""What the operations that read a file share."""

from ..errors import BadInput
from ..imports.text import Skips, decode
from .operation import Reply, Request


def required_text(request: Request, field: str) -> str:
    given = getattr(request, field)
    text = decode(given.content, field) if given else ""
    if not text or text.isspace():
        raise BadInput(field, "is empty" if given else "is needed")
    return text


def skipped_lines(skipped: Skips, key: str = "skipped") -> Reply:
    return {key: [skip._asdict() for skip in skipped.listed], f"{key}_count": skipped.count}
