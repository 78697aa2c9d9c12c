"""The program's arguments, which are the words of its input, and the libraries that read them."""

import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any, SupportsIndex

from . import host


class Arguments(list[str]):
    """A `sys.argv` that notes when anything but the program's name is taken from it."""

    is_used = False

    def note(self, taken: str | list[str]) -> None:
        words = taken if isinstance(taken, list) else [taken]
        if not self.is_used and any(word != host.FILE_NAME for word in words):
            self.is_used = True
            host.records.append("i arguments")

    def __getitem__(self, index: Any) -> Any:
        taken = super().__getitem__(index)
        self.note(taken)
        return taken

    def __iter__(self) -> Iterator[str]:
        for word in super().__iter__():
            self.note(word)
            yield word

    def __reversed__(self) -> Iterator[str]:
        return reversed(self.copy())

    def copy(self) -> list[str]:
        return list(self)

    def pop(self, index: SupportsIndex = -1) -> str:
        word = super().pop(index)
        self.note(word)
        return word


arguments = Arguments([host.FILE_NAME])


def install() -> None:
    sys.argv = arguments


def adapt_argparse(argparse: ModuleType) -> None:
    """Passes a parser only as many words as it accepts.

    It would refuse more, which would not be the program's error.
    """
    parse = argparse.ArgumentParser.parse_known_args

    def parse_known_args(parser: Any, args: Any = None, namespace: Any = None) -> Any:
        if args is None and sys.argv is arguments:
            args = command_line_for(parser)
        return parse(parser, args, namespace)

    argparse.ArgumentParser.parse_known_args = parse_known_args


def command_line_for(parser: Any) -> list[str]:
    if any(not action.option_strings for action in parser._actions):
        return list(arguments[1:])
    options = [action.option_strings[0] for action in parser._actions if action.required]
    words = arguments[1 : 1 + len(options)]
    return [part for pair in zip(options, words) for part in pair]


def adapt_fileinput(fileinput: ModuleType) -> None:
    """Makes `fileinput` read standard input, where it would take the arguments for the names of files."""
    initialise = fileinput.FileInput.__init__

    def from_stdin(self: Any, files: Any = None, *rest: Any, **options: Any) -> None:
        initialise(self, "-" if files is None else files, *rest, **options)

    fileinput.FileInput.__init__ = from_stdin


def adapt_unittest(unittest: ModuleType) -> None:
    """Makes `unittest.main` run every test, where it would take the arguments for the names of tests."""
    parse = unittest.TestProgram.parseArgs

    def parse_arguments(self: Any, argv: list[str]) -> None:
        parse(self, [host.FILE_NAME] if argv is arguments else argv)

    unittest.TestProgram.parseArgs = parse_arguments
