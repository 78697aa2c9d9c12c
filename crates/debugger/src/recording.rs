//! A run as the page plays it: the trace, and the steps that the board takes in it.

use std::collections::HashSet;

use nqueens_engine::recipe::Order;
use nqueens_engine::{BoardSize, Problem, Square};
use nqueens_trace::{MOST_EVENTS, MomentKind, Runtime, Trace};
use serde::{Deserialize, Serialize};

use crate::locate::{Location, toggles};
use crate::search::{is_safe, sorted};

/// The board is kept after every so many steps, so that any step is quick to reach.
const CHECKPOINT_SPACING: usize = 256;

/// With its variables a step takes about eight events.
pub const MOST_STEPS_WITH_VARIABLES: usize = MOST_EVENTS / 8;

#[derive(Debug, Serialize, Deserialize)]
pub struct RecordedRun {
    pub runtime: Runtime,
    pub problem: Problem,
    pub steps: Vec<Step>,
    pub trace: Trace,
    pub has_lines: bool,
    /// Whether the traced run differed from an untraced one. Then this holds the untraced one, which has only output.
    pub is_untraceable: bool,
    /// Whether each removal takes back the latest queen, so that the steps walk a tree.
    pub has_tree: bool,
    checkpoints: Vec<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub square: Square,
    pub is_placement: bool,
    /// How many queens are on the board after this step, up to 255.
    pub queens: u8,
    /// The index of the step that removes this queen, or that placed her. It is past the end if she stays.
    pub partner: u32,
    /// The solutions so far, this step's included.
    pub solutions: u32,
    pub moment: u32,
}

/// A place in a recording: after so many steps, and at a moment of the trace.
/// One past the last moment is the end of the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlaceInRun {
    pub step: usize,
    pub moment: usize,
}

impl RecordedRun {
    pub(crate) fn new(runtime: Runtime, mut trace: Trace, location: Option<&Location>, size: BoardSize) -> Self {
        let toggles = location.map(|location| toggles::follow(&trace, location, size)).unwrap_or_default();
        if !trace.has_all_variables && toggles.len() > MOST_STEPS_WITH_VARIABLES {
            trace.forget_variables();
        }
        let mut recording = Self::of_toggles(runtime, Problem::open(size), &toggles, trace);
        if location.is_some_and(|location| location.function.is_none()) {
            recording.count_each_solution_once();
        }
        recording.keep_last_board_if_search_ended_there();
        recording
    }

    /// The steps that a location gives, without the trace, for testing that location.
    pub(crate) fn of_steps_alone(trace: &Trace, location: &Location, size: BoardSize) -> Self {
        Self::of_toggles(
            Runtime::History,
            Problem::open(size),
            &toggles::follow(trace, location, size),
            Trace::default(),
        )
    }

    /// Each toggle places or removes the queen on a square, at a moment of the trace.
    pub fn of_toggles(runtime: Runtime, problem: Problem, toggles: &[(Square, u32)], trace: Trace) -> Self {
        let wanted = problem.queens_to_place();
        let mut steps: Vec<Step> = Vec::with_capacity(toggles.len());
        let mut checkpoints = Vec::new();
        let mut has_tree = true;
        let mut solutions = 0;
        // The queens on the board, by the steps that placed them.
        let mut board: Vec<u32> = Vec::new();
        for (index, &(square, moment)) in (0..).zip(toggles) {
            if steps.len().is_multiple_of(CHECKPOINT_SPACING) {
                checkpoints.push(board.clone());
            }
            let found = board.iter().rposition(|&placement| steps[placement as usize].square == square);
            let mut partner = u32::MAX;
            if let Some(place) = found {
                has_tree &= place == board.len() - 1;
                partner = board.remove(place);
                steps[partner as usize].partner = index;
            } else {
                if board.len() + 1 == wanted {
                    let queens: Vec<Square> = board.iter().map(|&placement| steps[placement as usize].square).collect();
                    solutions += u32::from(is_safe(&[&queens, problem.fixed(), &[square]].concat()));
                }
                board.push(index);
            }
            let queens = u8::try_from(board.len()).unwrap_or(u8::MAX);
            steps.push(Step { square, is_placement: found.is_none(), queens, partner, solutions, moment });
        }
        let has_lines = trace.moments.iter().any(|moment| moment.kind == MomentKind::Line);
        Self { runtime, problem, steps, trace, has_lines, is_untraceable: false, has_tree, checkpoints }
    }

    /// The queens after some steps, as the indices of the steps that placed them, in that order.
    pub fn placements_at(&self, step: usize) -> Vec<usize> {
        let checkpoint = step.saturating_sub(1) / CHECKPOINT_SPACING;
        let kept = self.checkpoints.get(checkpoint).into_iter().flatten().map(|&index| index as usize);
        let is_on_board = |&index: &usize| self.steps[index].is_placement && self.steps[index].partner as usize >= step;
        kept.chain(checkpoint * CHECKPOINT_SPACING..step).filter(is_on_board).collect()
    }

