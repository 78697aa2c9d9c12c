//! Backtracking that always branches on the row or column with the fewest open squares.
//!
//! Rows and columns are treated alike, and both are called *lines* here. Work is measured in lines
//! visited, which unlike time is the same on every machine.

use std::ops::{BitAnd, ControlFlow};

use crate::random::SplitMix64;
use crate::{Problem, Square, bits};

/// The order in which the squares of a line are tried.
pub enum SquareOrder<'a> {
    Fixed,
    Random(&'a mut SplitMix64),
}

/// How far the search has come through the open squares of one line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fork {
    /// How many of the squares the search has finished with.
    pub done: u8,
    /// How many squares the search has to try in all.
    pub choices: u8,
}

/// A part of the search, which ends when its budget is spent.
pub struct Stint<'a> {
    /// The fork on each level. The stint starts there, and leaves the place where the next one should go on. The path
    /// is empty for a new search.
    pub path: &'a mut Vec<Fork>,
    pub order: SquareOrder<'a>,
    /// How many lines the stint may visit.
    pub budget: u64,
    /// This is called with the added queens of each completion, and says whether to go on.
    pub on_completion: &'a mut dyn FnMut(&[Square]) -> ControlFlow<()>,
}

/// How a [`Stint`] went.
pub struct StintOutcome {
    /// Whether the search reached its end.
    pub is_finished: bool,
    pub lines_visited: u64,
}

pub trait Solver {
    fn run(&mut self, stint: Stint) -> StintOutcome;
}

/// A solver with masks just wide enough for the board: 64 bits are twice as fast as 128.
pub fn solver(problem: &Problem) -> Box<dyn Solver> {
    if problem.size().get() <= 64 {
        Box::new(MaskSolver::new(problem, |mask| mask as u64))
    } else {
        Box::new(MaskSolver::new(problem, |mask| mask))
    }
}

/// The open squares of a line, a bit for each.
trait LineMask: Copy + Default + BitAnd<Output = Self> + Into<u128> {
    fn len(self) -> u32 {
        self.into().count_ones()
    }
}

impl LineMask for u64 {}
impl LineMask for u128 {}

/// A row or a column that has no queen yet.
#[derive(Clone, Copy, Default)]
struct VacantLine<M> {
    /// Its row or column number.
    index: u8,
    open: M,
}

/// The two axes. They are array indices, so that one loop serves both.
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// For each axis, the lines that some queens leave vacant, by rising index.
type Vacancies<M> = [Vec<VacantLine<M>>; 2];

/// Where to find a line among the [`Vacancies`].
#[derive(Clone, Copy)]
struct LinePlace {
    axis: usize,
    place: usize,
}

struct MaskSolver<M> {
    /// The vacancies at each depth. Each has one row and one column fewer than the one before.
    by_depth: Vec<Vacancies<M>>,
    /// The table of [`bits::Spared`], in masks of this width.
    spared: Vec<Vec<M>>,
}

impl<M: LineMask> MaskSolver<M> {
    fn new(problem: &Problem, to_mask: fn(u128) -> M) -> Self {
        let n = problem.size().get() as u8;
        let free_rows = problem.free_rows();
        let rows = free_rows.iter().map(|free| VacantLine { index: free.row, open: to_mask(free.allowed) }).collect();
        let mut columns = Vec::new();
        for col in 0..n {
            if problem.fixed().iter().all(|queen| queen.col != col) {
                let open_rows = free_rows.iter().map(|free| (free.allowed >> col & 1) << free.row).sum();
                columns.push(VacantLine { index: col, open: to_mask(open_rows) });
            }
        }

        let mut by_depth = vec![[rows, columns]];
        for vacant in (0..free_rows.len()).rev() {
            let lines = vec![VacantLine::default(); vacant];
            by_depth.push([lines.clone(), lines]);
        }

        let table = bits::Spared::new(problem.size());
        let spared = (0..n).map(|col| table.by(col).iter().copied().map(to_mask).collect()).collect();
        Self { by_depth, spared }
    }

    /// The line with the fewest open squares before any queen is added. On a tie, the first one.
    fn tightest_at_start(&self) -> LinePlace {
        let mut tightest = LinePlace { axis: ROWS, place: 0 };
        let mut fewest_squares = u32::MAX;
        for axis in [ROWS, COLUMNS] {
            for (place, line) in self.by_depth[0][axis].iter().enumerate() {
                if line.open.len() < fewest_squares {
                    fewest_squares = line.open.len();
                    tightest = LinePlace { axis, place };
                }
            }
        }
        tightest
    }
}

