//! What the page offers, as plain data: its strategies with their listings and settings, its views and panels, and the
//! choices that it remembers.

mod algo;
mod choices;
mod knob;
pub mod listing;
pub mod settings;

pub use algo::{Algo, Family};
pub use choices::{Choice, ComparePane, DebugPane, Knob, Labels, Mode, Panel, SolutionsPane, View};
