"""A system as a Markov chain, found by running its own methods on every result of a round.

A *state* numbers one snapshot of the player, with what the table remembers. To *probe* a state is
to restore it, let it bet, and show it each result. For Paroli on a bet that wins 18 times in 38:

    state 0 (step 0) bets 1:  weight 18 wins 1 and leads to state 1;  20 loses 1 and leads to 0
    state 1 (step 1) bets 2:  weight 18 wins 2 and leads to state 2;  20 loses 2 and leads to 0
    state 2 (step 2) bets 4:  weight 18 wins 4 and leads to state 0;  20 loses 4 and leads to 0
"""

from collections import Counter, defaultdict
from math import fsum, gcd, inf
from typing import NamedTuple

from ..errors import Unsolvable
from ..strategy.snapshots import Snapshot, Snapshots
from .best.aim import Aim
from .bet import Bet, Outcome, RoundResult
from .choices import ScriptedChoice
from .game import Game
from .plans.spots import PlanSpots
from .player import ConstructorCall, Player, purse_of
from .purse import Purse
from .question import Question
from .stops import ENDINGS, UNREACHABLE, Ending


class Transition(NamedTuple):
    """The `cases` that change the bankroll by the same cents and lead to the same state.

    A case is a result's place in the game's list, plus the number of results times the system's
    own random choice, if it makes one.
    """

    cases: tuple[int, ...]
    weight: int
    change: int
    state: int


class Move(NamedTuple):
    """What happens next: a round with its transitions, or the end of the session."""

    ending: Ending | None
    wagered: int = 0
    # The bankroll that covers all that the round can lose. With less, its results are cut.
    needs: int = 0
    expected_loss: float = 0.0
    transitions: tuple[Transition, ...] = ()
    total_weight: int = 0

    def transition_on(self, case: int) -> Transition:
        return next(it for it in self.transitions if case in it.cases)


class _State(NamedTuple):
    player: Snapshot
    carried: tuple[Bet, ...]
    # As in `Purse`. Neither depends on the bankroll itself, so one probe still serves them all.
    net: int
    fallen: int


_UNCHANGING = (Outcome, Bet, RoundResult, ConstructorCall, Aim, PlanSpots)
_ENDED = {ending: Move(ending) for ending in ENDINGS}

# Work is counted in rounds of a user's class in the quick loop.
_WORK_OF_A_TRIAL = 4
_WORK_OF_A_SNAPSHOT = 6
A_WHILE = 6_000


class Overworked(BaseException):
    """A budget has run out, such as the chain's `most_work`."""


class _Looked(BaseException):
    """The system asked for something that this probe keeps from it."""


class _WatchedPurse(Purse):
    stake_hidden = clock_hidden = has_looked = False
    # At any time, the system's constructor included.
    stake_was_read = False

    def read_cents(self) -> int:
        self.stake_was_read = True
        self._look(self.stake_hidden)
        return super().read_cents()

    def read_rounds_left(self) -> int:
        self._look(self.clock_hidden and self.stops.clock is not None)
        return super().read_rounds_left()

    def reason_to_end(self) -> None:
        return None  # The chain asks the stops before it probes.

    def _look(self, is_hidden: bool) -> None:
        if is_hidden:
            self.has_looked = True
            raise _Looked


