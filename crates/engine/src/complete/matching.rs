//! A counting argument: every vacant row needs a column of its own, and a diagonal of each kind.
//!
//! If sixteen rows have open squares in only fifteen columns, the board is impossible. Backtracking finds
//! that out by trying every way to fill fifteen of them. A matching shows it at once.

use crate::{BoardSize, Line, Problem, Square};

/// In each pair, every vacant line of the first direction needs a line of the second direction to itself.
const NEEDS: [(Line, Line); 5] = [
    (Line::Row, Line::Column),
    (Line::Row, Line::Rising),
    (Line::Row, Line::Falling),
    (Line::Column, Line::Rising),
    (Line::Column, Line::Falling),
];

/// Whether a matching proves that the board has no completion. If it does not, the board may still have none.
pub fn proves_impossible(problem: &Problem) -> bool {
    let open = super::open_squares(problem);
    let vacant = problem.size().get() - problem.fixed().len();
    NEEDS.into_iter().any(|(seeker, partner)| largest_matching(problem.size(), &open, seeker, partner) < vacant)
}

/// The most `seeker` lines that can each have their own `partner` line, which crosses them on an open square.
fn largest_matching(size: BoardSize, open: &[Square], seeker: Line, partner: Line) -> usize {
    let mut choices = vec![Vec::new(); seeker.count(size)];
    for &square in open {
        choices[seeker.index(square, size)].push(partner.index(square, size));
    }
    let partners = partner.count(size);
    let mut matching = Matching { choices: &choices, holders: vec![None; partners], asked: vec![false; partners] };
    let mut matched = 0;
    for line in 0..choices.len() {
        matching.asked.fill(false);
        if matching.find_partner(line) {
            matched += 1;
        }
    }
    matched
}

/// The state of Kuhn's algorithm for a largest bipartite matching.
struct Matching<'a> {
    /// For each seeker, the partners that it could have.
    choices: &'a [Vec<usize>],
    /// For each partner, the seeker that has it.
    holders: Vec<Option<usize>>,
    /// The partners whose holders have been asked to move for the newest seeker. Asking twice cannot help.
    asked: Vec<bool>,
}

impl Matching<'_> {
    /// Gives `seeker` a free partner, or else one whose holder can move to another.
    fn find_partner(&mut self, seeker: usize) -> bool {
        let choices = &self.choices[seeker];
        if let Some(&free) = choices.iter().find(|&&partner| self.holders[partner].is_none()) {
            self.holders[free] = Some(seeker);
            return true;
        }
        for &partner in choices {
            if self.asked[partner] {
                continue;
            }
            self.asked[partner] = true;
            if self.holders[partner].is_some_and(|holder| self.find_partner(holder)) {
                self.holders[partner] = Some(seeker);
                return true;
            }
        }
        false
    }
}
