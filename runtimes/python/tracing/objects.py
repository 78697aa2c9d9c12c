"""Reads objects and classes without running any of the program's code.

`getattr`, `isinstance`, `vars` and even `kind in a_set` can all reach a property, a `__getattr__` or a metaclass.
So this module uses the descriptors that are written in C, and knows a class by its `id`.
"""

from collections.abc import Callable, Mapping
from types import GetSetDescriptorType, MemberDescriptorType, SimpleNamespace
from typing import Any

name_of: Callable[[type], str] = vars(type)["__name__"].__get__
ancestors_of: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__
namespace_of: Callable[[type], Mapping[str, Any]] = vars(type)["__dict__"].__get__

# A class attribute of one of these types is shown as a field of the class's objects.
SHARED_TYPES = frozenset(map(id, (int, bool, float, type(None), str, list, tuple, set, frozenset, dict)))


class Layout:
    """Says where the objects of one class keep their fields."""

    def __init__(self, kind: type) -> None:
        # Holding the class keeps it alive, so no other class can be given its `id`.
        self.kind = kind
        self.namespaces = [namespace_of(ancestor) for ancestor in reversed(ancestors_of(kind)) if is_own(ancestor)]
        self.has_fields = (is_own(kind) and not issubclass(kind, type)) or kind is SimpleNamespace
        self.dictionary: Any = None
        for ancestor in ancestors_of(kind):
            descriptor = namespace_of(ancestor).get("__dict__")
            if type(descriptor) is GetSetDescriptorType or type(descriptor) is MemberDescriptorType:
                self.dictionary = descriptor

    def fields(self, instance: object) -> dict[str, object]:
        """An object's own attributes, and the data that it gets from its class."""
        found: dict[str, object] = {}
        for namespace in self.namespaces:
            for name, value in namespace.items():
                if type(value) is MemberDescriptorType:
                    try:
                        found[name] = value.__get__(instance)
                    except (AttributeError, TypeError):
                        # The slot has no value yet.
                        continue
                elif id(type(value)) in SHARED_TYPES and type(name) is str and not name.startswith("_"):
                    found[name] = value
        if self.dictionary is not None:
            for name, value in dict.items(self.dictionary.__get__(instance)):
                if type(name) is str and name.isidentifier():
                    found[name] = value
        return found


layouts: dict[int, Layout] = {}


def layout_of(kind: type) -> Layout:
    layout = layouts.get(id(kind))
    if layout is None:
        layout = layouts[id(kind)] = Layout(kind)
    return layout


def is_own(kind: type) -> bool:
    """Whether the program defines this class."""
    module = namespace_of(kind).get("__module__")
    return type(module) is str and module in ("__main__", "program")
