//! Counts the boards that a search without pruning would have to look at.

use maud::{Markup, html};
use nqueens_engine::{Problem, Square};

use crate::i18n::{about, grouped};

/// With forbidden squares, permutations are counted for at most this many empty rows.
const MOST_COUNTED_ROWS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Exact(u64),
    /// A figure that is estimated, or is too large for 64 bits.
    Rough(f64),
    AtMost(f64),
    Unknown,
}

impl Amount {
    fn product(factors: &[u64]) -> Self {
        match factors.iter().copied().try_fold(1, u64::checked_mul) {
            Some(product) => Self::Exact(product),
            None => Self::Rough(factors.iter().map(|&factor| factor as f64).product()),
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Exact(count) => grouped(count),
            Self::Rough(figure) => t!(roughly, figure = about(figure)),
            Self::AtMost(figure) => t!(at_most_roughly, figure = about(figure)),
            Self::Unknown => t!(unknown),
        }
    }

    pub fn figure(self) -> f64 {
        match self {
            Self::Exact(count) => count as f64,
            Self::Rough(figure) | Self::AtMost(figure) => figure,
            Self::Unknown => 0.0,
        }
    }
}

/// Draws a bar that fills the fraction `part` of its width.
pub fn bar(part: f64) -> Markup {
    html! {
        svg aria-hidden="true" { rect width={ ((100.0 * part).clamp(0.0, 100.0).ceil() as u32) "%" } height="100%" rx="2" {} }
    }
}

/// The squares that are not forbidden, in each row that has neither a fixed queen nor one of `queens`.
fn empty_rows(problem: &Problem, queens: &[Square]) -> Vec<Vec<Square>> {
    let has_queen = |row: u8| problem.fixed().iter().chain(queens).any(|queen| queen.row == row);
    let n = problem.size().get() as u8;
    let unblocked = |row| {
        (0..n)
            .map(|col| Square { row, col })
            .filter(|square| problem.blocked().binary_search(square).is_err())
            .collect()
    };
    (0..n).filter(|&row| !has_queen(row)).map(unblocked).collect()
}

/// The number of ways to give each empty row a queen.
pub fn boards(problem: &Problem) -> Amount {
    Amount::product(&empty_rows(problem, &[]).iter().map(|squares| squares.len() as u64).collect::<Vec<_>>())
}

/// The number of ways to give each empty row a queen in a column of her own, once `queens` are placed.
pub fn permutations(problem: &Problem, queens: &[Square]) -> Amount {
    let rows = empty_rows(problem, queens);
    let factorial = Amount::product(&(1..=rows.len() as u64).collect::<Vec<_>>());
    if problem.blocked().is_empty() {
        return factorial;
    }
    if rows.len() > MOST_COUNTED_ROWS {
        return Amount::AtMost(factorial.figure());
    }
    let is_unused = |&col: &u8| problem.fixed().iter().chain(queens).all(|queen| queen.col != col);
    let unused: Vec<u8> = (0..problem.size().get() as u8).filter(is_unused).collect();
    // Dynamic programming: `ways[mask]` counts the ways for the top rows to take exactly the columns in `mask`.
    let all = (1 << unused.len()) - 1;
    let mut ways = vec![0; all + 1];
    ways[0] = 1;
    for taken in 0..all {
        for square in &rows[taken.count_ones() as usize] {
            if let Ok(bit) = unused.binary_search(&square.col)
                && taken & 1 << bit == 0
            {
                ways[taken | 1 << bit] += ways[taken];
            }
        }
    }
    Amount::Exact(ways[all])
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Index, Strategy};

    use super::*;

    #[test]
    fn the_permutations_of_a_board_are_the_leaves_that_generate_and_test_reaches() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..30 {
            let size = BoardSize::new(rng.usize(2..8)).unwrap();
            let fixed = [Square::new(rng.usize(..size.get()), rng.usize(..size.get()))];
            let blocked: Vec<_> = Square::all(size).filter(|&square| square != fixed[0] && rng.f32() < 0.15).collect();
            let problem = Problem::new(size, &fixed, &blocked).unwrap();
            let leaves = *Index::build(&problem, Strategy::Permutations).unwrap().levels().last().unwrap();
            assert_eq!(permutations(&problem, &[]), Amount::Exact(leaves));
        }
    }
}
