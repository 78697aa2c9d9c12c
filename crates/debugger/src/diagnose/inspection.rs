//! Going inside the safety test of one square: the comparisons that decided, and the squares that they looked at.

use std::ops::Range;

use nqueens_engine::{Line, Square};
use nqueens_trace::{MomentKind, Trace, Value};

use super::conditions::{self, Comparison};
use super::evaluate::{Entry, Use};
use super::not_undone::items_in;
use crate::locate::Shape;
use crate::source::Source;
use crate::{Check, EntryRead, FaultCause, Finding, Inspection, Location, Miss, RecordedRun, Returned};

/// More checks than this would hide the one that matters.
const MOST_CHECKS: usize = 3;
/// A test that runs more lines than this is not followed.
const LONGEST_TEST: usize = 2000;

pub fn inspect(source: &Source, recording: &RecordedRun, location: &Location, finding: &Finding) -> Option<Inspection> {
    let trace = &recording.trace;
    let (square, attacker, last) = match finding.cause {
        FaultCause::Attacked { square, attack, .. } => (square, Some(attack.by), last_test_before(trace, finding)?),
        FaultCause::Skipped { square, miss: Miss::Rejected } => (square, None, finding.place.moment),
        _ => return None,
    };
    let moments = moments_of_test(source, recording, last).filter(|moments| moments.len() <= LONGEST_TEST)?;
    let conditions = conditions::within(source, trace, moments.clone());
    let mut placements = recording.placements_at(finding.place.step);
    placements.retain(|&placement| recording.steps[placement].square != square);
    let board = TestedBoard { recording, location, placements, tested: square, tested_at: last };

    let comparisons = &conditions.comparisons;
    let deciding: Vec<&Comparison> = match attacker {
        Some(attacker) => that_concern(attacker, comparisons, &board),
        None => comparisons.last().filter(|last| last.is_acted_on || !has_calls(trace, &moments)).into_iter().collect(),
    };
    let as_check = |comparison: &Comparison| {
        let as_reading = |used: &Use| EntryRead {
            written: used.written.clone(),
            resolved: used.resolved.clone(),
            value: used.value.show(source.language),
            set_by: board.queen_who_set(&used.entry),
        };
        let is_attackers = |used: &&Use| attacker.is_some() && board.queen_who_set(&used.entry) == attacker;
        Check {
            line: trace.moments[comparison.moment].line,
            written: comparison.written.clone(),
            with_values: comparison.with_values.clone(),
            holds: comparison.holds,
            readings: comparison.uses.iter().map(as_reading).collect(),
            spared: comparison.spared.iter().find(is_attackers).map(as_reading),
        }
    };
    let looked_at: Option<Vec<Square>> =
        conditions.entries.iter().map(|entry| board.square_in_board_variable(entry)).collect();
    let mut looked_at = looked_at.filter(|_| !conditions.is_partial).unwrap_or_default();
    looked_at.retain(|&other| other != square);
    let deciding = &deciding[..deciding.len().min(MOST_CHECKS)];
    let flags = deciding
        .iter()
        .flat_map(|comparison| &comparison.uses)
        .filter(|used| board.square_in_board_variable(&used.entry).is_none());
    Some(Inspection {
        checks: deciding.iter().copied().map(as_check).collect(),
        flagged: flags.flat_map(|used| board.lines_that_set(&used.entry)).collect(),
        returned: last_return(source, trace, &moments),
        looked_at,
        lines: moments.map(|moment| trace.moments[moment].line).collect(),
    })
}

/// The last moment at which the caller ran the line that let a queen through.
fn last_test_before(trace: &Trace, finding: &Finding) -> Option<usize> {
    let caller = trace.call_at(finding.place.moment)?.caller?;
    (0..finding.place.moment)
        .rfind(|&moment| trace.moments[moment].call == caller && trace.moments[moment].line == finding.line)
}

