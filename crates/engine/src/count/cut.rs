//! Sorts solutions by which columns have their queen in the upper half, and counts only one of the
//! eight images of each.
//!
//! As in [`halves`](super::halves), rows and columns are numbered from the centre outwards. `side` is the
//! side of a quarter of the board.

use super::halves::{Columns, Half, Quarters, Set};
use super::masks::{Mask, Unions, crossing_bits, diagonals};
use super::pairs::Pairs;
use crate::BoardSize;

/// What the solutions of one piece have in common.
#[derive(Clone, Copy)]
pub struct Cut {
    /// The columns that have their queen in the upper half.
    upper: Columns,
    /// The right-hand column of the middle row's queen. `None` if she is in the centre, or if the
    /// board is even.
    middle: Option<usize>,
}

/// A family is the cuts that differ only in their right-hand columns. They can share much work.
#[derive(Clone, Copy)]
struct CutFamily {
    left: Set,
    middle: Option<usize>,
}

/// The cuts of a board, by number. Saved counts depend on this order.
pub struct Cuts {
    side: usize,
    families: Vec<CutFamily>,
}

impl Cuts {
    pub fn new(size: BoardSize) -> Self {
        let side = size.get() / 2;
        let mut middles = vec![None];
        if size.get() % 2 == 1 {
            middles.extend((0..side).map(Some));
        }

        // Neighbours in this list take about equally long.
        let mut by_likeness = Vec::new();
        for queens in 0..=side {
            for &middle in &middles {
                for left in sets_of_size(side, queens) {
                    by_likeness.push(CutFamily { left, middle });
                }
            }
        }

        // Taking them in bit-reversed order (0, 4, 2, 6, 1, ...) spreads slow and quick ones evenly.
        let places = by_likeness.len().next_power_of_two().max(2);
        let mut families = Vec::new();
        for place in 0..places {
            let reversed = place.reverse_bits() >> (usize::BITS - places.ilog2());
            if let Some(&family) = by_likeness.get(reversed) {
                families.push(family);
            }
        }
        Self { side, families }
    }

    pub fn len(&self) -> usize {
        self.families.len() << self.side
    }

    /// The low `side` bits of a cut's number are its right-hand columns, and the rest name its family.
    pub fn get(&self, number: usize) -> Option<Cut> {
        let &CutFamily { left, middle } = self.families.get(number >> self.side)?;
        let right = number % (1 << self.side);
        Some(Cut { upper: Columns { left, right }, middle })
    }
}

/// Every set of `members` rows or columns of a quarter.
fn sets_of_size(side: usize, members: usize) -> impl Iterator<Item = Set> {
    (0..1 << side).filter(move |set: &Set| set.count_ones() as usize == members)
}

/// Ranks the ways to split `all` into `set` and the rest. A set and its complement have the same rank.
fn rank(set: Set, all: Set) -> usize {
    set.max(all ^ set)
}

/// Counts the solutions of cuts, and keeps its lists and buffers from one to the next.
pub struct CutCounter {
    n: usize,
    /// Every row or column of a quarter.
    all: Set,
    /// For each number of members, the sets with that many, by rising [`rank`].
    sets: Vec<Vec<Set>>,
    quarters: Quarters,
    /// The ways to fill the upper half.
    above: Unions,
    /// The ways to fill the lower half.
    below: Unions,
    pairs: Pairs,
}

impl CutCounter {
    pub fn new(size: BoardSize) -> Self {
        let n = size.get();
        let side = n / 2;
        let all = (1 << side) - 1;
        let mut sets = Vec::new();
        for members in 0..=side {
            let mut of_this_size: Vec<Set> = sets_of_size(side, members).collect();
            of_this_size.sort_unstable_by_key(|&set| rank(set, all));
            sets.push(of_this_size);
        }
        Self {
            n,
            all,
            sets,
            quarters: Quarters::new(n),
            above: Unions::default(),
            below: Unions::default(),
            pairs: Pairs::new(crossing_bits(n)),
        }
    }

