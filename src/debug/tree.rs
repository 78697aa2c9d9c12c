//! The tree of the program's own search. It shows where the program put queens, and not where it could have.

use leptos::prelude::*;
use nqueens_debugger::{Recording, Step};
use nqueens_engine::recipe::Order;
use nqueens_engine::{Event, Square, Subtree};

use super::Replay;
use super::timeline::Frame;
use crate::widgets::Card;
use crate::widgets::tree::{Kind, NearbyTree, Path, Siblings, Spot, depths_in_view, places_in_view};

#[component]
pub(super) fn TreeCard(replay: Replay) -> impl IntoView {
    let Replay { playback, frame, names, .. } = replay;
    let names = Memo::new(move |_| names.get().by(frame.read().recording.as_deref().map_or(Order::Rows, order_of)));
    let path = Memo::new(move |_| match Branches::at(&frame.read()) {
        Some(branches) => branches.path(frame.read().step_here()),
        None => Path { choices: Vec::new(), event: Event::Start, depths: 0 },
    });
    let levels = move |focus: Option<Spot>| {
        Branches::at(&frame.read()).map(|branches| branches.levels(focus)).unwrap_or_default()
    };
    let on_choose = move |(spot, _): (Spot, Kind)| {
        let frame = frame.get_untracked();
        if let Some(branches) = Branches::at(&frame)
            && let Some(index) = branches.placement_at(spot)
        {
            playback.go_to(branches.recording.place_of_step(index + 1));
        }
    };
    let has_no_tree = move || frame.read().recording.as_ref().is_some_and(|recording| !recording.has_tree);
    view! {
        <Card class="tree" title=label!(search_tree)>
            <p class="note">{move || has_no_tree().then(|| t!(no_tree))}</p>
            <NearbyTree names path levels=Callback::new(levels) on_choose=Callback::new(on_choose) />
        </Card>
    }
}

fn order_of(recording: &Recording) -> Order {
    if recording.goes_by_columns() { Order::Columns } else { Order::Rows }
}

/// The choices along the current path.
struct Branches<'a> {
    recording: &'a Recording,
    step: usize,
    /// The indices of the steps that placed the queens on the board.
    placements: Vec<usize>,
    order: Order,
}

impl<'a> Branches<'a> {
    fn at(frame: &'a Frame) -> Option<Self> {
        let recording = frame.recording.as_deref().filter(|recording| recording.has_tree)?;
        let step = frame.place.step;
        Some(Self { recording, step, placements: recording.placements_at(step), order: order_of(recording) })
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

    fn path(&self, step_here: Option<Step>) -> Path {
        let event = match step_here {
            Some(step) if !step.is_placement => Event::Removed(self.square(&step)),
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

    fn kind(&self, spot: Spot) -> Kind {
        let Some(index) = self.placement_at(spot) else { return Kind::Unused };
        let removal = self.recording.steps[index].partner as usize;
        if index >= self.step {
            Kind::Ahead
        } else if removal >= self.step {
            Kind::Path
        } else {
            let solutions = self.recording.solutions_at(removal) - self.recording.solutions_at(index);
            Kind::Explored(Some(Subtree { nodes: (removal - index).div_ceil(2) as u64, solutions: solutions.into() }))
        }
    }

    fn levels(&self, focus: Option<Spot>) -> Vec<Siblings> {
        let level = |depth: usize| {
            let centre = self.centre(depth)?;
            let places = places_in_view(depth, centre.col, self.recording.problem.size().get(), focus);
            let nodes = places.clone().map(|place| (place as u8, self.kind(Spot { depth, place }))).collect();
            Some(Siblings { depth, row: centre.row, places, nodes })
        };
        depths_in_view(self.depths(), focus).filter_map(level).collect()
    }
}
