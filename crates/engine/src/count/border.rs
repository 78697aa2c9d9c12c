//! Borders that are images of each other have the same solutions, turned. So a search for classes of
//! solutions needs only one of each.

use super::MAX_CLASSIFIED;
use crate::problem::FreeRow;
use crate::random::SplitMix64;
use crate::{BoardSize, Square};

/// The queens on the edge of a board: four, or three if one stands in a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Border(
    /// The columns of the top and bottom queens, then the rows of the left and right ones.
    [u8; 4],
);

/// One border of each class under rotation and reflection, for sizes up to [`MAX_CLASSIFIED`].
///
/// They are shuffled, so that equal parts of the list take about equally long.
pub fn borders(size: BoardSize) -> Option<Vec<Border>> {
    let n = Some(size.get() as u8).filter(|&n| usize::from(n) <= MAX_CLASSIFIED)?;
    let mut borders = Vec::new();
    // The least of a class has its top queen at least as near a corner as any other.
    for top in 0..n.div_ceil(2) {
        let places = || top..n - top;
        for (bottom, left) in places().flat_map(|bottom| places().map(move |left| (bottom, left))) {
            let candidates = places().map(|right| Border([top, bottom, left, right]));
            borders.extend(
                candidates
                    .filter(|border| border.is_safe(size) && border.images(size).iter().all(|image| border <= image)),
            );
        }
    }
    let mut random = SplitMix64(0);
    (1..borders.len()).for_each(|i| borders.swap(i, random.below(i + 1)));
    Some(borders)
}

impl Border {
    pub(super) fn queens(self, size: BoardSize) -> [Square; 4] {
        let ([top, bottom, left, right], last) = (self.0, size.get() as u8 - 1);
        [(0, top), (last, bottom), (left, 0), (right, last)].map(|(row, col)| Square { row, col })
    }

    fn is_safe(self, size: BoardSize) -> bool {
        let queens = self.queens(size);
        let clash = |a: Square, b: Square| {
            a != b && (a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col))
        };
        (1..4).all(|i| queens[..i].iter().all(|&other| !clash(queens[i], other)))
    }

    fn images(self, size: BoardSize) -> [Self; 8] {
        let last = size.get() as u8 - 1;
        std::array::from_fn(|image| {
            let [t, b, l, r] = self.0;
            let [t, b, l, r] = if image & 1 == 0 { [t, b, l, r] } else { [l, r, t, b] };
            let [t, b, l, r] = if image & 2 == 0 { [t, b, l, r] } else { [last - t, last - b, r, l] };
            Self(if image & 4 == 0 { [t, b, l, r] } else { [b, t, last - l, last - r] })
        })
    }

    /// How many different images it has.
    pub(super) fn class_size(self, size: BoardSize) -> u64 {
        8 / self.images(size).iter().filter(|&&image| image == self).count() as u64
    }

    /// The rows that still need a queen. Bit 0 stands for column 1.
    pub(super) fn inner_rows(self, size: BoardSize) -> Vec<FreeRow> {
        let (queens, n) = (self.queens(size), size.get() as u8);
        let open = |row: u8| {
            let attacked = |queen: &Square| (1u64 << queen.col, queen.row.abs_diff(row));
            queens
                .iter()
                .map(attacked)
                .fold((1 << n) - 1, |open: u64, (bit, gap)| open & !(bit | bit << gap | bit >> gap))
        };
        let rows = (0..n).filter(|&row| queens.iter().all(|queen| queen.row != row));
        rows.map(|row| FreeRow { row, allowed: (open(row) >> 1).into() }).collect()
    }

    /// The image whose upper rows have the fewest squares. Most of a search tree hangs from those.
    pub(super) fn easiest_image(self, size: BoardSize) -> Self {
        let breadth = |image: &Self| {
            let rows = image.inner_rows(size);
            rows[..rows.len() * 2 / 3].iter().map(|row| u64::from(row.allowed.count_ones())).product::<u64>()
        };
        self.images(size).into_iter().min_by_key(breadth).unwrap_or(self)
    }
}
