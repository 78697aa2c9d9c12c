//! Backtracking that always branches on the row or column with the fewest open squares.

use crate::random::SplitMix64;
use crate::{Problem, Square, bits};

/// A row or a column that has no queen yet.
#[derive(Clone, Copy)]
struct Vacancy {
    index: u8,
    open: u128,
}

/// The vacant rows, then the vacant columns, below some queens.
type Vacancies = [Vec<Vacancy>; 2];

pub enum Order<'a> {
    Fixed,
    Random(&'a mut SplitMix64),
}

pub struct Solver {
    levels: Vec<Vacancies>,
    spared: bits::Spared,
    /// Lines visited by the last run.
    pub work: u64,
}

struct Run<'a> {
    spared: &'a bits::Spared,
    path: &'a mut Vec<(u8, u8)>,
    order: Order<'a>,
    budget: u64,
    work: u64,
    queens: Vec<Square>,
    found: &'a mut dyn FnMut(&[Square]) -> bool,
}

impl Solver {
    pub fn new(problem: &Problem) -> Self {
        let n = problem.size().get() as u8;
        let rows: Vec<_> =
            problem.free_rows().iter().map(|free| Vacancy { index: free.row, open: free.allowed }).collect();
        let column =
            |col: u8| Vacancy { index: col, open: rows.iter().map(|row| (row.open >> col & 1) << row.index).sum() };
        let columns = (0..n).filter(|&col| problem.fixed().iter().all(|queen| queen.col != col)).map(column).collect();
        let mut levels = vec![Vacancies::default(); rows.len() + 1];
        levels[0] = [rows, columns];
        let spared = bits::Spared::new(problem.size());
        Self { levels, spared, work: 0 }
    }

    /// Searches on from `path`, and tells `found` of each completion for as long as it returns `true`.
    /// Says whether the search reached its end. If not, `path` is where to go on.
    pub fn run<'a>(
        &'a mut self,
        path: &'a mut Vec<(u8, u8)>,
        order: Order<'a>,
        budget: u64,
        found: &'a mut dyn FnMut(&[Square]) -> bool,
    ) -> bool {
        let mut run = Run { spared: &self.spared, path, order, budget, work: 0, queens: Vec::new(), found };
        let tightest = |axis: usize| self.levels[0][axis].iter().map(move |&line| (axis, line));
        let choice = tightest(0).chain(tightest(1)).min_by_key(|(_, line)| line.open.count_ones());
        let ended = run.branch(&mut self.levels, choice);
        self.work = run.work;
        ended
    }
}

impl Run<'_> {
    /// Tries each square of the chosen line. Without a line, the board is complete.
    fn branch(&mut self, levels: &mut [Vacancies], choice: Option<(usize, Vacancy)>) -> bool {
        let (Some((axis, line)), [here, deeper @ ..]) = (choice, levels) else { return (self.found)(&self.queens) };
        let (depth, choices, mut open) = (self.queens.len(), line.open.count_ones() as u8, line.open);
        if self.path.len() == depth {
            self.path.push((0, choices));
            if self.work > self.budget {
                return false;
            }
        }
        (0..self.path[depth].0).for_each(|_| open &= open - 1);
        while open != 0 {
            let skipped = match &mut self.order {
                Order::Fixed => 0,
                Order::Random(random) => random.below(open.count_ones() as usize),
            };
            let place = bits::each(open).nth(skipped).unwrap_or_default();
            open ^= 1 << place;
            let at = if axis == 0 { [line.index, place] } else { [place, line.index] };
            if let Ok(choice) = self.narrow(here, &mut deeper[0], at) {
                self.queens.push(Square { row: at[0], col: at[1] });
                if !self.branch(deeper, choice) {
                    return false;
                }
                self.queens.pop();
            }
            self.path[depth].0 += 1;
        }
        self.path.pop();
        true
    }

    /// Takes away what a queen on `[row, column]` attacks, and finds the tightest line that is left.
    /// Fails if a line has no square.
    #[inline(always)]
    fn narrow(
        &mut self,
        before: &Vacancies,
        after: &mut Vacancies,
        at: [u8; 2],
    ) -> Result<Option<(usize, Vacancy)>, ()> {
        self.work += 2 * before[0].len() as u64;
        let (mut fewest, mut tightest) = (u32::MAX, (0, 0));
        for axis in 0..2 {
            let (spared, narrowed) = (self.spared.by(at[1 - axis]), &mut after[axis]);
            narrowed.clear();
            for line in before[axis].iter().filter(|line| line.index != at[axis]) {
                let open = line.open & spared[usize::from(line.index.abs_diff(at[axis]))];
                if open == 0 {
                    return Err(());
                }
                if open.count_ones() < fewest {
                    (fewest, tightest) = (open.count_ones(), (axis, narrowed.len()));
                }
                narrowed.push(Vacancy { index: line.index, open });
            }
        }
        Ok(after[tightest.0].get(tightest.1).map(|&line| (tightest.0, line)))
    }
}
