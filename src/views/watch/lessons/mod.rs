//! What Watch shows that is particular to a strategy, one strategy to a file.

mod allowed;
pub mod arrays;
mod bitmask;
mod constraints;
mod local;
mod permutations;
mod scan;

use leptos::prelude::*;
use nqueens_engine::BoardSize;
use nqueens_engine::recipe::Order;
use nqueens_player::Snapshot;

use super::Inspector;
use super::quiz::Mistake;
use crate::model::Algo;
use crate::widgets::Sentence;
use crate::widgets::board::Scene;

/// The parts of Watch that depend on the strategy. The default methods describe plain backtracking.
pub trait Lesson: Sync {
    /// The Memory panel: what the search remembers.
    fn panel(&self, inspector: Inspector) -> AnyView;

    /// Wraps the panel in the strategy's settings, which stay on screen when a change to them starts a new search.
    fn with_settings(&self, _algo: Algo, panel: AnyView) -> AnyView {
        panel
    }

    /// The strategy's own sentence for a step. With `None`, the sentence of plain backtracking is used.
    fn sentence(&self, _inspector: Inspector, _snapshot: &Snapshot) -> Option<Sentence> {
        None
    }

    /// Why an answer in Predict is wrong. With `None`, the explanation for plain backtracking is used.
    fn explain(&self, _inspector: Inspector, _snapshot: &Snapshot, _mistake: Mistake) -> Option<String> {
        None
    }

    /// A note on how the listing handles fixed queens and forbidden squares.
    fn given_note(&self, _order: Order) -> String {
        t!(given_allowed)
    }

    /// The work so far, as labelled counts.
    fn figures(&self, _inspector: Inspector, snapshot: &Snapshot) -> Vec<(String, u64)> {
        vec![
            (t!(tries), snapshot.counters().tries),
            (t!(placements), snapshot.placements()),
            (t!(backtracks), snapshot.removals()),
        ]
    }

    /// Whether the strategy keeps its queens off attacked squares. If not, marking those squares would mislead.
    fn avoids_attacks(&self) -> bool {
        true
    }

    /// Adds to what the board shows.
    fn decorate(&self, _inspector: Inspector, _snapshot: &Snapshot, _scene: &mut Scene) {}
}

pub fn of(algo: Algo) -> &'static dyn Lesson {
    match algo {
        Algo::Permutations => &permutations::PermutationsLesson,
        Algo::Scan => &scan::Scan,
        Algo::Arrays => &arrays::Arrays,
        Algo::Bitmask => &bitmask::Bitmask,
        Algo::Forward => &constraints::FORWARD,
        Algo::Ac3 => &constraints::AC3,
        Algo::Mrv => &constraints::MRV,
        Algo::Lcv => &constraints::LCV,
        Algo::MinConflicts => &local::MIN_CONFLICTS,
        Algo::HillClimbing => &local::HILL_CLIMBING,
        Algo::Annealing => &local::ANNEALING,
        Algo::Genetic => &local::GENETIC,
    }
}

/// The class of a card of entries, which get smaller as the board grows, and then lose their numbers.
fn memory_class(size: BoardSize) -> &'static str {
    match size.get() {
        ..=9 => "full",
        10..=16 => "full snug-memory",
        _ => "full dense-memory",
    }
}