/// The moments from the start of the loop's turn to the end of the test that begins at `last`, with its calls.
fn moments_of_test(source: &Source, recording: &RecordedRun, last: usize) -> Option<Range<usize>> {
    let trace = &recording.trace;
    let call = trace.moments.get(last)?.call;
    let mut recursive_calls = source.statements.iter().filter(|statement| source.is_recursive_call(statement));
    let head = source.first_line(recursive_calls.find_map(|statement| source.loop_around(statement))?);
    let is_own = |moment: &usize| trace.moments[*moment].call == call;
    let entered = trace.calls[call as usize].entered as usize;
    let start = (entered..=last).filter(is_own).rfind(|&moment| trace.moments[moment].line == head)?;
    let next_step = recording.steps.iter().map(|step| step.moment as usize).find(|&moment| moment > last);
    let end = (last + 1..trace.moments.len()).find(is_own).into_iter().chain(next_step).min()?;
    Some(start + 1..end)
}

fn has_calls(trace: &Trace, moments: &Range<usize>) -> bool {
    trace.moments[moments.clone()].iter().any(|moment| moment.kind == MomentKind::Call)
}

/// What the helper that the test called last has returned.
fn last_return(source: &Source, trace: &Trace, moments: &Range<usize>) -> Option<Returned> {
    let moment = moments.clone().rfind(|&moment| trace.moments[moment].kind == MomentKind::Return)?;
    let function = trace.function_of(trace.call_at(moment)?).to_owned();
    let is_named = source
        .statements
        .iter()
        .any(|statement| source.name_of(statement).is_some_and(|name| function.ends_with(name)));
    let value = Value::parse(trace.value_at(trace.variable("return")?, moment)?).show(source.language);
    is_named.then(|| Returned { function, line: trace.moments[moment].line, value })
}

/// The comparisons that were about the attacker and still let the square through. If none was, a short test is given
/// whole.
fn that_concern<'a>(attacker: Square, comparisons: &'a [Comparison], board: &TestedBoard) -> Vec<&'a Comparison> {
    let (row, col) = board.numbers_of(attacker);
    let concerns = |comparison: &&Comparison| {
        let mut uses = comparison.uses.iter().chain(&comparison.spared);
        let mut numbers = comparison.numbers.clone();
        let mut takes =
            |number| numbers.iter().position(|&other| other == number).map(|place| numbers.remove(place)).is_some();
        let names_her_square = comparison.uses.is_empty() && comparison.numbers.len() > 3 && takes(row) && takes(col);
        names_her_square || uses.any(|used| board.queen_who_set(&used.entry) == Some(attacker))
    };
    let concerning: Vec<&Comparison> = comparisons.iter().filter(concerns).collect();
    let is_short = comparisons.len() <= MOST_CHECKS && comparisons.iter().all(|comparison| !comparison.uses.is_empty());
    if concerning.is_empty() && is_short { comparisons.iter().collect() } else { concerning }
}

/// The board on which the test was made.
struct TestedBoard<'a> {
    recording: &'a RecordedRun,
    location: &'a Location,
    /// The steps that placed its queens.
    placements: Vec<usize>,
    tested: Square,
    /// A moment at which the searching function, and not a helper, is running.
    tested_at: usize,
}

