"""The command line, derived from the table of operations."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from ..api.replies import Json
from ..api.table import COMMANDS, SUBJECTS, operation, run
from ..errors import BadInput
from ..files.text import MOST_BYTES
from ..settings.declared import Option
from ..settings.kinds import GivenFile, parse_whole
from .layouts import layout_of
from .progress_bar import ProgressBar
from .readable import one_line, readable
from .running import run_until_stopped

# The shell's status for a command ended by Ctrl+C.
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"longodds: {one_line(' '.join(message.split()))}\n")


def _parser(game_asked: str | None) -> _Parser:
    """Only the game asked for gets its commands, so that the other games need not be loaded."""
    parser = _Parser(prog="longodds", description="Play, simulate and solve games of chance.")
    games = parser.add_subparsers(
        dest="group", required=True, metavar=f"{{{','.join(SUBJECTS)},serve}}"
    )
    for game, about in SUBJECTS.items():
        commands = games.add_parser(game, help=about).add_subparsers(dest="command", required=True)
        for command in COMMANDS if game == game_asked else ():
            if command.startswith(game):
                found = operation(command)
                summary = found.summary.replace("`", "")
                # No abbreviations: one that works today could clash with a later option.
                sub = commands.add_parser(
                    command.split()[1],
                    help=summary.replace("%", "%%"),
                    description=summary,
                    allow_abbrev=False,
                )
                for option in found.options:
                    _add_option(sub, option)
                sub.add_argument(
                    "--json", action="store_true", help="print the whole reply as JSON"
                )
    games.add_parser("serve", help="Serve the site on this computer").add_argument(
        "--port", help="by default 8000, or any free port if that is taken"
    )
    return parser


def _add_option(parser: argparse.ArgumentParser, option: Option[Any]) -> None:
    details = [option.label]
    if option.choices:
        details.append(", ".join(option.choices))
    if option.limits:
        details.append("{:,} to {:,}".format(*option.limits))
    if option.default:
        details.append(f"default {option.default}")
    if option.repeats:
        details.append("may be repeated")
    about = "; ".join(details).replace("%", "%%")
    if option.positional:
        parser.add_argument(
            option.name, nargs="?", metavar="FILE", help=f"{about}; - for standard input"
        )
    elif option.kind == "flag":
        parser.add_argument(_flag(option.name), action="store_true", help=about)
    else:
        parser.add_argument(
            _flag(option.name), action="append" if option.repeats else "store", help=about
        )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _read_file(field: str, path: str) -> GivenFile:
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as stream:
            return GivenFile(path, stream.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadInput(field, f"cannot read {path}: {error.strerror}") from None


def _given_values(
    options: Sequence[Option[Any]], arguments: argparse.Namespace
) -> dict[str, object]:
    """What was typed for each option, with the content of each file in place of its path."""
    given = {option.name: getattr(arguments, option.name) for option in options}
    for option in options:
        if option.kind == "file" and (paths := given[option.name]):
            given[option.name] = (
                [_read_file(option.name, path) for path in paths]
                if option.repeats
                else _read_file(option.name, paths)
            )
    return given


def _complaint(error: Json, options: Sequence[Option[Any]]) -> str:
    """A problem as one line that names the option, or the line of a strategy, to correct."""
    if error.get("line"):
        return f"{error['file']}, line {error['line']}: {error['message']}"
    is_positional = any(option.positional and option.name == error["field"] for option in options)
    choices = "; ".join(
        f"{value} = {meaning}" for value, meaning in error.get("choices", {}).items()
    )
    where = "FILE" if is_positional else _flag(error["field"])
    complaint = f"{where}: {error['message']}"
    return f"{complaint} ({choices})" if choices else complaint


def _as_text(reply: Json, shown: str) -> str:
    text = readable(reply, f"printed {shown}")
    return f"Stopped early. This is the answer so far.\n\n{text}" if reply.get("stopped") else text


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = _parser(words[0] if words else None)
    arguments = parser.parse_args(words)
    options: Sequence[Option[Any]] = ()
    try:
        if arguments.group == "serve":
            from .server import serve, site_folder

            port = parse_whole("port", 0, 65_535, arguments.port) if arguments.port else None
            serve(site_folder(), port)
            return 0
        command = f"{arguments.group} {arguments.command}"
        options, shown = operation(command).options, layout_of(command)
        bar = ProgressBar(sys.stderr) if sys.stderr.isatty() and not arguments.json else None
        reply, interrupted = run_until_stopped(run(command, _given_values(options, arguments)), bar)
        if "error" in reply:
            parser.error(_complaint(reply["error"], options))
        print(json.dumps(reply) if arguments.json else _as_text(reply, shown), flush=True)
    except BadInput as bad:
        parser.error(_complaint({"field": bad.field, "message": bad.problem}, options))
    except KeyboardInterrupt:
        print("longodds: stopped", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # The reader has gone, so Python must not flush to it at exit.
    if interrupted:
        return _INTERRUPTED
    return 1 if reply.get("verified") is False else 0
