//! Writes the history of a search as text.

use super::Recipe;
use crate::{Grain, Square};

/// A written history is cut off after this many codes.
pub const MOST_WRITTEN_CODES: usize = 2_000_000;

impl Recipe {
    /// The search's history on the user's board, with one code on each line. A first line gives the size, the fixed
    /// queens and the forbidden squares, unless the codes alone show the problem.
    pub fn history_text(&self) -> String {
        let order = self.order;
        let mut search = self.search();
        // A local search has queens at step 0, and may move several in a step.
        let mut board = search.queens().to_vec();
        let mut toggles = board.clone();
        while toggles.len() < MOST_WRITTEN_CODES && search.forward(Grain::Step) {
            if search.capabilities().has_tree {
                toggles.extend(search.event().square());
            } else {
                toggles.extend(board.iter().filter(|queen| search.queens().binary_search(queen).is_err()));
                toggles.extend(search.queens().iter().filter(|queen| board.binary_search(queen).is_err()));
                board = search.queens().to_vec();
            }
        }
        toggles.truncate(MOST_WRITTEN_CODES);
        let codes: String = toggles.iter().map(|&square| format!("{}\n", order.turn(square).code())).collect();

        // A whole search of an open board has been on every row and column, and so shows its size.
        let problem = order.turn_problem(&self.problem);
        let size = problem.size();
        if problem.is_open() && search.is_at_end(Grain::Step) && size.get() > 3 {
            return codes;
        }
        let names = |squares: &[Square]| squares.iter().map(|square| square.name(size)).collect::<Vec<_>>().join(",");
        format!("n={size} queens={} blocked={}\n{codes}", names(problem.fixed()), names(problem.blocked()))
    }
}
