"""The trace on its way out, and the limits that end it."""

import json
import time
from collections.abc import Callable

LONGEST_BATCH = 4096


class Halt(BaseException):
    """Ends a program that has reached a limit."""


class Log:
    def __init__(self, send: Callable[[str], None], seconds: float, events: int, output: int) -> None:
        self.records: list[str] = []
        self.has_ended = False
        self.is_muted = False
        self._send = send
        self._deadline = time.monotonic() + seconds
        self._events_left = events
        self._output_left = output

    def flush(self) -> None:
        batch = self.records[:]
        del self.records[: len(batch)]
        self._events_left -= len(batch)
        if batch and not self.has_ended:
            self._send("\n".join(batch) + "\n")

    def check(self) -> None:
        """Sends what has been written, and halts the program if it is past a limit."""
        self.flush()
        if self.has_ended:
            raise Halt
        if self._events_left <= 0:
            self.halt("Events")
        if time.monotonic() > self._deadline:
            self.halt("Time")

    def print(self, tag: str, text: str) -> None:
        if not self.is_muted:
            self.records.append(f"{tag} {json.dumps(text[: max(self._output_left, 0)], ensure_ascii=False)}")
        self._output_left -= len(text)
        if self._output_left < 0:
            self.halt("Output")
        if len(self.records) > LONGEST_BATCH:
            self.check()

    def halt(self, limit: str) -> None:
        # The program may catch the exception, so the trace ends first.
        self.end({"Limit": limit})
        raise Halt

    def end(self, ending: object) -> None:
        self.records.append(f"z {json.dumps(ending)}")
        self.flush()
        self.has_ended = True
