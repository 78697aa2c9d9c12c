//! What the board shows at one position.

use nqueens_engine::{Event, Line, Problem, Square};

use super::quiz::Mistake;
use crate::player::{Pace, Snapshot};
use crate::widgets::board::{Accent, Piece, Scene};

#[derive(Clone, Copy)]
pub struct Options {
    pub attacks: bool,
    pub pace: Pace,
    pub pointed: Option<Square>,
    pub lit: Option<(Line, usize)>,
    pub mistake: Option<Mistake>,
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
    let queens = [problem.fixed(), &snapshot.queens].concat();
    match (options.mistake, snapshot.event) {
        (Some(Mistake::Unsafe(square)), _) | (None, Event::Rejected(square)) => scene.reject(square, &queens),
        (Some(Mistake::Skipped(square) | Mistake::GaveUp(square)), _) => scene.suggest(square),
        (Some(Mistake::Row(row)), _) => scene.light(Line::Row, row.into()),
        (Some(Mistake::Explored(square)), _) | (_, Event::Removed(square)) => scene.cell(square).piece = Piece::Lifted,
        (_, Event::Placed(square)) => scene.cell(square).accent = Accent::Here,
        _ => {}
    }
    if let Some(square) = options.pointed.filter(|&square| Some(square) != scene.here && options.mistake.is_none()) {
        scene.show_attackers(square, &queens);
    }
    if let Some((line, index)) = options.lit {
        scene.light(line, index);
    }
    scene
}
