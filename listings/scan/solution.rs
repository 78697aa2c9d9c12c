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
    if r == board.len() {
        return boards.push(board.iter().map(String::from_iter).collect()); // @found
    }
    for c in 0..board.len() {
        // @test
        if !attacked(r, c, board) {
            board[r][c] = 'Q'; // @place
            solve(r + 1, board, boards);
            board[r][c] = '.'; // @remove
        }
    }
}

fn attacked(r: usize, c: usize, board: &[Vec<char>]) -> bool {
    let above = || board[..r].iter().rev();
    above().any(|row| row[c] == 'Q')
        || above().zip((0..c).rev()).any(|(row, j)| row[j] == 'Q')
        || above().zip(c + 1..board.len()).any(|(row, j)| row[j] == 'Q')
} // @end
