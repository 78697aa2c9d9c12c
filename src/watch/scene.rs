//! What the board shows at one position.

use leptos::prelude::*;
use nqueens_engine::{Event, Line, Outlook, Square};

use super::lessons::Lesson;
use super::quiz::{Mistake, Quiz};
use super::{Highlights, Inspector};
use crate::app::Preferences;
use crate::player::Pace;
use crate::settings::ATTACKS;
use crate::widgets::board::{Accent, Piece, Scene};

/// In the search's own squares.
pub fn of_search(
    inspector: Inspector,
    lesson: &'static dyn Lesson,
    highlights: Highlights,
    quiz: Quiz,
    preferences: Preferences,
) -> Scene {
    let snapshot = inspector.snapshot.read();
    let pace = inspector.pace.get();
    let mut scene = Scene::of_search(&inspector.problem.read_value(), &snapshot.queens);
    scene.calm = pace == Pace::Calm;
    scene.solved = snapshot.solved && scene.calm;
    if pace == Pace::Blur {
        return scene;
    }

    let queens = inspector.all_queens(&snapshot);
    let event = if inspector.algo.has_steps_of_one_square() { snapshot.event } else { Event::Start };
    let mistake = quiz.mistake();
    match mistake {
        Some(mistake) => show_mistake(&mut scene, mistake, &queens),
        None => show_event(&mut scene, event, &queens),
    }
    if let Some((line, index)) = highlights.entry.get() {
        scene.light(line, index);
    }
    // While the user predicts, the board gives nothing away.
    if quiz.is_on() {
        scene.here = mistake.and(event.square());
        return scene;
    }

    scene.here = event.square();
    if lesson.avoids_attacks() && preferences.is_on(ATTACKS) {
        scene.mark_attacks();
    }
    if let (Event::Placed(_), Some(Outlook::DeadEnd { row })) = (event, inspector.outlook(&snapshot))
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

fn show_event(scene: &mut Scene, event: Event, queens: &[Square]) {
    match event {
        Event::Start => {}
        Event::Placed(square) => scene.cell(square).accent = Accent::Here,
        Event::Rejected(square) => scene.reject(square, queens),
        Event::Removed(square) => scene.cell(square).piece = Piece::Lifted,
    }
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
