"""Stand-ins for what a program asks of the operating system."""

import math
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from typing import Any, NoReturn

from . import concurrency, host

# These shell commands only clear, pause or set up a terminal, so they are ignored.
HARMLESS_COMMANDS = ("cls", "clear", "pause", "color", "title", "chcp", "mode")


def install() -> None:
    vars(time).update(sleep=sleep)
    vars(os).update(system=system, _exit=exit_at_once)
    refuse(os, "fork", "popen", "kill", "abort", "execv", "execve", "pipe")
    refuse(signal, "alarm", "setitimer", "pause")
    refuse(socket, "getaddrinfo", "gethostbyname", "socketpair")
    type.__setattr__(socket.socket, "__init__", refusal("socket"))
    type.__setattr__(subprocess.Popen, "__init__", refusal("subprocess"))
    vars(subprocess).update(call=call_or_refuse, run=call_or_refuse)


def refusal(name: str) -> Callable[..., NoReturn]:
    return lambda *_arguments, **_options: host.end_unsupported(name)


def refuse(module: Any, *names: str) -> None:
    for name in names:
        setattr(module, name, refusal(f"{module.__name__}.{name}"))


def sleep(seconds: float, /) -> None:
    if math.isnan(seconds) or seconds < 0:
        raise ValueError("sleep length must be non-negative")
    concurrency.note_sleep()
    host.pass_time(float(seconds))


def is_harmless(command: str) -> bool:
    words = command.lower().split()
    return not words or words[0] in HARMLESS_COMMANDS


def system(command: str) -> int:
    if not is_harmless(command):
        host.end_unsupported("os.system")
    return 0


def call_or_refuse(command: Any, *_arguments: object, **_options: object) -> int:
    if not is_harmless(command if isinstance(command, str) else str(command[0])):
        host.end_unsupported("subprocess")
    return 0


def exit_at_once(status: int) -> NoReturn:
    host.end("Exited" if status else "Finished")
