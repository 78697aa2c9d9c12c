//! Lists the ways to fill half a board, by pairing the ways to fill its two quarters.
//!
//! Rows and columns are numbered from the centre outwards, so that a set of them means the same in
//! every quarter. On an odd board the middle row and column belong to no quarter.

use std::cell::OnceCell;

use super::masks::{Buckets, CORNER_DIAGONALS, Mask, ROWS, Unions, diagonals};

/// Rows or columns of a quarter, a bit for each.
pub type Set = usize;

/// The upper or lower half of the board, and the columns that its queens use on the left and right.
#[derive(Clone, Copy)]
pub struct Half {
    pub lower: bool,
    pub columns: [Set; 2],
}

/// The placements of each quarter for each set of columns, listed when first needed.
pub struct Quarters {
    n: usize,
    lists: Vec<[[OnceCell<Buckets>; 2]; 2]>,
}

impl Quarters {
    pub fn new(n: usize) -> Self {
        Self { n, lists: (0..1 << (n / 2)).map(|_| Default::default()).collect() }
    }

    /// Adds to `out` the ways to fill `rows` of a half, where those of one of the `left_rows` have
    /// their queen on the left. `taken` and `added` are as in [`Unions::extend`].
    pub fn fill(&self, half: Half, rows: Set, left_rows: &[Set], taken: Mask, added: Mask, out: &mut Unions) {
        let [left, right] = [false, true].map(|right| {
            let columns = half.columns[usize::from(right)];
            self.lists[columns][usize::from(half.lower)][usize::from(right)]
                .get_or_init(|| self.placements(half.lower, right, columns))
        });
        for &on_left in left_rows.iter().filter(|&on_left| on_left & !rows == 0) {
            out.extend([left.get(on_left, 1), right.get(rows ^ on_left, 1)], taken, added);
        }
    }

    /// Every way to put a queen in each of these columns of a quarter, by the rows that it uses.
    fn placements(&self, lower: bool, right: bool, columns: Set) -> Buckets {
        let (n, side) = (self.n, self.n / 2);
        let line = |beyond: bool, away: usize| if beyond { n - side + away } else { side - 1 - away };
        let mut masks = vec![0];
        let mut longer = Unions::default();
        for col in (0..side).filter(|col| columns >> col & 1 == 1) {
            let square = |row| diagonals(n, line(lower, row), line(right, col)) | 1 << row;
            longer.clear();
            longer.extend([&(0..side).map(square).collect::<Vec<_>>(), &masks], 0, 0);
            longer.masks().clone_into(&mut masks);
        }
        masks.iter_mut().for_each(|mask| *mask &= !CORNER_DIAGONALS);
        let mut by_rows = Buckets::default();
        by_rows.fill(&masks, 1 << side, |mask| (mask & ROWS) as usize);
        by_rows
    }
}
