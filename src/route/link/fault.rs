use nqueens_engine::{BoardSize, ProblemError};

use crate::model::Knob;

/// What is wrong with a link. Most variants hold the offending text.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkFault {
    View(String),
    Size(String),
    Racers(String),
    Code,
    Runs(String),
    Zoom(String),
    Knob(Knob, String),
    /// The fixed queens and forbidden squares contradict each other, as when two fixed queens attack.
    Problem(ProblemError, BoardSize),
    Choice {
        name: &'static str,
        value: String,
        choices: Vec<&'static str>,
    },
    Number {
        name: &'static str,
        value: String,
        least: u64,
    },
    Square {
        name: &'static str,
        value: String,
        size: BoardSize,
    },
}
