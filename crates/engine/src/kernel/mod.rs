//! Counts the nodes of a row-by-row search tree, many at a time.
//!
//! A recursive count spends its time on branches that the processor cannot predict. This one has
//! none in its inner loop. Each row keeps a stack of pending boards as four arrays of masks. A pass
//! takes a batch off one stack, places each board's next queen in parallel lanes, puts back the
//! boards that have another column to try, and pushes those children that have a free square onto
//! the next row's stack. A stack is emptied as soon as it holds a batch, so memory stays in cache.
//!
//! A third of all nodes are dead ends. Near the bottom, a pass looks one row further, and counts most
//! of those without placing their queen.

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

    /// The squares attacked along any line.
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
const BATCH: usize = 512;
/// A stack holds less than one batch before a pass, and the pass adds at most one batch more.
const CAPACITY: usize = 2 * BATCH;

/// With more rows than this to fill, dead ends are too rare to be worth looking for.
const CROWDED_ROWS: usize = 7;

/// Bytes from one array of masks to the next.
const STRIDE: usize = CAPACITY + VECTOR;

/// The pending boards of one row, as four arrays: columns, rising and falling diagonals, and squares
/// left to try. Offsets wrap at `CAPACITY`, which they never reach: that lets the compiler drop the
/// bounds checks. One block holds all four, so that each is a constant offset from one address.
#[derive(Clone)]
struct Stack {
    masks: [u8; 4 * STRIDE],
    /// How many bytes of each array are in use.
    len: usize,
}

impl Stack {
    /// Reads a vector from each of the four arrays, `at` bytes into them.
    #[inline(always)]
    fn load<L: Lanes>(&self, at: usize) -> [L; 4] {
        let window = &self.masks[at % CAPACITY..];
        std::array::from_fn(|i| bytemuck::pod_read_unaligned(&window[i * STRIDE..][..VECTOR]))
    }

    /// Writes a vector to each of the four arrays, `at` bytes into them.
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

/// Counts nodes, and keeps its stacks from one count to the next.
pub struct Kernel {
    width: usize,
    stacks: Vec<Stack>,
}

impl Kernel {
    /// A kernel for boards of this width, unless a row needs more than the 32 bits of the widest lane.
    pub fn new(width: usize) -> Option<Self> {
        if width > 32 {
            return None;
        }
        let stack = Stack { masks: [0; 4 * STRIDE], len: 0 };
        Some(Self { width, stacks: vec![stack; width] })
    }

    /// Fills `rows` in order, given what attacks the first of them.
    /// Adds the number of queens placed in each row to `levels`. There must be as many free columns
    /// as rows.
    pub fn count(&mut self, rows: &[FreeRow], start: Attacks, levels: &mut [u64]) {
        let stacks = &mut self.stacks[..rows.len()];
        match self.width {
            ..=16 => count::<u16x8>(stacks, rows, start, levels),
            _ => count::<u32x4>(stacks, rows, start, levels),
        }
    }
}

/// Puts the starting board on the first stack, and empties the stacks from the top row down.
fn count<L: Lanes>(stacks: &mut [Stack], rows: &[FreeRow], start: Attacks, levels: &mut [u64]) {
    let open = rows[0].allowed & !start.all();
    if open != 0 {
        stacks[0].store(0, [start.cols, start.rise, start.fall, open].map(L::splat));
        stacks[0].len = L::BYTES;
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
        // Every board on a stack has a square to try, so each one taken places a queen.
        levels[0] += (taken / L::BYTES) as u64;
        if let Some(next) = deeper.first_mut() {
            let look_ahead = (3..=CROWDED_ROWS).contains(&rows.len()) && rows[2].row == rows[1].row + 1;
            let pass = if look_ahead { pass::<L, true> } else { pass::<L, false> };
            let dead_ends = pass(stack, taken, next, rows);
            levels[1] += dead_ends;
        } else {
            // One column is left for the last row, so each board there is one node.
            stack.len -= taken;
        }
        if deeper.first().is_some_and(|next| next.len >= BATCH) {
            drain::<L>(deeper, &rows[1..], &mut levels[1..], BATCH - 1);
        }
    }
}

/// Places one more queen on each of the top boards of `stack`. Returns how many squares of the next
/// row it has taken out as dead ends, which it does only with `LOOK_AHEAD`.
#[inline(never)]
fn pass<L: Lanes, const LOOK_AHEAD: bool>(stack: &mut Stack, taken: usize, next: &mut Stack, rows: &[FreeRow]) -> u64 {
    let allowed = L::splat(rows[1].allowed);
    let gap = u32::from(rows[1].row - rows[0].row);
    let allowed_later = L::splat(if LOOK_AHEAD { rows[2].allowed } else { 0 });
    let one = L::splat(1);
    // Multiplying by these shifts left, by one column and by `gap` columns.
    let two = L::splat(2);
    let left_shift = L::splat(1 << gap);
    let start = stack.len - taken;
    let end = stack.len;
    // Lanes past the end have no square to try and no column for a child.
    stack.store(end, [u128::MAX, 0, 0, 0].map(L::splat));

    // Boards are read at `read`. Those with more to try go back at `kept`, and their children at `pushed`.
    let mut read = start;
    let mut kept = start;
    let mut pushed = next.len;
    let mut dead_ends = 0;
    let mut boards: [L; 4] = stack.load(read);
    while read < end {
        let [cols, rise, fall, open] = boards;
        // Loading a turn early keeps the loads from waiting behind this turn's stores.
        read += VECTOR;
        boards = stack.load(read);

        // The queen takes each board's lowest open square.
        let rest = open & (open - one);
        let queen = open ^ rest;
        kept = stack.put_live(kept, [cols, rise, fall, rest]);

        let cols = cols | queen;
        let rise = (rise | queen) >> gap;
        let fall = (fall | queen) * left_shift;
        let mut open = allowed & !(cols | rise | fall);
        if LOOK_AHEAD {
            // `later` is what is open in the row below the next one. If that is nothing, every square of the
            // next row is a dead end. If it is one square, the three that would attack it are.
            let later = allowed_later & !(cols | (rise >> 1) | (fall * two));
            let is_at_most_one = (later & (later - one)).is_zero();
            let attackers = later | (later >> 1) | (later * two);
            let dead = open & (later.is_zero() | (attackers & is_at_most_one));
            dead_ends += dead.count_ones();
            open = open ^ dead;
        }
        pushed = next.put_live(pushed, [cols, rise, fall, open]);
    }
    stack.len = kept;
    next.len = pushed;
    dead_ends.into()
}
