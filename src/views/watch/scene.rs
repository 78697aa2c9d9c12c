//! What the board shows at one position.

use leptos::prelude::*;
use nqueens_engine::{Event, Line, Outlook, Square};
use nqueens_player::Pace;

use super::lessons::Lesson;
use super::quiz::{Mistake, Quiz};
use super::{Highlights, Inspector};
use crate::model::settings::ATTACKS;
use crate::playback::scene;
use crate::route::Preferences;
use crate::widgets::board::{Piece, Scene};

/// The scene at the current position, in the search's own squares. The caller turns it onto the user's board.
pub fn of_search(
    inspector: Inspector,
    lesson: &'static dyn Lesson,
    highlights: Highlights,
    quiz: Quiz,
    preferences: Preferences,
) -> Scene {
    let snapshot = inspector.snapshot.read();
    let pace = inspector.pace.get();
    let problem = inspector.problem.read_value();
    let mut scene = scene::of_queens(&problem, &snapshot, pace);
    if pace == Pace::Blur {
        return scene;
    }

    let queens = inspector.all_queens(&snapshot);
    let mistake = quiz.mistake();
    if let Some(mistake) = mistake {
        show_mistake(&mut scene, mistake, &queens);
    } else if inspector.algo.has_steps_of_one_square() {
        scene::show_event(&mut scene, &problem, &snapshot);
    }
    if let Some((line, index)) = highlights.entry.get() {
        scene.light(line, index);
    }
    // While the user predicts, the board gives nothing away.
    if quiz.is_on() {
        scene.here = mistake.and(snapshot.square());
        return scene;
    }

    if lesson.avoids_attacks() && preferences.is_on(ATTACKS) {
        scene.mark_attacks();
    }
    // At a brisk pace a dead end's whole row would only flash.
    if pace == Pace::Calm
        && let (Event::Placed(_), Some(Outlook::DeadEnd { row })) = (snapshot.event, inspector.outlook(&snapshot))
        && !inspector.is_full(&snapshot)
    {
        scene.mark_dead_end(row);
    }
    lesson.decorate(inspector, &snapshot, &mut scene);
    if let Some(square) = highlights.pointed().filter(|&square| Some(square) != scene.here) {
        scene.show_attackers(square, &queens);
    }
    scene
}

fn show_mistake(scene: &mut Scene, mistake: Mistake, queens: &[Square]) {
    match mistake {
        Mistake::Unsafe(square) => scene.reject(square, queens),
        Mistake::Skipped(square) | Mistake::GaveUp(square) => scene.suggest(square),
        Mistake::Row(row) => scene.light(Line::Row, row.into()),
        Mistake::Explored(square) => scene.cell(square).piece = Piece::Lifted,
        Mistake::Full => {}
    }
}
