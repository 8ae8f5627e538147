"""A function's bytecode as blocks of simple statements, with what a walk needs to know of them."""

import dis
from collections import Counter
from types import FunctionType
from typing import Any

from numba.core import analysis, bytecode, interpreter, ir

from simkit.jit import faults
from simkit.jit.backend.kinds import Unsupported
from simkit.jit.backend.lifting import simplified

_NO_CODE_FOR = {
    "STORE_GLOBAL": faults.WRITES_A_GLOBAL,
    "IMPORT_NAME": "it imports. Move the import to the top of the file.",
    "BEFORE_WITH": "it has `with`. Do that in `prepare`, or at the top of the file.",
    "LOAD_SPECIAL": "it has `with`. Do that in `prepare`, or at the top of the file.",
    "CHECK_EXC_MATCH": "it has `try`. Test for the case with `if`.",
    "PUSH_EXC_INFO": "it has `try`. Test for the case with `if`.",
    "YIELD_VALUE": "it has `yield`. Return a list.",
    "UNPACK_EX": "it assigns to a name with *. Take a slice, as in cards[1:].",
    "DICT_MERGE": "it passes arguments with **. Name each one.",
    "LOAD_BUILD_CLASS": "it defines a class. Use a NamedTuple, at the top of the file.",
    "STORE_DEREF": "it has `nonlocal`. Return the value instead.",
    "FORMAT_WITH_SPEC": faults.MAKES_TEXT,
}


class _Interpreter(interpreter.Interpreter):
    """numba's, without the tidying. That renames variables, and loses one that may have no value."""

    def store(self, value: Any, name: str, redefine: bool = False) -> Any:
        scope = self.current_scope
        target = (scope.redefine if redefine else scope.get_or_define)(name, loc=self.loc)
        self.current_block.append(ir.Assign(value, target, self.loc))
        self.definitions[target.name].append(value)
        return target

    def get(self, name: str) -> Any:
        return self.current_scope.get_or_define(name, loc=self.loc)

    def _remove_unused_temporaries(self) -> None:
        pass

    def post_process(self, peepholes: Any, function: Any) -> Any:
        return function

    def op_LOAD_CONST(self, inst: Any, res: str) -> None:
        if isinstance(constant := self.code_consts[inst.arg], frozenset):
            self.store(ir.Const(constant, self.loc), res)
        else:
            super().op_LOAD_CONST(inst, res)

    def op_LIST_EXTEND(self, inst: Any, target: str, value: str, extendvar: str, res: str) -> None:
        extend = self.store(ir.Expr.getattr(self.get(target), "extend", self.loc), extendvar)
        self.store(ir.Expr.call(extend, (self.get(value),), (), self.loc), res)


class Reading:
    def __init__(self, function: FunctionType) -> None:
        self.blocks: dict[int, Any] = _blocks(simplified(function))
        self.targets = {label: b.terminator.get_targets() for label, b in self.blocks.items()}
        self.order = self._in_order()
        """Each block comes after all that lead to it, except by going round a loop."""
        uses = analysis.compute_use_defs(self.blocks)
        self.live = self._live(uses.usemap, uses.defmap)
        """By block: the variables that may be read from its start on."""
        self.loops = {
            first: set().union(*[uses.defmap[label] for label in body])
            for first, body in self._loops().items()
        }
        """By a loop's first block: the variables that it assigns."""

    @property
    def is_short(self) -> bool:
        """Whether it is a few operations in a row, and then a return."""
        block, *others = self.blocks.values()
        return not others and isinstance(block.terminator, ir.Return) and len(block.body) <= 24

    def is_read_once_in(self, label: int, name: str) -> bool:
        reads = Counter(
            place
            for place, block in self.blocks.items()
            for statement in block.find_insts(ir.Assign)
            if isinstance(statement.value, ir.Var) and statement.value.name == name
        )
        return reads.total() == reads[label] <= 1

    def _in_order(self) -> list[int]:
        first = min(self.blocks)
        seen, finished, path = {first}, [], [first]
        while path:
            if unseen := set(self.targets[path[-1]]) - seen:
                seen.add(max(unseen))
                path.append(max(unseen))
            else:
                finished.append(path.pop())
        return finished[::-1]

    def _live(self, read: dict[int, set[str]], set_: dict[int, set[str]]) -> dict[int, set[str]]:
        live, grew = {label: set(read[label]) for label in self.order}, True
        while grew:
            grew = False
            for label in reversed(self.order):
                later = set().union(*[live[target] for target in self.targets[label]]) - set_[label]
                grew |= not later <= live[label]
                live[label] |= later
        return live

    def _loops(self) -> dict[int, set[int]]:
        places = {label: place for place, label in enumerate(self.order)}
        sources: dict[int, list[int]] = {label: [] for label in self.order}
        for label in self.order:
            for target in self.targets[label]:
                sources[target].append(label)
        loops = {}
        for first in self.order:
            if waiting := [label for label in sources[first] if places[label] >= places[first]]:
                body = loops[first] = {first}
                while waiting:
                    if (label := waiting.pop()) not in body:
                        body.add(label)
                        waiting += sources[label]
        return loops


def _blocks(function: FunctionType) -> dict[int, Any]:
    code = function.__code__
    for name, reason in _NO_CODE_FOR.items():
        if dis.opmap.get(name) in set(code.co_code[::2]):
            found = next(step for step in dis.get_instructions(code) if step.opname == name)
            raise Unsupported(reason, line=found.positions and found.positions.lineno)
    identity = bytecode.FunctionIdentity.from_function(function)
    try:
        blocks: dict[int, Any] = (
            _Interpreter(identity).interpret(bytecode.ByteCode(identity)).blocks
        )
    except Exception as error:  # numba raises all sorts at bytecode that it does not know
        line = getattr(getattr(error, "loc", None), "line", None)
        what = "it has Python that has no machine code. Write it more plainly."
        raise Unsupported(what, line=line) from error
    return blocks
