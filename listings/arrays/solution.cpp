#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int size) {
        n = size;
        cols.assign(n, false);
        rise.assign(2 * n - 1, false);
        fall.assign(2 * n - 1, false);
        queens.assign(n, 0);
        boards.clear();
        solve(0);
        return boards;
    }

    int totalNQueens(int size) { return solveNQueens(size).size(); }

private:
    int n = 0;
    vector<bool> cols, rise, fall;
    vector<int> queens;
    vector<vector<string>> boards;

    void solve(int r) { // @start
        if (r == n) return found(); // @found
        for (int c = 0; c < n; c++) {
            int a = r + c, b = n - 1 - r + c;
            if (cols[c] || rise[a] || fall[b]) // @test
                continue;
            cols[c] = rise[a] = fall[b] = true; // @place
            queens[r] = c;
            solve(r + 1);
            cols[c] = rise[a] = fall[b] = false; // @remove
        }
    } // @end

    void found() {
        vector<string> board(n, string(n, '.'));
        for (int r = 0; r < n; r++) board[r][queens[r]] = 'Q';
        boards.push_back(board);
    }
};
