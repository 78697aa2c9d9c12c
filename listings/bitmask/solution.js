/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
    /** @type {string[][]} */
    const boards = [];
    const queens = Array(n).fill(0);
    const full = (1 << n) - 1;

    function found() {
        boards.push(queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)));
    }

    /** @type {(r: number, cols: number, rise: number, fall: number) => void} */
    function solve(r, cols, rise, fall) { // @start
        if (r === n) return found(); // @found
        // @given if (fixed(r)) return solve(r + 1, cols, rise >> 1, fall << 1);
        let free = full & ~(cols | rise | fall); // @test
        // @given free &= allowed(r);
        while (free) {
            const bit = free & -free; // @place
            queens[r] = 31 - Math.clz32(bit);
            solve(r + 1, cols | bit, (rise | bit) >> 1, (fall | bit) << 1);
            free ^= bit; // @remove
        }
    } // @end

    solve(0, 0, 0, 0);
    return boards;
}

/**
 * @param {number} n
 * @return {number}
 */
function totalNQueens(n) {
    return solveNQueens(n).length;
}
