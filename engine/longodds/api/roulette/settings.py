"""Choosing the systems of a request, from the built-in ones and its own files."""

from collections.abc import Sequence

from ...errors import require_one_of
from ...roulette.player import Player
from ...roulette.session import SessionSetup
from ...roulette.settings import SessionSettings
from ...roulette.systems import SYSTEMS, NamedSystem
from ...settings.kinds import text
from ..own_labels import own_labels
from ..user_code import WithOwnCode

_LABELS = {key: system.label for key, system in SYSTEMS.items()}


def _offered(request: WithOwnCode, together: Sequence[str] = ()) -> dict[str, NamedSystem]:
    """The systems on offer by key, the request's own files first."""
    own = request.code.load(Player)
    labels = own_labels(own, _LABELS, together)
    return {key: NamedSystem(labels[key], kind) for key, kind in own.items()} | SYSTEMS


class OneSystem(WithOwnCode):
    system = text("System", 100, default=None, offers=_LABELS)

    def chosen(self) -> NamedSystem:
        systems = _offered(self)
        key = self.system or next(iter(systems))
        require_one_of("system", key, systems)
        return systems[key]


class SeveralSystems(WithOwnCode):
    system = text("Systems", 100, default="", offers=_LABELS).repeated(
        len(SYSTEMS) + WithOwnCode.strategy_file.repeats
    )

    def all_chosen(self, usual: Sequence[str]) -> dict[str, NamedSystem]:
        """The systems named and those in the request's files; with neither, the usual ones."""
        systems = _offered(self, self.system)
        keys = [*self.system, *(given.name for given in self.strategy_file)] or usual
        for key in keys:
            require_one_of("system", key, systems)
        return {key: systems[key] for key in keys}


class SessionRequest(OneSystem, SessionSettings):
    def setup(self) -> SessionSetup:
        return SessionSetup(self.chosen(), **self.keywords(SessionSettings))
