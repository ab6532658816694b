"""The `longodds` command, also run as `python -m longodds`."""

import sys

from .cli.parser import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
