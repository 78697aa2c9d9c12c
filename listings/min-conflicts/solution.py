class SplitMix64:
    """The page's random numbers, so that a seed gives the run that it gives there."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def choice(self, items: list[int]) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return items[((z ^ z >> 31) >> 32) * len(items) >> 32]


def min_conflicts(n: int, seed: int = 7) -> list[int] | None:
    """The column of each row's queen. None proves nothing: it only gave up."""
    random = SplitMix64(seed)
    domains = {r: list(range(n)) for r in range(n)}
    queens: dict[int, int] = {}
    history: list[int] = []

    def attacks(r: int, c: int) -> int:
        return sum(i != r and abs(j - c) in (0, abs(i - r)) for i, j in queens.items())

    def attacked() -> list[int]:
        return [r for r in domains if attacks(r, queens[r])]

    def least_attacked(r: int) -> int:
        fewest = min(attacks(r, c) for c in domains[r])
        return random.choice([c for c in domains[r] if attacks(r, c) == fewest])

    def is_stuck() -> bool:
        """Whether twice as many moves as there are queens have brought the conflicts to no new low."""
        history.append(sum(attacks(r, c) for r, c in queens.items()))
        return len(history) - 1 - history.index(min(history)) >= 2 * len(queens)

    def clear() -> None:
        queens.clear()
        history.clear()

    for _ in range(50):  # @start
        for r in domains:
            queens[r] = least_attacked(r)  # @place
        while attacked() and not is_stuck():
            r = random.choice(attacked())  # @remove
            queens[r] = least_attacked(r)  # @move
        if not attacked():
            return list(queens.values())  # @found
        clear()  # @clear
    return None  # @test @end
