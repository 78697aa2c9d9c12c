//! Counts the nodes of a row-by-row search tree, many at a time.
//!
//! A recursive count spends its time on branches that the processor cannot predict. This one has
//! none in its inner loop. Each row keeps a stack of pending boards as four arrays of masks. A pass
//! takes a batch off one stack, places each board's next queen in parallel lanes, puts back the
//! boards that have another column to try, and pushes those children that have a free square onto
//! the next row's stack. A stack is emptied as soon as it holds a batch, so memory stays in cache.

mod lanes;

use lanes::{Lanes, VECTOR};
use wide::{u16x8, u32x4};

use crate::problem::FreeRow;

/// The squares of one row that are attacked from above, along each kind of line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attacks {
    pub cols: u128,
    pub rise: u128,
    pub fall: u128,
}

impl Attacks {
    /// The attacks on the row `gap` further down, once this row has a queen in `col`.
    pub fn with_queen(self, col: u8, gap: u8) -> Self {
        let bit = 1 << col;
        Self { cols: self.cols | bit, rise: (self.rise | bit) >> gap, fall: (self.fall | bit) << gap }
    }

    pub fn all(self) -> u128 {
        self.cols | self.rise | self.fall
    }
}

/// Roughly what a node costs in a browser, on a board of this width.
pub fn nanos_per_node(width: usize) -> f64 {
    match width {
        ..=16 => 1.0,
        17..=32 => 2.2,
        _ => 20.0,
    }
}

/// Bytes of masks that one pass takes from each array.
const BATCH: usize = 1024;
/// A stack holds less than a batch before a pass adds at most one more.
const CAPACITY: usize = 2 * BATCH;

/// Bytes from one array of masks to the next.
const STRIDE: usize = CAPACITY + VECTOR;

/// The pending boards of one row, as four arrays: columns, rising and falling diagonals, and squares
/// left to try. Offsets wrap at `CAPACITY`, which they never reach: that lets the compiler drop the
/// bounds checks. One block holds all four, so that each is a constant offset from one address.
#[derive(Clone)]
struct Stack {
    masks: [u8; 4 * STRIDE],
    /// In bytes.
    len: usize,
}

impl Stack {
    #[inline(always)]
    fn load<L: Lanes>(&self, at: usize) -> [L; 4] {
        let window = &self.masks[at % CAPACITY..];
        std::array::from_fn(|i| bytemuck::pod_read_unaligned(&window[i * STRIDE..][..VECTOR]))
    }

    #[inline(always)]
    fn store<L: Lanes>(&mut self, at: usize, boards: [L; 4]) {
        let window = &mut self.masks[at % CAPACITY..];
        for (i, lanes) in boards.iter().enumerate() {
            window[i * STRIDE..][..VECTOR].copy_from_slice(bytemuck::bytes_of(lanes));
        }
    }

    /// Writes the boards that have a square left to try at `at`, and returns where they end.
    #[inline(always)]
    fn put_live<L: Lanes>(&mut self, at: usize, boards: [L; 4]) -> usize {
        let (order, bytes) = boards[3].packing();
        self.store(at, boards.map(|lanes| lanes.pack(order)));
        at + bytes
    }
}

/// The stacks, kept from one count to the next.
pub struct Kernel {
    width: usize,
    stacks: Vec<Stack>,
}

impl Kernel {
    /// A kernel for boards of this width, if lanes come that wide.
    pub fn new(width: usize) -> Option<Self> {
        let stack = Stack { masks: [0; 4 * STRIDE], len: 0 };
        (width <= 32).then(|| Self { width, stacks: vec![stack; width] })
    }

    /// Fills `rows` in order, from each of the `starts`, which say what attacks the first of them.
    /// Adds the number of queens placed in each row to `levels`. There must be as many free columns
    /// as rows.
    pub fn count(&mut self, rows: &[FreeRow], starts: impl IntoIterator<Item = Attacks>, levels: &mut [u64]) {
        let stacks = &mut self.stacks[..rows.len()];
        match self.width {
            ..=16 => count::<u16x8>(stacks, rows, starts, levels),
            _ => count::<u32x4>(stacks, rows, starts, levels),
        }
    }
}

fn count<L: Lanes>(
    stacks: &mut [Stack],
    rows: &[FreeRow],
    starts: impl IntoIterator<Item = Attacks>,
    levels: &mut [u64],
) {
    for start in starts {
        let open = rows[0].allowed & !start.all();
        if open != 0 {
            let top = &mut stacks[0];
            top.put_live(top.len, [start.cols, start.rise, start.fall, open].map(L::splat));
            top.len += L::BYTES;
            drain::<L>(stacks, rows, levels, BATCH - 1);
        }
    }
    for depth in 0..rows.len() {
        drain::<L>(&mut stacks[depth..], &rows[depth..], &mut levels[depth..], 0);
    }
}

/// Works on the first stack until it holds at most `keep` bytes, and the others less than a batch.
fn drain<L: Lanes>(stacks: &mut [Stack], rows: &[FreeRow], levels: &mut [u64], keep: usize) {
    let Some((stack, deeper)) = stacks.split_first_mut() else { return };
    while stack.len > keep {
        let taken = stack.len.min(BATCH);
        levels[0] += (taken / L::BYTES) as u64;
        match (deeper.first_mut(), rows.len()) {
            // One column is left for the last row, so each board there is one node.
            (None, ..) => stack.len -= taken,
            (Some(last), 2) => pass::<L, false>(stack, taken, last, rows),
            (Some(next), _) => pass::<L, true>(stack, taken, next, rows),
        }
        if deeper.first().is_some_and(|next| next.len >= BATCH) {
            drain::<L>(deeper, &rows[1..], &mut levels[1..], BATCH - 1);
        }
    }
}

/// Places one more queen on each of the top boards of `stack`. Without `STORE`, children are only
/// counted.
#[inline(never)]
fn pass<L: Lanes, const STORE: bool>(stack: &mut Stack, taken: usize, next: &mut Stack, rows: &[FreeRow]) {
    let (allowed, gap) = (L::splat(rows[1].allowed), u32::from(rows[1].row - rows[0].row));
    let left_shift = L::splat(1 << gap);
    let (start, end) = (stack.len - taken, stack.len);
    // Lanes past the end have no square to try and no column for a child.
    stack.store(end, [u128::MAX, 0, 0, 0].map(L::splat));

    let (mut read, mut kept, mut pushed) = (start, start, next.len);
    while read < end {
        let [cols, rise, fall, open]: [L; 4] = stack.load(read);
        let rest = open & (open - L::splat(1));
        let queen = open ^ rest;
        kept = stack.put_live(kept, [cols, rise, fall, rest]);

        let (cols, rise, fall) = (cols | queen, (rise | queen) >> gap, (fall | queen) * left_shift);
        let open = allowed & !(cols | rise | fall);
        pushed = if STORE { next.put_live(pushed, [cols, rise, fall, open]) } else { pushed + open.packing().1 };
        read += VECTOR;
    }
    (stack.len, next.len) = (kept, pushed);
}
