//! A board with a queen in every row, which keeps its own h up to date.

use crate::random::SplitMix64;
use crate::{Problem, Square, bits};

/// The length of each array of counts. It has room for every line of the largest board, and for a whole vector to be
/// read from the last line on.
const LINES: usize = 256;

/// A row whose queen may move: a *variable*.
pub struct RowVariable {
    pub row: u8,
    /// The columns that are not forbidden. A square that a fixed queen attacks stays in the domain, and the attack
    /// counts towards h.
    pub domain: Vec<u8>,
    /// Where its queen stands.
    pub col: u8,
}

impl RowVariable {
    pub fn square(&self) -> Square {
        Square { row: self.row, col: self.col }
    }

    pub fn random_column(&self, random: &mut SplitMix64) -> u8 {
        self.domain[random.below(self.domain.len())]
    }
}

/// How many queens stand on each line, numbered as in [`Line`](crate::Line).
pub struct LineCounts {
    /// The number of the last row.
    last: usize,
    cols: [i8; LINES],
    rise: [i8; LINES],
    fall: [i8; LINES],
}

impl LineCounts {
    /// The counts of the three lines through `square`, each followed by those through the squares to its right.
    pub fn starting_at(&self, square: Square) -> [&[i8]; 3] {
        let (r, c) = (usize::from(square.row), usize::from(square.col));
        [&self.cols[c..], &self.rise[r + c..], &self.fall[self.last - r + c..]]
    }

    /// How many queens stand on the three lines through `square`. A queen on the square itself counts three times.
    pub fn in_sight(&self, square: Square) -> i32 {
        let [cols, rise, fall] = self.starting_at(square);
        i32::from(cols[0] + rise[0] + fall[0])
    }

    fn add(&mut self, square: Square, queens: i8) {
        let (r, c) = (usize::from(square.row), usize::from(square.col));
        self.cols[c] += queens;
        self.rise[r + c] += queens;
        self.fall[self.last - r + c] += queens;
    }
}

pub struct LocalQueens {
    pub variables: Vec<RowVariable>,
    pub lines: LineCounts,
    conflicts: i32,
}

impl LocalQueens {
    /// Puts each queen on the first square of her domain. If a row has no square, that row is the error.
    pub fn new(problem: &Problem) -> Result<Self, u8> {
        let lines = LineCounts { last: problem.size().get() - 1, cols: [0; LINES], rise: [0; LINES], fall: [0; LINES] };
        let mut queens = Self { variables: Vec::new(), lines, conflicts: 0 };
        for &queen in problem.fixed() {
            queens.place(queen);
        }
        for free in problem.unblocked_rows() {
            let col = bits::lowest(free.allowed).ok_or(free.row)?;
            queens.variables.push(RowVariable { row: free.row, domain: bits::each(free.allowed).collect(), col });
            queens.place(Square { row: free.row, col });
        }
        Ok(queens)
    }

    /// The board's h: how many pairs of queens share a line.
    pub fn conflicts(&self) -> u32 {
        self.conflicts as u32
    }

    /// How many other queens share a line with the queen on `square`.
    pub fn attackers_of(&self, square: Square) -> i32 {
        self.lines.in_sight(square) - 3
    }

    /// How many moves there are from any board.
    pub fn moves(&self) -> usize {
        self.variables.iter().map(|variable| variable.domain.len() - 1).sum()
    }

    /// The squares of the queens that may move, from the top.
    pub fn squares(&self) -> Vec<Square> {
        self.variables.iter().map(RowVariable::square).collect()
    }

    /// Moves the queen of the variable with this number.
    pub fn assign(&mut self, variable: usize, col: u8) {
        let from = self.variables[variable].square();
        self.conflicts -= self.attackers_of(from);
        self.lines.add(from, -1);
        self.variables[variable].col = col;
        self.place(Square { row: from.row, col });
    }

    /// Puts the queens where `start` has them, and on random squares in the rows that `start` leaves empty.
    pub fn set_up(&mut self, start: &[Square], random: &mut SplitMix64) {
        for i in 0..self.variables.len() {
            let variable = &self.variables[i];
            let col = match start.iter().find(|queen| queen.row == variable.row) {
                Some(queen) => queen.col,
                None => variable.random_column(random),
            };
            self.assign(i, col);
        }
    }

    fn place(&mut self, square: Square) {
        self.conflicts += self.lines.in_sight(square);
        self.lines.add(square, 1);
    }
}
