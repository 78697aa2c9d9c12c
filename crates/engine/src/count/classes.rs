//! The rotations and reflections of a solution are its *images*, and together they form its *class*.

use super::{Border, assert_at_most};
use crate::problem::FreeRow;
use crate::{BoardSize, Square};

/// The largest board whose solutions [`Classes`] can list: each has to fit 64 bits.
pub const MAX_CLASSIFIED: usize = 16;

/// Image `number` of a square, from 0 to 7. Each bit of the number stands for one mirror.
/// `last` is the board's last row.
fn image(number: usize, square: Square, last: u8) -> Square {
    let Square { mut row, mut col } = square;
    if number & 1 != 0 {
        std::mem::swap(&mut row, &mut col);
    }
    if number & 2 != 0 {
        row = last - row;
    }
    if number & 4 != 0 {
        col = last - col;
    }
    Square { row, col }
}

/// Where the four bits of a row's column start in a packed solution. Row 0 takes the highest.
fn shift_of_row(row: u8) -> u8 {
    60 - 4 * row
}

/// The different rotations and reflections of a solution, in search order: 8, 4 or 2, and 1 at N=1.
///
/// ```
/// assert_eq!(nqueens_engine::count::images(&[2, 0, 3, 1]), [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// ```
pub fn images(columns: &[u8]) -> Vec<Vec<u8>> {
    let mut images = Vec::new();
    for number in 0..8 {
        let mut turned = columns.to_vec();
        for (row, &col) in (0..).zip(columns) {
            let queen = image(number, Square { row, col }, columns.len() as u8 - 1);
            turned[usize::from(queen.row)] = queen.col;
        }
        images.push(turned);
    }
    images.sort();
    images.dedup();
    images
}

/// The classes of solutions that have some borders, and the squares that their solutions use.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Classes {
    /// The first solution of each class, in no order. Each row's column takes four bits, from the
    /// top, so that these sort in search order.
    pub firsts: Vec<u64>,
    /// For each square, row by row, how many solutions of those classes use it.
    pub uses: Vec<u64>,
}

impl Classes {
    /// Visits one solution of each class that has one of these [`borders`](super::borders), which must be
    /// those of the same size.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, count::{self, Classes}};
    /// let classes = Classes::find(BoardSize::CHESS, &count::borders(BoardSize::CHESS).unwrap());
    /// assert_eq!((classes.firsts.len(), classes.uses[0]), (12, 4));
    /// ```
    ///
    /// # Panics
    ///
    /// If the size is above [`MAX_CLASSIFIED`].
    pub fn find(size: BoardSize, borders: &[Border]) -> Self {
        assert_at_most(size, MAX_CLASSIFIED);
        let n = size.get();
        let last = n as u8 - 1;
        let mut firsts = Vec::new();
        // This counts like `uses`, but a border's solutions are counted for all its images without being rotated or
        // reflected.
        let mut unturned_uses = vec![0; n * n];
        // The first solution of each class that the current border meets.
        let mut met = Vec::new();
        for border in borders {
            let border = border.easiest_image(size);
            let border_images = border.class_size(size);
            let mut columns = vec![0; n];
            for queen in border.queens(size) {
                columns[usize::from(queen.row)] = queen.col;
            }

            fill(&border.inner_rows(size), TakenSquares::default(), &mut columns, &mut |solution| {
                let mut packed_images = [0; 8];
                for (row, &col) in (0..).zip(solution) {
                    let queen = Square { row, col };
                    unturned_uses[queen.offset(size)] += border_images;
                    for (number, packed) in packed_images.iter_mut().enumerate() {
                        let turned = image(number, queen, last);
                        *packed |= u64::from(turned.col) << shift_of_row(turned.row);
                    }
                }
                if let Some(first) = packed_images.into_iter().min() {
                    met.push(first);
                }
            });
            if border_images < 8 {
                // A symmetric border meets a class more than once.
                met.sort_unstable();
                met.dedup();
            }
            firsts.append(&mut met);
        }

        // All eight images of a square are used equally often, so each gets their mean.
        let mut uses = Vec::new();
        for square in Square::all(size) {
            let sum: u64 = (0..8).map(|number| unturned_uses[image(number, square, last).offset(size)]).sum();
            uses.push(sum / 8);
        }
        Self { firsts, uses }
    }

    /// The columns in one of the [`firsts`](Self::firsts).
    ///
    /// # Panics
    ///
    /// If the size is above [`MAX_CLASSIFIED`].
    pub fn columns(packed: u64, size: BoardSize) -> Vec<u8> {
        assert_at_most(size, MAX_CLASSIFIED);
        (0..size.get() as u8).map(|row| (packed >> shift_of_row(row)) as u8 & 0b1111).collect()
    }
}

/// The squares of a row that the queens above it attack. Bit 0 stands for column 1.
#[derive(Clone, Copy, Default)]
struct TakenSquares {
    cols: u32,
    rise: u32,
    fall: u32,
}

impl TakenSquares {
    fn all(self) -> u32 {
        self.cols | self.rise | self.fall
    }
}

/// Backtracks through the rows inside a border, and calls `found` with the columns of each solution.
fn fill(rows: &[FreeRow], taken: TakenSquares, columns: &mut [u8], found: &mut impl FnMut(&[u8])) {
    let Some((free, rest)) = rows.split_first() else {
        found(columns);
        return;
    };
    // The next free row may lie more than one down. After the last row, nothing can be a dead end.
    let (gap, allowed_next) = match rest.first() {
        Some(next) => (next.row - free.row, next.allowed as u32),
        None => (0, u32::MAX),
    };

    let mut open = free.allowed as u32 & !taken.all();
    while open != 0 {
        let bit = open & open.wrapping_neg();
        open ^= bit;
        let below =
            TakenSquares { cols: taken.cols | bit, rise: (taken.rise | bit) >> gap, fall: (taken.fall | bit) << gap };
        // Looking at the next row here saves the call for a dead end.
        if allowed_next & !below.all() != 0 {
            columns[usize::from(free.row)] = bit.trailing_zeros() as u8 + 1;
            fill(rest, below, columns, found);
        }
    }
}
