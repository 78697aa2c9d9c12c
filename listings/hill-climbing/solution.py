from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

T = TypeVar("T")


class SplitMix64:
    """The page's random numbers, so that a seed gives the run that it gives there."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def fraction(self) -> float:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return ((z ^ z >> 31) >> 32) / 2**32

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]


def h(queens: dict[int, int]) -> int:
    """The pairs of queens that share a line."""
    return sum(abs(c - j) in (0, abs(r - i)) for (r, c), (i, j) in combinations(queens.items(), 2))


def hill_climbing(n: int, seed: int = 7, sideways: int = 0, restarts: int = 0) -> list[int] | None:
    """The column of each row's queen. None proves nothing: it only gave up."""
    random = SplitMix64(seed)
    domains = {r: list(range(n)) for r in range(n)}

    def moves(queens: dict[int, int]) -> list[tuple[int, int]]:
        return [(r, c) for r in domains for c in domains[r] if c != queens[r]]

    for _ in range(1 + restarts):  # @start
        queens = {r: random.choice(domains[r]) for r in domains}  # @fill
        flat = 0
        while h(queens) > 0:
            after = {(r, c): h(queens | {r: c}) for r, c in moves(queens)}
            best = min(after.values())
            flat = flat + 1 if best == h(queens) else 0
            if best > h(queens) or flat > sideways:
                break
            r, c = random.choice([m for m in after if after[m] == best])
            queens[r] = c  # @move
        if h(queens) == 0:
            return list(queens.values())  # @found
    return None  # @test @end
