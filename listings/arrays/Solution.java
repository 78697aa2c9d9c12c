import java.util.ArrayList;
import java.util.List;

class Solution {
    private int n;
    private boolean[] cols, rise, fall;
    private int[] queens;
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        cols = new boolean[n];
        rise = new boolean[2 * n - 1];
        fall = new boolean[2 * n - 1];
        queens = new int[n];
        boards = new ArrayList<>();
        solve(0);
        return boards;
    }

    public int totalNQueens(int n) {
        return solveNQueens(n).size();
    }

    private void solve(int r) { // @start
        if (r == n) { found(); return; } // @found
        // @given if (fixed(r)) { solve(r + 1); return; }
        for (int c = 0; c < n; c++) {
            // @given if (!allowed(r, c)) continue;
            int a = r + c, b = n - 1 - r + c;
            if (cols[c] || rise[a] || fall[b]) // @test
                continue;
            cols[c] = rise[a] = fall[b] = true; // @place
            queens[r] = c;
            solve(r + 1);
            cols[c] = rise[a] = fall[b] = false; // @remove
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
