//! What the board shows at one position.

use nqueens_engine::{Event, Problem};

use crate::player::{Pace, Snapshot};
use crate::widgets::board::{Accent, Piece, Scene};

#[derive(Clone, Copy)]
pub struct Options {
    pub attacks: bool,
    pub pace: Pace,
}

pub fn scene(problem: &Problem, snapshot: &Snapshot, options: Options) -> Scene {
    let mut scene = Scene::new(problem.size());
    scene.block(problem.blocked());
    scene.put(Piece::Fixed, problem.fixed());
    scene.put(Piece::Queen, &snapshot.queens);
    if options.attacks && options.pace != Pace::Blur {
        scene.mark_attacks();
    }
    scene.calm = options.pace == Pace::Calm;
    scene.solved = snapshot.solved && scene.calm;
    if options.pace == Pace::Blur {
        return scene;
    }
    scene.here = snapshot.event.square();
    match snapshot.event {
        Event::Start => {}
        Event::Placed(square) => {
            scene.cell(square).accent = Accent::Here;
            scene.slide = square.col.min(1);
        }
        Event::Removed(square) => scene.cell(square).piece = Piece::Lifted,
        Event::Rejected(square) => {
            scene.cell(square).piece = Piece::Ghost;
            scene.cell(square).accent = Accent::Conflict;
            scene.show_attackers(square, &[problem.fixed(), &snapshot.queens].concat());
        }
    }
    scene
}
