//! Steepest descent: of all moves of one queen within her row, make one that leaves the fewest conflicts.
//!
//! A move changes h by the queens that attack the new square, less those that attack the old one. The
//! first is the sum of three line counts, and neighbouring squares read neighbouring counts. So one
//! vector addition scores sixteen moves, and no pair of queens is ever looked at.
//!
//! Links carry seeds: any change to the choices made here changes what they open.

use wide::i8x16;

use crate::Square;
use crate::bits;
use crate::local::{Change, LocalQueens, LocalSearch, Move, RunLog, Tuning};
use crate::random::SplitMix64;

const LANES: usize = 16;

pub struct HillClimbing {
    tuning: Tuning,
    strips: Vec<Strip>,
}

/// Sixteen neighbouring squares of one row.
struct Strip {
    variable: usize,
    first_col: u8,
    /// The lowest score that each square may get. For a square outside the domain it is so high that the square is
    /// never chosen.
    floor: i8x16,
    /// What a move to each square would add to h. The queen's own square scores 3, since she is on its
    /// three lines, so staying put is never taken for a move.
    rises: i8x16,
    /// A bit for each square that is among the best of the board.
    best: u32,
}

impl HillClimbing {
    pub fn new(queens: &LocalQueens, tuning: Tuning) -> Self {
        let mut strips = Vec::new();
        for (number, variable) in queens.variables.iter().enumerate() {
            for columns in variable.domain.chunk_by(|a, b| a / LANES as u8 == b / LANES as u8) {
                let first_col = columns[0] - columns[0] % LANES as u8;
                let mut floor = [i8::MAX; LANES];
                for col in columns {
                    floor[usize::from(col - first_col)] = i8::MIN;
                }
                strips.push(Strip { variable: number, first_col, floor: floor.into(), rises: i8x16::ZERO, best: 0 });
            }
        }
        Self { tuning, strips }
    }

    /// Scores every move, and returns the least that any move adds to h.
    fn score_moves(&mut self, queens: &LocalQueens) -> i8 {
        let mut least = i8x16::splat(i8::MAX);
        for strip in &mut self.strips {
            let queen = queens.variables[strip.variable].square();
            let [cols, rise, fall] = queens.lines.starting_at(Square { row: queen.row, col: strip.first_col });
            let attackers = vector(cols) + vector(rise) + vector(fall);
            strip.rises = (attackers - i8x16::splat(queens.attackers_of(queen) as i8)).max(strip.floor);
            least = least.min(strip.rises);
        }
        least.to_array().into_iter().fold(i8::MAX, i8::min)
    }

    /// Marks the moves that add `rise` to h, and counts them.
    fn mark_best(&mut self, rise: i8) -> u32 {
        let mut ties = 0;
        for strip in &mut self.strips {
            strip.best = strip.rises.simd_eq(i8x16::splat(rise)).to_bitmask();
            ties += strip.best.count_ones();
        }
        ties
    }

    /// The variable and the column of the marked move with this number, counted row by row from 0.
    fn marked_move(&self, mut number: u32) -> (usize, u8) {
        let mut strips = self.strips.as_slice();
        while number >= strips[0].best.count_ones() {
            number -= strips[0].best.count_ones();
            strips = &strips[1..];
        }
        let strip = &strips[0];
        let lane = bits::without_lowest(strip.best.into(), number as usize).trailing_zeros();
        (strip.variable, strip.first_col + lane as u8)
    }

    /// Moves until the board is solved or the search is stuck.
    fn climb(&mut self, queens: &mut LocalQueens, random: &mut SplitMix64, log: &mut RunLog) {
        let moves = queens.moves();
        let mut sideways_in_a_row = 0;
        while log.wants_more(queens) {
            let rise = self.score_moves(queens);
            sideways_in_a_row = if rise == 0 { sideways_in_a_row + 1 } else { 0 };
            if rise > 0 || sideways_in_a_row > self.tuning.sideways {
                return;
            }
            let ties = self.mark_best(rise);
            let (variable, col) = self.marked_move(random.below(ties as usize) as u32);
            let from = queens.variables[variable].square();
            queens.assign(variable, col);
            log.step(queens, moves, || Change::Climb { queen: Move { from, to: Square { col, ..from } }, ties });
        }
    }
}

fn vector(counts: &[i8]) -> i8x16 {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&counts[..LANES]))
}

impl LocalSearch for HillClimbing {
    fn run(&mut self, queens: &mut LocalQueens, random: &mut SplitMix64, log: &mut RunLog) {
        log.start(queens, || Change::Start);
        self.climb(queens, random, log);
        for _ in 0..self.tuning.restarts {
            if !log.wants_more(queens) {
                return;
            }
            queens.set_up(&[], random);
            // The climb scored every move once more to find that it was stuck, so the restart is charged for that.
            log.restart(queens, queens.moves());
            self.climb(queens, random, log);
        }
    }
}
