"""What the page needs to draw its menus and tables before Python has started."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..bets.baccarat import baccarat
from ..bets.coin_lesson import COIN_TERMS
from ..bets.craps import CRAPS_BETS
from ..bets.listed import ListedGame
from ..bets.settings import BetSession
from ..betting.compare import USUAL_COMPARISON
from ..betting.plans import reading
from ..betting.stops import ENDINGS
from ..files.text import MOST_BYTES
from ..lotto.games import GAMES
from ..probability.distribution import Amount
from ..roulette.call_bets import call_bets
from ..roulette.plans.plan import gallery
from ..roulette.systems import SYSTEMS
from ..roulette.wheel import WHEELS, Wheel
from ..scc.strategies import STRATEGIES
from ..settings.declared import Option, OptionKind, options_of
from ..settings.kinds import SCALE_WORDS
from ..strategy.user_code import MOST_CHARACTERS
from .known_chances import KnownChance, known_chances
from .lotto.settings import FormatSummary, describe
from .table import OPERATIONS, first_paragraph, operation


class OptionData(NamedTuple):
    label: str
    kind: OptionKind
    default: str | int | bool | None
    repeats: int
    # A list, because JavaScript moves keys such as "1326" to the front of an object.
    choices: list[tuple[str, str]] | None = None
    limits: tuple[int, int] | None = None


class MenuEntry(NamedTuple):
    """A built-in system or strategy, with the options that it declares."""

    label: str
    rule: str
    settings: list[str]
    group: str


class BetData(NamedTuple):
    key: str
    name: str
    odds: Amount
    pockets: tuple[str, ...]


class CallData(NamedTuple):
    key: str
    name: str
    chips: int
    # The chips on each spot.
    bets: dict[str, int]


class WheelData(NamedTuple):
    name: str
    zeros: tuple[str, ...]
    clockwise: list[str]
    colours: dict[str, str]
    bets: list[BetData]
    calls: list[CallData]


class GalleryEntry(NamedTuple):
    label: str
    rule: str
    wheels: list[str]
    # The plan's own JSON, for the builder to copy.
    plan: object


class UsualTable(NamedTuple):
    minimum: Amount
    limit: Amount | None


class BetsData(NamedTuple):
    systems: list[str]
    # By game: the keys and names of its bets, if it has several.
    spots: dict[str, list[tuple[str, str]]]
    # A plan on just one of these is played on the bet chosen.
    stand_ins: tuple[str, ...]
    own_table: UsualTable
    casino_table: UsualTable
    coin_lesson: Mapping[str, int | str]


class PlanLimits(NamedTuple):
    characters: int = reading.MOST_CHARACTERS
    name: int = reading.LONGEST_NAME
    stages: int = reading.MOST_STAGES
    rules: int = reading.MOST_RULES


class Catalogue(NamedTuple):
    commands: dict[str, dict[str, OptionData]]
    strategies: dict[str, MenuEntry]
    systems: dict[str, MenuEntry]
    gallery: dict[str, GalleryEntry]
    bets: BetsData
    known_chances: list[KnownChance]
    plan_limits: PlanLimits
    usual_comparison: tuple[str, ...]
    endings: Mapping[str, str]
    wheels: dict[str, WheelData]
    games: dict[str, FormatSummary]
    most_file_bytes: int
    most_code_characters: int
    scale_words: dict[str, int]


def catalogue() -> Catalogue:
    casino = BetSession(game="baccarat")
    return Catalogue(
        commands={
            command: {option.name: _option(option) for option in operation(command).options}
            for command in OPERATIONS
        },
        strategies={key: _entry(named.label, named.kind) for key, named in STRATEGIES.items()},
        systems={key: _entry(*named) for key, named in SYSTEMS.items()},
        gallery={
            key: GalleryEntry(plan.name, plan.about, plan.wheels, plan.as_dict())
            for key, plan in gallery().items()
        },
        bets=BetsData(
            systems=list(BetSession.systems),
            spots={
                "baccarat": [(it.name.lower(), it.name) for it in baccarat(1).spots],
                "craps": list(CRAPS_BETS.items()),
            },
            stand_ins=ListedGame.stand_ins,
            own_table=UsualTable(BetSession().usual_minimum(), None),
            casino_table=UsualTable(casino.usual_minimum(), casino.usual_limit()),
            coin_lesson=COIN_TERMS,
        ),
        known_chances=list(known_chances()),
        plan_limits=PlanLimits(),
        usual_comparison=USUAL_COMPARISON,
        endings={str(ending): words for ending, words in ENDINGS.items()},
        wheels={kind: _wheel(Wheel(kind)) for kind in WHEELS},
        games={key: describe(game) for key, game in GAMES.items()},
        most_file_bytes=MOST_BYTES,
        most_code_characters=MOST_CHARACTERS,
        scale_words=SCALE_WORDS,
    )


def _option(option: Option[Any]) -> OptionData:
    choices = list(option.choices.items()) if option.choices else None
    return OptionData(
        option.label, option.kind, option.default, option.repeats, choices, option.limits
    )


def _entry(label: str, kind: type, group: str = "") -> MenuEntry:
    settings = [option.name for option in options_of(kind).values()]
    return MenuEntry(label, first_paragraph(kind), settings, group)


def _wheel(wheel: Wheel) -> WheelData:
    design = WHEELS[wheel.kind]
    return WheelData(
        name=design.name,
        zeros=design.zeros,
        clockwise=design.clockwise.split(),
        colours={pocket.name: pocket.colour for pocket in wheel.bins},
        bets=[
            BetData(wheel.key_of(outcome), outcome.name, outcome.odds, wheel.pockets_of(outcome))
            for outcome in wheel.outcomes
        ],
        calls=[
            CallData(key, call.name, sum(count for _, count in call.chips), dict(call.chips))
            for key, call in call_bets(wheel.kind).items()
        ],
    )
