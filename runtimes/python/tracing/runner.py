"""Carries out one request. `crates/debugger/src/sandbox.rs` describes its fields."""

import contextlib
import json
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from . import surroundings
from .log import Halt, Log
from .outline import outline
from .tracer import DEEPEST_STACK, Tracer
from .values import show

FILE_NAME = "program"
# The tracer's own calls need room above the program's.
sys.setrecursionlimit(DEEPEST_STACK + 100)


def run(request_text: str, send: Callable[[str], None]) -> None:
    request = json.loads(request_text)
    log = Log(send, **request["limits"])
    # The worker raises this signal several times a second, so that even an empty loop meets its limit.
    signal.signal(signal.SIGINT, lambda *_: log.check())
    try:
        try:
            carry_out(request, log)
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        log.end("Finished")
    except Halt:
        pass
    except BaseException as error:  # noqa: BLE001
        log.end(ending_of(error, request["source"]))


def carry_out(request: dict[str, Any], log: Log) -> None:
    source = request["source"]
    program = compile(source, FILE_NAME, "exec", dont_inherit=True)
    if request["task"] == "Outline":
        log.records.append(f"a {json.dumps(outline(source))}")
        return

    call = request["call"]
    module = ModuleType("program" if call else "__main__")
    sys.modules[module.__name__] = module
    names = vars(module)
    names["__builtins__"] = surroundings.prepare(log, request["input"], bool(call) or "class Solution" in source)
    names["__file__"] = "program.py"
    if not call:
        with watching(program, request, log):
            exec(program, names)  # noqa: S102
        return

    start = eval(compile(f"lambda n: ({call})", "call", "eval"), names)
    log.is_muted = True
    with contextlib.suppress(SystemExit):
        exec(program, names)  # noqa: S102
    for size in request["earlier"]:
        answer_of(start, size)
    log.is_muted = False
    with watching(program, request, log):
        answer = answer_of(start, request["size"])
    log.records.append(f"a {show(answer)[: request['limits']['output']]}")


def watching(program: CodeType, request: dict[str, Any], log: Log) -> contextlib.AbstractContextManager[None]:
    task = request["task"]
    if task == "Answer":
        return contextlib.nullcontext()
    return Tracer(log, program, with_lines=task == "Lines", only=request["board"] if task == "Board" else None)


def answer_of(start: Callable[[int], object], size: int) -> object:
    answer = start(size)
    return list(answer) if isinstance(answer, Iterator) else answer


def ending_of(error: BaseException, source: str) -> object:
    if isinstance(error, SyntaxError):
        line = error.lineno if error.filename == FILE_NAME else 0
        return {"Syntax": {"line": line or 0, "message": f"{type(error).__name__}: {error.msg}"}}
    if isinstance(error, SystemExit):
        return "Exited" if error.code else "Finished"
    if isinstance(error, MemoryError):
        return {"Limit": "Memory"}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    line = (lines[-1] or 0) if lines else 0
    if isinstance(error, ModuleNotFoundError):
        return {"NoModule": {"line": line, "name": error.name or ""}}
    if isinstance(error, EOFError):
        return {"NoInput": {"line": line}}
    return {"Raised": {"line": line, "message": f"{type(error).__name__}: {error}"[:500]}}
