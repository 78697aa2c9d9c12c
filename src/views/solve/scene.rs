//! What the editor's board shows.

use nqueens_engine::complete::Hint;

use leptos::prelude::*;

use super::{Advisor, Arrangement};
use crate::widgets::board::{Accent, Meaning, Piece, Scene};

pub fn scene_of(arrangement: &Arrangement, with_attacks: bool) -> Scene {
    let board = &arrangement.board;
    let mut scene = Scene::new(board.size);
    scene.block(&board.blocked);
    scene.put(Piece::Queen, &board.queens);
    if with_attacks {
        scene.mark_all_attacks();
    }
    scene.show_conflicts(board);
    for &queen in &board.queens {
        let cell = scene.cell(queen);
        if arrangement.is_given(queen) {
            // A given queen is never marked as a conflict, because the user cannot move her.
            cell.piece = Piece::Fixed;
            cell.accent = Accent::None;
        } else if cell.blocked {
            cell.accent = Accent::Conflict;
        }
    }
    scene.solved = board.queens.len() == board.size.get() && board.problem().is_ok();
    scene
}

pub fn add_advice(scene: &mut Scene, advisor: Advisor) {
    if advisor.shows_uses.get()
        && let Some(census) = advisor.analysis.read().census.as_ref().filter(|census| census.is_finished())
    {
        scene.show_heat(Meaning::Count, &|square| Some(census.uses(square)).filter(|&uses| uses > 0));
    }
    match advisor.hint.get() {
        Some(Hint::Place(square)) => scene.suggest(square),
        Some(Hint::TakeBack(queens)) => {
            for queen in queens {
                scene.cell(queen).accent = Accent::Here;
            }
        }
        Some(Hint::Hopeless) | None => {
            for square in advisor.browsed_completion().unwrap_or_default() {
                scene.suggest(square);
            }
        }
    }
}
