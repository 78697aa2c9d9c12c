//! What the board of any timeline shows. Each view adds marks of its own.

use nqueens_engine::{Event, Problem};
use nqueens_player::{Pace, Snapshot};

use crate::widgets::board::{Accent, Piece, Scene};

/// A scene with the queens and no marks. Its squares are the search's own, not yet turned onto the user's board.
pub fn of_queens(problem: &Problem, snapshot: &Snapshot, pace: Pace) -> Scene {
    let mut scene = Scene::of_search(problem, &snapshot.queens);
    scene.calm = pace == Pace::Calm;
    // At high speed a solution is not highlighted, because it would only flash.
    scene.solved = snapshot.solved && scene.calm;
    scene
}

/// Marks what has just happened.
pub fn show_event(scene: &mut Scene, problem: &Problem, snapshot: &Snapshot) {
    let queens = [problem.fixed(), &snapshot.queens].concat();
    scene.here = snapshot.square();
    match (snapshot.passed, snapshot.event) {
        (Some(square), _) => scene.suggest(square),
        (None, Event::Start) => {}
        (None, Event::Placed(square)) if square.attackers(&queens).is_empty() => {
            scene.cell(square).accent = Accent::Here;
        }
        (None, Event::Placed(square) | Event::Rejected(square)) => scene.reject(square, &queens),
        (None, Event::Removed(square)) => scene.cell(square).piece = Piece::Lifted,
    }
}