impl TestedBoard<'_> {
    /// The numbers that the program uses for a square.
    fn numbers_of(&self, square: Square) -> (i64, i64) {
        let square = if self.location.is_swapped { Square { row: square.col, col: square.row } } else { square };
        self.location.encoding.numbers_of(square)
    }

    /// The name by which the searching function knows an entry's collection, if only one of its variables has that value.
    /// The board's own variable is preferred.
    fn variable_of(&self, entry: &Entry) -> Option<&str> {
        let variables = self.recording.trace.variables_at(self.tested_at);
        let names: Vec<&str> =
            variables.filter(|(_, value)| Value::parse(value) == entry.collection).map(|(name, _)| name).collect();
        let by_name = names.iter().find(|&&name| name == entry.name || name == self.location.variable);
        by_name.or(names.first().filter(|_| names.len() == 1)).copied()
    }

    /// The value of a variable as a placement was made, or with `None` as the search began.
    fn state_at(&self, variable: &str, placement: Option<usize>) -> Option<Value> {
        let trace = &self.recording.trace;
        let moment = match placement {
            Some(placement) => self.recording.steps[placement].moment as usize,
            None => crate::locate::moments_of(trace, self.location.function.as_deref()?).next()?.0,
        };
        trace.value_at(trace.variable(variable)?, moment).map(Value::parse)
    }

    fn queens(&self) -> impl Iterator<Item = Square> {
        self.placements.iter().map(|&placement| self.recording.steps[placement].square)
    }

    /// The square that an entry of the board's own variable stands for: a cell of a grid, or a row's queen.
    fn square_in_board_variable(&self, entry: &Entry) -> Option<Square> {
        let keys: Vec<i64> = entry.keys.iter().map(Value::number).collect::<Option<_>>()?;
        match (self.location.shape(), &keys[..]) {
            _ if entry.is_member || self.variable_of(entry)? != self.location.variable => None,
            (Shape::Grid, &[row, col]) => {
                Square::all(self.recording.problem.size()).find(|&square| self.numbers_of(square) == (row, col))
            }
            (Shape::Columns | Shape::ColumnsToDepth, &[row]) => {
                self.queens().chain([self.tested]).find(|&queen| self.numbers_of(queen).0 == row)
            }
            _ => None,
        }
    }

    /// The queen on the board whose placement gave an entry the value that it has.
    fn queen_who_set(&self, entry: &Entry) -> Option<Square> {
        if let Some(square) = self.square_in_board_variable(entry) {
            return self.queens().find(|&queen| queen == square);
        }
        let (variable, value) = (self.variable_of(entry)?, entry.value_in(&entry.collection)?);
        let has_value =
            |placement| self.state_at(variable, placement).map(|state| entry.value_in(&state).as_ref() == Some(&value));
        let parents = std::iter::once(None).chain(self.placements.iter().copied().map(Some));
        let (_, &placement) = parents.zip(&self.placements).find(|&(parent, &placement)| {
            has_value(parent) == Some(false) && has_value(Some(placement)) == Some(true)
        })?;
        Some(self.recording.steps[placement].square)
    }

    /// The squares of each line on which a queen has set this flag. It is known only if the flags of its variable follow
    /// exactly one kind of line.
    fn lines_that_set(&self, entry: &Entry) -> Vec<Square> {
        let (Some(variable), [key]) = (self.variable_of(entry), &entry.keys[..]) else { return Vec::new() };
        let size = self.recording.problem.size();
        let flags = self.flags_set_in(variable);
        let explains = |line: &Line| {
            let pairs = flags.iter().flat_map(|one| flags.iter().map(move |other| (one, other)));
            let mut on_one_line = pairs
                .filter(|((one, _), (other, _))| one != other && line.index(*one, size) == line.index(*other, size))
                .peekable();
            on_one_line.peek().is_some() && on_one_line.all(|((_, one), (_, other))| one == other)
        };
        let [line] = Line::ALL.into_iter().filter(explains).collect::<Vec<_>>()[..] else { return Vec::new() };
        let indices: Vec<usize> =
            flags.iter().filter(|(_, flag)| flag == key).map(|&(square, _)| line.index(square, size)).collect();
        Square::all(size).filter(|&square| indices.contains(&line.index(square, size))).collect()
    }

    /// For each early placement that changed exactly one entry of a variable, its square and that entry's key.
    fn flags_set_in(&self, variable: &str) -> Vec<(Square, Value)> {
        const MOST_STEPS: usize = 200;
        let steps = self.recording.steps.iter().enumerate().take(MOST_STEPS).filter(|(_, step)| step.is_placement);
        let flag_of = |(placement, step): (usize, &crate::Step)| {
            let parent = self.recording.placements_at(placement).last().copied();
            let before = items_in(&self.state_at(variable, parent)?, &[]);
            let mut added = items_in(&self.state_at(variable, Some(placement))?, &[]);
            added.retain(|item| !before.contains(item));
            let [item] = &added[..] else { return None };
            Some((step.square, item.keys.first().unwrap_or(&item.value).clone()))
        };
        steps.filter_map(flag_of).collect()
    }
}
