"""A raffle's saved record: its format, its checksum, and opening one."""

import json
import re
from hashlib import sha256

from ...errors import BadInput, quoted
from ...imports.json_rows import parse_json
from ...lotto.raffle.selection import MOST_ENTRANTS
from ..operation import Reply

RECORD_FORMAT, RECORD_VERSION = "longodds-raffle", 1


def sealed(content: Reply) -> Reply:
    record = {"format": RECORD_FORMAT, "version": RECORD_VERSION} | content
    return record | {"checksum": checksum(record)}


def checksum(record: Reply) -> str:
    """Catches any edit that is not also covered up; the published values catch the rest."""
    content = {key: value for key, value in record.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def opened(text: str) -> Reply:
    """A saved record, or the whole reply of `lotto raffle --json`."""
    found = parse_json(text, "file")
    record = found.get("record", found) if isinstance(found, dict) else None
    if not isinstance(record, dict) or record.get("format") != RECORD_FORMAT:
        raise BadInput("file", "is not a Long Odds raffle record")
    if record.get("version") != RECORD_VERSION:
        raise BadInput(
            "file",
            f"is version {quoted(record.get('version'))}, so it is damaged or needs a "
            "newer Long Odds",
        )

    def is_list(value: object, kind: type) -> bool:
        return (
            isinstance(value, list)
            and len(value) <= MOST_ENTRANTS
            and all(type(it) is kind for it in value)
        )

    sound = {
        **{key: is_list(record.get(key), str) for key in ("entrants", "prizes", "winners")},
        "absent": is_list(record.get("absent"), int) and min(record["absent"], default=1) > 0,
        "sources": is_list(record.get("sources"), list)
        and all(is_list(it, int) for it in record["sources"]),
        "seed": bool(record.get("sources")) or type(record.get("seed")) is int,
        "one_each": type(record.get("one_each")) is bool,
    }
    for key, is_sound in sound.items():
        if not is_sound:
            raise BadInput("file", f'is damaged: "{key}" is missing or of the wrong kind')
    if re.search("[\ud800-\udfff\n]", "".join(record["entrants"])):
        raise BadInput("file", 'is damaged: "entrants" holds something that is not a name')
    return record
