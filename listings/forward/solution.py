# The columns that each empty row has left.
Domains = dict[int, set[int]]


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        queens = [-1] * n
        boards: list[list[str]] = []

        def found() -> None:
            boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])

        def strike(domains: Domains, r: int, c: int) -> Domains:
            """The domains of the other rows, without the squares that this queen attacks."""
            return {i: left - {c, c + i - r, c - i + r} for i, left in domains.items() if i != r}

        def solve(domains: Domains) -> None:  # @start
            if not domains:
                return found()  # @found
            r = min(domains)
            for c in sorted(domains[r]):
                queens[r] = c  # @place
                rest = strike(domains, r, c)
                if all(rest.values()):  # @test
                    solve(rest)
                queens[r] = -1  # @remove @end

        solve({r: set(range(n)) for r in range(n)})
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
