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

/// A permutation, so that only diagonals can clash, and the number of queens on each diagonal.
struct Queens {
    columns: Vec<u32>,
    rise: Vec<u8>,
    fall: Vec<u8>,
}

impl Queens {
    fn load(&self, row: usize, col: u32) -> u8 {
        self.rise[row + col as usize] | self.fall[self.columns.len() - 1 - row + col as usize]
    }

    fn count(&mut self, row: usize, change: i8) {
        let (col, last) = (self.columns[row] as usize, self.columns.len() - 1);
        for queens in [&mut self.rise[row + col], &mut self.fall[last - row + col]] {
            *queens = queens.wrapping_add_signed(change);
        }
    }

    fn is_attacked(&self, row: usize) -> bool {
        self.load(row, self.columns[row]) > 1
    }

    fn swap(&mut self, a: usize, b: usize) {
        [a, b].into_iter().for_each(|row| self.count(row, -1));
        self.columns.swap(a, b);
        [a, b].into_iter().for_each(|row| self.count(row, 1));
    }

    /// Gives each row a random unused column that nothing attacks. Sosič and Gu showed that 3.08
    /// draws a row place all but a few dozen queens. Returns the first row that is left.
    fn place(&mut self, random: &mut SplitMix64, progress: &mut dyn FnMut(f64)) -> usize {
        const REPORTS: usize = 10;
        let (n, mut row) = (self.columns.len(), 0);
        for report in 0..REPORTS {
            progress(report as f64 / REPORTS as f64);
            for _ in 0..(n * 308 / 100).div_ceil(REPORTS) {
                if row == n {
                    break;
                }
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
    fn repair(&mut self, row: usize, random: &mut SplitMix64) -> bool {
        const PATIENCE: usize = 7000;
        let n = self.columns.len();
        (0..PATIENCE.min(4 * n)).any(|_| {
            let other = random.below(n);
            if other == row {
                return false;
            }
            self.swap(row, other);
            let safe = !self.is_attacked(row) && !self.is_attacked(other);
            if !safe {
                self.swap(row, other);
            }
            safe
        })
    }
}

/// Finds a solution by the local search of Sosič and Gu, unless there is none or `n` is above
/// [`MAX`]. `progress` hears what part is done.
pub fn search(n: usize, seed: u64, progress: &mut dyn FnMut(f64)) -> Option<Vec<u32>> {
    let mut random = SplitMix64(seed);
    while has_solution(n) {
        let mut queens = Queens { columns: (0..n as u32).collect(), rise: vec![0; 2 * n], fall: vec![0; 2 * n] };
        let left = queens.place(&mut random, progress)..n;
        for row in left.clone() {
            queens.columns.swap(row, row + random.below(n - row));
            queens.count(row, 1);
        }
        if left.into_iter().all(|row| !queens.is_attacked(row) || queens.repair(row, &mut random)) {
            return Some(queens.columns);
        }
    }
    None
}

/// Writes a solution down with no search: the odd columns and then the even ones, with a few moved
/// when `n` leaves 2 or 3 on division by 6.
pub fn construct(n: usize) -> Option<Vec<u32>> {
    let every_other = |first: u32| (first..n as u32).step_by(2).collect::<Vec<_>>();
    let (mut odd, mut even) = has_solution(n).then(|| (every_other(1), every_other(0)))?;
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
        let mut seen = vec![0u64; n / 32 + 1];
        columns.iter().enumerate().all(|(row, &col)| {
            let line = line(n, row, col as usize);
            seen[line / 64] ^= 1 << (line % 64);
            seen[line / 64] >> (line % 64) & 1 == 1
        })
    };
    columns.iter().all(|&col| (col as usize) < n)
        && all_differ(|_, _, col| col)
        && all_differ(|_, row, col| row + col)
        && all_differ(|n, row, col| n - row + col)
}
