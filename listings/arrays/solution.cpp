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
        // @given if (fixed(r)) return solve(r + 1);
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

    void found() {
        vector<string> board;
        for (int i = 0; i < n; i++) {
            board.emplace_back();
            for (int j = 0; j < n; j++) board.back() += queens[i] == j ? 'Q' : '.';
        }
        boards.push_back(board);
    }
};
