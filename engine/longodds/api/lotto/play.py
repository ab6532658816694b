"""Drawing balls. A game is its settings, its seed, its lines and the number of draws made."""

from typing import NamedTuple

from ...lotto.formats import Draw, Format
from ...lotto.playing import LottoPlayer, Night, PlayedRound, PlayTally, quick_picks
from ...lotto.playthrough import PlaySetup, play_through
from ...lotto.prizes import PrizeSettings, paying_tiers
from ...lotto.settings import DrumSettings
from ...lotto.typed_numbers import MOST_DRAWS, lines_by_first_draw
from ...probability.results import Inline
from ...probability.work import Job
from ...settings.kinds import Seeded, text, whole
from .settings import AboutFormat, about


class DrawRequest(DrumSettings, Seeded, PrizeSettings):
    draws = whole("Draws", 0, MOST_DRAWS, default=1)
    picks = whole("Quick picks", 0, 1_000, default=0)
    line = text("Line", 200, default="").repeated(1_000).called("your line")
    last = whole("Earlier draws listed", 0, MOST_DRAWS, default=MOST_DRAWS)


class SlipPanel(NamedTuple):
    """One drum's part of a play slip: `pick` different numbers from `lowest` to `highest`."""

    lowest: int
    highest: int
    pick: int


class PlayedDraw(NamedTuple):
    """A draw's first round and any later ones. If a line was played, `results` has each round's."""

    first_round: Inline[Draw]
    later_rounds: list[Draw] | None = None
    played: Draw | None = None
    results: list[PlayedRound] | None = None


class DrawReply(NamedTuple):
    about: Inline[AboutFormat]
    seed: int
    draws: int
    # The latest draw, which has no balls before the first; and its main balls as they came out.
    latest: Inline[PlayedDraw]
    order: tuple[int, ...]
    # The same for each of its rounds, and the main balls that its last round left in the drum.
    orders: list[tuple[int, ...]]
    in_drum: list[int]
    earlier: list[PlayedDraw]
    picks: list[Draw]
    slip: list[SlipPanel]
    extra_drawn: int
    # If no tier pays, the wins below are hits: rounds in which the line matched anything.
    has_prizes: bool
    # The next two are given once there is a line. This is the one that plays the next draw.
    next_line: Draw | None = None
    tally: Inline[PlayTally | None] = None


def draw(request: DrawRequest) -> Job[DrawReply]:
    """Draw the balls, once or several times, make quick picks, and play a line."""
    game, notices = request.chosen()
    prizes, picks = request.prizes_of(game), quick_picks(game, request.seed, request.picks)
    lines = lines_by_first_draw(request.line, game, picks)
    setup = PlaySetup(game, request.seed, prizes, remembered=request.last + 1)
    played = yield from play_through(setup, lines, request.draws)
    player, recent = played.player, played.recent
    shown = [_played(player, night, line) for night, line in recent]
    rounds = recent[-1][0].rounds if recent else (Draw((), ()),)
    return DrawReply(
        about=about(game, notices + _idle_settings(request, lines)),
        seed=request.seed,
        draws=request.draws,
        latest=shown[-1] if shown else PlayedDraw(rounds[0]),
        order=rounds[0].balls,
        orders=[draw.balls for draw in rounds],
        in_drum=_left_in_drum(game, rounds[-1]),
        earlier=shown[:-1],
        picks=picks,
        slip=_slip(game),
        extra_drawn=game.extra_drawn,
        has_prizes=bool(paying_tiers(game, prizes)),
        next_line=lines.get(request.draws + 1, played.line),
        tally=player.tally(request.price_of(game)) if lines else None,
    )


def _played(player: LottoPlayer, night: Night, line: Draw | None) -> PlayedDraw:
    first, *later = (draw.ascending() for draw in night.rounds)
    return PlayedDraw(first, later or None, line, player.results(line, night) if line else None)


def _left_in_drum(game: Format, draw: Draw) -> list[int]:
    out = () if game.with_replacement else draw.balls + (draw.extra if game.has_bonus else ())
    return [number for number in game.numbers if number not in out]


def _slip(game: Format) -> list[SlipPanel]:
    drums = (game.numbers, game.picks), (game.second_drum, game.extra_drawn)
    return [SlipPanel(numbers[0], numbers[-1], pick) for numbers, pick in drums if numbers]


def _idle_settings(request: DrawRequest, lines: dict[int, Draw]) -> tuple[str, ...]:
    if lines and max(lines) > request.draws + 1:
        return (f"The line from draw {max(lines):,} has no effect: the draws end before it.",)
    if not lines and (request.prize or request.price is not None or request.jackpot is not None):
        return ("A price or a prize has no effect until a line is played.",)
    return ()
