"""Says how a run ended, from the exception that ended it."""

import errno
import re
import sys
import traceback

from . import host, imports, recursion, streams
from .placeholders import lacking_module_behind

LONGEST_MESSAGE = 500
# These error numbers mean that the sandbox lacks a feature, such as a terminal.
LACKING = {errno.ENOSYS: "system call", errno.ENOTSUP: "system call", errno.ENOTTY: "terminal"}

PYTHON_2 = re.compile(
    r"""
    (^|[:;])\s*(print|exec)(\s+[^\s(=]|["'])   # print "Q"
    | ^\s*raise\s+\w+\s*,                      # raise ValueError, "no"
    | ^[^"'\#]*( <> | \b\d+L\b | \bur["'] )    # a <> b, 10L, ur"Q"
    | ^[^"'\#]*[=(+,]\s*`[^`]+`                # text = `n`
    | \blambda\s*\(\w+\s*,                     # lambda (row, col): ...
    | ^\s*def\s+\w+\(([^=]*,\s*)?\(\w+\s*,     # def attacks((row, col)): ...
    """,
    re.VERBOSE,
)


def of_syntax_error(error: SyntaxError) -> object:
    is_python_2 = not isinstance(error, IndentationError) and PYTHON_2.search(error.text or "")
    return {
        "Syntax": {
            "line": error.lineno or 0,
            "message": f"{type(error).__name__}: {error.msg}",
            "dialect": "Python 2" if is_python_2 else None,
        }
    }


def of_error(error: BaseException) -> object:
    if isinstance(error, SystemExit):
        return of_exit(error.code)
    if isinstance(error, MemoryError):
        return {"Limit": "Memory"}
    if isinstance(error, RecursionError) and recursion.is_our_limit(error):
        return {"Limit": "Depth"}

    line = line_of(error)
    if isinstance(error, EOFError) or is_from_empty_line(error):
        return {"NoInput": {"line": line}}
    if name := what_is_lacking(error):
        return {"Unsupported": {"line": line, "name": name}}
    return imports.excuse() or {"Raised": {"line": line, "message": message_of(error)}}


def of_exit(code: object) -> object:
    if code is None or code == 0:
        return "Finished"
    if not isinstance(code, int):
        print(code, file=sys.__stderr__)
    return imports.excuse() or "Exited"


def line_of(error: BaseException) -> int:
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == host.FILE_NAME]
    return (lines[-1] or 0) if lines else 0


def is_from_empty_line(error: BaseException) -> bool:
    """Whether the error comes from the empty string that `readline` gives at the end of the input: `int('')`."""
    has_met_end = streams.terminal.empty_reads > 0
    return has_met_end and type(error) is ValueError and str(error).endswith((": ''", ": b''", "got 0)"))


def what_is_lacking(error: BaseException) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name and imports.may_exist_elsewhere(error.name):
        return error.name
    if isinstance(error, FileNotFoundError) and error.filename:
        return str(error.filename)
    if isinstance(error, OSError) and error.errno is not None and error.errno in LACKING:
        return LACKING[error.errno]
    return lacking_module_behind(error)


def message_of(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:  # noqa: BLE001
        text = "<exception str() failed>"
    message = f"{type(error).__name__}: {text}" if text else type(error).__name__
    return message[:LONGEST_MESSAGE].encode(errors="replace").decode()
