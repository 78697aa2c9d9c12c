class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        queens = [0] * n
        boards: list[list[str]] = []

        def found() -> None:
            boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])

        def solve(r: int, cols: int, rise: int, fall: int) -> None:  # @start
            if r == n:
                return found()  # @found
            # @given if fixed(r): return solve(r + 1, cols, rise >> 1, fall << 1)
            free = full & ~(cols | rise | fall)  # @test
            # @given free &= allowed(r)
            while free:
                bit = free & -free  # @place
                queens[r] = bit.bit_length() - 1
                solve(r + 1, cols | bit, (rise | bit) >> 1, (fall | bit) << 1)
                free ^= bit  # @remove @end

        full = (1 << n) - 1
        solve(0, 0, 0, 0)
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
