"""A system's states, for drawing."""

from typing import NamedTuple

from ...betting.diagram import Diagram, diagram
from ...betting.hints import hints
from ...settings.declared import idle
from ..replies import Inline
from .settings import OneSystem


@idle("floor trailing short thorough", "on a system's states")
# A system of one's own may read these when it sits down.
@idle("stake spins goal", "on a system's states", lambda it: not it.strategy_file)
class DiagramRequest(OneSystem):
    pass


class NotedDiagram(NamedTuple):
    diagram: Inline[Diagram]
    notes: tuple[str, ...]


def noted_diagram(request: DiagramRequest) -> NotedDiagram:
    """The states of a system that has few, and the moves between them."""
    question = request.question()
    return NotedDiagram(diagram(question), hints(question))
