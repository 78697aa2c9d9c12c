"""Stands in for `import`.

Loading a library does not count as work, and a missing module ends a run only when it is used.
"""

import builtins
import contextlib
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from . import argv, concurrency, drawing, host
from .placeholders import Lacking
from .program import Program

# These modules can change JavaScript's state or the table of C functions, and no snapshot restores those.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes")
# Pyodide has these, but they cannot work in the sandbox.
UNUSABLE = ("multiprocessing", "antigravity")
# These print when they are loaded, so they cannot be loaded ahead of a run.
NOISY = ("this", "__hello__", "__phello__")

# Each of these functions patches a library once it has been loaded.
adapters: dict[str, Callable[[ModuleType], None]] = {
    "argparse": argv.adapt_argparse,
    "fileinput": argv.adapt_fileinput,
    "unittest": argv.adapt_unittest,
}
real_import = builtins.__import__
program: Program
# The line and the name of each missing module whose `ImportError` the program has caught.
done_without: list[tuple[int, str]] = []


def install() -> None:
    vars(builtins).update(__import__=import_module)


def prepare(prepared: Program) -> None:
    """Loads the program's libraries once for all its runs, since some take a tenth of a second."""
    global program
    program = prepared
    for name in program.imported_modules():
        package = package_of(name)
        is_usable = package in sys.stdlib_module_names and package not in drawing.STAND_INS
        if is_usable and package not in BRIDGES + UNUSABLE + NOISY:
            with contextlib.suppress(ImportError):
                load(name, None, None, (), 0)


def package_of(name: str) -> str:
    return name.partition(".")[0]


def import_module(
    name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] | None = (), level: int = 0
) -> Any:
    importer = sys._getframe().f_back
    if importer is None or importer.f_code.co_filename != host.FILE_NAME:
        return host.aside(load, name, globals, locals, fromlist, level)
    return host.aside(import_for_program, name, importer.f_globals, fromlist or (), level)


def load(*arguments: Any) -> ModuleType:
    module = real_import(*arguments)
    for name in list(adapters):
        loaded = sys.modules.get(name)
        if loaded and not getattr(loaded.__spec__, "_initializing", False):
            adapters.pop(name)(loaded)
    return module


def import_for_program(name: str, names: dict[str, Any], fromlist: Sequence[str], level: int) -> object:
    package = package_of(name)
    if package in BRIDGES:
        host.spoil()
        concurrency.allow_promises()
    stand_in = drawing.stand_in_for(package)
    if stand_in is None and level == 0 and package not in UNUSABLE:
        try:
            return load(name, names, None, fromlist, 0)
        except ModuleNotFoundError as error:
            if not may_exist_elsewhere(error.name or name):
                raise
            if host.running_line() in program.optional_import_lines():
                done_without.append((host.running_line(), package))
                raise

    if stand_in is None:
        stand_in = Lacking(package or fromlist[0])
    if "*" in fromlist:
        # We cannot know what `import *` would define, so it defines every name that the program uses and nothing else
        # defines.
        wanted = program.unbound_names() - names.keys() - vars(builtins).keys()
        module = ModuleType(name)
        vars(module).update({key: getattr(stand_in, key) for key in sorted(wanted)})
        return module
    return stand_in


def may_exist_elsewhere(name: str) -> bool:
    """Whether a missing module might exist on the user's machine.

    A misspelt part of a package that we have, such as `os.paht`, is the program's own error.
    """
    return "." not in name or package_of(name) not in sys.modules


def excuse() -> object:
    """The ending for a program that failed after catching an `ImportError`.

    It is unsupported, not wrong, because the missing module may be why it failed.
    """
    if not done_without:
        return None
    line, name = done_without[0]
    return {"Unsupported": {"line": line, "name": name}}
