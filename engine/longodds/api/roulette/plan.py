"""A plan, checked: what each pocket would pay in each stage, and the plan as Python."""

from typing import NamedTuple

from ...betting.bet import total_of
from ...betting.money import to_amount
from ...betting.question import Question
from ...errors import BadInput, quoted
from ...probability.distribution import Amount
from ...probability.results import Inline
from ...roulette.chip_odds import ChipOdds, PocketPay, chip_odds, example_layouts, net_by_pocket
from ...roulette.plans.plan import Plan, gallery, known_plan
from ...roulette.settings import WHEEL_LABELS, RouletteSession
from ...settings.declared import Settings, idle, options_of
from ...settings.kinds import choice
from ..betting.settings import OneSystem

_UNUSED = options_of(RouletteSession).keys() - {"wheel", "zero_rule", "unit"} | {"strategy_file"}


@idle(" ".join(_UNUSED), "on what a plan's stages pay")
class PlanRequest(RouletteSession, OneSystem):
    pass


class StagePays(NamedTuple):
    """A stage's bets at size 1."""

    total: Amount
    odds: Inline[ChipOdds]
    pays: list[PocketPay]
    after_number: str | None = None


class CheckedPlan(NamedTuple):
    name: str
    about: str
    wheels: list[str]
    stages: list[StagePays]
    python: str


class KnownPlan(NamedTuple):
    key: str
    name: str
    about: str
    wheels: list[str]


class Gallery(NamedTuple):
    plans: list[KnownPlan]


class GalleryRequest(Settings):
    wheel = choice("Only those for this wheel", WHEEL_LABELS, default=None)


def _asked_for(request: PlanRequest) -> Plan:
    plans = request.plans()
    key = request.system or next(iter(plans), None)
    if key is None:
        raise BadInput("plan", "is needed, or else a known plan as --system", plain="is missing")
    if isinstance(plan := plans.get(key) or known_plan(key), Plan):
        return plan
    raise BadInput("system", f"{quoted(key)} is not a plan", plain="must be a plan")


def check_plan(request: PlanRequest) -> CheckedPlan:
    """Check a plan, and show what each pocket would pay and the same system in Python."""
    plan = _asked_for(request)
    question = Question.about(plan, request)
    rules = question.rules
    stages = [
        StagePays(
            to_amount(total_of(bets)), chip_odds(rules, bets), net_by_pocket(rules, bets), after
        )
        for bets, after in example_layouts(rules, plan.stages, question.unit)
    ]
    return CheckedPlan(plan.name, plan.about, plan.wheels, stages, plan.as_python())


def list_gallery(request: GalleryRequest) -> Gallery:
    """List the known plans, which `--system` takes by their keys."""
    known = [KnownPlan(key, plan.name, plan.about, plan.wheels) for key, plan in gallery().items()]
    return Gallery([plan for plan in known if request.wheel in (None, *plan.wheels)])
