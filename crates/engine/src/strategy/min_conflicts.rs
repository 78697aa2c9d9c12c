//! Min-conflicts local search. It cannot work out its previous step, but it gives up after a bounded
//! number of them, so the whole run is recorded at the start.
//!
//! Links carry seeds: any change to the choices made here changes what they open.

use crate::problem::FreeRow;
use crate::random::SplitMix64;
use crate::{BoardSize, Counters, Event, Grain, Line, Position, Problem, Search, Square, Walk, bits};

/// Boards that it fills before it gives up.
const ATTEMPTS: usize = 50;
const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

/// What a step of min-conflicts is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Giving each row its first queen.
    Fill,
    /// Moving an attacked queen within her row.
    Move,
    /// Clearing the board, to start again.
    Clear,
}

/// One step of a [`Repair`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RepairStep {
    /// A placement or a removal.
    pub event: Event,
    /// What it is part of.
    pub phase: Phase,
    /// The pairs of queens that share a line after it.
    pub conflicts: u32,
    tries: u64,
    checks: u64,
}

/// The [`Search`] of [`Strategy::MinConflicts`](crate::Strategy::MinConflicts).
pub struct Repair {
    steps: Vec<RepairStep>,
    /// Whether the last step leaves a solution.
    succeeds: bool,
    position: Position,
    queens: Vec<Square>,
}

struct Recorder {
    size: BoardSize,
    random: SplitMix64,
    /// The queens on each column and diagonal.
    counters: [Vec<u32>; 3],
    steps: Vec<RepairStep>,
    conflicts: u32,
    tries: u64,
    /// Since the last step.
    checks: u64,
}

impl Recorder {
    fn attempt(&mut self, rows: &[FreeRow]) -> Result<(), Vec<Square>> {
        let mut queens: Vec<_> = rows.iter().map(|&row| self.place(row, Phase::Fill)).collect();
        // It is stuck after twice as many moves as rows without a new low.
        let (mut fewest, mut idle) = (self.conflicts, 0);
        while self.conflicts > 0 {
            if idle == 2 * rows.len() {
                return Err(queens);
            }
            let attacked: Vec<_> = (0..rows.len()).filter(|&i| self.load(queens[i]) > LINES.len() as u32).collect();
            let i = attacked[self.random.below(attacked.len())];
            self.record(Event::Removed(queens[i]), Phase::Move);
            queens[i] = self.place(rows[i], Phase::Move);
            (fewest, idle) = if self.conflicts < fewest { (self.conflicts, 0) } else { (fewest, idle + 1) };
        }
        Ok(())
    }

    /// The queens on the three lines through a square.
    fn load(&mut self, square: Square) -> u32 {
        self.checks += LINES.len() as u64;
        LINES.iter().zip(&self.counters).map(|(line, counters)| counters[line.index(square, self.size)]).sum()
    }

    /// Puts a queen on one of the row's least attacked squares.
    fn place(&mut self, FreeRow { row, allowed }: FreeRow, phase: Phase) -> Square {
        let mut squares: Vec<_> =
            bits::each(allowed).map(|col| (Square { row, col }, self.load(Square { row, col }))).collect();
        self.tries += squares.len() as u64;
        let least = squares.iter().map(|square| square.1).min();
        squares.retain(|square| Some(square.1) == least);
        let (square, _) = squares[self.random.below(squares.len())];
        self.record(Event::Placed(square), phase);
        square
    }

    fn record(&mut self, event: Event, phase: Phase) {
        for (line, counters) in LINES.iter().zip(&mut self.counters) {
            let Some(square) = event.square() else { return };
            let queens = &mut counters[line.index(square, self.size)];
            match event {
                Event::Placed(_) => (self.conflicts, *queens) = (self.conflicts + *queens, *queens + 1),
                _ => (self.conflicts, *queens) = (self.conflicts + 1 - *queens, *queens - 1),
            }
        }
        self.steps.push(RepairStep {
            event,
            phase,
            conflicts: self.conflicts,
            tries: self.tries,
            checks: std::mem::take(&mut self.checks),
        });
    }
}

impl Repair {
    pub(crate) fn new(problem: &Problem, seed: u64) -> Self {
        let (size, rows) = (problem.size(), problem.free_rows());
        let counters = LINES.map(|line| vec![0; line.count(size)]);
        let mut recorder =
            Recorder { size, random: SplitMix64(seed), counters, steps: Vec::new(), conflicts: 0, tries: 0, checks: 0 };
        let mut stuck = Vec::new();
        let attempt = |_| {
            stuck.drain(..).rev().for_each(|queen| recorder.record(Event::Removed(queen), Phase::Clear));
            recorder.attempt(&rows).map_err(|queens| stuck = queens).is_ok()
        };
        let succeeds = rows.iter().all(|row| row.allowed != 0) && (0..ATTEMPTS).any(attempt);
        let mut repair = Self { steps: recorder.steps, succeeds, position: Position::default(), queens: Vec::new() };
        repair.go_to(0);
        repair
    }

    /// The whole run.
    pub fn steps(&self) -> &[RepairStep] {
        &self.steps
    }

    fn done(&self) -> usize {
        self.position.counters.steps as usize
    }

    /// An entry toggles its square, in either direction.
    fn go_to(&mut self, step: usize) {
        for square in
            self.steps[step.min(self.done())..step.max(self.done())].iter().filter_map(|step| step.event.square())
        {
            match self.queens.binary_search(&square) {
                Ok(place) => _ = self.queens.remove(place),
                Err(place) => self.queens.insert(place, square),
            }
        }
        let tries = self.steps[..step].last().map_or(0, |last| last.tries);
        self.position.counters =
            Counters { steps: step as u64, solutions: (self.succeeds && step == self.steps.len()).into(), tries };
    }
}

impl Search for Repair {
    fn forward(&mut self, grain: Grain) -> bool {
        let moves = !self.is_at_end(grain);
        self.go_to(self.done() + usize::from(moves));
        moves
    }

    fn backward(&mut self, _: Grain) -> bool {
        self.done().checked_sub(1).map(|step| self.go_to(step)).is_some()
    }

    fn is_at_end(&self, _: Grain) -> bool {
        self.done() == self.steps.len()
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn restore(&mut self, position: &Position) {
        self.go_to(position.counters.steps as usize);
    }

    fn event(&self) -> Event {
        self.steps[..self.done()].last().map_or(Event::Start, |step| step.event)
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn is_solved(&self) -> bool {
        self.position.counters.solutions == 1
    }

    fn checks_ahead(&self) -> u64 {
        self.steps.get(self.done()).map_or(0, |step| step.checks)
    }

    fn as_walk(&mut self) -> Option<&mut Walk> {
        None
    }

    fn as_repair(&self) -> Option<&Repair> {
        Some(self)
    }
}
