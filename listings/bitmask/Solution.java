import java.util.ArrayList;
import java.util.List;

class Solution {
    private int n, full;
    private int[] queens;
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        full = (1 << n) - 1;
        queens = new int[n];
        boards = new ArrayList<>();
        solve(0, 0, 0, 0);
        return boards;
    }

    public int totalNQueens(int n) {
        return solveNQueens(n).size();
    }

    private void solve(int r, int cols, int rise, int fall) { // @start
        if (r == n) { found(); return; } // @found
        int free = full & ~(cols | rise | fall); // @test
        while (free != 0) {
            int bit = free & -free; // @place
            queens[r] = Integer.numberOfTrailingZeros(bit);
            solve(r + 1, cols | bit, (rise | bit) >> 1, (fall | bit) << 1);
            free ^= bit; // @remove
        }
    } // @end

    private void found() {
        List<String> board = new ArrayList<>();
        for (int c : queens) board.add(".".repeat(c) + "Q" + ".".repeat(n - 1 - c));
        boards.add(board);
    }
}
