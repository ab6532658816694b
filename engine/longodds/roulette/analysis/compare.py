"""Several systems side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from ...probability.chance import stream
from ...probability.distribution import Amount
from ...probability.figures import Probability
from ...probability.work import Job, converted
from ..purse import Ending, from_halves
from ..session import SessionSetup
from .odds import best_answer
from .results import Course, SessionOdds, course
from .sampled.one_session import play_objects

USUAL_COMPARISON = ("1326", "flat", "martingale", "paroli", "dalembert")


class Race(NamedTuple):
    """One session, on spins that every system gets alike."""

    stakes: Course
    final: Amount
    ending: Ending


class Contender(NamedTuple):
    odds: SessionOdds
    # The chance of reaching the goal, if there is one.
    goal: Probability | None
    race: Race


def contender(setup: SessionSetup, seed: int) -> Job[Contender]:
    played = play_objects(setup, stream(seed), stream(seed, 1))
    race = Race(course(played.stakes), from_halves(played.stakes[-1]), played.ending)

    def with_race(odds: SessionOdds) -> Contender:
        goal = odds.endings.get("goal", odds.finals.chance_of([])) if setup.goal else None
        return Contender(odds, goal, race)

    return converted(best_answer(setup, seed), with_race)


def best_for_goal(contenders: Sequence[Contender]) -> str | None:
    chances = [(rival.goal.value, rival.odds.system) for rival in contenders if rival.goal]
    return max(chances, key=lambda pair: pair[0])[1] if chances else None
