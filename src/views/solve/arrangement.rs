//! A board, the squares that its puzzle gives, and the changes that a user can make to it.

use nqueens_engine::{Board, BoardSize, Square};

use crate::route::link::{Link, SolveLink, ViewLink};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Queen,
    Forbid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub board: Board,
    /// The queens and forbidden squares that belong to a puzzle. No edit changes them.
    pub given: Vec<Square>,
}

impl Arrangement {
    /// A board on which everything can be changed.
    pub fn free(board: Board) -> Self {
        Self { board, given: Vec::new() }
    }

    pub fn empty(size: BoardSize) -> Self {
        Self::free(Board::new(size, Vec::new()))
    }

    /// A board on which all that is there now has to stay.
    pub fn puzzle(board: Board) -> Self {
        let given = board.queens.iter().chain(&board.blocked).copied().collect();
        Self { board, given }
    }

    pub fn of_link(link: &Link) -> Self {
        let SolveLink { queens, blocked, mut given, .. } = link.part();
        given.retain(|square| queens.contains(square) || blocked.contains(square));
        Self { board: Board { size: link.size, queens, blocked }, given }
    }

    /// The link to Solve with this on its board. The completion that was being browsed belongs to the old board.
    pub fn into_link(self, old: &Link) -> Link {
        let Board { size, queens, blocked } = self.board;
        let solve = SolveLink { queens, blocked, given: self.given, ..old.part() };
        Link::new(ViewLink::Solve(solve), size, old.options)
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.given.contains(&square)
    }

    pub fn has_movable_queens(&self) -> bool {
        self.board.queens.iter().any(|&queen| !self.is_given(queen))
    }

    /// Removes every queen and forbidden square that the puzzle does not give.
    pub fn restart(&mut self) {
        self.board.queens.retain(|queen| self.given.contains(queen));
        self.board.blocked.retain(|square| self.given.contains(square));
    }

    pub fn clear(&mut self, square: Square) {
        if !self.is_given(square) {
            self.board.queens.retain(|&queen| queen != square);
            self.board.blocked.retain(|&blocked| blocked != square);
        }
    }

    /// Puts the tool's mark on a square in place of whatever is there, or takes it off.
    pub fn toggle(&mut self, tool: Tool, square: Square) {
        if self.is_given(square) {
            return;
        }
        let had_mark = self.marks(tool).contains(&square);
        self.clear(square);
        if !had_mark {
            self.marks(tool).push(square);
        }
    }

    /// Applies a drag over `path`. A drag from a queen moves her to a free square. With the Forbid tool, any other drag
    /// forbids the squares that it crosses, or clears them if the first was forbidden. It skips queens and givens.
    pub fn drag(&mut self, tool: Tool, path: &[Square]) {
        let &[from, .., to] = path else { return };
        if self.board.queens.contains(&from) {
            let is_free = !self.board.queens.contains(&to) && !self.board.blocked.contains(&to);
            if is_free && !self.is_given(from) {
                self.clear(from);
                self.board.queens.push(to);
            }
        } else if tool == Tool::Forbid {
            let erases = self.board.blocked.contains(&from);
            for &square in path {
                if self.board.queens.contains(&square) || self.is_given(square) {
                    continue;
                }
                self.clear(square);
                if !erases {
                    self.board.blocked.push(square);
                }
            }
        }
    }

    fn marks(&mut self, tool: Tool) -> &mut Vec<Square> {
        match tool {
            Tool::Queen => &mut self.board.queens,
            Tool::Forbid => &mut self.board.blocked,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(hash: &str) -> Arrangement {
        Arrangement::of_link(&Link::parse(hash).unwrap().0)
    }

    #[test]
    fn no_edit_doubles_a_square_or_changes_a_given_and_no_drag_loses_a_queen() {
        let puzzle = Arrangement::puzzle(opened("#/solve/4?queens=b4&blocked=a1,c2").board);
        let mut arrangement = puzzle.clone();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let path: Vec<_> = (0..rng.usize(1..5)).map(|_| Square::new(rng.usize(..4), rng.usize(..4))).collect();
            let tool = [Tool::Queen, Tool::Forbid][rng.usize(..2)];
            let queens = arrangement.board.queens.len();
            arrangement.drag(tool, &path);
            assert_eq!(arrangement.board.queens.len(), queens);
            arrangement.toggle(tool, path[0]);
            arrangement.clear(path[path.len() - 1]);

            let all = [&arrangement.board.queens[..], &arrangement.board.blocked].concat();
            assert!(all.iter().enumerate().all(|(i, square)| !all[..i].contains(square)));
            let mut restarted = arrangement.clone();
            restarted.restart();
            assert_eq!(restarted, puzzle);
        }
    }

    #[test]
    fn a_link_cannot_give_an_empty_square() {
        assert_eq!(opened("#/solve/8?queens=b4&given=a1,b4"), opened("#/solve/8?queens=b4&given=b4"));
    }
}
