class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        boards: list[list[str]] = []

        def found() -> None:
            boards.append(["".join(row) for row in board])

        def solve(r: int) -> None:  # @start
            if r == n:
                return found()  # @found
            # @given if fixed(r): return solve(r + 1)
            for c in range(n):
                # @given if not allowed(r, c): continue
                if attacked(r, c):  # @test
                    continue
                board[r][c] = "Q"  # @place
                solve(r + 1)
                board[r][c] = "."  # @remove

        def attacked(r: int, c: int) -> bool:
            for slope in (0, -1, 1):
                i, j = r - 1, c + slope
                while i >= 0 and 0 <= j < n:
                    if board[i][j] == "Q":
                        return True
                    i, j = i - 1, j + slope
            return False  # @end

        solve(0)
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
