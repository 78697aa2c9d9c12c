//! The first page of the Introduction: the student places four queens herself, row by row.

use nqueens_engine::{BoardSize, Problem, Square};

use crate::widgets::board::{Accent, Scene};
use crate::widgets::{Sentence, Tone};

/// The student's queens, from the top row down. None of them is attacked.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    size: BoardSize,
    pub queens: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptState {
    /// The next row has this many safe squares.
    Open(usize),
    Stuck,
    Solved,
}

impl Attempt {
    /// Places the queens in order, and skips any that is attacked or is not in the next row.
    pub fn new(size: BoardSize, queens: &[Square]) -> Self {
        let mut attempt = Self { size, queens: Vec::new() };
        for &queen in queens {
            if attempt.can_take(queen) {
                attempt.queens.push(queen);
            }
        }
        attempt
    }

    fn next_row(&self) -> u8 {
        self.queens.len() as u8
    }

    pub fn can_take(&self, square: Square) -> bool {
        square.row == self.next_row() && square.attackers(&self.queens).is_empty()
    }

    pub fn standing(&self) -> AttemptState {
        match Square::all(self.size).filter(|&square| self.can_take(square)).count() {
            _ if self.queens.len() == self.size.get() => AttemptState::Solved,
            0 => AttemptState::Stuck,
            count => AttemptState::Open(count),
        }
    }

    /// The student's board. `refused` is a square that was just clicked but cannot take a queen.
    pub fn scene(&self, refused: Option<Square>) -> Scene {
        let mut scene = Scene::of_search(&Problem::open(self.size), &self.queens);
        if let Some(&last) = self.queens.last() {
            scene.cell(last).accent = Accent::Here;
        }
        match self.standing() {
            AttemptState::Solved => scene.solved = true,
            AttemptState::Stuck => scene.mark_dead_end(self.next_row()),
            AttemptState::Open(_) => scene.row_to_fill = Some(self.next_row()),
        }
        if let Some(square) = refused.filter(|square| square.row == self.next_row()) {
            scene.reject(square, &self.queens);
        }
        scene
    }

    pub fn sentence(&self, refused: Option<Square>) -> Sentence {
        let (tone, text) = match (self.standing(), refused) {
            (AttemptState::Solved, _) => (Tone::Solution, t!(intro_solved)),
            (AttemptState::Stuck, _) => (Tone::Conflict, t!(intro_stuck)),
            (_, Some(square)) if square.row == self.next_row() => (Tone::Conflict, t!(intro_attacked)),
            (_, Some(_)) => (Tone::Conflict, t!(intro_wrong_row)),
            (AttemptState::Open(count), None) => match self.queens.len() {
                0 => (Tone::Here, t!(intro_begin)),
                1 => (Tone::Here, t!(intro_attacks)),
                _ => (Tone::Here, t!(intro_go_on, count = count)),
            },
        };
        Sentence::new(tone, text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt(squares: &[(usize, usize)]) -> Attempt {
        let queens: Vec<Square> = squares.iter().map(|&(row, col)| Square::new(row, col)).collect();
        Attempt::new(BoardSize::new(4).unwrap(), &queens)
    }

    #[test]
    fn an_attempt_keeps_only_queens_that_can_stand_and_knows_where_it_is() {
        assert_eq!(attempt(&[(2, 2), (0, 0), (1, 1)]).queens, [Square::new(0, 0)]);
        assert_eq!(attempt(&[(0, 0)]).standing(), AttemptState::Open(2));
        assert_eq!(attempt(&[(0, 0), (1, 2)]).standing(), AttemptState::Stuck);
        assert_eq!(attempt(&[(0, 1), (1, 3), (2, 0), (3, 2)]).standing(), AttemptState::Solved);
    }
}
