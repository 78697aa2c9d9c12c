class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        cols = [False] * n
        rise = [False] * (2 * n - 1)
        fall = [False] * (2 * n - 1)
        queens = [0] * n
        boards: list[list[str]] = []

        def found() -> None:
            boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])

        def solve(r: int) -> None:  # @start
            if r == n:
                return found()  # @found
            # @given if fixed(r): return solve(r + 1)
            for c in range(n):
                # @given if not allowed(r, c): continue
                a, b = r + c, n - 1 - r + c
                if cols[c] or rise[a] or fall[b]:  # @test
                    continue
                cols[c] = rise[a] = fall[b] = True  # @place
                queens[r] = c
                solve(r + 1)
                cols[c] = rise[a] = fall[b] = False  # @remove @end

        solve(0)
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
