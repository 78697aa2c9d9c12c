use crate::{BoardSize, Grain, Problem, SizeError, Square, Strategy};

/// LeetCode 51: every solution as rows of `.` and `Q`, in search order. Size 0 has no boards.
///
/// The answer grows about sevenfold with each size, and takes gigabytes from 15 on.
///
/// ```
/// let boards = nqueens_engine::solve_n_queens(4)?;
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), nqueens_engine::SizeError>(())
/// ```
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, SizeError> {
    let mut boards = Vec::new();
    if n == 0 {
        return Ok(boards);
    }
    let row = |queen: &Square| (0..n).map(|c| if c == queen.col.into() { 'Q' } else { '.' }).collect();
    let mut search = Strategy::Arrays.start(&Problem::open(BoardSize::new(n)?));
    while search.forward(Grain::Step) {
        if search.is_solved() {
            boards.push(search.queens().iter().map(row).collect());
        }
    }
    Ok(boards)
}
