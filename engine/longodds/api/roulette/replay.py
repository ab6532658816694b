"""Recorded spins, played through one system or several."""

from typing import NamedTuple

from ...betting.hints import hints
from ...betting.log import LoggedSpin
from ...betting.money import to_amount
from ...betting.player import Player
from ...betting.systems.menu import USUAL_SYSTEM
from ...errors import require_one_of
from ...files.settings import FileSettings
from ...files.spins.logs import ORDERS_OF_PLAY
from ...files.spins.reader import MOST_SPINS, SpinAnswers, read_spins
from ...files.table import Preview
from ...files.text import LeftOut
from ...probability.distribution import Amount
from ...probability.results import Inline
from ...probability.work import Job, part_of, stretches
from ...roulette.pocket_counts import WheelFairness, wheel_fairness
from ...roulette.replay import Replayed, ReplayLog, replay, wheel_for
from ...roulette.settings import WHEEL_LABELS, RouletteSession
from ...roulette.wheel import colour_of
from ...settings.declared import idle
from ...settings.kinds import choice, file, flag, seed_option, text, whole
from ..betting.settings import SeveralSystems

# The shares of the job that are done once the file is open, and once it is read.
_OPENING, _READING = 0.05, 0.3


@idle("thorough", "on recorded spins")
class ReplayRequest(RouletteSession, SeveralSystems, FileSettings):
    file = file("Recorded spins", positional=True).called("the list of spins")
    column = text("Columns with the spins", 100, default=None)
    only_table = text("Only the spins of this table, or all", 100, default=None)
    zeros = text("Numbers that stand for zeros, as in 37=00, or none", 40, default=None)
    order = choice("Order of play", ORDERS_OF_PLAY, default=None)
    newest_first = flag("The newest spin comes first")
    wheel = choice("Wheel", WHEEL_LABELS, default=None)  # type: ignore[assignment]
    spins = whole("Most spins", 1, MOST_SPINS, default=None)  # type: ignore[assignment]
    seed = seed_option(default=0).idle(
        "on recorded spins, unless a system bets at random",
        lambda it: not it.may_choose_at_random(),
    )
    whole_log = text("System whose every spin is logged", 100, default=None)

    def may_choose_at_random(self) -> bool:
        usual = Player.equally_likely_choices
        draws = any(kind.equally_likely_choices is not usual for kind in self.in_play)
        return draws or bool(self.strategy_file)


class ReplayedSystem(NamedTuple):
    key: str
    system: str
    result: Inline[Replayed]
    log: list[LoggedSpin]
    notes: tuple[str, ...]


class Replay(NamedTuple):
    spins_read: int
    # How many of them a session could last.
    most_spins: int
    read_from: str
    first_spins: list[str]
    preview: Preview
    # The roulette tables that the log names.
    tables: list[str]
    wheel: str
    # The zeros among the spins that the smallest wheel does not have.
    extra_zeros: list[str]
    notes: list[str]
    left_out: Inline[LeftOut]
    start: Amount
    final: Amount
    systems: list[ReplayedSystem]
    fairness: Inline[WheelFairness]
    # If asked for. Each partial reply carries off the spins so far, and the last has the rest.
    whole_log: list[LoggedSpin] | None = None


def replay_spins(request: ReplayRequest) -> Job[Replay]:
    """Play recorded spins through one system or several, and test the wheel for bias."""
    document = yield from part_of(request.opened(request.file, "file"), 0, _OPENING)
    order = "bottom" if request.newest_first else request.order
    said = SpinAnswers(request.column, request.heading, request.only_table, order, request.zeros)
    reading = read_spins(document, said, colour_of)
    pockets, source, skipped, notes, tables, preview = yield from part_of(
        reading, _OPENING, _READING
    )
    wheel, extra_zeros = wheel_for(pockets, request.wheel)
    spins = min(request.spins or len(pockets), len(pockets))
    # The notices are about the request as it was made, so the recorded spins' terms go on a copy.
    recorded = request.but(wheel=wheel, spins=spins)
    questions, rows = recorded.all_questions([USUAL_SYSTEM]), []
    request.in_play, request.chosen_keys = recorded.in_play, recorded.chosen_keys
    stake = to_amount(next(iter(questions.values())).stake)
    logs = {key: ReplayLog(whole=key == request.whole_log) for key in questions}
    if request.whole_log:
        require_one_of("whole_log", request.whole_log, questions)
    unplayed = Replay(
        spins_read=len(pockets),
        most_spins=spins,
        read_from=source,
        first_spins=pockets[:40],
        preview=preview,
        tables=tables,
        wheel=wheel,
        extra_zeros=extra_zeros,
        notes=notes,
        left_out=skipped.summary(),
        start=stake,
        final=stake,
        systems=[],
        fairness=wheel_fairness(pockets, wheel),
    )

    def with_new_spins() -> Replay:
        new_spins = logs[request.whole_log].take() if request.whole_log else None
        return unplayed._replace(whole_log=new_spins)

    for (key, question), start, end in stretches(questions.items(), _READING):
        playing = replay(question, pockets, request.seed, logs[key])
        result = yield from part_of(
            playing, start, end, with_new_spins if request.whole_log else None
        )
        rows.append(ReplayedSystem(key, question.label, result, logs[key].first, hints(question)))
    return with_new_spins()._replace(final=rows[0].result.final, systems=rows)
