import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    private int n;
    private char[][] board;
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        board = new char[n][n];
        for (char[] row : board) Arrays.fill(row, '.');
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
            if (attacked(r, c)) continue; // @test
            board[r][c] = 'Q'; // @place
            solve(r + 1);
            board[r][c] = '.'; // @remove
        }
    }

    private boolean attacked(int r, int c) {
        for (int slope : new int[] {0, -1, 1})
            for (int i = r - 1, j = c + slope; i >= 0 && j >= 0 && j < n; i--, j += slope)
                if (board[i][j] == 'Q') return true;
        return false;
    } // @end

    private void found() {
        List<String> lines = new ArrayList<>();
        for (char[] row : board) lines.add(new String(row));
        boards.add(lines);
    }
}