    pub fn queens_at(&self, step: usize) -> Vec<Square> {
        self.placements_at(step).into_iter().map(|index| self.steps[index].square).collect()
    }

    pub fn solutions_at(&self, step: usize) -> u32 {
        step.checked_sub(1).map_or(0, |last| self.steps[last].solutions)
    }

    /// Whether this step completed a solution.
    pub fn is_solved_at(&self, step: usize) -> bool {
        self.solutions_at(step) > self.solutions_at(step.saturating_sub(1))
    }

    /// The placements made directly below one, or below the root. It needs a tree.
    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        let placement_at = |index: usize| self.steps.get(index).filter(|step| step.is_placement).map(|_| index);
        let first = placement_at(parent.map_or(0, |parent| parent + 1));
        std::iter::successors(first, move |&child| placement_at((self.steps[child].partner as usize).checked_add(1)?))
    }

    /// Whether the search fills one row after another, or one column after another.
    pub fn order(&self) -> Order {
        if self.goes_by_columns() { Order::Columns } else { Order::Rows }
    }

    pub(crate) fn goes_by_columns(&self) -> bool {
        let first: Vec<Square> = self.children(None).take(2).map(|index| self.steps[index].square).collect();
        let second = self.children(Some(0)).next().map(|index| self.steps[index].square);
        match (&first[..], second) {
            ([one, other], _) => one.col == other.col,
            ([one], Some(below)) => one.col.abs_diff(below.col) == 1 && one.row.abs_diff(below.row) != 1,
            _ => false,
        }
    }

    pub fn place_of_step(&self, step: usize) -> PlaceInRun {
        PlaceInRun { step, moment: step.checked_sub(1).map_or(0, |last| self.steps[last].moment as usize) }
    }

    pub fn place_of_moment(&self, moment: usize) -> PlaceInRun {
        PlaceInRun { step: self.steps.partition_point(|step| step.moment as usize <= moment), moment }
    }

    pub fn end(&self) -> PlaceInRun {
        PlaceInRun { step: self.steps.len(), moment: self.trace.moments.len() }
    }

    /// The line that took a step. A placement is taken by the line that recurses.
    pub fn line_at(&self, moment: usize) -> Option<u32> {
        let line = match self.trace.moments.get(moment) {
            Some(at) if at.kind == MomentKind::Call && self.is_step(moment) => self.trace.call_at(moment)?.callers_line,
            Some(at) => at.line,
            None => self.trace.ending.line()?,
        };
        (line > 0).then_some(line)
    }

    fn is_step(&self, moment: usize) -> bool {
        self.steps.binary_search_by_key(&moment, |step| step.moment as usize).is_ok()
    }

    /// A variable that is followed through its changes may come back to the same solution, to score it or to print it.
    fn count_each_solution_once(&mut self) {
        let solving: Vec<usize> = (1..=self.steps.len()).filter(|&step| self.is_solved_at(step)).collect();
        let mut seen = HashSet::new();
        let first_times: Vec<usize> =
            solving.into_iter().filter(|&step| seen.insert(sorted(self.queens_at(step)))).collect();
        for (number, step) in (1..).zip(&mut self.steps) {
            step.solutions = first_times.partition_point(|&first| first <= number) as u32;
        }
    }

    /// The calls that return after an error, or with the one solution that was wanted, take no queen back.
    fn keep_last_board_if_search_ended_there(&mut self) {
        let kept = self.steps.iter().rposition(|step| step.is_placement).map_or(0, |last| last + 1);
        let Some(first_removal) = self.steps.get(kept) else { return };
        let moment = first_removal.moment as usize;
        let n = self.problem.size().get();
        let is_first_full_board = self.queens_at(kept).len() == n && self.full_boards() == 1;
        // At N=1 every search ends on its first solution, so only returning true shows that it meant to stop.
        // C has no other way to say true than 1.
        let is_true = |value: &str| value == "true" || value == "1" && self.runtime == Runtime::C;
        let reports_success = self.trace.variables_at(moment).any(|(name, value)| name == "return" && is_true(value));
        let unwinding = self.steps[kept..]
            .iter()
            .position(|step| self.trace.moments[step.moment as usize].kind == MomentKind::Unwind);
        let length = match unwinding {
            _ if is_first_full_board && (n > 1 && self.is_solved_at(kept) || reports_success) => kept,
            Some(returns) => kept + returns,
            None => return,
        };
        for removal in self.steps.split_off(length) {
            self.steps[removal.partner as usize].partner = u32::MAX;
        }
    }

    fn full_boards(&self) -> usize {
        let mut queens = 0;
        let mut full = 0;
        for step in &self.steps {
            queens = if step.is_placement { queens + 1 } else { queens - 1 };
            full += usize::from(step.is_placement && queens == self.problem.size().get());
        }
        full
    }

    /// Whether the search ended with a solution on the board, and did not go on to others.
    pub fn stops_at_first(&self) -> bool {
        self.steps.last().is_some_and(|last| last.is_placement && last.solutions == 1)
    }

    pub fn placements(&self) -> u64 {
        self.steps.iter().filter(|step| step.is_placement).count() as u64
    }
}
