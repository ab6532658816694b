"""What to call the strategies in a request's files, so that no two on show share a name."""

from collections import Counter
from collections.abc import Collection, Mapping

from ..errors import BadInput

# The page names a saved strategy's file with this, and then the name that it was saved under.
_SAVED = "my:"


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
