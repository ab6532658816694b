"""A plan played straight from its data, with no object for a bet. Tests hold it to `PlanPlayer`."""

from collections.abc import Sequence

from ..played import Played, Trail
from ..purse import Purse
from ..stops import Ending
from ..table import GameTable
from .layouts import ChipLayout, wait_pattern
from .spots import Last, PlanSpots
from .stages import RESULTS, Needs, Stage

_WIN, _LOSS, _PUSH = range(len(RESULTS))


class PlanTwin:
    def __init__(
        self, table: GameTable, purse: Purse, stages: Sequence[Stage], spots: PlanSpots, unit: int
    ) -> None:
        self._table, self._purse, self._stages = table, purse, stages
        self._spots, self._unit, self._needs = spots, unit, Needs(stages)
        self._waits = [wait_pattern(table, spots, stage) for stage in stages]
        members = [spots.members(result) for result in table.rules.results]
        # Each `Last` has a number, and 0 is for none yet.
        self._lasts: list[Last] = list(dict.fromkeys([(), *members]))
        self._last_after = list(map(self._lasts.index, members))
        self._layouts: list[list[ChipLayout | None]] = [[None] * len(self._lasts) for _ in stages]

    def play(self, cases: Sequence[int], trail: Trail) -> Played:
        table, stops, cents = self._table, self._purse.stops, self._purse.cents
        rules, rounds, (least, goal) = table.rules, stops.rounds, stops.in_play
        waits, layouts, last_after = self._waits, self._layouts, self._last_after
        longest = [self._needs.longest_streak[result] for result in RESULTS]
        counts_streaks, trailing = any(longest), stops.trailing
        usual_capping = capping = table.over_limit == "cap"
        highest, wagered, loss = cents, 0, 0.0
        stage = last = played = fallen = net = running = 0
        size, streak, wait, has_left = 1, -1, waits[0], False
        ending: Ending | None = stops.ending(cents, 0, rounds)
        while not ending:
            if wait:
                until = self._end_of_wait(stage, cases, played)
                if until > played:
                    if trail is not None:
                        trail += [cents] * (until - played)
                    last = next(
                        filter(None, map(last_after.__getitem__, cases[played:until][::-1])), last
                    )
                    played, capping = until, usual_capping
                    if ending := stops.ending(cents, fallen, rounds - played):
                        break
                wait = None
            layout = layouts[stage][last] or self._layout(stage, last)
            wager = size * layout.cost
            if wager and (size > layout.largest or wager > cents):
                size, ending = table.fitted(size, layout.largest, cents // layout.cost, capping)
                if ending == "limit" and table.over_limit == "reset" and not capping:
                    stage, size, net, streak, wait = 0, 1, 0, -1, waits[0]
                    ending, capping = None, True
                    continue
                if ending:
                    break
                wager = size * layout.cost
            capping, case = usual_capping, cases[played]
            played += 1
            row, scale = layout.scaled, size
            if not row:
                row, scale = layout.row(size, rules.cover(cents, wager)), 1
            mean_loss, changes, carried = row
            change = changes[case] * scale
            cents += change
            if trail is not None:
                trail.append(cents)
            wagered += wager
            loss += mean_loss * scale
            if trailing:
                fallen = max(0, fallen - change)
            if held := carried[case]:
                last = last_after[case] or last
                layout, case = layouts[stage][last] or self._layout(stage, last), cases[played]
                payouts = rules.settle(held, rules.results[case], 1, carried=True)
                freed = scale * sum([payout.returned for payout in payouts])
                played, change, cents = played + 1, change + freed, cents + freed
                fallen = max(0, fallen - freed)
                if trail is not None:
                    trail.append(cents)
            last = last_after[case] or last
            if wager:
                result = _WIN if change > 0 else _LOSS if change else _PUSH
                if counts_streaks:
                    running, streak = running + 1 if streak == result else 1, result
                net += change
                for rule in layout.rules[result][case]:
                    times, recovered, leave, restart, go, multiply, add = rule
                    if (recovered and net < 0) or (times and running < times):
                        continue
                    has_left = leave
                    if times:
                        streak = -1
                    if restart:
                        stage, size, net, streak, wait = 0, 1, 0, -1, waits[0]
                    if go:
                        stage, wait = go - 1, waits[go - 1]
                    size = size * multiply + add
                    if size < 1:
                        size = 1
                    break
            has_won = False
            if cents > highest:
                highest, has_won = cents, cents >= goal
            if cents < least or has_won or played >= rounds or trailing or has_left:
                ending = stops.ending(cents, fallen, rounds - played) or (
                    "left" if has_left else None
                )
        return Played(played, cents, highest, wagered, loss, ending)

    def _end_of_wait(self, stage: int, cases: Sequence[int], played: int) -> int:
        """How many rounds will have been played by then. Those before the wait count towards it."""
        pattern, wait, rounds = (
            self._waits[stage],
            self._stages[stage].wait,
            self._purse.stops.rounds,
        )
        assert pattern and wait and isinstance(cases, bytes)
        found = pattern.search(cases, max(0, played - wait.times), rounds)
        return found.end() if found else rounds

    def _layout(self, stage: int, last: int) -> ChipLayout:
        made = ChipLayout(
            self._table, self._spots, self._stages[stage], self._unit, self._lasts[last]
        )
        self._layouts[stage][last] = made
        return made
