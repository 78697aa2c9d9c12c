#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int size) {
        n = size;
        full = (1 << n) - 1;
        queens.assign(n, 0);
        boards.clear();
        solve(0, 0, 0, 0);
        return boards;
    }

    int totalNQueens(int size) { return solveNQueens(size).size(); }

private:
    int n = 0, full = 0;
    vector<int> queens;
    vector<vector<string>> boards;

    void solve(int r, int cols, int rise, int fall) { // @start
        if (r == n) return found(); // @found
        // @given if (fixed(r)) return solve(r + 1, cols, rise >> 1, fall << 1);
        int free = full & ~(cols | rise | fall); // @test
        // @given free &= allowed(r);
        while (free != 0) {
            int bit = free & -free; // @place
            queens[r] = __builtin_ctz(bit);
            solve(r + 1, cols | bit, (rise | bit) >> 1, ((fall | bit) << 1) & full);
            free ^= bit; // @remove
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
