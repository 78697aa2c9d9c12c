//! Backtracking that always branches on the row or column with the fewest open squares.

use std::ops::BitAnd;

use crate::random::SplitMix64;
use crate::{Problem, Square, bits};

pub enum Order<'a> {
    Fixed,
    Random(&'a mut SplitMix64),
}

/// One run of the search.
pub struct Run<'a> {
    /// Where to start, and afterwards where to go on: the choices behind and in all, on each level.
    pub path: &'a mut Vec<(u8, u8)>,
    pub order: Order<'a>,
    /// In lines visited.
    pub budget: u64,
    /// Hears of each completion, and says whether to go on.
    pub found: &'a mut dyn FnMut(&[Square]) -> bool,
}

pub trait Solver {
    /// Says whether the search reached its end, and how many lines it visited.
    fn run(&mut self, run: Run) -> (bool, u64);
}

/// Masks of 64 bits are twice as fast as those of 128.
pub fn solver(problem: &Problem) -> Box<dyn Solver> {
    match problem.size().get() {
        ..=64 => Box::new(Lines::new(problem, |mask| mask as u64)),
        _ => Box::new(Lines::new(problem, |mask| mask)),
    }
}

trait Mask: Copy + Default + BitAnd<Output = Self> + Into<u128> {
    fn len(self) -> u32 {
        self.into().count_ones()
    }
}

impl Mask for u64 {}
impl Mask for u128 {}

/// A row or a column that has no queen yet.
#[derive(Clone, Copy, Default)]
struct Vacancy<M> {
    index: u8,
    open: M,
}

/// The vacant rows, then the vacant columns, below some queens.
type Level<M> = [Vec<Vacancy<M>>; 2];

struct Lines<M> {
    levels: Vec<Level<M>>,
    /// What [`bits::Spared`] holds.
    spared: Vec<Vec<M>>,
}

impl<M: Mask> Lines<M> {
    fn new(problem: &Problem, mask: fn(u128) -> M) -> Self {
        let (n, free, spared) = (problem.size().get() as u8, problem.free_rows(), bits::Spared::new(problem.size()));
        let column = |col: u8| Vacancy {
            index: col,
            open: mask(free.iter().map(|free| (free.allowed >> col & 1) << free.row).sum()),
        };
        let rows = free.iter().map(|free| Vacancy { index: free.row, open: mask(free.allowed) }).collect();
        let columns = (0..n).filter(|&col| problem.fixed().iter().all(|queen| queen.col != col)).map(column).collect();
        let deeper = (0..free.len()).rev().map(|left| [vec![Vacancy::default(); left], vec![Vacancy::default(); left]]);
        Self {
            levels: [[rows, columns]].into_iter().chain(deeper).collect(),
            spared: (0..n).map(|col| spared.by(col).iter().copied().map(mask).collect()).collect(),
        }
    }
}

impl<M: Mask> Solver for Lines<M> {
    fn run(&mut self, run: Run) -> (bool, u64) {
        let mut descent = Descent { run, spared: &self.spared, work: 0, queens: Vec::new() };
        let lines = (0..2).flat_map(|axis| {
            self.levels[0][axis].iter().enumerate().map(move |(place, line)| (line.open.len(), axis, place))
        });
        let (_, axis, place) = lines.min().unwrap_or_default();
        (descent.branch(&mut self.levels, axis, place), descent.work)
    }
}

struct Descent<'a, 'b, M> {
    run: Run<'a>,
    spared: &'b [Vec<M>],
    work: u64,
    queens: Vec<Square>,
}

impl<M: Mask> Descent<'_, '_, M> {
    /// Tries each square of one line of the first level. On the last level, the board is complete.
    fn branch(&mut self, levels: &mut [Level<M>], axis: usize, place: usize) -> bool {
        let [here, deeper @ ..] = levels else { return true };
        let Some(&line) = here[axis].get(place) else { return (self.run.found)(&self.queens) };
        let (depth, mut open): (_, u128) = (self.queens.len(), line.open.into());
        if self.run.path.len() == depth {
            self.run.path.push((0, line.open.len() as u8));
            if self.work > self.run.budget {
                return false;
            }
        }
        (0..self.run.path[depth].0).for_each(|_| open &= open - 1);
        while open != 0 {
            let mut rest = open;
            if let Order::Random(random) = &mut self.run.order {
                (0..random.below(open.count_ones() as usize)).for_each(|_| rest &= rest - 1);
            }
            open ^= rest & rest.wrapping_neg();
            let across = rest.trailing_zeros() as u8;
            let at = if axis == 0 { [line.index, across] } else { [across, line.index] };
            if let Some((axis, place)) = self.narrow(here, &mut deeper[0], at) {
                self.queens.push(Square { row: at[0], col: at[1] });
                if !self.branch(deeper, axis, place) {
                    return false;
                }
                self.queens.pop();
            }
            self.run.path[depth].0 += 1;
        }
        self.run.path.pop();
        true
    }

    /// Takes away what a queen on `[row, column]` attacks, and finds the tightest line that is left,
    /// unless one has no square.
    #[inline(always)]
    fn narrow(&mut self, before: &Level<M>, after: &mut Level<M>, at: [u8; 2]) -> Option<(usize, usize)> {
        self.work += 2 * before[0].len() as u64;
        // Squares, axis and place in one number, so that the least is found without a branch.
        let mut tightest = u32::MAX << 16;
        for axis in 0..2 {
            let (spared, lines) = (&self.spared[usize::from(at[1 - axis])], &before[axis]);
            for (place, (narrowed, pair)) in after[axis].iter_mut().zip(lines.windows(2)).enumerate() {
                let line = pair[usize::from(pair[0].index >= at[axis])];
                let open = line.open & spared[usize::from(line.index.abs_diff(at[axis]))];
                *narrowed = Vacancy { index: line.index, open };
                tightest = tightest.min(open.len() << 16 | (axis << 8 | place) as u32);
            }
            if tightest >> 16 == 0 {
                return None;
            }
        }
        Some(((tightest >> 8 & 1) as usize, (tightest & 0xff) as usize))
    }
}
