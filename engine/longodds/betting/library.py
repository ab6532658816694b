"""The library's functions, for any game."""

from ..probability.work import Job, Stepwise
from ..settings.declared import options_of
from ..settings.library import exported
from .odds import EstimateSettings, SimulationSettings, odds_of, simulation_of
from .question import AnySystem, Question
from .results import SessionOdds
from .settings import SessionSettings
from .systems.menu import USUAL_SYSTEM

_Function = Stepwise[..., SessionOdds]


def odds_and_simulate(game: type[SessionSettings]) -> tuple[_Function, _Function]:
    def question(system: AnySystem, given: dict[str, object]) -> tuple[Question, dict[str, object]]:
        of_sample = {it: given.pop(it) for it in options_of(EstimateSettings) if it in given}
        return Question.from_keywords(game, system, given), of_sample

    def odds(system: AnySystem = USUAL_SYSTEM, **settings: object) -> Job[SessionOdds]:
        """What one session of a system comes to: exact if it can be, and `method` says if it is.

        `system` is the name of a built-in system or known plan, a `Plan`, or a subclass of
        `Player`. The keywords are the options of the game's `odds` command, such as `stake` and
        `goal`, or arguments of your own class. `sessions` and `seed` matter only to an estimate.
        """
        asked, of_sample = question(system, settings)
        return odds_of(asked, EstimateSettings(**of_sample))

    def simulate(system: AnySystem = USUAL_SYSTEM, **settings: object) -> Job[SessionOdds]:
        """The same figures as `odds`, with 95% intervals, from 100,000 or so many `sessions`."""
        asked, of_sample = question(system, settings)
        return simulation_of(asked, SimulationSettings(**of_sample))

    return exported("odds", odds, game), exported("simulate", simulate, game)
