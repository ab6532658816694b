"""A plan as the source of an ordinary class, with only the parts that this plan needs."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from ...betting.plans.stages import RESULTS, Needs, Rule, Stage, family_of
from ..rules import FAMILIES

Lines = Iterator[str]

_IS = {"win": "net > 0", "loss": "net < 0", "push": "net == 0"}
_TAKEN = ("Bet", "Player", "None", "True", "False")


def as_python(name: str, stages: Sequence[Stage], needs: Needs) -> str:
    words = re.findall(r"[A-Za-z0-9]+", name.replace("’", "").replace("'", ""))
    title = "".join(word[0].upper() + word[1:] for word in words)
    if not title[:1].isalpha() or title in _TAKEN or title.isupper():
        title = f"Plan{title}"
    lines = ["from longodds.roulette import Bet, Player", ""]
    lines += [f"{family.upper()}S = {_literal(FAMILIES[family])}" for family in needs.families]
    lines += [""] * (2 if needs.families else 1)
    lines += [f"class {title}(Player):", f"    {_docstring(name)}"]
    for method in _Writer(stages, needs).methods():
        lines += ["", *_indented(method)]
    return "\n".join(lines) + "\n"


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _docstring(name: str) -> str:
    return f'""{_literal(name)}""'


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _block(head: str, body: Iterable[str]) -> list[str]:
    return [f"{head}:", *_indented(list(body) or ["pass"])]


def _run_name(spot: str, inside: bool) -> str:
    return f"self.spins_{'in' if inside else 'without'}_{re.sub('[^a-z0-9]', '_', spot.lower())}"


def _names_of(spot: str) -> str:
    """An expression for the names of the bets that a spot stands for."""
    family = family_of(spot)
    if not family:
        return f"[{_literal(spot)}]"
    if spot.startswith("last:"):
        return f"[self.last_{family}]"
    return f"[name for name in {family.upper()}S if name != self.last_{family}]"


def _lies_in(spot: str, pocket: str) -> str:
    family = family_of(spot)
    if not family:
        return f"self.spot({_literal(spot)}) in {pocket}"
    return (
        f"(self.last_{family} and any(self.spot(name) in {pocket} for name in {_names_of(spot)}))"
    )


class _Writer:
    def __init__(self, stages: Sequence[Stage], needs: Needs) -> None:
        self.stages, self.needs = stages, needs
        self.has_stages = len(stages) > 1
        self.streaks = [result for result in RESULTS if needs.longest_streak[result]]
        # Two spellings of one spot share a counter, which must then count far enough for both.
        self.runs: dict[str, tuple[str, bool, int]] = {}
        for (spot, inside), longest in sorted(needs.longest_run.items(), key=lambda run: run[1]):
            self.runs[_run_name(spot, inside)] = spot, inside, longest

    def methods(self) -> Iterator[list[str]]:
        yield _block("def __init__(self, table)", self._init())
        yield _block("def reset(self)", self._reset())
        if self.needs.leaving:
            yield _block("def playing(self)", ["return not self.has_left"])
        yield _block("def place_bets(self)", self._by_stage(map(self._bets, self.stages)))
        if self.needs.results:
            yield _block("def winners(self, pocket)", self._winners())
        if any(stage.rules for stage in self.stages):
            yield _block("def after_spin(self, net)", self._after_spin())
        yield _block("def spot(self, name)", ["return self.table.wheel.get_outcome(name)"])
        yield [
            "def lay(self, chips):",
            "    bets = [Bet(count * self.unit, self.spot(name)) for name, count in chips]",
            "    # The table lowers the size, and keeps the shape, if the bets do not fit.",
            "    self.size = self.table.place_layout(bets, self.size)",
        ]

    def _init(self) -> Lines:
        yield "super().__init__(table)"
        if self.needs.leaving:
            yield "self.has_left = False"
        if self.needs.hits:
            yield "self.hits = []"
        yield from (f"self.last_{family} = None" for family in self.needs.families)
        yield from (f"{counter} = 0" for counter in self.runs)
        yield "self.reset()"

    def _reset(self) -> Lines:
        yield "self.size = 1"
        yield from self._enter(1)
        if self.streaks:
            yield self._forget_streaks()
        if self.needs.net:
            yield "self.net = 0"

    def _enter(self, number: int) -> Lines:
        if self.has_stages:
            yield f"self.stage = {number}"
        if self.runs:
            yield f"self.waiting = {bool(self.stages[number - 1].wait)}"

    def _forget_streaks(self) -> str:
        return " = ".join([*(f"self.{result}_streak" for result in self.streaks), "0"])

    def _by_stage(self, bodies: Iterable[Iterable[str]]) -> Lines:
        keyword = "if"
        for number, body in enumerate(map(list, bodies), 1):
            if not self.has_stages:
                yield from body
            elif body:
                yield from _block(f"{keyword} self.stage == {number}", body)
                keyword = "elif"

    def _bets(self, stage: Stage) -> Lines:
        if wait := stage.wait:
            counter = _run_name(wait.spot, wait.inside)
            yield from _block(f"if self.waiting and {counter} < {wait.times}", ["return"])
            yield "self.waiting = False"
        moving = [(spot, chips) for spot, chips in stage.bets if family_of(spot)]
        fixed = [
            f"({_literal(spot)}, {chips})" for spot, chips in stage.bets if not family_of(spot)
        ]
        if not moving and len(fixed) <= 3:
            yield f"self.lay([{', '.join(fixed)}])"
            return
        if moving:
            yield from _block(f"if self.last_{family_of(moving[0][0])} is None", ["return"])
        yield from (
            ["chips = [", *_indented(f"{bet}," for bet in fixed), "]"] if fixed else ["chips = []"]
        )
        for spot, chips in moving:
            yield f"chips += [(name, {chips}) for name in {_names_of(spot)}]"
        yield "self.lay(chips)"

    def _winners(self) -> Lines:
        hits = dict.fromkeys(rule.hit for stage in self.stages for rule in stage.rules if rule.hit)
        if hits:
            yield "self.hits = []"
        for spot in hits:
            yield from _block(
                f"if {_lies_in(spot, 'pocket')}", [f"self.hits.append({_literal(spot)})"]
            )
        if self.runs:
            yield "# Counting no further than is needed keeps the states few, and the odds exact."
        for counter, (spot, inside, longest) in self.runs.items():
            fits = (
                _lies_in(spot, "pocket") if inside else f"self.spot({_literal(spot)}) not in pocket"
            )
            yield from _block(f"if {fits}", [f"{counter} = min({counter} + 1, {longest})"])
            anew = "0 if pocket.is_zero else 1" if family_of(spot) else "0"
            yield from _block("else", [f"{counter} = {anew}"])
        for family in self.needs.families:
            noting = _block("if self.spot(name) in pocket", [f"self.last_{family} = name"])
            yield from _block(f"for name in {family.upper()}S", noting)

    def _after_spin(self) -> Lines:
        for result in self.streaks:
            streak, longest = f"self.{result}_streak", self.needs.longest_streak[result]
            yield f"{streak} = min({streak} + 1, {longest}) if {_IS[result]} else 0"
        if self.needs.net:
            yield "self.net += net"
        yield from self._by_stage(map(self._rules, self.stages))
        if self.needs.hits:
            yield "self.hits = []"

    def _rules(self, stage: Stage) -> Lines:
        for place, rule in enumerate(stage.rules):
            conditions = " and ".join(self._conditions(rule))
            if conditions:
                yield from _block(f"{'elif' if place else 'if'} {conditions}", self._actions(rule))
            else:
                yield from _block("else", self._actions(rule)) if place else self._actions(rule)
                return

    def _conditions(self, rule: Rule) -> Lines:
        if rule.times and rule.when:
            yield f"self.{rule.when}_streak >= {rule.times}"
        elif rule.times:
            yield f"max({', '.join(f'self.{result}_streak' for result in RESULTS)}) >= {rule.times}"
        elif rule.when:
            yield _IS[rule.when]
        if rule.hit:
            yield f"{_literal(rule.hit)} in self.hits"
        if rule.recovered:
            yield "self.net >= 0"

    def _actions(self, rule: Rule) -> Lines:
        if rule.leave:
            yield "self.has_left = True"
        if rule.restart:
            yield "self.reset()"
        elif rule.times:
            yield self._forget_streaks()
        if rule.go:
            yield from self._enter(rule.go)
        if rule.multiply == 0:
            yield f"self.size = {max(1, rule.add)}"
            return
        if rule.multiply > 1:
            yield f"self.size *= {rule.multiply}"
        if rule.add > 0:
            yield f"self.size += {rule.add}"
        elif rule.add < 0:
            yield f"self.size = max(1, self.size - {-rule.add})"
