"""A request that may bring strategies of its own, and what to call them."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, TypeVar

from ..errors import BadInput
from ..settings.declared import Settings
from ..settings.kinds import files

if TYPE_CHECKING:
    from ..strategy.user_code import UserCode

Base = TypeVar("Base")
# The page names a saved strategy's file with this, and then the name that it was saved under.
_SAVED = "my:"


class WithOwnCode(Settings):
    strategy_file = files("Python file with your own strategy", 8).called("the strategy")
    code: "UserCode | None" = None

    def start_code(self) -> "UserCode":
        # Slow to load, and only for users' classes.
        from ..files.text import decode
        from ..strategy.user_code import SourceFile, UserCode

        sources = [
            SourceFile(name, decode(content, "strategy_file"))
            for name, content in self.strategy_file
        ]
        self.code = UserCode(sources, getattr(self, "seed", 0))
        return self.code

    def own_strategies(self, base: type[Base]) -> dict[str, type[Base]]:
        """The strategy in each file, by the file's name."""
        return self.code.load(base) if self.code else {}


def own_labels(
    own: Mapping[str, type], built_in: Mapping[str, str], chosen: Collection[str] = ()
) -> dict[str, str]:
    """A label for each file's key: its saved name, or its class's if that is clear, or the key.

    `built_in` has the built-in strategies' labels by key, and `chosen` the keys shown together.
    """
    beside = [label for key, label in built_in.items() if key in chosen]
    uses = Counter([*beside, *(kind.__name__ for kind in own.values())])
    reserved = {label.casefold() for label in built_in.values()}
    labels: dict[str, str] = {}
    for key, kind in own.items():
        if key in built_in:
            problem = f"{key} is the name of a built-in strategy too: write ./{key} for the file"
            raise BadInput(
                "strategy_file", problem, plain="has the name of a built-in one; rename it"
            )
        if key.startswith(_SAVED):
            label = key.removeprefix(_SAVED)
            if label.casefold() in reserved:
                label += " (yours)"
        else:
            label = kind.__name__ if uses[kind.__name__] == 1 else key
        labels[key] = key if label in labels.values() else label
    return labels
