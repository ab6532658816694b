"""The table of operations. A module loads when first needed, so that the page starts sooner."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, get_type_hints

from ..errors import BadInput, StrategyError, quoted
from ..probability.work import Job, as_job, converted
from ..settings.declared import Option, Settings, idle, options_of
from .own_strategies import WithOwnCode
from .problems import problem_of, with_notices
from .replies import Json, to_json

SUBJECTS = {
    "scc": "Ship, Captain, Crew dice",
    "roulette": "Roulette and its betting systems",
    "bets": "The same systems on baccarat, craps, blackjack or your own bet",
    "streaks": "How unusual a run, a count or a coincidence is",
    "lotto": "Lotto draws, lotteries and raffles",
}
# Each betting game's settings: for a session, and for best play.
_BETTING_GAMES = {
    "roulette": ("roulette.settings.RouletteSession", "roulette.settings.RouletteGoal"),
    "bets": ("bets.settings.BetSession", "bets.settings.BetGoal"),
}
_OF_EVERY_BETTING_GAME = {
    "play": "api.betting.questions.play",
    "luck": "api.betting.questions.session_luck",
    "odds": "api.betting.odds.odds",
    "simulate": "api.betting.odds.simulate",
    "compare": "api.betting.questions.comparison",
    "bankroll": "api.betting.questions.bankroll",
    "best": "betting.best.answers.best_play",
    "handicaps": "betting.best.answers.handicaps",
    "diagram": "api.betting.questions.states",
    "simulate-part": "api.betting.odds.simulate_part",
    "simulate-sum": "api.betting.odds.simulate_sum",
}
# Each operation's function.
OPERATIONS = {
    "scc play": "api.scc.play.play",
    "scc match": "api.scc.match.play_match",
    "scc odds": "api.scc.odds.odds",
    "scc simulate": "api.scc.odds.simulate",
    "scc shortfall": "api.scc.odds.shortfall",
    "scc advise": "scc.analysis.advice.advice_for",
    "scc seats": "scc.analysis.advice.seat_shares",
    "scc card": "scc.analysis.card.strategy_card",
    **{
        f"{game} {name}": function
        for game in _BETTING_GAMES
        for name, function in _OF_EVERY_BETTING_GAME.items()
    },
    "roulette table": "api.roulette.by_hand.by_hand",
    "roulette table-luck": "api.roulette.by_hand.chips_luck",
    "roulette coach": "api.roulette.by_hand.coach",
    "roulette plan": "api.roulette.plan.check_plan",
    "roulette gallery": "api.roulette.plan.list_gallery",
    "roulette replay": "api.roulette.replay.replay_spins",
    "bets describe": "api.bets.describe_bet",
    "streaks run": "streaks.runs.run_odds",
    "streaks count": "streaks.counts.count_odds",
    "streaks cover": "streaks.covers.cover_odds",
    "streaks sample": "streaks.sample.deal",
    "lotto draw": "api.lotto.play.draw",
    "lotto odds": "lotto.analysis.odds.line_odds",
    "lotto simulate": "lotto.analysis.estimates.estimate_odds",
    "lotto pattern": "lotto.analysis.patterns.patterns",
    "lotto worth": "api.lotto.value.worth",
    "lotto lifetime": "api.lotto.value.lifetime",
    "lotto jackpot": "api.lotto.value.jackpot",
    "lotto check": "api.lotto.readings.check",
    "lotto lines": "api.lotto.readings.lines",
    "lotto wheel": "lotto.line_sets.wheels.find_wheel",
    "lotto history": "api.lotto.readings.history_fairness",
    "lotto entrants": "api.lotto.raffle.entrants",
    "lotto raffle": "api.lotto.raffle.raffle",
    "lotto raffle-odds": "lotto.raffle.odds.holders_odds",
    "lotto verify": "lotto.raffle.verification.verify_raffle",
    "lotto saved-raffle": "api.lotto.raffle.saved_raffle",
    "learn frequency": "scc.analysis.long_run.long_run",
    "learn sixes": "scc.analysis.five_sixes.five_sixes",
    "learn streaks": "roulette.red_runs.streaks",
    "learn coin": "bets.coin_lesson.play_coin",
    "learn drum": "lotto.analysis.counting.small_drum",
    "learn count": "lotto.analysis.counting.count_any",
    "learn powerball": "lotto.analysis.counting.count_powerball",
}
# These are no commands, and may change with the page.
_FOR_THE_PAGE = ("learn ", "simulate-", "streaks sample", "lotto saved-raffle")
COMMANDS = [name for name in OPERATIONS if not any(it in name for it in _FOR_THE_PAGE)]


class Operation(NamedTuple):
    """`run` takes a request, and gives a reply or a job that ends in one.

    Its annotations declare the options and the keys, and its docstring is the summary.
    """

    run: Callable[[Any], object]
    request_type: type[Settings]

    @property
    def options(self) -> list[Option[Any]]:
        return list(options_of(self.request_type).values())

    @property
    def summary(self) -> str:
        return first_paragraph(self.run)

    def job(self, request: Settings) -> Job[Json]:
        reply: Json = yield from converted(as_job(self.run(request)), to_json)
        return reply


def first_paragraph(documented: object) -> str:
    return " ".join((documented.__doc__ or "").split("\n\n")[0].split())


@cache
def operation(command: str) -> Operation:
    if command not in OPERATIONS:
        raise BadInput("command", f"{quoted(command)} is not a command")
    (game, name), function = command.split(), _loaded(OPERATIONS[command])
    request_type = next(iter(get_type_hints(function).values()))
    if game in _BETTING_GAMES and name in _OF_EVERY_BETTING_GAME:
        request_type = _in_game(game, request_type)
    return Operation(function, request_type)


def _loaded(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"..{module}", __package__), name)


def _in_game(game: str, general: Any) -> type[Settings]:
    session, goal = map(_loaded, _BETTING_GAMES[game])
    joined = type(general.__name__, (session if hasattr(general, "systems") else goal, general), {})
    # An option that the game declares anew is still idle where the operation has no use for it.
    for attribute in ("spins", "bet"):
        for reason, when in getattr(general, attribute).idle_when:
            idle(attribute, reason, when)(joined)
    return joined


def run(command: str, given: Mapping[str, object], *, notices: bool = True) -> Job[Json]:
    """The reply to a request; or `{"error": a Problem}` if it cannot be met.

    With `notices`, that key of the reply names each option that was set and had no effect.
    """
    code = None
    try:
        found = operation(command)
        request = found.request_type(**given)
        job = found.job(request)
        if isinstance(request, WithOwnCode) and request.strategy_file:
            code = request.start_code()
        reply = yield from code.supervise(job) if code else job
        if notices:
            reply = with_notices(reply, request, given)
    except (BadInput, StrategyError) as error:
        options = operation(command).options if command in OPERATIONS else ()
        reply = {"error": to_json(problem_of(error, options))}
    return reply | ({"printed": code.printed} if code and code.printed else {})
