//! What the board shows at one place of a recording.

use leptos::prelude::*;
use nqueens_debugger::FaultCause;
use nqueens_player::{Pace, RecordingFrame};

use super::ShownRun;
use crate::model::settings::ATTACKS;
use crate::playback::scene;
use crate::route::Preferences;
use crate::widgets::board::Scene;

pub fn of_place(replay: ShownRun, preferences: Preferences) -> Scene {
    let frame = replay.frame.read();
    let Some(RecordingFrame { recording, snapshot, .. }) = &*frame else { return Scene::new(replay.names.get().size) };
    let pace = replay.playback.pace();
    let mut scene = scene::of_queens(&recording.problem, snapshot, pace);
    if pace == Pace::Blur {
        return scene;
    }

    if preferences.is_on(ATTACKS) {
        scene.mark_attacks();
    }
    scene::show_event(&mut scene, &recording.problem, snapshot);
    let finding = replay.finding_here.get();
    let inspection = finding.as_ref().and_then(|finding| finding.inspection.as_ref());
    // Gold would say that all is well.
    scene.solved &= finding.is_none();
    match finding.as_ref().map(|finding| finding.cause.clone()) {
        Some(FaultCause::Misjudged { square, attack: Some(_) }) => {
            scene.reject(square, &snapshot.queens);
            scene.here = Some(square);
        }
        Some(FaultCause::Skipped { square, .. } | FaultCause::Misjudged { square, attack: None }) => {
            scene.suggest(square);
            scene.here = Some(square);
        }
        Some(FaultCause::NotUndone { square, .. } | FaultCause::LeftBehind { square }) => {
            scene.reject(square, &[]);
            scene.here = Some(square);
        }
        _ => {}
    }
    for &square in inspection.iter().flat_map(|inspection| inspection.looked_at.iter().chain(&inspection.flagged)) {
        scene.cell(square).read = true;
        // The hint speaks of the outlined squares, so the current row is not outlined as well.
        scene.here = None;
    }
    scene
}
