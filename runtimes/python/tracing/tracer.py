"""Traces a program through `sys.monitoring`, without affecting it."""

from collections import Counter
from collections.abc import Callable, Iterator
from sys import _getframe, monitoring
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from . import host
from .host import records
from .objects import layout_of
from .program import Program
from .variables import Variables

TOOL = 4
EVENTS = monitoring.events
DEEPEST_STACK = 10_000
# Unless lines are traced, a function that has not recursed in this many calls is taken for a helper, and is no longer
# traced.
CALLS_OF_A_HELPER = 20
NOT_VARIABLES = (FunctionType, BuiltinFunctionType, ModuleType, type)
ABSENT = object()


def type_of_locals() -> Any:
    """The type of `f_locals` in a function, which has no public name."""
    return type(_getframe().f_locals)


FrameLocals = type_of_locals()


def functions_in(code: CodeType) -> Iterator[CodeType]:
    if code.co_name not in ("<genexpr>", "__annotate__"):
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions_in(constant)


def locals_of(frame: FrameType) -> Any:
    """A frame's local variables.

    A class body may keep them in a mapping that the program defines, which is not safe to read.
    """
    names = frame.f_locals
    return names if type(names) is FrameLocals or type(names) is dict else {}


class Tracer:
    def __init__(self, program: Program, code: CodeType, detail: str, board: str | None) -> None:
        self.program = program
        self.script = code
        # Functions are keyed by the `id` of their code object, because its hash is slow to compute.
        self.watched = {id(function): function for function in functions_in(code)}
        self.calls = Counter[int]()
        self.recursive: set[int] = set()
        self.with_lines = detail == "Lines"
        self.only_board = detail == "Board"
        self.board = board or ""
        self.is_board_callers = self.board.startswith("^")
        self.board_root, *self.board_fields = self.board.removeprefix("^").split(".")
        self.stack: list[FrameType] = []
        self.variables = Variables(program.source)
        self.callers_numbers = Variables(program.source, "^")
        self.globals_seen = 0
        self.global_names: list[str] = []

    def __enter__(self) -> None:
        local: dict[int, Callable[..., object]] = {
            EVENTS.PY_START: self.on_call,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
        }
        if self.with_lines:
            local |= {EVENTS.LINE: self.on_line, EVENTS.JUMP: self.on_jump}
        # `sys.monitoring` cannot turn these two events on for a single function.
        everywhere = {EVENTS.PY_UNWIND: self.on_unwind, EVENTS.PY_THROW: self.on_throw}
        monitoring.use_tool_id(TOOL, "n-queens")
        for event, callback in [*local.items(), *everywhere.items()]:
            monitoring.register_callback(TOOL, event, host.set_aside(callback))
        for code in self.watched.values():
            monitoring.set_local_events(TOOL, code, sum(local))
        monitoring.set_events(TOOL, sum(everywhere))

    def __exit__(self, *_error: object) -> None:
        monitoring.free_tool_id(TOOL)

    def on_call(self, code: CodeType, _offset: int) -> None:
        frame = _getframe(1)
        if id(code) not in self.recursive:
            self.calls[id(code)] += 1
            self.note_recursion(code)
        line = code.co_firstlineno
        self.enter("c", frame, self.program.def_lines.get(line, line) if code is not self.script else 0)
        if self.only_board:
            self.look_at_board(frame)
            return
        caller = host.programs_frame(frame.f_back)
        if caller is not None:
            self.callers_numbers.update([item for item in locals_of(caller).items() if type(item[1]) is int])
        self.look(frame)

    def on_resume(self, code: CodeType, _offset: int) -> None:
        frame = _getframe(1)
        if id(code) not in self.recursive:
            self.note_recursion(code)
        self.enter("C", frame, frame.f_lineno)

    def on_throw(self, code: CodeType, _offset: int, _error: BaseException) -> None:
        if id(code) in self.watched:
            frame = _getframe(1)
            self.enter("C", frame, frame.f_lineno)

    def on_line(self, _code: CodeType, line: int) -> None:
        records.append(f"l {line}")
        self.look(_getframe(1))

    def on_jump(self, code: CodeType, offset: int, destination: int) -> object:
        """Records each iteration of a loop that is written on one line, for which CPython reports no line event."""
        frame = _getframe(1)
        line = frame.f_lineno
        if destination > offset or line not in self.program.one_line_loops:
            return monitoring.DISABLE
        records.append(f"l {line}")
        self.look(frame)
        return None

    def on_return(self, code: CodeType, _offset: int, value: object) -> None:
        frame = _getframe(1)
        if self.leave("r", frame):
            if not self.only_board:
                self.look(frame, value)
            elif value is True:
                self.look_at_board(frame, has_succeeded=True)
        if not self.with_lines and id(code) not in self.recursive and self.calls[id(code)] >= CALLS_OF_A_HELPER:
            monitoring.set_local_events(TOOL, code, 0)
            self.watched.pop(id(code), None)

    def on_yield(self, _code: CodeType, _offset: int, _value: object) -> None:
        self.leave("y", _getframe(1))

    def on_unwind(self, _code: CodeType, _offset: int, _error: BaseException) -> None:
        self.leave("e", _getframe(1))

    def note_recursion(self, code: CodeType) -> None:
        if any(frame.f_code is code for frame in self.stack):
            self.recursive.add(id(code))

    def enter(self, tag: str, frame: FrameType, line: int | None) -> None:
        if len(self.stack) >= DEEPEST_STACK:
            host.end_at_limit("Events")
        callers_line = self.stack[-1].f_lineno if self.stack else 0
        self.stack.append(frame)
        records.append(f"{tag} {line or 0} {callers_line or 0} {frame.f_code.co_name}")

    def leave(self, tag: str, frame: FrameType) -> bool:
        if not self.stack or self.stack[-1] is not frame:
            return False
        self.stack.pop()
        records.append(f"{tag} {frame.f_lineno or 0}")
        return True

    def look(self, frame: FrameType, result: object = None) -> None:
        names = frame.f_globals
        if len(names) != self.globals_seen:
            self.globals_seen = len(names)
            self.global_names = [name for name, value in names.items() if is_variable(name, value)]
        own: Any = frame.f_locals
        if type(own) is FrameLocals:
            values = own.items()
        elif type(own) is dict and own is not names:
            values = [item for item in own.items() if is_variable(*item)]
        else:
            values = []
        if self.global_names:
            outer = {name: names[name] for name in self.global_names if name in names}
            outer.update(values)
            values = list(outer.items())
        if result is not None:
            values.append(("return", result))
        self.variables.update(values)

    def look_at_board(self, frame: FrameType, has_succeeded: bool = False) -> None:
        owner = frame
        if self.is_board_callers:
            owner = host.programs_frame(frame.f_back) or frame
        value = locals_of(owner).get(self.board_root, ABSENT)
        if value is ABSENT:
            value = owner.f_globals.get(self.board_root, ABSENT)
        for field in self.board_fields:
            value = layout_of(type(value)).fields(value).get(field, ABSENT)
        values = [] if value is ABSENT else [(self.board, value)]
        # A returned `True` shows that the search meant to stop.
        if has_succeeded:
            values.append(("return", True))
        self.variables.update(values)


def is_variable(name: object, value: object) -> bool:
    return type(name) is str and not name.startswith("__") and not issubclass(type(value), NOT_VARIABLES)
