//! Sets of columns as bit masks: bit `c` stands for column `c`.

use crate::{BoardSize, Square};

/// The columns left of `col`.
pub fn below(col: u8) -> u128 {
    (1 << col) - 1
}

pub fn lowest(mask: u128) -> Option<u8> {
    (mask != 0).then(|| mask.trailing_zeros() as u8)
}

pub fn highest(mask: u128) -> Option<u8> {
    mask.checked_ilog2().map(|col| col as u8)
}

/// The columns in `mask`, from the left.
pub fn each(mut mask: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || lowest(mask).inspect(|_| mask &= mask - 1))
}

/// The squares of `row` that a queen rules out: all of them in her own row.
pub fn attacked(queen: Square, row: u8) -> u128 {
    let bit = 1 << queen.col;
    match queen.row.abs_diff(row) {
        0 => u128::MAX,
        distance => bit | bit << distance | bit >> distance,
    }
}

/// The opposite of [`attacked`], as a table: shifts of 128 bits are slow in wasm.
pub struct Spared(Vec<Vec<u128>>);

impl Spared {
    pub fn new(size: BoardSize) -> Self {
        let n = size.get() as u8;
        Self((0..n).map(|col| (0..n).map(|row| !attacked(Square { row: 0, col }, row)).collect()).collect())
    }

    /// The squares that a queen in `col` leaves open, by the distance of their row from hers.
    pub fn by(&self, col: u8) -> &[u128] {
        &self.0[usize::from(col)]
    }
}
