"""Checking a saved raffle against what was published."""

import re

from ...errors import BadInput
from ...files.json_records import parse_json
from ...files.settings import FileSettings
from ...lotto.raffle.record import open_record
from ...lotto.raffle.settings import PublicNumbers
from ...lotto.raffle.verification import RaffleVerdict, verify_raffle
from ...probability.work import Job, part_of
from ...settings import kinds
from ...settings.declared import idle


@idle("heading", "on a saved record")
class VerifyRequest(PublicNumbers, FileSettings):
    file = kinds.file("Saved record", positional=True).called("the record")
    fingerprint = kinds.text("Published fingerprint", 200, default=None)


def verify(request: VerifyRequest) -> Job[RaffleVerdict]:
    """Repeat a saved raffle, and check it against the published fingerprint and numbers."""
    document = yield from part_of(request.opened(request.file, "file"), 0, 0)
    parsed = parse_json(document.text, "file")
    opened = open_record(parsed)
    published = "".join((request.fingerprint or "").split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", published):
        raise BadInput("fingerprint", "must be the 64 letters and digits published before the draw")
    return (yield from verify_raffle(opened, published, request.sources()))
