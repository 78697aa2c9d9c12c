"""What a program finds around it: its input and output, and the names that LeetCode imports."""

import builtins
import importlib
import io
import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from .log import Log

IMPORTED_BY_LEETCODE = ["typing", "collections", "itertools", "functools", "copy", "math", "heapq", "bisect", "string"]


def leetcode_names() -> dict[str, object]:
    names: dict[str, object] = {"sys": sys, "random": random, "xrange": range}
    for name in IMPORTED_BY_LEETCODE:
        module = importlib.import_module(name)
        names |= {key: getattr(module, key) for key in getattr(module, "__all__", dir(module)) if key[0] != "_"}
    return names | {name: sys.modules[name] for name in IMPORTED_BY_LEETCODE}


LEETCODE_NAMES = leetcode_names()


class Output(io.TextIOBase):
    def __init__(self, log: Log, tag: str) -> None:
        self._log = log
        self._tag = tag

    def write(self, text: str) -> int:
        self._log.print(self._tag, text)
        return len(text)


class Input(io.RawIOBase):
    """Notes in the trace that it was read."""

    def __init__(self, log: Log, text: str) -> None:
        self._log = log
        self._bytes = io.BytesIO(text.encode())

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._log.records.append("i stdin")
        return self._bytes.readinto(buffer)


class Arguments(list[str]):
    """Notes in the trace that an argument was read."""

    on_read: Callable[[], None]

    def __getitem__(self, index: Any) -> Any:
        if index != 0:
            self.on_read()
        return super().__getitem__(index)


def prepare(log: Log, typed: str, like_leetcode: bool) -> dict[str, object]:
    """Sets up `sys` for one run, and returns the program's built-in names."""
    stdin = io.TextIOWrapper(io.BufferedReader(Input(log, typed + "\n" if typed else "")))
    arguments = Arguments(["program.py", *typed.split()])
    arguments.on_read = lambda: log.records.append("i arguments")
    vars(sys).update(stdin=stdin, stdout=Output(log, "o"), stderr=Output(log, "O"), argv=arguments)
    vars(sys).update(setrecursionlimit=lambda _limit: None)
    vars(time).update(sleep=lambda _seconds: None)
    vars(os).update(system=lambda _command: 0)
    # A program is run several times, and must take the same steps each time.
    random.seed(7)

    def ask(prompt: object = "") -> str:
        line: str = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        if prompt:
            log.print("O", f"{prompt}{line}")
        return line.rstrip("\n")

    def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        # The input is the only file that there is to read.
        return stdin if mode in ("r", "rt") else builtins.open(file, mode, *args, **options)

    return (LEETCODE_NAMES if like_leetcode else {}) | vars(builtins) | {"input": ask, "open": open_file}
