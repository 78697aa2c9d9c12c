//! Simulated annealing draws a random move. It makes the move if that lowers h, and otherwise with probability
//! exp(-Δh/T). The temperature T falls by a constant factor at each step.
//!
//! Links carry seeds: any change to the choices made here changes what they open.

use crate::Square;
use crate::local::{Change, LocalQueens, LocalSearch, Move, RunLog, Tuning};
use crate::random::SplitMix64;

/// A proposal scores the queen's square and the one that she might move to.
const SQUARES_PER_STEP: usize = 2;

pub struct Annealing {
    tuning: Tuning,
    /// Every possible move. Each is a variable's number and a place in its domain, not counting the queen's own
    /// column.
    moves: Vec<(usize, usize)>,
}

impl Annealing {
    pub fn new(queens: &LocalQueens, tuning: Tuning) -> Self {
        let mut moves = Vec::new();
        for (number, variable) in queens.variables.iter().enumerate() {
            moves.extend((0..variable.domain.len() - 1).map(|place| (number, place)));
        }
        Self { tuning, moves }
    }

    fn random_move(&self, queens: &LocalQueens, random: &mut SplitMix64) -> (usize, Move) {
        let (number, place) = self.moves[random.below(self.moves.len())];
        let variable = &queens.variables[number];
        let from = variable.square();
        let col = if variable.domain[place] < from.col { variable.domain[place] } else { variable.domain[place + 1] };
        (number, Move { from, to: Square { col, ..from } })
    }
}

impl LocalSearch for Annealing {
    fn run(&mut self, queens: &mut LocalQueens, random: &mut SplitMix64, log: &mut RunLog) {
        log.start(queens, || Change::Start);
        let mut temperature = self.tuning.temperature;
        while log.wants_more(queens) && temperature >= Tuning::FROZEN && !self.moves.is_empty() {
            let (variable, queen) = self.random_move(queens, random);
            let rise = queens.lines.in_sight(queen.to) - queens.attackers_of(queen.from);
            let is_taken = rise < 0 || random.fraction() < (-f64::from(rise) / temperature).exp();
            if is_taken {
                queens.assign(variable, queen.to.col);
            }
            log.step(queens, SQUARES_PER_STEP, || Change::Proposal { queen, rise, temperature, is_taken });
            temperature *= self.tuning.cooling;
        }
    }
}
