//! Recognises a board that is printed a second time, in another form.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{Board, Square};

/// The boards that have been read. Only their hashes are kept, since there may be millions.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn insert(&mut self, board: &Board) {
        self.0.insert(fingerprint(board, |queen| queen));
    }

    /// Whether this board has been read before. Two forms of one board may differ in whether the row or the column
    /// comes first, and in whether rows are counted from the top or the bottom.
    pub fn has_twin_of(&self, board: &Board) -> bool {
        let last = board.size.get() as u8 - 1;
        self.0.contains(&fingerprint(board, |queen| queen))
            || self.0.contains(&fingerprint(board, |queen| Square { row: queen.col, col: queen.row }))
            || self.0.contains(&fingerprint(board, |queen| Square { row: last - queen.row, col: queen.col }))
    }
}

fn fingerprint(board: &Board, view: impl Fn(Square) -> Square) -> u64 {
    let mut queens: Vec<Square> = board.queens.iter().copied().map(view).collect();
    queens.sort_unstable();
    let mut hasher = DefaultHasher::new();
    (board.size, queens).hash(&mut hasher);
    hasher.finish()
}
