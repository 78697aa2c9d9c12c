"""The names that LeetCode imports before a Python 3 solution."""

import builtins
import importlib

# LeetCode runs `from module import *` for each of these in this order, and then `import module`.
MODULES = (
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
    "builtins",
    "typing",
)

names: dict[str, object] = {"xrange": range}


def install() -> None:
    modules = {name: importlib.import_module(name) for name in MODULES}
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
        names.update({name: getattr(module, name) for name in public})
    names.update(modules)


def offer_names() -> None:
    """Adds the names to `builtins`, so that they are not shown as the program's variables."""
    vars(builtins).update(names)
