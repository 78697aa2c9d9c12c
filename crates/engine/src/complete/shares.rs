//! A counting argument for all four directions at once, with queens cut into fractions.
//!
//! Each open square gets a *share* of a queen. The shares along a line are scaled, over and over, until
//! every row and column holds one queen and no diagonal holds more. If that cannot succeed, the board is
//! impossible. If it does, the shares show where a crowded board has room for its queens.

use crate::random::SplitMix64;
use crate::{BoardSize, Line, Problem, Square};

/// The proof must hold by this margin, which is far more than rounding can add to a logarithm here.
const ROUNDING_MARGIN: f64 = 1e-3;
/// A proof is given up after this many rounds of scaling, long before a factor could overflow.
const MOST_ROUNDS: usize = 2000;
/// The proof is tested once in this many rounds.
const ROUNDS_PER_LOOK: usize = 20;
/// In a round of scaling, an open square takes about as long as visiting this many lines.
const WORK_PER_SQUARE: usize = 4;

/// Whether scaling proves, within `budget`, that not even fractions of queens fit. If it does not, the board may
/// still have no completion.
pub fn proves_impossible(problem: &Problem, budget: u64) -> bool {
    let mut shares = Shares::new(problem);
    let mut work = 0;
    for _ in 0..MOST_ROUNDS / ROUNDS_PER_LOOK {
        work += shares.balance(ROUNDS_PER_LOOK);
        if shares.are_contradictory() {
            return true;
        }
        if work > budget {
            break;
        }
    }
    false
}

/// The open squares of a board, each with its share of a queen.
#[derive(Clone)]
pub struct Shares {
    size: BoardSize,
    /// The open squares and their shares, row by row.
    squares: Vec<(Square, f64)>,
    /// For each direction, the factor by which each line has been scaled so far.
    factors: [Vec<f64>; 4],
}

impl Shares {
    pub fn new(problem: &Problem) -> Self {
        let size = problem.size();
        let squares = super::open_squares(problem).into_iter().map(|square| (square, 1.0)).collect();
        let factors = Line::ALL.map(|line| vec![1.0; line.count(size)]);
        Self { size, squares, factors }
    }

    /// Scales every line, `rounds` times over. Returns the work done, as the lines that a search would visit in that
    /// time.
    pub fn balance(&mut self, rounds: usize) -> u64 {
        for _ in 0..rounds {
            self.scale(Line::Rising);
            self.scale(Line::Falling);
            self.scale(Line::Column);
            self.scale(Line::Row);
        }
        (rounds * self.squares.len() * WORK_PER_SQUARE) as u64
    }

    /// Whether the shares prove that there is no completion.
    ///
    /// Suppose there is one, and multiply the shares of its queens. That is at most the product of each row's
    /// largest share. But a share is the product of the factors of its four lines, and a completion uses
    /// every vacant row and column once, and every diagonal at most once. As no diagonal's factor is above 1,
    /// it is also at least the product of all factors. Logarithms keep both products in range.
    fn are_contradictory(&self) -> bool {
        let rows = self.squares.chunk_by(|(one, _), (other, _)| one.row == other.row);
        let largest_shares = rows.map(|row| row.iter().map(|&(_, share)| share).fold(0.0, f64::max));
        let at_most: f64 = largest_shares.map(f64::ln).sum();
        let at_least: f64 = self.factors.iter().flatten().map(|factor| factor.ln()).sum();
        at_least > at_most + ROUNDING_MARGIN
    }

    /// Scales each line of one direction to hold one queen, or on a diagonal at most one.
    #[inline(always)]
    fn scale(&mut self, line: Line) {
        let mut sums = vec![0.0; line.count(self.size)];
        for &(square, share) in &self.squares {
            sums[line.index(square, self.size)] += share;
        }
        let mut changes = vec![1.0; sums.len()];
        for (number, factor) in self.factors[line as usize].iter_mut().enumerate() {
            if sums[number] > 0.0 {
                let filling = *factor / sums[number];
                let new_factor = if matches!(line, Line::Row | Line::Column) { filling } else { filling.min(1.0) };
                changes[number] = new_factor / *factor;
                *factor = new_factor;
            }
        }
        for (square, share) in &mut self.squares {
            *share *= changes[line.index(*square, self.size)];
        }
    }

    /// Puts a queen on a square with a large share, and closes those that she attacks.
    pub fn place_queen(&mut self, random: &mut SplitMix64) -> Option<Square> {
        let mut best = None;
        let mut best_score = 0.0;
        for &(square, share) in &self.squares {
            // A random bonus of up to half the share makes each attempt choose different squares.
            let score = share * (200 + random.below(100)) as f64;
            if score > best_score {
                best = Some(square);
                best_score = score;
            }
        }
        let queen = best?;
        self.squares.retain(|&(square, _)| square != queen && square.line_to(queen).is_none());
        Some(queen)
    }
}
