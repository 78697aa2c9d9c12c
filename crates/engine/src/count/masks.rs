//! Groups of queens as 64-bit masks, and lists of them.
//!
//! Two groups get along if their masks share no bit. From the top, a mask holds:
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
    let bit = |direction: usize, one: usize, other: usize| match one.abs_diff(other) {
        away if away > n / 2 => 1 << (MAX_SIDE + away - n / 2 - 1),
        away => 1 << (63 - direction - 2 * (2 * away - usize::from(one > other))),
    };
    bit(0, row + col, n - 1) | bit(1, row, col)
}

/// How many of the top bits can be set both above and below the middle of a board of size `n`.
pub fn crossing_bits(n: usize) -> usize {
    (4 * (n / 2)).saturating_sub(2)
}

/// A list that grows without a branch: each candidate is written, and only a good one is kept.
#[derive(Default)]
pub struct Unions {
    room: Vec<Mask>,
    len: usize,
}

impl Unions {
    /// Adds `a | b | added` for each `a` and `b` that get along with each other and with `taken`.
    #[inline(always)]
    pub fn extend(&mut self, lists: [&[Mask]; 2], taken: Mask, added: Mask) {
        let [short, long] = if lists[0].len() < lists[1].len() { lists } else { [lists[1], lists[0]] };
        let most = self.len + short.len() * long.len();
        if self.room.len() < most {
            self.room.resize(most, 0);
        }
        let (room, mut len) = (&mut self.room[..], self.len);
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
#[derive(Default)]
pub struct Buckets {
    masks: Vec<Mask>,
    starts: Vec<u32>,
}

impl Buckets {
    /// A counting sort, for keys below `keys`.
    pub fn fill(&mut self, masks: &[Mask], keys: usize, key: impl Fn(Mask) -> usize) {
        self.starts.clear();
        self.starts.resize(keys + 1, 0);
        masks.iter().for_each(|&mask| self.starts[key(mask)] += 1);
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.masks.resize(masks.len(), 0);
        for &mask in masks {
            let start = &mut self.starts[key(mask)];
            *start -= 1;
            self.masks[*start as usize] = mask;
        }
    }

    /// The masks of `keys` adjacent keys.
    #[inline(always)]
    pub fn get(&self, first: usize, keys: usize) -> &[Mask] {
        &self.masks[self.starts[first] as usize..self.starts[first + keys] as usize]
    }
}
