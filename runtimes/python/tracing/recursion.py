"""The recursion limit as the program sees it. Our own frames, which lie beneath the program's, do not count."""

import operator
import sys
import traceback

DEFAULT_LIMIT = 1000
# This many frames, and the traceback of an error in the last of them, fit in memory.
DEEPEST = 250_000

set_real_limit = sys.setrecursionlimit
asked_limit = DEFAULT_LIMIT
our_frames = 0


def install() -> None:
    vars(sys).update(setrecursionlimit=setrecursionlimit, getrecursionlimit=getrecursionlimit)


def count_from_here() -> None:
    """Leaves the caller's frame, and those beneath it, out of the count."""
    global our_frames
    our_frames = len(list(traceback.walk_stack(sys._getframe(1))))
    setrecursionlimit(DEFAULT_LIMIT)


def setrecursionlimit(limit: int, /) -> None:
    global asked_limit
    if operator.index(limit) < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    set_real_limit(min(limit, DEEPEST) + our_frames)
    asked_limit = limit


def getrecursionlimit() -> int:
    return asked_limit


def is_our_limit(error: RecursionError) -> bool:
    """Whether the recursion was stopped by a limit of the sandbox, and not by the one that the program asked for.

    A message that begins with "Stack overflow" refers to the C stack.
    """
    return asked_limit > DEEPEST or str(error).startswith("Stack overflow")
