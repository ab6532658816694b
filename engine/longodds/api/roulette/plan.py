"""A plan, checked: what each pocket would pay in each stage, and the plan as Python."""

from collections.abc import Iterator
from typing import NamedTuple

from ...errors import BadInput, quoted
from ...probability.distribution import Amount
from ...roulette.analysis.expectation import ChipOdds, chip_odds, net_by_pocket
from ...roulette.bets import Bet
from ...roulette.plans.gallery import gallery, known_plan
from ...roulette.plans.plan import Plan
from ...roulette.plans.spots import FAMILIES, family_of, member_of, outcomes_of
from ...roulette.plans.stages import Stage
from ...roulette.session import SessionSetup
from ...roulette.settings import WHEEL_LABELS, SessionSettings
from ...roulette.table import Table
from ...settings.declared import IdleOption, Settings, options_of
from ...settings.kinds import choice
from ..operation import Operation
from ..replies import Inline
from .settings import SessionRequest

# A spot such as `last:dozen` is shown as it would lie after this number.
_EXAMPLE_NUMBER = "1"


class PlanRequest(SessionRequest):
    def idle_options(self) -> Iterator[IdleOption]:
        yield from super().idle_options()
        for option in options_of(SessionSettings).values():
            if option.name not in ("wheel", "zero_rule", "unit"):
                yield IdleOption(option.name, "on what a plan's stages pay")
        yield IdleOption("strategy_file", "on what a plan's stages pay")


class PocketPay(NamedTuple):
    pocket: str
    # The result of the spin. A bet that goes to prison is neither won nor lost yet.
    net: Amount
    in_prison: int


class StagePays(NamedTuple):
    """A stage's bets at size 1."""

    total: int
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


def _stage_pays(stage: Stage, table: Table, unit: int) -> StagePays:
    wheel = table.wheel
    last = {kin: member_of(kin, wheel.kind, wheel.get_bin(_EXAMPLE_NUMBER)) for kin in FAMILIES}
    bets = [
        Bet(chips * unit, outcome)
        for spot, chips in stage.bets
        for outcome in outcomes_of(spot, wheel.kind, last)
    ]
    moves = any(family_of(spot) for spot, _ in stage.bets)
    return StagePays(
        total=sum(bet.amount for bet in bets),
        odds=chip_odds(wheel, table.zero_rule, bets),
        pays=[PocketPay(*pay) for pay in net_by_pocket(wheel, table.zero_rule, bets)],
        after_number=_EXAMPLE_NUMBER if moves else None,
    )


def _asked_for(request: SessionRequest) -> Plan:
    plans = request.plans()
    key = request.system or next(iter(plans), None)
    if key is None:
        raise BadInput("plan", "is needed, or else a known plan as --system", plain="is missing")
    if plan := plans.get(key) or known_plan(key):
        return plan
    raise BadInput("system", f"{quoted(key)} is not a plan", plain="must be a plan")


def _plan(request: PlanRequest) -> CheckedPlan:
    """Check a plan, and show what each pocket would pay and the same system in Python."""
    plan = _asked_for(request)
    table = SessionSetup(plan, **request.keywords(SessionSettings)).table()
    plan.player(table)  # It refuses a wheel that lacks one of its spots.
    stages = [_stage_pays(stage, table, request.unit) for stage in plan.stages]
    return CheckedPlan(plan.name, plan.about, plan.wheels, stages, plan.as_python())


def _gallery(request: GalleryRequest) -> Gallery:
    """List the known plans, which `--system` takes by their keys."""
    known = [KnownPlan(key, plan.name, plan.about, plan.wheels) for key, plan in gallery().items()]
    return Gallery([plan for plan in known if request.wheel in (None, *plan.wheels)])


PLAN = Operation(_plan, "name about wheels stages:total,profit,edge python")
GALLERY = Operation(_gallery, "plans:key,about")
