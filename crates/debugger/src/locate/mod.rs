//! Finding the board: every variable is tried under every reading, and the one that looks most like a
//! search is taken.

mod reading;
pub(crate) mod toggles;

use std::collections::HashSet;

use nqueens_engine::{BoardSize, Square};
pub use reading::Shape;
pub(crate) use reading::{Context, Reading, members};
use serde::{Deserialize, Serialize};

use crate::trace::{MomentKind, OF_CALLER, Trace, Variable};
use crate::value::Value;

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
pub struct Wish {
    pub variable: Option<String>,
    pub shape: Option<Shape>,
    pub is_swapped: bool,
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

/// The variables among which the user can choose.
pub fn variable_names(trace: &Trace) -> Vec<String> {
    let names = trace.variables.iter().map(|variable| variable.name.trim_start_matches(OF_CALLER).to_owned());
    let mut names: Vec<String> = names.filter(|name| name != "return" && !name.is_empty()).collect();
    names.sort();
    names.dedup();
    names
}

/// The board of a recursive search. `size` is unknown if the program fixes its own.
pub fn in_calls(trace: &Trace, size: Option<BoardSize>, wish: &Wish) -> Option<Location> {
    let mut contest = Contest::new(size, wish);
    for function in recursive_functions(trace) {
        let calls = sample_calls(trace, function);
        for variable in &trace.variables {
            let value_at = |call: &SampleCall| trace.value_at(variable, call.moment).map_or(Value::Other, Value::parse);
            let values: Vec<Value> = calls.iter().map(value_at).collect();
            let shapes: &[Shape] = if variable.name.starts_with(OF_CALLER) {
                &[Shape::Stack]
            } else {
                &[Shape::Grid, Shape::Pairs, Shape::Columns, Shape::ColumnsToDepth, Shape::Taken]
            };
            contest.enter(Some(function), variable, shapes, |reading, n| score_calls(&calls, &values, reading, n));
        }
    }
    contest.winner()
}

/// The board of a search that does not recurse. The trace must have its lines.
pub fn in_changes(trace: &Trace, size: Option<BoardSize>, wish: &Wish) -> Option<Location> {
    let mut contest = Contest::new(size, wish);
    for variable in trace.variables.iter().filter(|variable| variable.name != "return") {
        let values: Vec<Value> = trace.values_of(variable).take(SAMPLE).map(|(_, text)| Value::parse(text)).collect();
        contest.enter(None, variable, &Shape::WHOLE, |reading, n| score_changes(&values, reading, n));
    }
    contest.winner()
}

/// Keeps the best of the readings that the user's wish allows.
struct Contest<'a> {
    n: usize,
    wish: &'a Wish,
    best: Option<(Score, Location)>,
}

impl<'a> Contest<'a> {
    fn new(size: Option<BoardSize>, wish: &'a Wish) -> Self {
        Self { n: size.unwrap_or(BoardSize::MAX).get(), wish, best: None }
    }

    fn enter(
        &mut self,
        function: Option<&str>,
        variable: &Variable,
        shapes: &[Shape],
        rate: impl Fn(Reading, usize) -> Score,
    ) {
        let name = variable.name.trim_start_matches(OF_CALLER);
        if self.wish.variable.as_ref().is_some_and(|wanted| wanted != name) {
            return;
        }
        let shapes = shapes.iter().filter(|&&shape| self.wish.shape.is_none_or(|wanted| wanted == shape));
        for reading in shapes.flat_map(|shape| shape.readings()) {
            let score = rate(reading, self.n);
            let is_better = self.best.as_ref().is_none_or(|(best, location)| {
                score > *best || score == *best && (reading.shape as u8) < location.reading.shape as u8
            });
            if is_better {
                let function = function.map(str::to_owned);
                let location = Location { function, variable: name.into(), reading, is_swapped: self.wish.is_swapped };
                self.best = Some((score, location));
            }
        }
    }

    fn winner(self) -> Option<Location> {
        let (score, location) = self.best?;
        let is_dictated = self.wish.variable.is_some() && self.wish.shape.is_some();
        (score.likeness > 0.0 || is_dictated).then_some(location)
    }
}

