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
        // @given if (fixed(r)) { solve(r + 1, cols, rise >> 1, fall << 1); return; }
        int free = full & ~(cols | rise | fall); // @test
        // @given free &= allowed(r);
        while (free != 0) {
            int bit = free & -free; // @place
            queens[r] = Integer.numberOfTrailingZeros(bit);
            solve(r + 1, cols | bit, (rise | bit) >> 1, (fall | bit) << 1);
            free ^= bit; // @remove
        }
    } // @end

    private void found() {
        List<String> board = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            StringBuilder line = new StringBuilder();
            for (int j = 0; j < n; j++) line.append(queens[i] == j ? 'Q' : '.');
            board.add(line.toString());
        }
        boards.add(board);
    }
}
