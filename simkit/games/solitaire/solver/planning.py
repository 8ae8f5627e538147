"""Planning without seeing the hidden cards, by solving deals in which they are imagined.

Once the stock has been seen, nothing more is learnt until a card is uncovered, so a plan is all the
moves up to the next such moment. With limited passes a stock card is worth taking before it is
needed, so there a plan also ends with one. Plans are tried on the same imagined deals, and the worse
half is dropped after each round.

Hindsight flatters a plan that spends the stock early, since the solver never misses the cards that a
blind player would. So only the shortest plans are tried, each move counts against its plan, and a
win counts for less the more the solver had to go back on its moves.
"""

from collections.abc import Sequence

from simkit.cards import count, has
from simkit.chance import Rng
from simkit.games.solitaire.imagine import imagine
from simkit.games.solitaire.rules import UNLIMITED
from simkit.games.solitaire.solver.choices import next_move
from simkit.games.solitaire.solver.position import (
    NO_MOVE,
    RISES,
    TURNS,
    Position,
    make_move,
    read_table,
    use_rules,
)
from simkit.games.solitaire.solver.walk import (
    WIN,
    Visit,
    Walk,
    explore,
    first_move,
    forget_visits,
    is_new,
)
from simkit.games.solitaire.state import State, View
from simkit.jit import Array, Ints, Record, array, copy, field, kernel, scratch, seldom, unchecked
from simkit.jit.primitives import address_of

LONGEST_PLAN = 120
_MOST_PLANS, _MOST_STEPS, _TABLE_SIZE = 16, 1000, 4096
_POSITIONS_A_DEAL, _HALVING_DETOUR, _COST_OF_A_MOVE = 400, 300, 0.005
_ENDGAME = 6
"""With more cards than this unseen, to uncover them all is as good as a win."""


class _Step(Record):
    before: int = field("the step that it follows")
    move: int
    ends_plan: bool
    position: Position = field()


class _Plan(Record):
    last_step: int
    merit: float


class _Desk(Record):
    walk: Walk = field()
    game: State = field("the latest imagined deal")
    start: Position = field("and its position")
    visits: Sequence[Visit] = array(_TABLE_SIZE)
    steps: Sequence[_Step] = array(_MOST_STEPS)
    plans: Sequence[_Plan] = array(_MOST_PLANS)
    plan_count: int
    line: Ints = array(LONGEST_PLAN)


@unchecked
@seldom
def best_plan(view: View, rng: Rng, samples: int, line: Array) -> int:
    """Write the best plan's moves into `line`, last first, and return how many: 0 if there is none.

    The stock must have been seen.
    """
    desk = scratch(_Desk)
    desk.walk.table = address_of(desk.visits[0])
    _imagine(desk, view, rng)
    if not view.unseen:
        return _winning_line(desk, line)
    _list_plans(desk, min(_MOST_PLANS, 2 + int(samples**0.5) // 3))
    desk.walk.until_uncovered = view.rules.passes == UNLIMITED and count(view.unseen) > _ENDGAME
    rounds = 0
    while 1 << rounds < desk.plan_count:
        rounds += 1
    for _ in range(rounds):
        for _ in range(max(1, samples // (rounds * desk.plan_count))):
            _imagine(desk, view, rng)
            for index in range(desk.plan_count):
                desk.plans[index].merit += _merit(desk, desk.plans[index])
        _drop_worse_half(desk)
    hopeless = rounds > 0 and desk.plans[0].merit == 0
    return _spell_out(desk, desk.plans[0], line) if desk.plan_count and not hopeless else 0


@seldom
def _imagine(desk: _Desk, view: View, rng: Rng) -> None:
    copy(desk.game, view)
    desk.game.pack.rng.state = rng.below(2**62)
    imagine(desk.game)
    use_rules(desk.walk.board, view)
    read_table(desk.walk.board, desk.start, desk.game)


@kernel
def _winning_line(desk: _Desk, line: Array) -> int:
    walk = desk.walk
    copy(walk.path[0], desk.start)
    forget_visits(walk, _TABLE_SIZE)
    if explore(walk, 4 * _TABLE_SIZE) != WIN or walk.depth > LONGEST_PLAN:
        return 0
    for depth in range(walk.depth):
        line[walk.depth - 1 - depth] = walk.path[depth].tried
    return walk.depth


@seldom
def _list_plans(desk: _Desk, most: int) -> None:
    """The shortest plans, found breadth first."""
    walk, board = desk.walk, desk.walk.board
    forget_visits(walk, _TABLE_SIZE)
    copy(desk.steps[0].position, desk.start)
    done, found = 0, 1
    while done < found:
        p = desk.steps[done].position
        move = NO_MOVE if desk.steps[done].ends_plan else first_move(walk, p)
        decisive = p.heads & ~board.floor | (0 if board.passes == UNLIMITED else p.stock)
        while move != NO_MOVE and found < _MOST_STEPS and desk.plan_count < most:
            step = desk.steps[found]
            copy(step.position, p)
            make_move(board, step.position, move)
            step.before, step.move = done, move
            step.ends_plan = move != TURNS and has(decisive, move & RISES - 1)
            if step.ends_plan and is_new(walk, step.position):
                desk.plans[desk.plan_count].last_step = found
                desk.plan_count += 1
            found += 1
            move = next_move(board, p)
        done += 1


@kernel
def _spell_out(desk: _Desk, plan: _Plan, line: Array) -> int:
    size, index = 0, plan.last_step
    while index and size < LONGEST_PLAN:
        line[size], index = desk.steps[index].move, desk.steps[index].before
        size += 1
    return 0 if index else size


@kernel
def _merit(desk: _Desk, plan: _Plan) -> float:
    """What a plan comes to in the latest imagined deal."""
    walk = desk.walk
    copy(walk.path[0], desk.start)
    size = _spell_out(desk, plan, desk.line)
    for index in range(size - 1, -1, -1):
        make_move(walk.board, walk.path[0], desk.line[index])
    forget_visits(walk, _POSITIONS_A_DEAL)
    if explore(walk, _POSITIONS_A_DEAL) != WIN:
        return 0.0
    detour = walk.positions - walk.depth
    return 1 / ((1 + detour / _HALVING_DETOUR) * (1 + _COST_OF_A_MOVE * size))


@kernel
def _drop_worse_half(desk: _Desk) -> None:
    """Of plans that tie, the shorter stays."""
    for _ in range(desk.plan_count // 2):
        worst = 0
        for index in range(desk.plan_count):
            if desk.plans[index].merit <= desk.plans[worst].merit:
                worst = index
        desk.plan_count -= 1
        for index in range(worst, desk.plan_count):
            copy(desk.plans[index], desk.plans[index + 1])
