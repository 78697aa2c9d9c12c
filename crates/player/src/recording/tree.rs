//! The tree of a program's own search. It shows where the program put queens, and not where it could have.

use nqueens_debugger::{RecordedRun, Step};
use nqueens_engine::recipe::Order;
use nqueens_engine::{Event, Square, Subtree};

use super::{RecordingFrame, RecordingTarget, RecordingTimeline};
use crate::tree::{NodeKind, Path, Siblings, Spot, TreeTimeline, Window};

impl TreeTimeline for RecordingTimeline {
    fn path(&self, frame: &RecordingFrame) -> Path {
        match Branches::at(frame) {
            Some(branches) => branches.path(frame.snapshot.event),
            None => Path::EMPTY,
        }
    }

    fn levels(&mut self, frame: &RecordingFrame, window: Window) -> Vec<Siblings> {
        Branches::at(frame).map_or(Vec::new(), |branches| branches.levels(window))
    }

    fn target_of_node(&self, frame: &RecordingFrame, spot: Spot, _kind: NodeKind) -> Option<RecordingTarget> {
        let branches = Branches::at(frame)?;
        Some(branches.recording.place_of_step(branches.placement_at(spot)? + 1).into())
    }
}

/// The choices along the current path.
struct Branches<'a> {
    recording: &'a RecordedRun,
    step: usize,
    /// The indices of the steps that placed the queens on the board.
    placements: Vec<usize>,
    order: Order,
}

impl<'a> Branches<'a> {
    fn at(frame: &'a RecordingFrame) -> Option<Self> {
        let recording = Some(&*frame.recording).filter(|recording| recording.has_tree)?;
        let step = frame.place.step;
        Some(Self { recording, step, placements: recording.placements_at(step), order: recording.order() })
    }

    /// A step's square as the tree has it, where the row is the line that is filled.
    fn square(&self, step: &Step) -> Square {
        self.order.turn(step.square)
    }

    fn children(&self, depth: usize) -> impl Iterator<Item = usize> {
        self.recording.children(depth.checked_sub(1).map(|above| self.placements[above]))
    }

    fn depths(&self) -> usize {
        self.placements.len() + usize::from(self.children(self.placements.len()).next().is_some())
    }

    fn path(&self, event: Event) -> Path {
        let event = match event {
            Event::Removed(square) => Event::Removed(self.order.turn(square)),
            _ => Event::Start,
        };
        let choices = self.placements.iter().map(|&index| self.square(&self.recording.steps[index]).col).collect();
        Path { choices, event, depths: self.depths() }
    }

    /// The placement that a level is drawn around: the one on the path, or else the latest, or else the first to come.
    fn centre(&self, depth: usize) -> Option<Square> {
        let latest = self.children(depth).take_while(|&index| index < self.step).last();
        Some(self.square(&self.recording.steps[latest.or(self.children(depth).next())?]))
    }

    fn placement_at(&self, spot: Spot) -> Option<usize> {
        let wanted = Square::new(self.centre(spot.depth)?.row.into(), spot.place);
        let is_there = |&index: &usize| self.square(&self.recording.steps[index]) == wanted;
        self.placements.get(spot.depth).copied().filter(is_there).or_else(|| self.children(spot.depth).find(is_there))
    }

    fn kind(&self, spot: Spot) -> NodeKind {
        let Some(index) = self.placement_at(spot) else { return NodeKind::Unused };
        let removal = self.recording.steps[index].partner as usize;
        if index >= self.step {
            NodeKind::Ahead
        } else if removal >= self.step {
            NodeKind::Path
        } else {
            let solutions = self.recording.solutions_at(removal) - self.recording.solutions_at(index);
            NodeKind::Explored(Some(Subtree {
                nodes: (removal - index).div_ceil(2) as u64,
                solutions: solutions.into(),
            }))
        }
    }

    fn levels(&self, window: Window) -> Vec<Siblings> {
        let level = |depth: usize| {
            let centre = self.centre(depth)?;
            let places = window.places(depth, centre.col, self.recording.problem.size().get());
            let nodes = places.clone().map(|place| (place as u8, self.kind(Spot { depth, place }))).collect();
            Some(Siblings { depth, row: centre.row, places, nodes })
        };
        window.depths(self.depths()).filter_map(level).collect()
    }
}
