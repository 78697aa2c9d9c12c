"""Watches a program through `sys.monitoring`. It only observes."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from types import CodeType, FrameType

from .log import LONGEST_BATCH, Log
from .values import LONGEST_TEXT, Variables, show

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
DEEPEST_STACK = 1000
# Without lines, a function that has not recursed in this many calls is left to run at full speed.
CALLS_OF_A_HELPER = 20


def functions_in(code: CodeType) -> Iterator[CodeType]:
    if code.co_name not in ("<genexpr>", "__annotate__"):
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions_in(constant)


class Tracer:
    def __init__(self, log: Log, program: CodeType, with_lines: bool, only: str | None) -> None:
        """With `only`, that variable alone is written, and only at calls."""
        self.log = log
        self.records = log.records
        self.functions = list(functions_in(program))
        self.with_lines = with_lines
        self.only = only
        self.only_root, *self.only_fields = (only or "").lstrip("^").split(".")
        self.stack: list[FrameType] = []
        self.variables = Variables(log.records)
        self.callers_numbers = Variables(log.records, "^")
        self.globals_seen = 0
        self.global_names: list[str] = []
        # By the identity of their code, whose hash is slow to compute.
        self.calls = Counter[int]()
        self.recursive: set[int] = set()

    def __enter__(self) -> None:
        callbacks: dict[int, Callable[..., object]] = {
            EVENTS.PY_START: self.on_call,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
        }
        if self.with_lines:
            callbacks[EVENTS.LINE] = self.on_line
        sys.monitoring.use_tool_id(TOOL, "n-queens")
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        for code in self.functions:
            sys.monitoring.set_local_events(TOOL, code, sum(callbacks))
        sys.monitoring.register_callback(TOOL, EVENTS.PY_UNWIND, self.on_unwind)
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND)

    def __exit__(self, *_: object) -> None:
        sys.monitoring.free_tool_id(TOOL)

    def look(self, frame: FrameType, result: object = None) -> None:
        names = frame.f_globals
        if len(names) != self.globals_seen:
            self.globals_seen = len(names)
            self.global_names = [name for name, value in names.items() if name[:2] != "__" and not callable(value)]
        values = {name: names.get(name) for name in self.global_names}
        if frame.f_locals is not names:
            values.update(frame.f_locals.items())
        if result is not None:
            values["return"] = result
        self.variables.update(values.items())
        if len(self.records) > LONGEST_BATCH:
            self.log.check()

    def look_at_one(self, frame: FrameType, name: str) -> None:
        owner = frame.f_back if name[0] == "^" and frame.f_back else frame
        value = owner.f_locals.get(self.only_root)
        if value is None:
            value = owner.f_globals.get(self.only_root)
        for field in self.only_fields:
            value = getattr(value, field, None)
        # The board differs at every call, so it is not compared with the last one.
        self.records.append(f"v {name} {show(value)[:LONGEST_TEXT]}")
        if len(self.records) > LONGEST_BATCH:
            self.log.check()

    def on_call(self, code: CodeType, _offset: int) -> None:
        frame = sys._getframe(1)
        if len(self.stack) >= DEEPEST_STACK:
            raise RecursionError("maximum recursion depth exceeded")
        if id(code) not in self.recursive:
            self.calls[id(code)] += 1
            if any(other.f_code is code for other in self.stack):
                self.recursive.add(id(code))
        self.enter("c", frame)
        if self.only is not None:
            return self.look_at_one(frame, self.only)
        caller = frame.f_back
        if caller is not None and len(self.stack) > 1:
            numbers = [item for item in caller.f_locals.items() if type(item[1]) is int]
            self.callers_numbers.update(numbers)
        self.look(frame)

    def on_resume(self, _code: CodeType, _offset: int) -> None:
        self.enter("C", sys._getframe(1))

    def enter(self, tag: str, frame: FrameType) -> None:
        callers_line = self.stack[-1].f_lineno if self.stack else 0
        self.stack.append(frame)
        self.records.append(f"{tag} {frame.f_lineno} {callers_line} {frame.f_code.co_name}")

    def on_line(self, _code: CodeType, line: int) -> None:
        self.records.append(f"l {line}")
        self.look(sys._getframe(1))

    def on_return(self, code: CodeType, _offset: int, value: object) -> None:
        frame = sys._getframe(1)
        if self.leave("r", frame) and (self.only is None or value is True):
            self.look(frame, value)
        if not self.with_lines and id(code) not in self.recursive and self.calls[id(code)] >= CALLS_OF_A_HELPER:
            sys.monitoring.set_local_events(TOOL, code, 0)

    def on_yield(self, _code: CodeType, _offset: int, _value: object) -> None:
        self.leave("y", sys._getframe(1))

    def on_unwind(self, _code: CodeType, _offset: int, _error: BaseException) -> None:
        self.leave("e", sys._getframe(1))

    def leave(self, tag: str, frame: FrameType) -> bool:
        if not self.stack or self.stack[-1] is not frame:
            return False
        self.stack.pop()
        self.records.append(f"{tag} {frame.f_lineno or 0}")
        return True
