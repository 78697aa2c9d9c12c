//! Solve's parameters.

use nqueens_engine::Square;

use super::query::{QueryReader, QueryWriter};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SolveLink {
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The queens and forbidden squares that belong to a puzzle.
    pub given: Vec<Square>,
    pub show_uses: bool,
}

impl SolveLink {
    pub(super) fn read(query: &mut QueryReader) -> Self {
        Self {
            queens: query.squares("queens"),
            blocked: query.squares("blocked"),
            given: query.squares("given"),
            show_uses: query.choice("uses").unwrap_or(false),
        }
    }

    pub(super) fn write(&self, query: &mut QueryWriter) {
        query.squares("queens", &self.queens);
        query.squares("blocked", &self.blocked);
        query.squares("given", &self.given);
        query.place();
        query.flag("uses", self.show_uses);
    }

    pub fn holds_work(&self) -> bool {
        !self.queens.is_empty() || !self.blocked.is_empty()
    }

    pub(super) fn clear_board(&mut self) {
        *self = Self { show_uses: self.show_uses, ..Self::default() };
    }
}
