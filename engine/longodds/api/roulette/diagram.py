"""A system's states, for drawing."""

from ...roulette.analysis.diagram import Diagram, diagram
from ..operation import Operation
from .settings import SessionRequest


def _diagram(request: SessionRequest) -> Diagram:
    """The states of a system that is a small machine, and the moves between them."""
    return diagram(request.setup())


DIAGRAM = Operation(_diagram, "system reason states:name,bet,moves")
