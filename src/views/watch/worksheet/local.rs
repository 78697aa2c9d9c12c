//! Questions about the first full board of a local search. Its choices are random, so the questions ask about that
//! board's conflicts, and not about the next move.

use maud::{Markup, html};
use nqueens_engine::{Board, Grain, Replay, Search, Square};

use super::Sheet;
use crate::i18n::grouped;

/// On a larger board there is no room to write a number in a square.
const LARGEST_SCORED: usize = 12;

pub fn questions(sheet: &Sheet, mut replay: Replay) -> Markup {
    let problem = &sheet.recipe.problem;
    let n = problem.size().get();
    while problem.fixed().len() + replay.queens().len() < n && replay.forward(Grain::Step) {}
    let queens = replay.queens();
    let all = [problem.fixed(), queens].concat();
    let h = |queens: Vec<Square>| Board::new(problem.size(), queens).attacking_pairs();
    let is_attacked = |queen: &&Square| !queen.attackers(&all).is_empty();
    let pairs = (n * (n - 1) / 2) as u64;

    // The moves of one queen, and h after each.
    let mover = queens.iter().find(is_attacked).or(queens.first()).filter(|_| n <= LARGEST_SCORED);
    let moves = |from: Square| -> Vec<(Square, u64)> {
        let after = |to: Square| h(all.iter().map(|&queen| if queen == from { to } else { queen }).collect());
        let is_move = |to: &Square| to.row == from.row && *to != from && !problem.blocked().contains(to);
        Square::all(problem.size()).filter(is_move).map(|to| (to, after(to))).collect()
    };
    let scores = mover.map_or(Vec::new(), |&from| moves(from));
    let written = html! {
        @for &(to, score) in scores.iter().filter(|_| sheet.is_key) {
            @let Square { row, col } = sheet.names.order.turn(to);
            text.score x={ (col) ".5" } y={ (row) ".5" } { (score) }
        }
    };
    html! {
        li { (t!(ask_lines)) .figures.large { (sheet.board(&t!(sheet_board), queens, lines(sheet, &all))) } }
        (sheet.question(&t!(ask_h), &grouped(h(all.clone()))))
        (sheet.question(&t!(ask_attacked), &grouped(all.iter().filter(is_attacked).count() as u64)))
        (sheet.question(&t!(ask_fitness, pairs = pairs), &grouped(pairs - h(all.clone()))))
        @if let (Some(&from), Some(&(to, best))) = (mover, scores.iter().min_by_key(|(_, score)| score)) {
            @let moved: Vec<Square> = queens.iter().map(|&queen| if queen == from { to } else { queen }).collect();
            li {
                (t!(ask_scores, square = sheet.names.square(from), order = sheet.names.order))
                .figures.large {
                    (sheet.board(&t!(sheet_board), queens, written))
                    (sheet.board_to_fill(&t!(after_best_move), &moved))
                }
            }
            (sheet.question(&t!(ask_best), &grouped(best)))
        }
    }
}

/// Draws a line between each pair of attacking queens, in the answer key only.
fn lines(sheet: &Sheet, queens: &[Square]) -> Markup {
    let board = Board::new(sheet.names.size, sheet.names.order.turn_all(queens));
    html! {
        @if sheet.is_key {
            path.attack d={ @for (a, b) in board.conflicts() { "M" (a.col) ".5 " (a.row) ".5L" (b.col) ".5 " (b.row) ".5" } } {}
        }
    }
}
