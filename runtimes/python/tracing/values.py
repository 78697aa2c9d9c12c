"""Variables as text, in Python's own notation."""

import collections
import itertools
import types
from collections.abc import Iterable, Mapping
from typing import Any

# A longer text is cut, and is written again only when the value's length changes.
LONGEST_TEXT = 4000
SHOWN_OF_LONG_TEXT = 300
DEEPEST = 5
LARGEST = 10**100
LONGEST_FLAT_LIST = 500
MOST_REMEMBERED = 100_000

SCALARS = frozenset({int, bool, float, types.NoneType})
CONTAINERS = frozenset(
    {str, list, tuple, set, frozenset, dict, bytearray}
    | {collections.deque, collections.defaultdict, collections.Counter, collections.OrderedDict}
)
DATA = SCALARS | CONTAINERS
FLAT = frozenset({int, bool, str})


def is_users(kind: type) -> bool:
    return kind.__module__ in ("__main__", "program")


def fields(instance: object) -> dict[str, object]:
    """An object's own attributes, and those that it gets from its class."""
    kind = type(instance)
    slots = {name: getattr(instance, name, None) for name in getattr(kind, "__slots__", ())}
    shared = {name: value for name, value in vars(kind).items() if name[0] != "_" and type(value) in DATA}
    return shared | slots | getattr(instance, "__dict__", {})


def show(value: object) -> str:
    try:
        text = repr(value)
    except (ValueError, TypeError, AttributeError, LookupError):
        # A number with too many digits, or the program's own `__repr__`.
        return "?"
    # An address says nothing of an object's fields, and a record must stay on one line.
    return spell_out(value, DEEPEST) if "<" in text or "\n" in text else text


def spell_out(value: object, depth: int) -> str:
    if type(value) in SCALARS or type(value) is str:
        return repr(value)
    if depth == 0:
        return "…"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{spell_out(k, depth - 1)}: {spell_out(v, depth - 1)}" for k, v in value.items()) + "}"
    if isinstance(value, (list, tuple, set, frozenset, collections.deque)):
        return "[" + ", ".join(spell_out(item, depth - 1) for item in value) + "]"
    inside = fields(value) if is_users(type(value)) else {}
    return f"{type(value).__name__}({', '.join(f'{k}={spell_out(v, depth - 1)}' for k, v in inside.items())})"


class Variables:
    """Writes a record for each variable whose text differs from the last time.

    This runs at every step, so it avoids `repr` where it can: comparing a flat list with a copy is far quicker.
    """

    def __init__(self, records: list[str], prefix: str = "") -> None:
        self._write = records.append
        self._prefix = prefix
        # What each variable was like: a number itself, the copy of a flat list, or else its text.
        self._known: dict[str, object] = {}
        self._long: dict[str, tuple[tuple[int, int], str]] = {}
        # Lists of flags come round again and again.
        self._flag_texts: dict[tuple[object, ...], str] = {}

    def update(self, values: Iterable[tuple[str, Any]]) -> None:
        before = self._known
        now: dict[str, object] = {}
        self._note(values, before, now)
        for name in before:
            self._write(f"v {self._prefix}{name} ")
        self._known = now

    def _note(self, values: Iterable[tuple[str, Any]], before: dict[str, object], now: dict[str, object]) -> None:
        for name, value in values:
            kind = type(value)
            if kind is int:
                now[name] = value
                if before.pop(name, None) != value:
                    self._write(f"v {self._prefix}{name} {value if -LARGEST < value < LARGEST else '?'}")
            elif kind is list and 0 < len(value) < LONGEST_FLAT_LIST and type(value[0]) in FLAT:
                now[name] = copy = tuple(value)
                if before.pop(name, None) != copy:
                    self._write(f"v {name} {self._text_of_flat(value, copy)}")
            elif kind in DATA:
                now[name] = text = self._text_of(name, value)
                if before.pop(name, None) != text:
                    self._write(f"v {name} {text}")
            elif kind is not types.FunctionType and is_users(kind) and name.count(".") < 2:
                self._note([(f"{name}.{field}", inner) for field, inner in fields(value).items()], before, now)

    def _text_of_flat(self, value: list[object], copy: tuple[object, ...]) -> str:
        if type(value[0]) is not bool or type(value[-1]) is not bool:
            return show(value)[:LONGEST_TEXT]
        if len(self._flag_texts) > MOST_REMEMBERED:
            self._flag_texts.clear()
        try:
            return self._flag_texts.get(copy) or self._flag_texts.setdefault(copy, show(value))
        except TypeError:
            return show(value)

    def _text_of(self, name: str, value: Any) -> str:
        if type(value) in SCALARS:
            return repr(value)
        state = (id(value), len(value))
        if name in self._long:
            if self._long[name][0] == state:
                return self._long[name][1]
        elif len(value) < LONGEST_TEXT:
            text = show(value)
            if len(text) <= LONGEST_TEXT:
                return text
        start = show(list(itertools.islice(value, 10)))
        if len(value) <= 10 and len(start) <= LONGEST_TEXT:
            self._long.pop(name, None)
            return show(value)
        text = f"…{len(value)}: {start[:SHOWN_OF_LONG_TEXT]}…"
        self._long[name] = (state, text)
        return text
