"""Slips that raise no error, but keep a user's system from doing what its author meant."""

from collections.abc import Iterator
from itertools import islice

from ..probability.rng import stream
from ..strategy.misspellings import line_of, misspelt_names
from ..strategy.origins import is_users
from ..strategy.own_code import at_line, attributes_used, line_in, own_functions
from ..strategy.own_random import OwnRandom
from ..strategy.own_settings import notes_on_own, unseen_trial
from .bet import Bet
from .money import written
from .player import Player
from .question import Question
from .session import Session

# A trial ends at the system's first bet, or else after so much play.
_MOST_SESSIONS, _MOST_ROUNDS = 10, 500
_ORDER_SESSIONS, _ORDER_ROUNDS = 3, 20
_HOW_TO_BET = "self.table.place_bet(Bet(amount, outcome))"


def hints(question: Question) -> tuple[str, ...]:
    """A sentence for each likely slip, starting with its line: "Line 6: …"."""
    if not is_users(question.system):
        remark = question.player(question.table(), stream(0)).remark_on_terms()
        return (remark,) if remark else ()
    found = misspelt_names(question.system, Player)
    found += notes_on_own(question.system, question.own_settings, question.settings)
    found += _hidden_stake(question)
    with unseen_trial():
        found += _never_betting(question)
        found += _moving_on_for_each_bet(question)
    return tuple(found)


def _hidden_stake(question: Question) -> Iterator[str]:
    owner = next(kind for kind in question.system.__mro__ if "stake" in vars(kind))
    if isinstance(vars(owner)["stake"], int):
        yield at_line(
            line_of(owner, "stake"),
            f"stake in the class hides the real bankroll, which starts at "
            f"{written(question.stake)}. To choose that, write super().__init__(table, stake=…).",
        )


def _never_betting(question: Question) -> Iterator[str]:
    """Only where a cause is found, since a sound system may wait longer than any trial."""
    trial, system = _Trial(question), question.system
    if trial.finds_a_bet():
        return
    if not trial.rounds and trial.endings == {"left"}:
        cause = "playing() is false from the start"
        if trial.playing_gave_none:
            cause = "playing() returns None, which means leave. End it with return True"
        yield at_line(line_in(system, "playing"), f"the system never bets, because {cause}.")
    elif not trial.rounds and trial.endings <= {"broke", "short", "limit"}:
        bound = (
            f"limit of {written(question.table().most)}"
            if trial.endings == {"limit"}
            else f"bankroll of {written(question.stake)}"
        )
        line = line_in(system, "place_bets", using="place_bet")
        yield at_line(line, f"the system never bets, because its first bets are over the {bound}.")
    elif trial.returned_something:
        yield at_line(
            line_in(system, "place_bets", using="Bet"),
            f"the system never bets: what place_bets returns is ignored. Call {_HOW_TO_BET}.",
        )
    elif not _can_place_a_bet(system):
        yield at_line(
            line_in(system, "place_bets", using="Bet"),
            f"the system never bets: no Bet is handed to the table. Call {_HOW_TO_BET}.",
        )


def _can_place_a_bet(system: type[Player]) -> bool:
    if line_in(system, "place_bets") is None:
        return True  # It is inherited from a built-in system.
    functions = own_functions(system)
    passes_it_on = any("place_bets" in function.__code__.co_names for function in functions)
    return passes_it_on or "place_bet" in attributes_used(functions).read


def _moving_on_for_each_bet(question: Question) -> Iterator[str]:
    """Only if `win` and `lose` ignore which bet it was, and the order of the bets then matters."""
    system = question.system
    lines = [line_in(system, "win"), line_in(system, "lose")]
    if not all(lines) or system.after_spin is not Player.after_spin:
        return
    # With any other name, they may be telling the bets apart or drawing lots.
    own = {name for name, _ in attributes_used(own_functions(system)).assigned}
    own |= set(dir(system)) - set(dir(Player))
    if not attributes_used([system.win, system.lose]).read <= own | {"unit"}:  # type: ignore[list-item]
        return
    as_placed = _bets_made(question, backwards=False)
    if (
        all(len(bets) < 2 for bets in as_placed)
        or _bets_made(question, backwards=False) != as_placed
    ):
        return
    if _bets_made(question, backwards=True) != as_placed:
        yield at_line(
            lines[1],
            "win and lose run once for each bet, so with several bets the system moves on several "
            "times a spin. To move on once, use after_spin(self, net).",
        )


def _bets_made(question: Question, *, backwards: bool) -> list[list[Bet]]:
    """The bets of a few fixed rounds, which are settled in the order placed or else backwards."""
    made: list[list[Bet]] = []
    draws, choices = stream(0), stream(0, 1)

    def play(session: Session) -> None:
        place_bets = session.player.place_bets

        def noted_place_bets() -> None:
            place_bets()
            made.append(session.purse.bets.copy())
            if backwards:
                session.purse.bets.reverse()

        vars(session.player).update(place_bets=noted_place_bets)
        list(islice(session.rounds(), _ORDER_ROUNDS))

    with OwnRandom(0).in_charge():
        for _ in range(_ORDER_SESSIONS):
            play(Session(question, draws, choices))
    return made


class _Trial:
    """A few sessions, with an eye on what the system's methods return."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self.rounds = 0
        self.endings: set[str | None] = set()
        self.playing_gave_none = self.returned_something = False

    def finds_a_bet(self) -> bool:
        draws, choices = stream(0), stream(0, 1)
        for _ in range(_MOST_SESSIONS):
            session = Session(self._question, draws, choices)
            self._watch(session.player)
            for played in islice(session.rounds(), _MOST_ROUNDS - self.rounds):
                if played.wagered:
                    return True
                self.rounds += 1
            self.endings.add(session.purse.ending)
        return False

    def _watch(self, player: Player) -> None:
        playing, place_bets = player.playing, player.place_bets

        def watched_playing() -> object:
            answer: object = playing()
            self.playing_gave_none |= answer is None
            return answer

        def watched_place_bets() -> None:
            answer: object = place_bets()
            # A bare False or an empty list is a way of saying "no bet".
            self.returned_something |= bool(answer)

        vars(player).update(playing=watched_playing, place_bets=watched_place_bets)
