"""Choosing the systems of a request, from the built-in ones, known plans and its own files."""

from collections.abc import Sequence
from itertools import chain, count

from ...betting.plans.plan import BettingPlan
from ...betting.player import Player
from ...betting.question import Question
from ...betting.settings import SessionSettings
from ...betting.systems.base import NamedSystem
from ...betting.systems.menu import USUAL_SYSTEM
from ...errors import BadInput, require_one_of
from ...files.text import decode
from ...settings.declared import idle
from ...settings.kinds import GivenFile, files, text
from ..own_strategies import WithOwnCode, own_labels

MOST_SYSTEMS = 60


@idle("strategy_file", "while another system is chosen", lambda it: it.ignores("strategy_file"))
class WithOwnSystems(WithOwnCode, SessionSettings):
    plan = (
        files("JSON file with a plan", 16)
        .called("the plan")
        .idle("while another system is chosen", lambda it: it.ignores("plan"))
    )
    # The keys of the systems last chosen. Choosing again would run the visitor's files again.
    chosen_keys: tuple[str, ...] = ()

    def plans(self) -> dict[str, BettingPlan]:
        """By their files' names."""
        several = len(self.plan) > 1
        return {it.name or "plan": _plan_in(self.plan_type, it, several) for it in self.plan}

    def own_keys(self) -> list[str]:
        return [given.name for given in self.strategy_file] + list(self.plans())

    def ignores(self, name: str) -> bool:
        """Whether none of the files of this option is in play."""
        names = {given.name or name for given in getattr(self, name)}
        return bool(self.chosen_keys) and names.isdisjoint(self.chosen_keys)

    def questions(self, keys: Sequence[str]) -> dict[str, Question]:
        """Each key names one of the request's files, a built-in system or a known plan.

        Systems side by side all get the same settings. One alone may bring its own.
        """
        own, plans = self.own_strategies(Player), self.plans()
        labels = own_labels(own, {key: it.label for key, it in self.systems.items()}, keys)
        offered = {key: NamedSystem(labels[key], kind) for key, kind in own.items()}
        offered |= self.systems
        chosen: dict[str, NamedSystem] = {}
        for key in dict.fromkeys(keys):
            if plan := plans.get(key) or (key not in offered and self.known_plan(key)):
                beside = {offered[other].label for other in keys if other in offered}
                beside |= {system.label for system in chosen.values()}
                chosen[key] = NamedSystem(_unlike(plan.name, beside), plan.player)
            else:
                require_one_of("system", key, [*offered, *plans])
                chosen[key] = offered[key]
        self.chosen_keys, self.in_play = tuple(chosen), tuple(it.kind for it in chosen.values())
        return {
            key: Question.about(it, self, is_alone=len(chosen) == 1) for key, it in chosen.items()
        }


def _plan_in(kind: type[BettingPlan], given: GivenFile, is_one_of_several: bool) -> BettingPlan:
    try:
        return kind(decode(given.content, "plan"))
    except BadInput as bad:
        if not is_one_of_several:
            raise
        plain = bad.plain if bad.has_own_subject else f"the plan {bad.plain}"
        which = f"in {given.name}, "
        raise BadInput("plan", which + bad.problem, plain=which + plain) from None


def _unlike(name: str, taken: set[str]) -> str:
    names = chain([name], (f"{name} ({copy})" for copy in count(2)))
    return next(free for free in names if free not in taken)


class OneSystem(WithOwnSystems):
    system = text("System", 100, default=None)

    def question(self) -> Question:
        key = self.system or [*self.own_keys(), USUAL_SYSTEM][0]
        return self.questions([key])[key]


class SeveralSystems(WithOwnSystems):
    system = text("Systems", 100, default="").repeated(MOST_SYSTEMS)

    def all_questions(self, usual: Sequence[str]) -> dict[str, Question]:
        """For the systems named and those in the request's files; with neither, the usual ones."""
        return self.questions([*self.system, *self.own_keys()] or usual)
