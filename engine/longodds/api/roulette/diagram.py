"""A system's states, for drawing."""

from collections.abc import Iterator

from ...roulette.analysis.diagram import Diagram, diagram
from ...settings.declared import IdleOption
from ..operation import Operation
from .settings import SessionRequest


class DiagramRequest(SessionRequest):
    def idle_options(self) -> Iterator[IdleOption]:
        yield from super().idle_options()
        # A system of one's own may read the others when it sits down.
        unread = () if self.strategy_file else ("stake", "spins", "goal")
        for name in ("floor", "trailing", "short", *unread):
            yield IdleOption(name, "on a system's states")


def _diagram(request: DiagramRequest) -> Diagram:
    """The states of a system that is a small machine, and the moves between them."""
    return diagram(request.setup())


DIAGRAM = Operation(_diagram, "system reason states:name,bet,moves")
