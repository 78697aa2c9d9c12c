//! The queens on the edge of a board.
//!
//! If one border is an image of another under rotation or reflection, then so are its solutions. So a
//! search for classes of solutions needs only one border of each class.

use super::MAX_CLASSIFIED;
use crate::problem::FreeRow;
use crate::random::SplitMix64;
use crate::{BoardSize, Square};

/// The queens on the edge of a board: four, or three if one stands in a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Border {
    /// The column of the top row's queen.
    top: u8,
    /// The column of the bottom row's queen.
    bottom: u8,
    /// The row of the left column's queen.
    left: u8,
    /// The row of the right column's queen.
    right: u8,
}

/// One border of each class under rotation and reflection, for sizes up to [`MAX_CLASSIFIED`].
///
/// They are shuffled, so that equal parts of the list take about equally long.
pub fn borders(size: BoardSize) -> Option<Vec<Border>> {
    if size.get() > MAX_CLASSIFIED {
        return None;
    }
    let n = size.get() as u8;
    let mut borders = Vec::new();
    // A class is represented by its least border. In that one, no queen is nearer a corner than the top one.
    for top in 0..n.div_ceil(2) {
        for bottom in top..n - top {
            for left in top..n - top {
                for right in top..n - top {
                    let border = Border { top, bottom, left, right };
                    if border.is_safe(size) && border.images(size).iter().all(|&image| border <= image) {
                        borders.push(border);
                    }
                }
            }
        }
    }
    let mut random = SplitMix64(0);
    for i in 1..borders.len() {
        borders.swap(i, random.below(i + 1));
    }
    Some(borders)
}

impl Border {
    /// The squares of the border's queens. A queen in a corner is listed twice.
    pub(super) fn queens(self, size: BoardSize) -> [Square; 4] {
        let last = size.get() as u8 - 1;
        [
            Square { row: 0, col: self.top },
            Square { row: last, col: self.bottom },
            Square { row: self.left, col: 0 },
            Square { row: self.right, col: last },
        ]
    }

    fn is_safe(self, size: BoardSize) -> bool {
        let queens = self.queens(size);
        for (i, queen) in queens.iter().enumerate() {
            if queens[..i].iter().any(|&other| queen.line_to(other).is_some()) {
                return false;
            }
        }
        true
    }

    /// The border's eight rotations and reflections. Each bit of an image's number stands for one mirror.
    fn images(self, size: BoardSize) -> [Self; 8] {
        let last = size.get() as u8 - 1;
        std::array::from_fn(|number| {
            let mut image = self;
            if number & 1 != 0 {
                image = image.mirrored_diagonally();
            }
            if number & 2 != 0 {
                image = image.mirrored_left_to_right(last);
            }
            if number & 4 != 0 {
                image = image.mirrored_top_to_bottom(last);
            }
            image
        })
    }

    fn mirrored_diagonally(self) -> Self {
        Self { top: self.left, bottom: self.right, left: self.top, right: self.bottom }
    }

    fn mirrored_left_to_right(self, last: u8) -> Self {
        Self { top: last - self.top, bottom: last - self.bottom, left: self.right, right: self.left }
    }

    fn mirrored_top_to_bottom(self, last: u8) -> Self {
        Self { top: self.bottom, bottom: self.top, left: last - self.left, right: last - self.right }
    }

    /// How many different images the border has.
    pub(super) fn class_size(self, size: BoardSize) -> u64 {
        let same_as_itself = self.images(size).iter().filter(|&&image| image == self).count();
        8 / same_as_itself as u64
    }

    /// The rows that still need a queen. Column 0 is taken, so bit 0 of their masks stands for column 1.
    pub(super) fn inner_rows(self, size: BoardSize) -> Vec<FreeRow> {
        let n = size.get() as u8;
        let queens = self.queens(size);
        let mut rows = Vec::with_capacity(size.get());
        for row in 0..n {
            if queens.iter().any(|queen| queen.row == row) {
                continue;
            }
            let mut allowed: u32 = (1 << n) - 1;
            for queen in queens {
                let column = 1 << queen.col;
                let distance = queen.row.abs_diff(row);
                allowed &= !(column | (column << distance) | (column >> distance));
            }
            rows.push(FreeRow { row, allowed: u128::from(allowed >> 1) });
        }
        rows
    }

    /// The image that is quickest to search. That is the one whose upper rows have the fewest squares,
    /// since the size of a search tree depends mostly on its first levels.
    pub(super) fn easiest_image(self, size: BoardSize) -> Self {
        let breadth = |image: &Self| {
            let rows = image.inner_rows(size);
            let upper_rows = &rows[..rows.len() * 2 / 3];
            upper_rows.iter().map(|row| u64::from(row.allowed.count_ones())).product::<u64>()
        };
        self.images(size).into_iter().min_by_key(breadth).unwrap_or(self)
    }
}