class Chain:
    """The moves of one question, probed when first needed. The session starts in state 0."""

    def __init__(self, question: Question) -> None:
        question.surroundings.check()
        self.question, self.rules = question, question.rules
        self.table = table = question.table()
        self._furniture = {name: (it, set(vars(it))) for name, it in table.furniture().items()}
        self._game, self._choice = Game(table), ScriptedChoice(0)
        player = question.player(table, self._choice, _WatchedPurse)
        purse = purse_of(player)
        assert isinstance(purse, _WatchedPurse)
        # The question's, unless the system has set itself a goal.
        self._purse, self.stops = purse, purse.stops
        shared = (*table.furniture().values(), purse, self._choice, *question.surroundings.objects)
        self._snapshots = Snapshots(shared, _UNCHANGING)
        self._states: list[_State] = []
        self._numbers: dict[_State, int] = {}
        self._general: dict[int, Move | None] = {}
        self._particular: dict[tuple[int, ...], Move] = {}
        self._groups: dict[object, list[list[int]]] = {}
        self._noticed = _what_is_noticed(player, question)
        self.states_reading_clock: set[int] = set()
        self.choices = player.equally_likely_choices()
        # The greatest common divisor of the bankroll and of every amount found so far.
        self.coin = question.stake
        self.probes = self._work = self._work_reported = 0
        self.most_work = inf
        self._remember(self._snapshot(player))

    def __len__(self) -> int:
        return len(self._states)

    @property
    def work(self) -> int:
        return self._work + self._snapshots.values // 2

    def has_worked_a_while(self) -> bool:
        """True now and then, when it is time for a solver to report its progress."""
        if self.work < self._work_reported + A_WHILE:
            return False
        self._work_reported = self.work
        return True

    @property
    def looked_at_stake(self) -> bool:
        return self._purse.stake_was_read

    @property
    def looks_at_purse(self) -> bool:
        """Whether a move found so far depends on the bankroll or on the rounds left."""
        return None in self._general.values()

    @property
    def all_moves(self) -> list[Move] | None:
        """Every move that a session can make, once all have been found."""
        is_complete = len(self._general) == len(self) and not self.looks_at_purse
        moves = list(filter(None, self._general.values())) if is_complete else None
        return moves if self.table.short == "leave" else None

    def player_at(self, state: int) -> Player:
        player: Player = self._snapshots.restore(self._states[state].player)
        return player

    def values_by_attribute(self, every: int) -> Counter[str]:
        """How many values each of the player's attributes has, in every so many of its states."""
        return self._snapshots.values_by_attribute(it.player for it in self._states[::every])

    def carries(self, state: int) -> bool:
        return bool(self._states[state].carried)

    def has_trailed(self, state: int) -> bool:
        return not self.carries(state) and self.stops.has_trailed(self._states[state].fallen)

    def move(self, state: int, cents: int, rounds_left: int) -> Move:
        _, carried, _, fallen = self._states[state]
        if not carried and (ending := self.stops.ending(cents, fallen, rounds_left)):
            return _ENDED[ending]
        if general := self.general(state):
            if cents >= general.needs:
                return general
            if cents >= general.wagered:
                cents -= cents % general.wagered  # Only the whole bets that it covers matter.
            elif self.table.short == "leave":
                return _ENDED["short"]
        if state not in self.states_reading_clock:
            if move := self._particular.get((state, cents)) or self._probe(state, cents, None):
                self._particular[state, cents] = move
                return move
            self.states_reading_clock.add(state)
        key = state, cents, rounds_left
        move = self._particular.get(key) or self._probe(*key)
        assert move
        self._particular[key] = move
        return move

    def general(self, state: int) -> Move | None:
        """The move at any bankroll that covers it; `None` if the system looks at its purse."""
        if state not in self._general:
            if self.has_trailed(state):
                return self._general.setdefault(state, _ENDED["trailing"])
            try:
                self._general[state] = self._probe(state, None, None)
            except Exception:
                # A real session may go broke before it gets here; if not, it will raise again.
                self._general[state] = None
        return self._general[state]

    def _probe(self, state: int, cents: int | None, rounds_left: int | None) -> Move | None:
        """Try every case. `None` hides a value, and comes back if the system needed it."""
        if self.work > self.most_work:
            raise Overworked
        self.probes += 1
        purse = self._purse
        purse.stake_hidden, purse.clock_hidden = cents is None, rounds_left is None
        purse.has_looked = False
        try:
            stake = UNREACHABLE if cents is None else cents
            move = self._try_every_case(state, stake, 1 if rounds_left is None else rounds_left)
        except _Looked:
            return None
        # A bare `except` in the system may have swallowed the interruption.
        return None if purse.has_looked else move

    def _try_every_case(self, state: int, cents: int, rounds_left: int) -> Move:
        rules, purse = self.rules, self._purse
        snapshot, carried, net, fallen = self._states[state]
        hears = bool(self.question.hooks - {"playing"})
        cases: dict[tuple[int, int], list[int]] = defaultdict(list)
        wagers, losses, count = set(), [], len(rules.results)
        for choice in range(1 if carried else self.choices):
            player = self._snapshots.restore(snapshot)
            self._choice.choice_due = None if carried else choice
            purse.cents, purse.rounds_left, purse.ending = cents, rounds_left, None
            purse.bets, purse.carried = list(carried), bool(carried)
            self._game.take_bets(player)
            self._choice.choice_due = None
            bets, left, betting = purse.bets, purse.cents, self._snapshot(player)
            wagers.add(purse.ending or cents - left)
            if len(wagers) > 1:
                raise Unsolvable("the size of the strategy's bet is a random choice")
            if purse.ending:
                continue
            cover = self.table.cover_of(purse)
            losses.append(0.0 if carried else rules.mean_loss(bets, cover))
            for group, alike in enumerate(self._alike_results(bets, cover)):
                if group and hears:
                    player = self._snapshots.restore(betting)
                purse.cents, purse.rounds_left = left, rounds_left
                purse.bets, purse.carried = bets, bool(carried)
                purse.net, purse.fallen = net, fallen
                self._game.resolve(player, rules.results[alike[0]])
                then = self._remember(self._snapshot(player) if hears else betting)
                cases[purse.cents - cents, then] += [choice * count + place for place in alike]
        if purse.ending:
            return _ENDED[purse.ending]
        return self._move_of(cents - left, losses, cases)

    def _move_of(
        self, wagered: int, losses: list[float], cases: dict[tuple[int, int], list[int]]
    ) -> Move:
        rules, weights = self.rules, self.rules.weights * len(losses)
        transitions = sorted(
            Transition(tuple(sorted(alike)), sum(map(weights.__getitem__, alike)), *after)
            for after, alike in cases.items()
        )
        self.coin = gcd(self.coin, wagered, *[change for change, _ in cases])
        needs, total = wagered * rules.most_at_risk, rules.total_weight * len(losses)
        return Move(None, wagered, needs, fsum(losses) / len(losses), tuple(transitions), total)

    def _alike_results(self, bets: list[Bet], cover: int) -> list[list[int]]:
        """The results' places, in groups that the system has no way to tell apart."""
        carried = self._purse.carried
        key = carried, cover, *[bet.outcome.name for bet in bets]
        if key not in self._groups:
            groups: dict[object, list[int]] = defaultdict(list)
            for place, result in enumerate(self.rules.results):
                payouts = self.rules.settle(bets, result, cover, carried)
                groups[self._noticed[place], *[it.pays for it in payouts]].append(place)
            self._groups[key] = list(groups.values())
        return self._groups[key]

    def _snapshot(self, player: Player) -> Snapshot:
        self.question.surroundings.check()
        self._work += _WORK_OF_A_SNAPSHOT
        for name, (part, own) in self._furniture.items():
            if len(vars(part)) > len(own):
                added = min(vars(part).keys() - own)
                raise Unsolvable(f"the strategy keeps {added} on the {name}, not in self")
        return self._snapshots.take(player)

    def _remember(self, snapshot: Snapshot) -> int:
        self._work += _WORK_OF_A_TRIAL
        purse, trailing = self._purse, self.stops.trailing
        if trailing and not purse.bets and self.stops.has_trailed(purse.fallen):
            # The session is over, so nothing else need be told apart.
            state = self._states[0]._replace(fallen=trailing)
        else:
            state = _State(snapshot, tuple(purse.bets), purse.carried * purse.net, purse.fallen)
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number


def _what_is_noticed(player: Player, question: Question) -> list[object]:
    """For each result, what the system's `winners` can tell of it."""
    results = question.rules.results
    if "winners" not in question.hooks:
        return [None] * len(results)
    owner = next(kind for kind in type(player).__mro__ if "winners" in vars(kind))
    is_declared = "noticed_in" in vars(owner) and question.is_built_in
    return [player.noticed_in(result) if is_declared else result.name for result in results]
