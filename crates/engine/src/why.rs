//! The reasons behind an event, as data. The caller chooses the words.

use crate::{Branch, Event, Line, Search, Square, Walk};

/// One queen's attack on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attack {
    /// Where the queen stands.
    pub by: Square,
    /// The line that she shares with the square.
    pub line: Line,
}

impl Square {
    /// The attacks of `queens` on this square, in the order in which the search checks the lines.
    ///
    /// ```
    /// # use nqueens_engine::{Attack, Line, Square};
    /// let queens = [Square::new(0, 0), Square::new(1, 4)];
    /// assert_eq!(Square::new(4, 1).attackers(&queens), [Attack { by: queens[1], line: Line::Rising }]);
    /// ```
    pub fn attackers(self, queens: &[Square]) -> Vec<Attack> {
        let mut attacks = Vec::new();
        for line in Line::ALL {
            for &queen in queens {
                if queen.line_to(self) == Some(line) {
                    attacks.push(Attack { by: queen, line });
                }
            }
        }
        attacks
    }
}

/// What a queen leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The queen completes a solution.
    Solution,
    /// The queen leaves this row no square. If she fills the board, this is the row of a queen who is attacked.
    DeadEnd {
        /// The row.
        row: u8,
    },
    /// The search goes on in this row.
    Choices {
        /// The row.
        row: u8,
        /// How many of its squares are safe.
        count: u32,
    },
}

impl Walk {
    /// What follows from the queen just removed, or else from the queens on the board.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Outlook, Problem, Search, Strategy, Target};
    /// let mut walk = Strategy::Arrays.walk(&Problem::open(BoardSize::new(4)?)).unwrap();
    /// walk.run_to(&Target::Step(2), 2);
    /// assert_eq!(walk.outlook(), Outlook::DeadEnd { row: 2 });
    /// # Ok::<(), nqueens_engine::SizeError>(())
    /// ```
    pub fn outlook(&mut self) -> Outlook {
        if let Event::Removed(_) = self.event() {
            // Put her back for a moment, to see what lay below her.
            self.push(self.position().cursor.tried - 1);
            let outlook = self.outlook();
            self.pop();
            return outlook;
        }
        if self.is_full() {
            let attacked = self.branching.first_attacked(self.queens());
            return attacked.map_or(Outlook::Solution, |queen| Outlook::DeadEnd { row: queen.row });
        }
        let Branch { row, open } = self.branch();
        if open == 0 { Outlook::DeadEnd { row } } else { Outlook::Choices { row, count: open.count_ones() } }
    }
}
