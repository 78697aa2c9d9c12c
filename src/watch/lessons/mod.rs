//! What Watch shows that is particular to a strategy, one strategy to a file.

pub mod arrays;
mod bitmask;
mod forward;
pub mod history;
mod min_conflicts;
mod mrv;
mod same_tree;
mod scan;

use leptos::prelude::*;
use nqueens_engine::Strategy;

use super::Session;
use super::listing::Listing;
use crate::player::Snapshot;
use crate::widgets::Sentence;
use crate::widgets::board::Scene;

pub struct Lesson {
    pub listings: &'static [Listing],
    /// What the search remembers.
    pub panel: fn(Session) -> AnyView,
    /// Where these give nothing, the sentence and the marked line of plain backtracking stand.
    pub sentence: fn(Session, &Snapshot) -> Option<Sentence>,
    pub mark: fn(Session, &Snapshot) -> Option<&'static str>,
    /// Adds to what the board shows.
    pub decorate: fn(Session, &Snapshot, &mut Scene),
}

pub fn of(strategy: Strategy) -> &'static Lesson {
    match strategy {
        Strategy::Scan => &scan::LESSON,
        Strategy::Bitmask => &bitmask::LESSON,
        Strategy::Forward => &forward::LESSON,
        Strategy::Mrv => &mrv::LESSON,
        Strategy::MinConflicts(_) => &min_conflicts::LESSON,
        _ => &arrays::LESSON,
    }
}
