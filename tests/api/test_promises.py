"""What later releases must keep. Add to the frozen files; never change what is in them."""

import json
import re
from importlib import import_module

import pytest

from longodds.__main__ import main
from longodds.api.table import COMMANDS, operation

from ..helpers import FROZEN, ROOT, ask

GAMES = json.loads((FROZEN / "games.json").read_text(encoding="utf-8"))


def holds(reply, frozen):
    """Whether a reply has all that was frozen; it may have gained keys."""
    if isinstance(frozen, dict):
        return all(holds(reply[key], part) for key, part in frozen.items())
    if isinstance(frozen, list):
        return len(reply) == len(frozen) and all(map(holds, reply, frozen))
    return reply == frozen


@pytest.mark.parametrize("game", GAMES, ids=lambda it: f"{it['command']} {it['request']}"[:60])
def test_a_seeds_games_never_change(game):
    assert holds(ask(game["command"], **game["request"]), game["reply"])


@pytest.mark.parametrize("path", sorted(FROZEN.glob("interface*.json")), ids=lambda it: it.stem)
def test_public_names_commands_and_options_stay(path):
    interface = json.loads(path.read_text(encoding="utf-8"))
    for package, names in interface["packages"].items():
        assert set(names.split()) <= set(import_module(package).__all__)
    for command, options in interface["commands"].items():
        assert set(options.split()) <= {option.name for option in operation(command).options}


def test_the_reference_lists_every_command():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    assert [command for command in COMMANDS if f"`{command}" not in reference] == []


def blocks(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```python\n(.*?)```\n+(?:```(console|text)\n(.*?)```)?", text, re.DOTALL)


@pytest.mark.parametrize(
    ("code", "kind", "session"),
    blocks("tutorial.md")
    + blocks("reference.md")
    + blocks("best-play.md")
    + blocks("../README.md"),
    ids=lambda it: it[:12],
)
def test_the_code_in_the_manual_prints_what_it_shows(
    code, kind, session, tmp_path, monkeypatch, capsys
):
    shown = session.splitlines()
    if kind == "console":
        words = shown.pop(0).removeprefix("$ longodds ").split()
        monkeypatch.chdir(tmp_path)
        (tmp_path / words[words.index("--strategy-file") + 1]).write_text(code, encoding="utf-8")
        main(words)
    else:
        exec(code, {})
    printed = capsys.readouterr().out.splitlines()
    assert shown
    assert [line for line in shown if line not in printed] == []
