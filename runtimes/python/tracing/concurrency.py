"""Threads and event loops, in a Python that has one thread and a simulated clock.

A thread runs to its end when it is started. That is one of the orders that real threads could take, unless the thread
waits for another. Such a program ends as unsupported.
"""

import asyncio
import concurrent.futures
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

from . import host
from .placeholders import Lacking

# A thread that sleeps this many times is assumed to be waiting for another thread, as a progress spinner does.
MOST_SLEEPS = 10_000

# The errors that ended a thread.
errors: list[BaseException] = []
running: list[threading.Thread] = []
sleeps = 0
browsers_loop = asyncio.get_running_loop()


def install() -> None:
    for name, method in (("start", start), ("join", join), ("is_alive", is_alive)):
        setattr(threading.Thread, name, method)
    type.__setattr__(threading.Condition, "wait", wait)
    vars(threading).update(stack_size=stack_size, current_thread=current_thread, _time=time.monotonic)
    vars(concurrent.futures).update(ThreadPoolExecutor=ThreadPoolExecutor)
    vars(concurrent.futures).update(ProcessPoolExecutor=Lacking("multiprocessing"))

    # Pyodide has put the browser's event loop in place of asyncio's own.
    events: Any = asyncio.events
    events._set_running_loop(None)
    policy = type("Policy", (events._BaseDefaultEventLoopPolicy,), {"_loop_factory": EventLoop})
    events._set_event_loop_policy(policy())
    # Before Python 3.14, `get_event_loop` made a loop where there was none, and many programs count on that.
    asyncio.set_event_loop(EventLoop())
    vars(asyncio).update(run=asyncio.runners.run, sleep=asyncio.tasks.sleep)


def allow_promises() -> None:
    """Restores the browser's event loop, which Pyodide needs to turn a JavaScript promise into a future."""
    asyncio.set_event_loop(browsers_loop)


def start(thread: Any) -> None:
    if thread._started.is_set():
        raise RuntimeError("threads can only be started once")
    thread._started.set()
    running.append(thread)
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001
        errors.append(error)
        print(f"Exception in thread {thread.name}:", *traceback.format_exception_only(error), end="", file=sys.stderr)
    finally:
        running.pop()


def join(thread: Any, timeout: float | None = None) -> None:
    if not thread._started.is_set():
        raise RuntimeError("cannot join thread before it is started")
    if is_alive(thread):
        host.end_unsupported("threading")


def is_alive(thread: threading.Thread) -> bool:
    return thread in running or thread is threading.main_thread()


def current_thread() -> threading.Thread:
    return running[-1] if running else threading.main_thread()


def stack_size(size: int = 0, /) -> int:
    return 0


def wait(_condition: threading.Condition, timeout: float | None = None) -> bool:
    """Stands in for `Condition.wait`, which events, queues, semaphores and timers all use.

    No other thread can run to end the wait, so only a timeout in the main thread is supported.
    """
    if running or timeout is None:
        host.end_unsupported("threading")
    host.pass_time(max(float(timeout), 0.0))
    return False


def note_sleep() -> None:
    global sleeps
    if running:
        sleeps += 1
        if sleeps > MOST_SLEEPS:
            host.end_unsupported("threading")


class ThreadPoolExecutor(concurrent.futures.Executor):
    """An executor that runs each task as soon as it is submitted."""

    def __init__(
        self,
        max_workers: int | None = None,
        thread_name_prefix: str = "",
        initializer: Callable[..., object] | None = None,
        initargs: tuple[object, ...] = (),
    ) -> None:
        if initializer:
            initializer(*initargs)

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **options: Any) -> concurrent.futures.Future[Any]:
        future = concurrent.futures.Future[Any]()
        try:
            future.set_result(task(*arguments, **options))
        except BaseException as error:  # noqa: BLE001
            future.set_exception(error)
        return future


class Selector:
    """The selector on which an event loop waits for its next timer. There are no files to wait for."""

    def select(self, timeout: float | None) -> list[object]:
        if timeout is None:
            host.end_unsupported("asyncio")
        host.pass_time(float(timeout))
        return []


class EventLoop(asyncio.BaseEventLoop):
    _selector = Selector()

    def _process_events(self, _events: list[object]) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
