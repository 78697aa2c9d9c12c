"""Makes the calls that a request names, and writes their answers."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from typing import Any

from . import host
from .values import TooLong, ValueWriter

# An answer shows objects within objects down to this level.
OBJECT_LEVELS = 8


def answer_of(invocation: dict[str, Any], names: dict[str, Any]) -> object:
    if "Expression" in invocation:
        expression = invocation["Expression"]
        function = eval(compile(f"lambda n: ({expression['text']}\n)", "call", "eval"), names)
        answer = function(expression["n"])
    else:
        answer = call(invocation["Function"], names)

    if isinstance(answer, Coroutine):
        answer = asyncio.run(answer)
    if isinstance(answer, AsyncIterator):
        return asyncio.run(items_of(answer))
    return list(answer) if isinstance(answer, Iterator) else answer


def call(function: dict[str, Any], names: dict[str, Any]) -> object:
    if function["class"] is None:
        return look_up(function["name"], names)(*function["arguments"])
    owner = look_up(function["class"], names)
    if function["constructor"] is not None:
        owner = owner(*function["constructor"])
    if function["name"] is None:
        return None
    return getattr(owner, function["name"])(*function["arguments"])


def look_up(name: str, names: dict[str, Any]) -> Any:
    if name not in names:
        raise NameError(f"name {name!r} is not defined")
    return names[name]


async def items_of(iterator: AsyncIterator[object]) -> list[object]:
    return [item async for item in iterator]


@host.set_aside
def write_answer(answer: object, longest: int) -> None:
    try:
        host.records.append(f"a {ValueWriter(longest, OBJECT_LEVELS, can_remember=False).write(answer)}")
    except TooLong:
        host.end_at_limit("Output")