impl<M: LineMask> Solver for MaskSolver<M> {
    fn run(&mut self, stint: Stint) -> StintOutcome {
        let tightest = self.tightest_at_start();
        let mut descent = Descent { stint, spared: &self.spared, lines_visited: 0, queens: Vec::new() };
        let is_finished = descent.branch(&mut self.by_depth, tightest).is_continue();
        StintOutcome { is_finished, lines_visited: descent.lines_visited }
    }
}

/// The recursive search, during one stint.
struct Descent<'a, 'b, M> {
    stint: Stint<'a>,
    spared: &'b [Vec<M>],
    lines_visited: u64,
    queens: Vec<Square>,
}

impl<M: LineMask> Descent<'_, '_, M> {
    /// Tries a queen on each open square of the `chosen` line. `by_depth` starts at the current depth.
    /// It breaks when the stint is over, and leaves the path at the place where it stopped.
    fn branch(&mut self, by_depth: &mut [Vacancies<M>], chosen: LinePlace) -> ControlFlow<()> {
        let [here, deeper @ ..] = by_depth else { return ControlFlow::Continue(()) };
        let Some(&line) = here[chosen.axis].get(chosen.place) else {
            // No line is vacant, so the board is complete.
            return (self.stint.on_completion)(&self.queens);
        };

        // A stint stops only at a fork that it has just entered, so every stint gets further than the one before.
        let depth = self.queens.len();
        if self.stint.path.len() == depth {
            self.stint.path.push(Fork { done: 0, choices: line.open.len() as u8 });
            if self.lines_visited > self.stint.budget {
                return ControlFlow::Break(());
            }
        }

        let mut untried = bits::without_lowest(line.open.into(), self.stint.path[depth].done.into());
        while untried != 0 {
            // The square to try is the lowest bit of `rest`.
            let rest = match &mut self.stint.order {
                SquareOrder::Fixed => untried,
                SquareOrder::Random(random) => {
                    bits::without_lowest(untried, random.below(untried.count_ones() as usize))
                }
            };
            untried ^= rest & rest.wrapping_neg();
            let across = rest.trailing_zeros() as u8;
            let queen = if chosen.axis == ROWS { [line.index, across] } else { [across, line.index] };
            if let Some(tightest) = self.narrow(here, &mut deeper[0], queen) {
                self.queens.push(Square { row: queen[ROWS], col: queen[COLUMNS] });
                self.branch(deeper, tightest)?;
                self.queens.pop();
            }
            self.stint.path[depth].done += 1;
        }
        self.stint.path.pop();
        ControlFlow::Continue(())
    }

    /// Copies `before` to `after`, without the queen's own two lines and the squares that she attacks.
    /// Gives the tightest line that is left, unless some line has no square.
    ///
    /// Nearly all of the solver's time is spent in this loop, so it is written without branches.
    #[inline(always)]
    fn narrow(&mut self, before: &Vacancies<M>, after: &mut Vacancies<M>, queen: [u8; 2]) -> Option<LinePlace> {
        self.lines_visited += 2 * before[ROWS].len() as u64;
        // A line's open squares (from bit 16), axis (bit 8) and place (from bit 0) are packed into one
        // number. The least such number belongs to the tightest line, and says where it is.
        let mut tightest = u32::MAX << 16;
        for axis in 0..2 {
            let spared = &self.spared[usize::from(queen[1 - axis])];
            let lines = &before[axis];
            for (place, (narrowed, pair)) in after[axis].iter_mut().zip(lines.windows(2)).enumerate() {
                // The queen's own line drops out, so from there on each place takes the line after it.
                let line = pair[usize::from(pair[0].index >= queen[axis])];
                let open = line.open & spared[usize::from(line.index.abs_diff(queen[axis]))];
                *narrowed = VacantLine { index: line.index, open };
                tightest = tightest.min(open.len() << 16 | (axis << 8 | place) as u32);
            }
            if tightest >> 16 == 0 {
                return None;
            }
        }
        Some(LinePlace { axis: (tightest >> 8 & 1) as usize, place: (tightest & 0xff) as usize })
    }
}
