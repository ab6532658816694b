"""Builds the site into the wheel, so that `longodds serve` needs neither Node nor a network."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


# Not subscripted, because the number of type parameters differs between hatchling releases.
class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout's own dist/.
        if version != "editable":
            subprocess.run([sys.executable, "build.py"], cwd=self.root, check=True)
            build_data["force_include"][str(Path(self.root) / "dist")] = "longodds/site"
