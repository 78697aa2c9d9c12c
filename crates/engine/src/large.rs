//! One solution for a board of up to a million rows, as the column of each row's queen.
//!
//! ```
//! use nqueens_engine::large;
//!
//! let columns = large::search(10_000, 1, &mut |_| {}).unwrap();
//! assert!(large::is_solution(&columns) && large::is_solution(&large::construct(10_000).unwrap()));
//! ```

use crate::random::SplitMix64;

/// The largest size that these functions accept.
pub const MAX: usize = 1_000_000;

fn has_solution(n: usize) -> bool {
    n == 1 || (4..=MAX).contains(&n)
}

/// A queen in each row and in each column, so that only diagonals can clash.
struct LargeQueens {
    /// The column of each row's queen.
    columns: Vec<u32>,
    /// The number of queens on each rising and each falling diagonal.
    rise: Vec<u8>,
    fall: Vec<u8>,
}

impl LargeQueens {
    /// A measure of the queens on the two diagonals through a square. It is 0 if both are empty, and at most 1 if
    /// neither holds two queens.
    fn load(&self, row: usize, col: u32) -> u8 {
        self.rise[row + col as usize] | self.fall[self.columns.len() - 1 - row + col as usize]
    }

    /// Adds the queen of `row` to the counts of her diagonals, or with a `change` of -1 takes her out.
    fn count(&mut self, row: usize, change: i8) {
        let col = self.columns[row] as usize;
        let last = self.columns.len() - 1;
        for queens in [&mut self.rise[row + col], &mut self.fall[last - row + col]] {
            *queens = queens.wrapping_add_signed(change);
        }
    }

    fn is_attacked(&self, row: usize) -> bool {
        self.load(row, self.columns[row]) > 1
    }

    /// Makes the queens of two rows trade columns.
    fn swap(&mut self, a: usize, b: usize) {
        self.count(a, -1);
        self.count(b, -1);
        self.columns.swap(a, b);
        self.count(a, 1);
        self.count(b, 1);
    }

    /// Gives each row a random unused column that nothing attacks. Sosič and Gu showed that 3.08 * N
    /// draws are enough for all but a few dozen queens. Returns the first row that is left without one.
    fn place(&mut self, random: &mut SplitMix64, progress: &mut dyn FnMut(f64)) -> usize {
        const REPORTS: usize = 10;
        let n = self.columns.len();
        let draws = n * 308 / 100;
        let mut row = 0;
        for report in 0..REPORTS {
            progress(report as f64 / REPORTS as f64);
            for _ in 0..draws.div_ceil(REPORTS) {
                if row == n {
                    break;
                }
                // The unused columns are those from `row` on.
                let other = row + random.below(n - row);
                if self.load(row, self.columns[other]) == 0 {
                    self.columns.swap(row, other);
                    self.count(row, 1);
                    row += 1;
                }
            }
        }
        row
    }

    /// Swaps an attacked queen's column with a random row's, if that leaves both queens safe.
    /// Returns `false` if it finds no such row.
    fn repair(&mut self, row: usize, random: &mut SplitMix64) -> bool {
        const PATIENCE: usize = 7000;
        let n = self.columns.len();
        for _ in 0..PATIENCE.min(4 * n) {
            let other = random.below(n);
            if other == row {
                continue;
            }
            self.swap(row, other);
            if !self.is_attacked(row) && !self.is_attacked(other) {
                return true;
            }
            self.swap(row, other);
        }
        false
    }
}

/// Finds a solution by the local search of Sosič and Gu, unless there is none or `n` is above
/// [`MAX`]. `progress` is told what part is done, from 0 to 1.
pub fn search(n: usize, seed: u64, progress: &mut dyn FnMut(f64)) -> Option<Vec<u32>> {
    if !has_solution(n) {
        return None;
    }
    let mut random = SplitMix64(seed);
    loop {
        if let Some(columns) = attempt(n, &mut random, progress) {
            return Some(columns);
        }
    }
}

/// Places most queens safely and the rest anywhere, and then repairs the rest. Returns `None` if a repair gets stuck.
fn attempt(n: usize, random: &mut SplitMix64, progress: &mut dyn FnMut(f64)) -> Option<Vec<u32>> {
    let mut queens = LargeQueens { columns: (0..n as u32).collect(), rise: vec![0; 2 * n], fall: vec![0; 2 * n] };
    let first_unplaced = queens.place(random, progress);
    for row in first_unplaced..n {
        queens.columns.swap(row, row + random.below(n - row));
        queens.count(row, 1);
    }
    for row in first_unplaced..n {
        if queens.is_attacked(row) && !queens.repair(row, random) {
            return None;
        }
    }
    Some(queens.columns)
}

/// Writes a solution down with no search: the odd columns and then the even ones, with a few moved
/// when `n` leaves 2 or 3 on division by 6.
pub fn construct(n: usize) -> Option<Vec<u32>> {
    if !has_solution(n) {
        return None;
    }
    let mut odd: Vec<u32> = (1..n as u32).step_by(2).collect();
    let mut even: Vec<u32> = (0..n as u32).step_by(2).collect();
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Some([odd, even].concat())
}

/// Whether no two queens attack each other. It shares no code or state with [`search`].
pub fn is_solution(columns: &[u32]) -> bool {
    let n = columns.len();
    let all_differ = |line: fn(usize, usize, usize) -> usize| {
        // A bit for each of up to 2 * N lines. A second queen on a line flips its bit back to 0.
        let mut seen = vec![0u64; n / 32 + 1];
        columns.iter().enumerate().all(|(row, &col)| {
            let line = line(n, row, col as usize);
            seen[line / 64] ^= 1 << (line % 64);
            (seen[line / 64] >> (line % 64)) & 1 == 1
        })
    };
    columns.iter().all(|&col| (col as usize) < n)
        && all_differ(|_, _, col| col)
        && all_differ(|_, row, col| row + col)
        && all_differ(|n, row, col| n - row + col)
}
