class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        queens = [-1] * n
        boards: list[list[str]] = []

        def found() -> None:
            boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])

        def is_safe() -> bool:
            rise = {r + queens[r] for r in range(n)}
            fall = {r - queens[r] for r in range(n)}
            return len(rise) == len(fall) == n

        def solve(r: int, unused: set[int]) -> None:  # @start
            if r == n:
                if is_safe():  # @test
                    found()  # @found
                return
            # @given if fixed(r): return solve(r + 1, unused)
            for c in sorted(unused):
                # @given if forbidden(r, c): continue
                queens[r] = c  # @place
                solve(r + 1, unused - {c})
                queens[r] = -1  # @remove @end

        solve(0, set(range(n)))
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
