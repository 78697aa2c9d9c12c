//! Tests on boards, and on which boards a recorded search reached.

use std::collections::HashSet;

use nqueens_engine::{BoardSize, Problem, Square, Strategy, count};

use crate::RecordedRun;

/// Listing solutions stops after this many steps, which is enough to list them all up to N=12.
const LISTING_STEPS: u64 = 2_000_000;

/// A board's queens in the order of their rows, so that equal boards are equal lists.
pub type SortedQueens = Vec<Square>;

pub fn sorted(mut queens: Vec<Square>) -> SortedQueens {
    queens.sort();
    queens
}

/// Whether no queen attacks another.
pub fn is_safe(queens: &[Square]) -> bool {
    (1..queens.len())
        .all(|last| queens[..last].iter().all(|&other| other != queens[last] && other.line_to(queens[last]).is_none()))
}

pub fn is_solution(queens: &[Square], size: BoardSize) -> bool {
    queens.len() == size.get() && is_safe(queens)
}

/// A solution's rotations and reflections, itself among them, in order.
pub fn images(solution: &SortedQueens) -> Vec<SortedQueens> {
    let columns: Vec<u8> = solution.iter().map(|queen| queen.col).collect();
    let as_queens = |columns: Vec<u8>| (0..).zip(columns).map(|(row, col)| Square { row, col }).collect();
    count::images(&columns).into_iter().map(as_queens).collect()
}

/// The first of a solution's rotations and reflections, which is the same board for all of them.
pub fn class_of(solution: &SortedQueens) -> SortedQueens {
    images(solution).swap_remove(0)
}

/// The solutions of a problem, without their fixed queens. Above N=12 the list may be incomplete.
pub fn solutions(problem: &Problem) -> Vec<SortedQueens> {
    let without_fixed =
        |queens: Vec<Square>| queens.into_iter().filter(|queen| !problem.fixed().contains(queen)).collect();
    let found = Strategy::Arrays.solutions(problem).within_steps(LISTING_STEPS);
    found.map(|solution| sorted(without_fixed(solution.queens))).collect()
}

/// Calls `visit` with the index of each placement, and the board after it.
pub fn for_each_placement(recording: &RecordedRun, mut visit: impl FnMut(usize, &[Square])) {
    let mut board = Vec::new();
    for (index, step) in recording.steps.iter().enumerate() {
        if step.is_placement {
            board.push(step.square);
            visit(index, &board);
        } else {
            board.retain(|&queen| queen != step.square);
        }
    }
}

/// Each full board of a search, whether or not its queens attack, with the index of the placement that filled it.
pub fn full_boards(recording: &RecordedRun) -> Vec<(usize, SortedQueens)> {
    let wanted = recording.problem.queens_to_place();
    let mut boards = Vec::new();
    for_each_placement(recording, |index, board| {
        if board.len() == wanted {
            boards.push((index, sorted(board.to_vec())));
        }
    });
    boards
}

/// The boards of a search that are full, or lack one queen. Many programs do not recurse with the last queen, but print
/// or count her board at once, so their replay never shows her.
pub struct Reached {
    boards: HashSet<SortedQueens>,
    shows_last_queen: bool,
}

impl Reached {
    pub fn by(recording: &RecordedRun) -> Self {
        let wanted = recording.problem.queens_to_place();
        let mut boards = HashSet::new();
        for_each_placement(recording, |_, board| {
            if board.len() == wanted || board.len() + 1 == wanted {
                boards.insert(sorted(board.to_vec()));
            }
        });
        Self { shows_last_queen: boards.iter().any(|queens| queens.len() == wanted), boards }
    }

    /// Whether the search reached a solution. If the replay never shows a last queen, all the other queens are enough.
    pub fn includes(&self, solution: &SortedQueens) -> bool {
        let without = |place: usize| [&solution[..place], &solution[place + 1..]].concat();
        self.boards.contains(solution)
            || !self.shows_last_queen && (0..solution.len()).any(|place| self.boards.contains(&without(place)))
    }
}

/// Follows the search tree towards a solution. Returns the last placement on that path, and the queens still to be
/// placed.
pub fn follow(recording: &RecordedRun, solution: &SortedQueens) -> (Option<usize>, SortedQueens) {
    let mut node = None;
    let mut left = solution.clone();
    while let Some(child) = recording.children(node).find(|&child| left.contains(&recording.steps[child].square)) {
        left.retain(|&queen| queen != recording.steps[child].square);
        node = Some(child);
    }
    (node, left)
}
