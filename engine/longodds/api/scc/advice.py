"""Best play on request: for a position, for each seat, and as a card."""

from ...errors import BadInput
from ...probability.work import Work
from ...scc.analysis.advice import hand_on_table, judge
from ...scc.analysis.card import Rule, rule_for
from ...scc.analysis.planner import NOTHING, Plan, plan_for_mean, plan_for_need
from ...scc.analysis.seats import DICE as MATCH_DICE
from ...scc.analysis.seats import MOST_PLAYERS, Seat, plan_to_win, prepare, shares
from ...scc.rules import ROLES, SIDES, Hand
from ...scc.strategies import holds_for
from ...scc.turn import Turn
from ..operation import Job, Operation, Reply, Request, figure, progress_of
from ..options import whole, wholes
from .settings import CAP, CARGO, DICE, NEED, THROWS

ONE_ROUND = (
    "Worths are for one round, with best play by those still to throw; a tie of k "
    "players is worth 1/k."
)


def plan_for_score(dice: int, throws: int, cargo: str, need: int | None) -> tuple[str, Plan]:
    """The aim's name and its plan: the needed score if there is one, or else the mean."""
    if need is None:
        return "mean", plan_for_mean(dice, throws, cargo)
    return "need", plan_for_need(dice, throws, cargo, need)


def ranked_holds(plan: Plan, hand: Hand, throws_left: int) -> list[Reply]:
    return [
        {
            "keep": hold.faces,
            "throw": plan.board.dice - len(hold.faces),
            "worth": figure(plan.worth(hold, throws_left)),
        }
        for hold in plan.ranked(hand, throws_left)
    ]


def coaching(aim: str, plan: Plan, turn: Turn) -> Reply:
    """The holds open now, and what each earlier decision of the turn cost."""
    hand, throws_left = turn.cup.hand(), turn.cup.throws_left
    holds = ranked_holds(plan, hand, throws_left) if turn.deciding else []
    for shaped, hold in zip(holds, plan.ranked(hand, throws_left) if holds else [], strict=True):
        shaped["held"] = holds_for(turn.cup, hold)
    review = [
        {
            "faces": decision.hand.faces,
            "throws_left": decision.throws_left,
            "kept": decision.kept.faces,
            "best": best.faces,
            "cost": figure(cost),
        }
        for decision, best, cost in (judge(plan, decision) for decision in turn.decisions)
    ]
    return {
        "aim": aim,
        "holds": holds,
        "review": review,
        "assumes": ONE_ROUND if aim == "win" else "",
    }


def _advise(request: Request) -> Job:
    """Rank the holds for the dice on the table: by mean score, for a needed score, or to win."""
    roll, throws_left = request.roll or [], request.throws_left
    assert DICE.limits
    if not DICE.limits[0] <= len(roll) <= DICE.limits[1]:
        raise BadInput(
            "roll", f"needs the faces of {DICE.limits[0]} to {DICE.limits[1]} dice, not {len(roll)}"
        )
    if throws_left >= request.throws:
        raise BadInput(
            "throws_left",
            f"must be less than the {request.throws} throws of a turn, as one has been made",
        )
    if request.held and throws_left == request.throws - 1:
        raise BadInput("held", "nothing can be held before the first throw; lower the throws left")
    hand = hand_on_table(roll, request.held or [], request.roles, request.cargo)
    _require_possible(request, "need", len(roll))
    if request.after is None and request.to_beat is None:
        aim, plan = plan_for_score(len(roll), request.throws, request.cargo, request.need)
    else:
        aim, plan = "win", (yield from progress_of(_plan_for_seat(request)))
    return {
        "method": "exact",
        "aim": aim,
        "roles": ROLES[: hand.roles],
        "cargo": hand.cargo,
        "holds": ranked_holds(plan, hand, throws_left),
        "assumes": ONE_ROUND if aim == "win" else "",
    }


def _require_possible(request: Request, field: str, dice: int) -> None:
    score, highest = getattr(request, field), SIDES * (dice - len(ROLES))
    if score is not None and score > highest:
        raise BadInput(field, f"{dice} dice cannot score more than {highest}")


def _plan_for_seat(request: Request) -> Work[Plan]:
    if request.need is not None:
        raise BadInput("need", "cannot be combined with playing to win; give the score to beat")
    if len(request.roll) != MATCH_DICE:
        raise BadInput("roll", f"playing to win is worked out for {MATCH_DICE} dice")
    _require_possible(request, "to_beat", MATCH_DICE)
    if request.to_beat == 1:
        raise BadInput("to_beat", "two cargo dice cannot score 1")
    after, is_first = request.after or 0, request.to_beat is None
    leaders = 0 if is_first else request.tied
    if after + leaders >= MOST_PLAYERS:
        raise BadInput("after", f"a table has at most {MOST_PLAYERS} players")
    seat = Seat(
        after,
        request.to_beat or 0,
        leaders,
        request.throws,
        request.cargo,
        request.cap and is_first,
    )
    yield from prepare(seat)
    return plan_to_win(seat)


def _seats(request: Request) -> Job:
    """Each seat's share of the win when everyone plays best."""
    first = Seat(request.players - 1, 0, 0, request.throws, request.cargo, request.cap)
    yield from progress_of(prepare(first))
    return {"method": "exact", "shares": list(map(figure, shares(first))), "assumes": ONE_ROUND}


def _card(request: Request) -> Reply:
    """A strategy card: the cargo to keep for each aim, with five dice."""
    rows = []
    for need in (None, *range(3, 2 * SIDES + 1)):
        _, plan = plan_for_score(MATCH_DICE, request.throws, request.cargo, need)
        for left in range(request.throws - 1, 0, -1):
            rules = [_in_words(rule_for(plan, roles, left)) for roles in range(len(ROLES) + 1)]
            rows.append(
                {
                    "aim": f"{need} or more" if need else "Highest mean",
                    "throws_left": left,
                    **dict(zip(("no_ship", "ship", "captain", "crew"), rules, strict=True)),
                    "from_start": figure(plan.worth(NOTHING, request.throws)),
                }
            )
    return {"method": "exact", "rows": rows}


def _in_words(rule: Rule) -> str:
    face = f"{rule.single}{'+' * (rule.single < SIDES)}" if rule.single else ""
    if rule.is_die_by_die:
        return f"each {face}"
    pairs = " ".join(f"{high}·{low}" for high, low in rule.pairs)
    both = f"total {rule.total}+" if rule.total and len(rule.pairs) > 2 else pairs
    return ", else ".join(filter(None, (both, face and f"one {face}"))) or "none"


ADVISE = Operation(
    _advise,
    (
        wholes("roll", "Faces on the table", (1, SIDES), 8),
        wholes("held", "Faces held before the last throw", (1, SIDES), 8),
        whole("roles", "Roles among the held dice", 0, len(ROLES)),
        whole("throws_left", "Throws left", 0, 5, 2),
        NEED,
        whole("to_beat", "Score to beat", 0, 30),
        whole("tied", "Players on that score", 1, MOST_PLAYERS - 1, 1),
        whole("after", "Players after you", 0, MOST_PLAYERS - 1),
        THROWS,
        CARGO,
        CAP,
    ),
    "aim roles holds assumes",
)
SEATS = Operation(
    _seats,
    (whole("players", "Players", 1, MOST_PLAYERS, 2), THROWS, CARGO, CAP),
    "method shares assumes",
)
CARD = Operation(_card, (whole("throws", "Throws", 2, 6, 3), CARGO), "rows")