    /// How many solutions this cut stands for. Most cuts stand for none, because they give the upper half the wrong
    /// number of queens, or because an image of the cut counts their solutions instead.
    pub fn solutions(&mut self, cut: Cut) -> u64 {
        let side = self.n / 2;
        let upper = cut.upper;
        let queens = (upper.left.count_ones() + upper.right.count_ones()) as usize;
        match cut.middle {
            None if queens == side => self.centred(upper),
            // The middle column's queen is in the upper half too, and the middle row's needs her column.
            Some(col) if queens + 1 == side && (upper.right >> col) & 1 == 0 => self.off_centre(upper, col),
            _ => 0,
        }
    }

    /// Counts a cut of an even board, or of an odd one with a queen in the centre.
    ///
    /// The left-right and top-bottom mirrors turn a cut into other cuts, so only the least of those
    /// four is counted, and stands for them all.
    ///
    /// The diagonal mirror halves the work again. A solution splits the columns of each side between
    /// top and bottom, and the rows of each half between left and right, and that mirror swaps the two
    /// kinds of split. So a solution counts twice if a split of its columns has the lowest rank, once
    /// on a tie, and not at all if a split of its rows has.
    fn centred(&mut self, upper: Columns) -> u64 {
        let Self { n, all, .. } = *self;
        let lower = Columns { left: all ^ upper.left, right: all ^ upper.right };
        let images = [upper, upper.mirrored(), lower, lower.mirrored()];
        if images.iter().any(|&image| image < upper) {
            return 0;
        }

        let columns_rank = rank(upper.left, all).min(rank(upper.right, all));
        let centre: Mask = if n % 2 == 1 { diagonals(n, n / 2, n / 2) } else { 0 };
        // Lists first the fillings whose rows tie with the columns, and says how many those are. Then
        // it lists those whose rows rank higher.
        let list = |half: Half, out: &mut Unions| {
            let left_rows = &self.sets[half.columns.left.count_ones() as usize];
            let first_tied = left_rows.partition_point(|&set| rank(set, all) < columns_rank);
            let first_higher = left_rows.partition_point(|&set| rank(set, all) <= columns_rank);
            out.clear();
            self.quarters.fill(half, all, &left_rows[first_tied..first_higher], centre, 0, out);
            let ties = out.masks().len();
            self.quarters.fill(half, all, &left_rows[first_higher..], centre, 0, out);
            ties
        };
        let ties_above = list(Half { is_lower: false, columns: upper }, &mut self.above);
        let ties_below = list(Half { is_lower: true, columns: lower }, &mut self.below);
        let (tied_above, higher_above) = self.above.masks().split_at(ties_above);
        let (tied_below, higher_below) = self.below.masks().split_at(ties_below);

        let once = self.pairs.count(tied_above, self.below.masks()) + self.pairs.count(higher_above, tied_below);
        let twice = self.pairs.count(higher_above, higher_below);
        let different_images = 4 / images.iter().filter(|&&image| image == upper).count();
        (once + 2 * twice) * different_images as u64
    }

    /// Counts a cut of an odd board whose middle row has its queen in the right-hand column `col`.
    ///
    /// The middle column then has a queen of its own. Of the eight images of such a solution, exactly one
    /// has the first queen on the right, and the second in the upper half and further from the centre.
    fn off_centre(&mut self, upper: Columns, col: usize) -> u64 {
        let Self { n, all, .. } = *self;
        let side = n / 2;
        let lower = Columns { left: all ^ upper.left, right: all ^ upper.right ^ (1 << col) };
        let row_queen = diagonals(n, side, side + 1 + col);

        let half = Half { is_lower: false, columns: upper };
        let left_rows = &self.sets[upper.left.count_ones() as usize];
        self.above.clear();
        for row in col + 1..side {
            let column_queen = diagonals(n, side - 1 - row, side);
            let other_rows = all ^ (1 << row);
            self.quarters.fill(half, other_rows, left_rows, row_queen | column_queen, column_queen, &mut self.above);
        }
        if self.above.masks().is_empty() {
            return 0;
        }

        let half = Half { is_lower: true, columns: lower };
        let left_rows = &self.sets[lower.left.count_ones() as usize];
        self.below.clear();
        self.quarters.fill(half, all, left_rows, row_queen, 0, &mut self.below);
        8 * self.pairs.count(self.above.masks(), self.below.masks())
    }
}
