//! Finding the board. Every variable is tried under every reading, and those that behave as a board does in a search
//! are ranked. The examiner then holds each one's replay against the program's answer.

mod calls;
mod changes;
mod reading;
pub(crate) mod toggles;

use std::collections::HashSet;

pub use calls::in_calls;
pub(crate) use calls::moments_of;
pub use changes::in_changes;
use nqueens_engine::{BoardSize, Square};
use nqueens_trace::{OF_CALLER, Trace, Variable};
pub use reading::Shape;
pub(crate) use reading::{Context, Reading};
use serde::{Deserialize, Serialize};

use crate::search::is_safe;

/// So many calls, or changes, are enough to tell the readings apart.
const SAMPLE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The function that recurses. Without one, the board follows each change of the variable.
    pub function: Option<String>,
    pub variable: String,
    pub(crate) reading: Reading,
    /// Whether rows and columns change places.
    pub is_swapped: bool,
}

/// What the user says about the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardWish {
    pub variable: Option<String>,
    pub shape: Option<Shape>,
    pub is_swapped: bool,
}

impl BoardWish {
    /// Whether the user has said all there is to say, so that no test is needed.
    pub(crate) fn is_dictated(&self) -> bool {
        self.variable.is_some() && self.shape.is_some()
    }
}

impl Location {
    pub fn shape(&self) -> Shape {
        self.reading.shape
    }

    /// What a trace calls the variable.
    pub(crate) fn traced_name(&self) -> String {
        match self.reading.shape {
            Shape::Stack => format!("{OF_CALLER}{}", self.variable),
            _ => self.variable.clone(),
        }
    }
}

/// How much a reading looks like a search. Of two that do equally, the one that needs a smaller board is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Score {
    likeness: f64,
    spare_lines: usize,
    /// A search that never places its last queen would fit one row further down as well.
    spare_rows: usize,
}

impl Score {
    fn new(likeness: f64, boards: &HashSet<Vec<Square>>) -> Self {
        let spare = |line: fn(&Square) -> u8| {
            BoardSize::MAX.get() - boards.iter().flatten().map(|queen| usize::from(line(queen)) + 1).max().unwrap_or(0)
        };
        Self { likeness, spare_lines: spare(|queen| queen.row.max(queen.col)), spare_rows: spare(|queen| queen.row) }
    }
}

/// A trace shows a returned value, and its fields, as if they were variables.
pub(crate) fn is_returned(name: &str) -> bool {
    name.split('.').next() == Some("return")
}

/// The variables among which the user can choose.
pub fn variable_names(trace: &Trace) -> Vec<String> {
    let names = trace.variables.iter().map(|variable| variable.name.trim_start_matches(OF_CALLER).to_owned());
    let mut names: Vec<String> = names.filter(|name| !is_returned(name) && !name.is_empty()).collect();
    names.sort();
    names.dedup();
    names
}

/// Collects the readings that the user's wish allows, and that look like a search at all.
struct Contest<'a> {
    wish: &'a BoardWish,
    entries: Vec<(Score, Location)>,
}

impl<'a> Contest<'a> {
    fn new(wish: &'a BoardWish) -> Self {
        Self { wish, entries: Vec::new() }
    }

    /// `rate` gives no score to a reading that fails a test.
    fn enter(
        &mut self,
        function: Option<&str>,
        variable: &Variable,
        shapes: &[Shape],
        rate: impl Fn(Reading) -> Option<Score>,
    ) {
        let name = variable.name.trim_start_matches(OF_CALLER);
        if is_returned(name) || self.wish.variable.as_ref().is_some_and(|wanted| wanted != name) {
            return;
        }
        let shapes = shapes.iter().filter(|&&shape| self.wish.shape.is_none_or(|wanted| wanted == shape));
        for reading in shapes.flat_map(|shape| shape.readings()) {
            let when_dictated = self.wish.is_dictated().then(|| Score::new(0.0, &HashSet::new()));
            if let Some(score) = rate(reading).filter(|score| score.likeness > 0.0).or(when_dictated) {
                let function = function.map(str::to_owned);
                let location = Location { function, variable: name.into(), reading, is_swapped: self.wish.is_swapped };
                self.entries.push((score, location));
            }
        }
    }

    /// The best comes first.
    fn ranking(mut self) -> Vec<Location> {
        self.entries.sort_by(|(score, location), (other_score, other)| {
            let by_score = other_score.partial_cmp(score).expect("a score is a number");
            by_score.then((location.shape() as u8).cmp(&(other.shape() as u8)))
        });
        self.entries.into_iter().map(|(_, location)| location).collect()
    }
}

/// Each board counts 1, or less if it has an attack.
fn worth(boards: &HashSet<Vec<Square>>, with_attack: f64) -> f64 {
    let safe = boards.iter().filter(|queens| is_safe(queens)).count();
    safe as f64 + with_attack * (boards.len() - safe) as f64
}
