"""The `longodds` command, also run as `python -m longodds`."""

import os
import sys

from .cli.parser import main

__all__ = ["main"]


def command() -> int:
    """`main`, for a process of its own. A user's strategy gets a Python with fixed hashes.

    Otherwise a set of names has another order in each process, and a seed another game.
    """
    words = sys.argv[1:]
    has_strategy = any(word.startswith("--strategy-file") for word in words)
    # Windows cannot replace a process, and a program that runs this module must not be replaced.
    can_restart = os.name == "posix" and sys.orig_argv[-len(words) :] == words
    if has_strategy and can_restart and os.environ.get("PYTHONHASHSEED") != "0":
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONHASHSEED": "0"})
    return main()


if __name__ == "__main__":
    sys.exit(command())
