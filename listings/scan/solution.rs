impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        solve(0, &mut vec![vec!['.'; n as usize]; n as usize], &mut boards);
        boards
    }

    pub fn total_n_queens(n: i32) -> i32 {
        Self::solve_n_queens(n).len() as i32
    }
}

// @start
fn solve(r: usize, board: &mut [Vec<char>], boards: &mut Vec<Vec<String>>) {
    let n = board.len();
    if r == n {
        return boards.push(board.iter().map(String::from_iter).collect()); // @found
    }
    // @given if fixed(r) { return solve(r + 1, board, boards); }
    for c in 0..n {
        // @given if !allowed(r, c) { continue; }
        // @test
        if !attacked(r, c, board) {
            board[r][c] = 'Q'; // @place
            solve(r + 1, board, boards);
            board[r][c] = '.'; // @remove
        }
    }
}

fn attacked(r: usize, c: usize, board: &[Vec<char>]) -> bool {
    let n = board.len();
    let has_queen = |(i, j): (usize, usize)| board[i][j] == 'Q';
    (0..r).rev().map(|i| (i, c)).any(has_queen)
        || (0..r).rev().zip((0..c).rev()).any(has_queen)
        || (0..r).rev().zip((0..n).filter(|&j| j > c)).any(has_queen)
} // @end
