"""What the page needs to draw its menus and tables before Python has started."""

from ..imports.text import MOST_BYTES
from ..lotto.games import GAMES
from ..roulette.purse import ENDINGS
from ..roulette.systems import SYSTEMS
from ..roulette.wheel import CLOCKWISE, Wheel
from ..scc.strategies import STRATEGIES
from .lotto.settings import describe
from .operation import Reply, first_paragraph
from .options import Option
from .table import COMMANDS, operation
from .user_code import MOST_CHARACTERS


def catalogue() -> Reply:
    return {
        "commands": {
            command: {option.name: _option(option) for option in operation(command).options}
            for command in COMMANDS
        },
        "strategies": {
            key: {"label": entry.label, "rule": first_paragraph(entry.kind)}
            for key, entry in STRATEGIES.items()
        },
        "systems": {
            key: {
                "label": entry.label,
                "rule": first_paragraph(entry.kind),
                "settings": entry.settings,
            }
            for key, entry in SYSTEMS.items()
        },
        "endings": ENDINGS,
        "wheels": {kind: _wheel(Wheel(kind)) for kind in CLOCKWISE},
        "games": {key: describe(game) for key, game in GAMES.items()},
        "most_file_bytes": MOST_BYTES,
        "most_code_characters": MOST_CHARACTERS,
    }


def _option(option: Option) -> Reply:
    shaped = {
        "label": option.label,
        "kind": option.kind,
        "default": option.default,
        "repeats": option.repeats,
    }
    # A list, because JavaScript moves keys such as "1326" to the front of an object.
    choices = {"choices": list(option.choices.items())} if option.choices else {}
    return shaped | choices | ({"limits": option.limits} if option.limits else {})


def _wheel(wheel: Wheel) -> Reply:
    return {
        "clockwise": CLOCKWISE[wheel.kind].split(),
        "colours": {pocket.name: pocket.colour for pocket in wheel.bins},
        "bets": [
            {
                "key": wheel.key_of(it),
                "name": it.name,
                "odds": it.odds,
                "pockets": wheel.pockets_of(it),
            }
            for it in wheel.outcomes
        ],
    }
