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
                if all(rest.values()) and ac3(rest):  # @test
                    solve(rest)
                queens[r] = -1  # @remove

        def ac3(domains: Domains) -> bool:
            arcs = [(i, j) for j in domains for i in domains if i != j]
            while arcs:
                i, j = arcs.pop(0)
                lost = {c for c in domains[i] if domains[j] <= {c, c + j - i, c - j + i}}
                domains[i] -= lost
                if not domains[i]:
                    return False
                if lost:
                    arcs += [(k, i) for k in domains if k != i and (k, i) not in arcs]
            return True  # @end

        solve({r: set(range(n)) for r in range(n)})
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
