//! What the board shows at one place of a recording.

use leptos::prelude::*;
use nqueens_debugger::Cause;
use nqueens_engine::BoardSize;

use super::Replay;
use crate::app::Preferences;
use crate::player::Pace;
use crate::settings::ATTACKS;
use crate::widgets::board::{Accent, Piece, Scene};

pub fn of_place(replay: Replay, size: BoardSize, preferences: Preferences) -> Scene {
    let frame = replay.frame.read();
    let Some(recording) = frame.recording.as_ref().filter(|recording| recording.problem.size() == size) else {
        return Scene::new(size);
    };
    let placed = recording.queens_at(frame.place.step);
    let mut scene = Scene::of_search(&recording.problem, &placed);
    let pace = replay.playback.pace();
    scene.calm = pace == Pace::Calm;
    scene.solved = scene.calm && recording.is_solved_at(frame.place.step);
    if pace == Pace::Blur {
        return scene;
    }

    if preferences.is_on(ATTACKS) {
        scene.mark_attacks();
    }
    let queens = [recording.problem.fixed(), &placed].concat();
    if let Some(step) = frame.step_here() {
        scene.here = Some(step.square);
        if !step.is_placement {
            scene.cell(step.square).piece = Piece::Lifted;
        } else if step.square.attackers(&queens).is_empty() {
            scene.cell(step.square).accent = Accent::Here;
        } else {
            scene.reject(step.square, &queens);
        }
    }
    match replay.finding_here.get().map(|finding| finding.cause) {
        Some(Cause::Skipped { square, .. }) => {
            scene.suggest(square);
            scene.here = Some(square);
        }
        Some(Cause::NotUndone { square, .. } | Cause::LeftBehind { square }) => {
            scene.reject(square, &[]);
            scene.here = Some(square);
        }
        _ => {}
    }
    scene
}