fn recursive_functions(trace: &Trace) -> Vec<&str> {
    /// A function may call itself through a few others.
    const LONGEST_CYCLE: usize = 4;
    let mut functions = Vec::new();
    for call in &trace.calls {
        let name = trace.function_of(call);
        let mut callers = trace.stack_at(call.entered as usize).skip(1).take(LONGEST_CYCLE);
        if !functions.contains(&name) && callers.any(|caller| trace.function_of(caller) == name) {
            functions.push(name);
        }
    }
    functions
}

struct SampleCall {
    moment: usize,
    /// The nearest call of the same function around it, and how many there are.
    outer: Option<usize>,
    depth: usize,
}

fn sample_calls(trace: &Trace, function: &str) -> Vec<SampleCall> {
    let mut calls = Vec::new();
    let mut open = Vec::new();
    for (moment, kind) in moments_of(trace, function) {
        if kind != MomentKind::Call {
            open.pop();
        } else if calls.len() < SAMPLE {
            calls.push(SampleCall { moment, outer: open.last().copied(), depth: open.len() });
            open.push(calls.len() - 1);
        } else {
            break;
        }
    }
    calls
}

/// The moments at which a function is called, and at which it ends. A yield does neither.
pub(crate) fn moments_of<'a>(trace: &'a Trace, function: &'a str) -> impl Iterator<Item = (usize, MomentKind)> + 'a {
    trace.moments.iter().enumerate().filter_map(move |(index, moment)| {
        let is_edge = matches!(moment.kind, MomentKind::Call | MomentKind::Return | MomentKind::Unwind);
        (is_edge && trace.function_of(&trace.calls[moment.call as usize]) == function).then_some((index, moment.kind))
    })
}

/// The right reading makes each call's board its caller's plus one queen, and gives boards that differ.
fn score_calls(calls: &[SampleCall], values: &[Value], reading: Reading, n: usize) -> Score {
    let mut boards: Vec<Vec<Square>> = Vec::new();
    let mut grown = HashSet::new();
    let mut misfits = 0;
    for (call, value) in calls.iter().zip(values) {
        let outer = call.outer.map_or(&[][..], |outer| &boards[outer]);
        let queens = reading.queens(value, Context { n, depth: call.depth, outer });
        match &queens {
            Some(queens) if queens.len() == outer.len() + 1 && outer.iter().all(|queen| queens.contains(queen)) => {
                grown.insert(queens.clone());
            }
            Some(queens) if queens == outer => {}
            _ => misfits += 1,
        }
        boards.push(queens.unwrap_or_else(|| outer.to_vec()));
    }
    // A reading that overlooks the first queen sees fewer attacks, and must not win by that.
    let fullest = grown.iter().map(Vec::len).max().unwrap_or(1);
    Score::new((worth(&grown, 0.7) - f64::from(misfits) / 2.0) * fullest as f64, &grown)
}

/// The right reading gives many different boards that fill up, and a solution is among them.
fn score_changes(values: &[Value], reading: Reading, n: usize) -> Score {
    let context = Context { n, depth: 0, outer: &[] };
    let read: Vec<Vec<Square>> = values.iter().filter_map(|value| reading.queens(value, context)).collect();
    let misfits = values.len() - read.len();
    let boards: HashSet<Vec<Square>> = read.into_iter().filter(|queens| queens.len() > 1).collect();
    let unlike = Score::new(0.0, &boards);
    let side = if n == BoardSize::MAX.get() { n - unlike.spare_lines } else { n };
    let fullest = boards.iter().map(Vec::len).max().unwrap_or(0);
    if boards.len() < 3 || fullest + 1 < side || boards.iter().any(|queens| queens.len() > side) {
        return unlike;
    }
    let has_solution = side == n && boards.iter().any(|queens| queens.len() == side && is_safe(queens));
    let per_board = if has_solution { 2 * fullest } else { fullest };
    Score { likeness: (worth(&boards, 0.3) - misfits as f64) * per_board as f64, ..unlike }
}

/// Each board counts 1, or less if it has an attack.
fn worth(boards: &HashSet<Vec<Square>>, with_attack: f64) -> f64 {
    let safe = boards.iter().filter(|queens| is_safe(queens)).count();
    safe as f64 + with_attack * (boards.len() - safe) as f64
}

pub(crate) fn is_safe(queens: &[Square]) -> bool {
    (1..queens.len())
        .all(|last| queens[..last].iter().all(|&other| other != queens[last] && other.line_to(queens[last]).is_none()))
}
