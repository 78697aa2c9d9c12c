/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
    const cols = Array(n).fill(false);
    const rise = Array(2 * n - 1).fill(false);
    const fall = Array(2 * n - 1).fill(false);
    const queens = Array(n).fill(0);
    /** @type {string[][]} */
    const boards = [];

    function found() {
        boards.push(queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)));
    }

    /** @param {number} r */
    function solve(r) { // @start
        if (r === n) return found(); // @found
        // @given if (fixed(r)) return solve(r + 1);
        for (let c = 0; c < n; c++) {
            // @given if (!allowed(r, c)) continue;
            const a = r + c, b = n - 1 - r + c;
            if (cols[c] || rise[a] || fall[b]) // @test
                continue;
            cols[c] = rise[a] = fall[b] = true; // @place
            queens[r] = c;
            solve(r + 1);
            cols[c] = rise[a] = fall[b] = false; // @remove
        }
    } // @end

    solve(0);
    return boards;
}

/**
 * @param {number} n
 * @return {number}
 */
function totalNQueens(n) {
    return solveNQueens(n).length;
}
