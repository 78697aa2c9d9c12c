/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
    /** @type {string[][]} */
    const boards = [];
    const board = Array.from({ length: n }, () => Array(n).fill("."));

    function found() {
        boards.push(board.map((row) => row.join("")));
    }

    /** @param {number} r */
    function solve(r) { // @start
        if (r === n) return found(); // @found
        // @given if (fixed(r)) return solve(r + 1);
        for (let c = 0; c < n; c++) {
            // @given if (!allowed(r, c)) continue;
            if (attacked(r, c)) continue; // @test
            board[r][c] = "Q"; // @place
            solve(r + 1);
            board[r][c] = "."; // @remove
        }
    }

    /** @type {(r: number, c: number) => boolean} */
    function attacked(r, c) {
        for (const slope of [0, -1, 1])
            for (let i = r - 1, j = c + slope; i >= 0 && j >= 0 && j < n; i--, j += slope)
                if (board[i][j] === "Q") return true;
        return false;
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
