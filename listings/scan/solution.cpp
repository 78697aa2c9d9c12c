#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int size) {
        n = size;
        board.assign(n, string(n, '.'));
        boards.clear();
        solve(0);
        return boards;
    }

    int totalNQueens(int size) { return solveNQueens(size).size(); }

private:
    int n = 0;
    vector<string> board;
    vector<vector<string>> boards;

    void solve(int r) { // @start
        if (r == n) return boards.push_back(board); // @found
        // @given if (fixed(r)) return solve(r + 1);
        for (int c = 0; c < n; c++) {
            // @given if (!allowed(r, c)) continue;
            if (attacked(r, c)) continue; // @test
            board[r][c] = 'Q'; // @place
            solve(r + 1);
            board[r][c] = '.'; // @remove
        }
    }

    bool attacked(int r, int c) {
        for (int slope : {0, -1, 1})
            for (int i = r - 1, j = c + slope; i >= 0 && j >= 0 && j < n; i--, j += slope)
                if (board[i][j] == 'Q') return true;
        return false;
    } // @end
};
