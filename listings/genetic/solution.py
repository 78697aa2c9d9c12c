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


def fitness(board: list[int]) -> int:
    """The pairs of queens that do not attack each other."""
    return sum(abs(c - j) not in (0, abs(r - i)) for (r, c), (i, j) in combinations(enumerate(board), 2))


def genetic(n: int, seed: int = 7, size: int = 50, mutation: float = 0.8, generations: int = 2000) -> list[int] | None:
    """The column of each row's queen. None proves nothing: it only gave up."""
    random = SplitMix64(seed)
    domains = [list(range(n)) for _ in range(n)]
    pairs = n * (n - 1) // 2

    def fittest_first(boards: list[list[int]]) -> list[list[int]]:
        return sorted(boards, key=fitness, reverse=True)

    def child(tickets: list[list[int]]) -> list[int]:  # @start
        a, b = random.choice(tickets), random.choice(tickets)
        cut = random.choice(range(1, n))
        genes = a[:cut] + b[cut:]
        if random.fraction() < mutation:
            i = random.choice(range(len(genes)))
            genes[i] = random.choice(domains[i])
        return genes

    boards = fittest_first([[random.choice(d) for d in domains] for _ in range(size)])  # @fill
    for _ in range(generations):
        if fitness(boards[0]) == pairs:
            break
        breeders = boards[: max(4, size // 4)]
        tickets = [b for b in breeders for _ in range(fitness(b))] or breeders[:1]
        boards = fittest_first([child(tickets) for _ in boards])  # @move
    if fitness(boards[0]) == pairs:
        return boards[0]  # @found
    return None  # @test @end
