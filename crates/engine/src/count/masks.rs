//! Groups of queens as 64-bit masks, and lists of them.
//!
//! Two groups can stand on one board if their masks share no bit. From the top, a mask holds:
//!
//! - 42 bits for the diagonals that can leave a quarter of the board, from the centre outwards, so
//!   that those most often in use come first;
//! - from bit 10, the diagonals that cut a corner, which matter only within a quarter;
//! - from bit 0, the rows, from the centre outwards.

use super::MAX_COUNTED;

pub type Mask = u64;

const MAX_SIDE: usize = MAX_COUNTED / 2;
pub const ROWS: Mask = (1 << MAX_SIDE) - 1;
pub const CORNER_DIAGONALS: Mask = ROWS << MAX_SIDE;

/// The two diagonals through a square of a board of size `n`.
pub fn diagonals(n: usize, row: usize, col: usize) -> Mask {
    // A diagonal is known by how far it lies from the long diagonal of its direction, and on which side.
    // That is by how much `one` and `other` differ, and which is greater.
    let bit = |direction: usize, one: usize, other: usize| {
        let distance = one.abs_diff(other);
        if distance > n / 2 {
            // This diagonal only cuts a corner.
            1 << (MAX_SIDE + distance - n / 2 - 1)
        } else {
            // The long diagonal is 0. After it, those on its two sides take turns.
            let from_centre = 2 * distance - usize::from(one > other);
            1 << (63 - 2 * from_centre - direction)
        }
    };
    let rising = bit(0, row + col, n - 1);
    let falling = bit(1, row, col);
    rising | falling
}

/// How many of the top bits can be set both above and below the middle of a board of size `n`.
pub fn crossing_bits(n: usize) -> usize {
    (4 * (n / 2)).saturating_sub(2)
}

/// A list of masks that are each made of two smaller groups.
///
/// It grows without a branch, which the processor could not predict: every candidate is written just
/// past the end, and the end moves on only after a good one.
#[derive(Default)]
pub struct Unions {
    /// The list is the first `len` masks here. The rest is room for candidates.
    room: Vec<Mask>,
    len: usize,
}

impl Unions {
    /// Adds `a | b | added` for each `a` and `b` from the two lists that share no bit with each
    /// other or with `taken`.
    #[inline(always)]
    pub fn extend(&mut self, lists: [&[Mask]; 2], taken: Mask, added: Mask) {
        let [short, long] = if lists[0].len() < lists[1].len() { lists } else { [lists[1], lists[0]] };
        let most = self.len + short.len() * long.len();
        if self.room.len() < most {
            self.room.resize(most, 0);
        }
        // Local copies can stay in registers.
        let room = &mut self.room[..];
        let mut len = self.len;
        for &a in short.iter().filter(|&&a| a & taken == 0) {
            for &b in long {
                room[len] = a | added | b;
                len += usize::from((a | taken) & b == 0);
            }
        }
        self.len = len;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn masks(&self) -> &[Mask] {
        &self.room[..self.len]
    }
}

/// Masks in the order of a small key.
#[derive(Clone, Default)]
pub struct Buckets {
    masks: Vec<Mask>,
    /// Where the masks of each key start, and then where the last ones end.
    starts: Vec<u32>,
}

impl Buckets {
    /// Replaces the contents with `masks`, in the order of their keys. It is a counting sort, so each key must be
    /// below `keys`.
    pub fn fill(&mut self, masks: &[Mask], keys: usize, key: impl Fn(Mask) -> usize) {
        self.starts.clear();
        self.starts.resize(keys + 1, 0);
        for &mask in masks {
            self.starts[key(mask)] += 1;
        }
        // Running totals turn the size of each bucket into its end.
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        // Filling each bucket from the back then turns its end into its start.
        self.masks.resize(masks.len(), 0);
        for &mask in masks {
            let start = &mut self.starts[key(mask)];
            *start -= 1;
            self.masks[*start as usize] = mask;
        }
    }

    /// The masks of `keys` adjacent keys, from `first` on.
    #[inline(always)]
    pub fn get(&self, first: usize, keys: usize) -> &[Mask] {
        &self.masks[self.starts[first] as usize..self.starts[first + keys] as usize]
    }
}
