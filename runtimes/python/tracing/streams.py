"""Standard input and output. They are real files, and `files.js` reports here what passes through them."""

import builtins
import codecs
import contextlib
import gc
import io
import os
import sys
from json.encoder import encode_basestring_ascii as quote
from typing import Any

from . import host

INPUT_PATH = "/dev/stdin"
# A program that meets the end of its input this many times in a row would go on asking for ever.
MOST_EMPTY_READS = 3
# A missing file stands for the input only if one of these opens it: the program, or a module that opens files for it.
OPENERS = ("__main__", "program", "pathlib", "codecs", "fileinput")

real_open = io.open
output_decoder = codecs.getincrementaldecoder("utf-8")("replace")
error_decoder = codecs.getincrementaldecoder("utf-8")("replace")


class Terminal:
    def __init__(self) -> None:
        self.is_muted = False
        # The characters that may still be written.
        self.room = 0
        self.empty_reads = 0

    def show(self, tag: str, text: str) -> None:
        if self.is_muted or not text:
            return
        host.records.append(f"{tag} {quote(text[: self.room])}")
        self.room -= len(text)
        if self.room < 0:
            host.end_at_limit("Output")


terminal = Terminal()


def install() -> None:
    stdin = real_open(0, encoding="utf-8", closefd=False)
    stdout = unbuffered(1, "strict")
    stderr = unbuffered(2, "backslashreplace")
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
    vars(builtins).update(input=ask, open=open_file)
    vars(io).update(open=open_file)


def unbuffered(descriptor: int, errors: str) -> io.TextIOWrapper:
    """A stream as `python -u` makes it, so each piece of text arrives while the line that wrote it is running."""
    file = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(file, encoding="utf-8", errors=errors, write_through=True)


def on_output(data: bytes) -> None:
    terminal.show(f"o {host.running_line()}", output_decoder.decode(data))


def on_error(data: bytes) -> None:
    terminal.show("O", error_decoder.decode(data))


def on_read(data: bytes) -> None:
    host.records.append("i stdin")
    terminal.empty_reads = 0 if data else terminal.empty_reads + 1
    if terminal.empty_reads == MOST_EMPTY_READS:
        host.end({"NoInput": {"line": host.running_line()}})


def ask(prompt: object = "", /) -> str:
    """Stands in for `input`. The prompt is shown with its reply, as in a terminal, and is never judged."""
    question = str(prompt)
    line: str = sys.stdin.readline()
    if question:
        host.aside(terminal.show, "O", question + line)
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
    """Stands in for `open`. Reading a relative path that does not exist, such as `input.txt`, reads standard input."""
    try:
        return real_open(file, mode, *arguments, **options)
    except FileNotFoundError:
        # A library may look for a file of its own, and do without it.
        if sys._getframe(1).f_globals.get("__name__") not in OPENERS:
            raise
        if "r" not in mode or os.path.isabs(file):
            host.end_unsupported(os.fsdecode(file))
        return real_open(INPUT_PATH, mode, *arguments, **options)


def flush_all() -> None:
    """Flushes the streams that the program has made, as CPython does when it exits."""
    made = [item for item in gc.get_objects() if type(item) is io.TextIOWrapper or type(item) is io.BufferedWriter]
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, *made]:
        with contextlib.suppress(Exception):
            if stream is not None:
                stream.flush()
