use super::{MAX_COUNTED, assert_at_most};
use crate::BoardSize;

/// How many solutions look the same after a turn. Beyond N=1, none looks the same in a mirror.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Symmetric {
    /// How many solutions look the same after half a turn.
    pub half_turn: u64,
    /// How many solutions look the same after a quarter turn. They are counted in `half_turn` too.
    pub quarter_turn: u64,
}

/// The three arrays of the plain search, with a bit for each entry.
#[derive(Clone, Copy, Default)]
struct TakenLines {
    cols: u64,
    rise: u64,
    fall: u64,
}

impl TakenLines {
    /// The arrays after a queen is added in row `r` and column `c`. `last` is the board's last row.
    fn with_queen(self, r: usize, c: usize, last: usize) -> Self {
        Self { cols: self.cols | (1 << c), rise: self.rise | (1 << (r + c)), fall: self.fall | (1 << (last - r + c)) }
    }
}

impl Symmetric {
    /// Counts the symmetric solutions by placing queens in opposite pairs. That takes a fraction of a second at N=20.
    ///
    /// # Panics
    ///
    /// If the size is above [`MAX_COUNTED`].
    pub fn count(size: BoardSize) -> Self {
        assert_at_most(size, MAX_COUNTED);
        let n = size.get();
        let mut columns = vec![0; n];
        let mut taken = TakenLines::default();
        if n % 2 == 1 {
            // The middle row's queen must be her own opposite, so she stands in the centre.
            columns[n / 2] = n / 2;
            taken = taken.with_queen(n / 2, n / 2, n - 1);
        }
        let mut symmetric = Self::default();
        symmetric.place_pairs(&mut columns, 0, taken);
        symmetric
    }

    /// Fills the upper half from row `r` on. Each queen brings her opposite in the lower half.
    fn place_pairs(&mut self, columns: &mut [usize], r: usize, taken: TakenLines) {
        let n = columns.len();
        let last = n - 1;
        if r == n / 2 {
            self.half_turn += 1;
            // A quarter turn takes the square (r, c) to (c, last - r).
            if (0..n).all(|r| columns[columns[r]] == last - r) {
                self.quarter_turn += 1;
            }
            return;
        }
        let attacked = taken.cols | (taken.rise >> r) | (taken.fall >> (last - r));
        // A queen on a long diagonal would attack her opposite.
        let long_diagonals = (1 << r) | (1 << (last - r));
        let whole_row = (1 << n) - 1;
        let mut open = whole_row & !attacked & !long_diagonals;
        while open != 0 {
            let c = open.trailing_zeros() as usize;
            open &= open - 1;
            columns[r] = c;
            columns[last - r] = last - c;
            self.place_pairs(columns, r + 1, taken.with_queen(r, c, last).with_queen(last - r, last - c, last));
        }
    }

    /// How many of the `total` solutions differ by more than a rotation or a reflection. It follows from Burnside's
    /// lemma.
    pub fn unique(self, total: u64) -> u64 {
        // The lemma averages, over the eight symmetries, how many solutions each leaves unchanged. The
        // four mirrors leave none, except at N=1, and rounding up makes up for that case.
        (total + self.half_turn + 2 * self.quarter_turn).div_ceil(8)
    }
}
