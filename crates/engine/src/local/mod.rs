//! Local search: every row has a queen from the start, and the search changes the board until none is
//! attacked. It is steered by *h*, the number of pairs of queens that share a line.
//!
//! It cannot work out its previous step, so a whole run is recorded and played as a [`Replay`].

mod log;
mod queens;
mod start;
mod tuning;

pub(crate) use log::RunLog;
pub use log::{MOST_CHECKS, MOST_STEPS};
pub(crate) use queens::LocalQueens;
pub use start::{StartError, check_start};
pub use tuning::Tuning;

pub use crate::strategy::genetic::{Birth, Generation, Individual};

use crate::random::SplitMix64;
use crate::recipe::Recipe;
use crate::strategy::{annealing, genetic, hill_climbing};
use crate::{Repair, RepairStep, Replay, Square, Strategy};

/// A whole run, with the reason for each step.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LocalRun {
    /// The board after each step.
    #[cfg_attr(feature = "serde", serde(with = "crate::search::TrustedReplay"))]
    pub replay: Replay,
    /// Entry `k` describes the board after `k` steps, so entry 0 is the start.
    pub steps: Vec<LocalStep>,
    /// Why the run ended.
    pub ending: LocalEnding,
}

/// How one board of a run came about.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LocalStep {
    /// The board's h, which counts the fixed queens too.
    pub conflicts: u32,
    /// What the step did.
    pub change: Change,
}

/// What one step of a local search does.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Change {
    /// The run is at its first board, and has not taken a step.
    Start,
    /// Hill climbing begins again from a random board.
    Restart,
    /// Hill climbing makes one of its best moves.
    Climb {
        /// The move.
        queen: Move,
        /// How many moves tied for best, including this one.
        ties: u32,
    },
    /// Annealing draws a move, and takes it or not.
    Proposal {
        /// The move.
        queen: Move,
        /// How much the move adds to h.
        rise: i32,
        /// The temperature at which the move was judged.
        temperature: f64,
        /// Whether the move was made.
        is_taken: bool,
    },
    /// A genetic search has a new population, or its first.
    Generation(Box<genetic::Generation>),
    /// Min-conflicts places or lifts a queen.
    Repair(RepairStep),
}

/// A queen's move within her row.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Where she stood.
    pub from: Square,
    /// Where she goes.
    pub to: Square,
}

/// Why a run ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LocalEnding {
    /// No queen is attacked.
    Solved,
    /// The search stopped by its own rule: it was stuck, or frozen, or out of generations or attempts.
    GaveUp,
    /// The run reached [`MOST_STEPS`] or [`MOST_CHECKS`].
    TooLong,
    /// This row has no square for a queen, so there is no board to start from.
    NoSquare(u8),
}

/// The result of one seeded run, without its steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Trial {
    /// Whether the run found a solution.
    pub is_solved: bool,
    /// How many moves, proposals or generations the run took. Setting up a board is not a move.
    pub moves: u32,
    /// How many checks the run made. Only the worker that makes the run needs this, so it is not serialised.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub checks: u32,
}

/// A strategy that works on a whole board. It can be run again and again.
pub(crate) trait LocalSearch {
    /// Runs from the board in `queens`, and tells `log` of the start and of each step.
    fn run(&mut self, queens: &mut LocalQueens, random: &mut SplitMix64, log: &mut RunLog);
}

fn search_of(recipe: &Recipe, queens: &LocalQueens) -> Option<Box<dyn LocalSearch>> {
    match recipe.strategy {
        Strategy::HillClimbing(_) => Some(Box::new(hill_climbing::HillClimbing::new(queens, recipe.tuning))),
        Strategy::Annealing(_) => Some(Box::new(annealing::Annealing::new(queens, recipe.tuning))),
        Strategy::Genetic(_) => Some(Box::new(genetic::Genetic::new(recipe))),
        _ => None,
    }
}

fn run(search: &mut dyn LocalSearch, recipe: &Recipe, seed: u64, queens: &mut LocalQueens, log: &mut RunLog) {
    let mut random = SplitMix64(seed);
    queens.set_up(recipe.starts.first().map_or(&[], Vec::as_slice), &mut random);
    search.run(queens, &mut random, log);
}

/// Records the recipe's run, if its strategy is a local search. The run is stopped after `most_checks` checks.
pub(crate) fn record(recipe: &Recipe, most_checks: u32) -> Option<LocalRun> {
    let seed = recipe.strategy.seed()?;
    let mut queens = match LocalQueens::new(&recipe.problem) {
        Ok(queens) => queens,
        Err(row) => {
            let steps = vec![LocalStep { conflicts: 0, change: Change::Start }];
            return Some(LocalRun { replay: Replay::new(false), steps, ending: LocalEnding::NoSquare(row) });
        }
    };
    let Some(mut search) = search_of(recipe, &queens) else {
        return Some(Repair::from_board(&recipe.problem, seed, recipe.starts.first(), most_checks).into_run());
    };
    let mut log = RunLog::keeping_steps(most_checks);
    run(&mut *search, recipe, seed, &mut queens, &mut log);
    log.into_run(&queens)
}

pub(crate) fn trials(recipe: &Recipe) -> impl Iterator<Item = Trial> {
    let seeds = std::iter::successors(recipe.strategy.seed(), |seed| Some(seed.wrapping_add(1)));
    let mut queens = LocalQueens::new(&recipe.problem).ok();
    let mut search = queens.as_ref().and_then(|queens| search_of(recipe, queens));
    seeds.map(move |seed| match (&mut queens, &mut search) {
        (Some(queens), Some(search)) => {
            let mut log = RunLog::counting();
            run(&mut **search, recipe, seed, queens, &mut log);
            log.trial(queens)
        }
        (Some(_), None) => Repair::from_board(&recipe.problem, seed, recipe.starts.first(), MOST_CHECKS).trial(),
        (None, _) => Trial { is_solved: false, moves: 0, checks: 0 },
    })
}
