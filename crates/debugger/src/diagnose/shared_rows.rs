//! Finding a grid whose rows are all one object, as `[["."] * n] * n` makes them.

use nqueens_trace::{MomentKind, Value, Variable};

use crate::source::Source;
use crate::{FaultCause, Finding, RecordedRun};

/// The rows are shared if a statement that assigns to one cell changes that cell in every row.
/// `effect` is the fault that was found in the search, if any.
pub fn find(source: &Source, recording: &RecordedRun, effect: Option<&FaultCause>) -> Option<Finding> {
    let writes =
        recording.trace.variables.iter().filter_map(|grid| Some((write_to_every_row(source, recording, grid)?, grid)));
    let ((moment, line), grid) = writes.min_by_key(|&(write, _)| write)?;
    let cause = FaultCause::SharedRows { variable: grid.name.clone(), effect: effect.cloned().map(Box::new) };
    Some(Finding::new(cause, recording.place_of_moment(moment), line))
}

/// The moment after such a write, and the line that made it.
fn write_to_every_row(source: &Source, recording: &RecordedRun, variable: &Variable) -> Option<(usize, u32)> {
    /// The first write to a grid comes within its first few values.
    const VALUES_READ: usize = 12;
    let trace = &recording.trace;
    let values: Vec<(usize, Value)> =
        trace.values_of(variable).take(VALUES_READ).map(|(moment, text)| (moment, Value::parse(text))).collect();
    let has_equal_rows = |grid: &Value| {
        let rows = grid.sequence().unwrap_or_default();
        rows.len() > 1 && rows[0].sequence().is_some() && rows.iter().all(|row| *row == rows[0])
    };
    values.windows(2).find_map(|pair| {
        let [(_, before), (moment, after)] = pair else { return None };
        let written = trace.moments.get(moment.checked_sub(1)?).filter(|written| written.kind == MomentKind::Line)?;
        let [statement] = source.statements_on(written.line).collect::<Vec<_>>()[..] else { return None };
        let (target, _) = source.assignment(statement)?;
        let name = variable.name.rsplit('.').next()?;
        let is_one_cell =
            source.names(&target).any(|word| word == name) && source.quote(&target).matches("][").count() == 1;
        (is_one_cell && before != after && has_equal_rows(before) && has_equal_rows(after))
            .then_some((*moment, written.line))
    })
}
