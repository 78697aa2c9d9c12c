"""Stand-ins for the modules that only draw, colour text, play sounds or show progress."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from .placeholders import Inert

DO_NOTHING = (
    "matplotlib",
    "mpl_toolkits",
    "pylab",
    "seaborn",
    "plotly",
    "graphviz",
    "tkinter",
    "turtle",
    "pygame",
    "PIL",
    "IPython",
    "winsound",
    "webbrowser",
    # Programs use this one to ask for a larger stack.
    "resource",
)


class Colours:
    def __getattr__(self, _name: str) -> str:
        return ""


class Colorama(Inert):
    Fore = Back = Style = Colours()


class Termcolor(Inert):
    def colored(self, text: object, *_colours: object, **_options: object) -> str:
        return str(text)

    def cprint(self, text: object, *_colours: object, **options: Any) -> None:
        print(text, **{name: options[name] for name in ("end", "file", "flush") if name in options})


class ProgressBar(Inert):
    write = staticmethod(print)

    def __init__(self, iterable: Iterable[Any] = (), *_arguments: object, **_options: object) -> None:
        super().__init__("tqdm")
        self.iterable = iterable

    def __iter__(self) -> Iterator[Self]:
        return iter(self.iterable)

    def __bool__(self) -> bool:
        return True


class Tqdm(Inert):
    tqdm = tqdm_notebook = ProgressBar

    def trange(self, *bounds: int, **_options: object) -> ProgressBar:
        return ProgressBar(range(*bounds))


STAND_INS: dict[str, type[Inert]] = {"colorama": Colorama, "termcolor": Termcolor, "tqdm": Tqdm}
STAND_INS |= dict.fromkeys(DO_NOTHING, Inert)


def stand_in_for(package: str) -> object | None:
    return STAND_INS[package](package) if package in STAND_INS else None
