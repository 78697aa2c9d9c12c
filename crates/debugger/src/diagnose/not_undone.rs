//! Finding a leftover: a value that was added for a queen and is still there after she has been removed, such as
//! `rise[3] = True`.
//!
//! A leftover may be harmless, as in a log. It is blamed only if the recording shows that it did harm. Either the
//! search treats a line of the removed queen as still attacked, and so misses a solution, or she turns up on a board of
//! the answer.

use nqueens_engine::{Line, Square};
use nqueens_trace::{OF_CALLER, Value, Variable};

use super::Case;
use crate::locate::{Context, Shape};
use crate::search::{SortedQueens, sorted};
use crate::{FaultCause, Finding, PlaceInRun, RecordedRun};

/// Only this many placements are followed, which is enough to see whether a program undoes them.
const MOST_FOLLOWED: usize = 200;

#[derive(Default)]
pub struct Undoing {
    pub finding: Option<Finding>,
    /// The first moment at which some variable has not been restored after a queen's removal, whether or not that does
    /// harm.
    pub first_doubt: Option<usize>,
}

/// One iteration of the search's loop, in which a call places a queen, recurses and removes her.
struct Turn {
    square: Square,
    /// The index of the step that removes the queen.
    removal: usize,
    /// The moment at which the call that placed her began.
    entered: usize,
    /// The moments at the loop's head before this iteration, at the recursive call, and at the loop's head again.
    before: usize,
    during: usize,
    after: usize,
}

/// One value inside a collection, and the keys that lead to it: `[2, 0]` for `board[2][0]`. A member of a set has no
/// key.
#[derive(Clone, PartialEq)]
pub struct Item {
    pub keys: Vec<Value>,
    pub value: Value,
}

struct Leftover<'a> {
    turn: &'a Turn,
    item: Item,
}

/// The squares that a leftover may make the search reject: one line through the removed queen.
#[derive(Clone, Copy)]
struct Barrier {
    line: Line,
    /// Whether only the later rows are barred. A safety test that scans a grid looks only at the rows above the square
    /// that it tests.
    is_only_below: bool,
}

pub fn examine(case: &Case, skips: &[Finding]) -> Undoing {
    let recording = case.recording;
    let placements = (0..recording.steps.len()).filter(|&index| recording.steps[index].is_placement);
    let mut turns: Vec<Turn> = placements.take(MOST_FOLLOWED).filter_map(|index| Turn::around(case, index)).collect();
    turns.sort_by_key(|turn| turn.after);

    let mut undoing = Undoing::default();
    for variable in recording.trace.variables.iter().filter(|variable| !variable.name.starts_with(OF_CALLER)) {
        let traced = TracedVariable { recording, variable };
        let unrestored: Vec<&Turn> = turns.iter().filter(|turn| traced.is_unrestored_by(turn)).collect();
        if unrestored.is_empty() || traced.is_overwritten_in_place(&turns) {
            continue;
        }
        undoing.first_doubt = undoing.first_doubt.into_iter().chain([unrestored[0].after]).min();
        let leftovers: Vec<Leftover> = unrestored.into_iter().filter_map(|turn| traced.leftover_of(turn)).collect();
        let harmful = traced.blocking(&leftovers, skips).or_else(|| on_crowded_board(case, &leftovers));
        let finding = harmful.map(|leftover| traced.finding(leftover));
        undoing.finding = undoing.finding.into_iter().chain(finding).min_by_key(|finding| finding.place);
    }
    undoing
}

/// Finds a leftover cell of a grid whose queen appears on a board of the answer that has too many queens.
fn on_crowded_board<'a>(case: &Case, leftovers: &'a [Leftover]) -> Option<&'a Leftover<'a>> {
    let crowded: Vec<&SortedQueens> =
        case.boards()?.iter().filter(|queens| queens.len() > case.recording.problem.size().get()).collect();
    let is_cell = |leftover: &&Leftover| leftover.item.keys.len() == 2;
    leftovers
        .iter()
        .filter(is_cell)
        .find(|leftover| crowded.iter().any(|queens| queens.contains(&leftover.turn.square)))
}

impl Turn {
    /// The iteration that made this placement, or `None` if the call did not go on with its loop afterwards.
    fn around(case: &Case, placement: usize) -> Option<Self> {
        let (recording, trace) = (case.recording, &case.recording.trace);
        let step = recording.steps[placement];
        let (during, removal) = (step.moment as usize, step.partner as usize);
        let removed = recording.steps.get(removal)?.moment as usize;
        let function = case.function()?;
        let entered = trace.stack_at(during).skip(1).find(|call| trace.function_of(call) == function)?.entered as usize;
        let call = trace.moments[entered].call;

        let line_at = |moment: usize| trace.moments[moment].line;
        let recursion_line = line_at(case.lines_of_call(call, entered..during).next_back()?);
        let next_step = recording.steps.get(removal + 1).map_or(usize::MAX, |next| next.moment as usize);
        let after = case.lines_of_call(call, removed..next_step).find(|&moment| line_at(moment) < recursion_line)?;
        let before = case.lines_of_call(call, entered..during).rfind(|&moment| line_at(moment) == line_at(after))?;
        Some(Self { square: step.square, removal, entered, before, during, after })
    }
}

/// One variable of a recording, whose value can be read at any moment.
struct TracedVariable<'a> {
    recording: &'a RecordedRun,
    variable: &'a Variable,
}

impl TracedVariable<'_> {
    fn value_at(&self, moment: usize) -> Option<Value> {
        self.recording.trace.value_at(self.variable, moment).map(Value::parse)
    }

    /// The variable's items at a moment, or `None` if it is not a collection then.
    fn items_at(&self, moment: usize) -> Option<Vec<Item>> {
        let value = self.value_at(moment).filter(|value| value.items().is_some() || value.entries().is_some())?;
        Some(items_in(&value, &[]))
    }

    /// Whether the variable differs after the iteration from what it was before. A list of results differs too, but is
    /// excused: it grows only in an iteration that reaches a full board, and not before that iteration's recursive
    /// call.
    fn is_unrestored_by(&self, turn: &Turn) -> bool {
        let (Some(_), Some(before), Some(after)) =
            (self.items_at(turn.entered), self.items_at(turn.before), self.items_at(turn.after))
        else {
            return false;
        };
        let is_set = |item: &&Item| {
            !matches!(item.value, Value::Truth(false) | Value::Number(0) | Value::Nothing | Value::Other(_))
        };
        // A cleared flag counts as an absent one, so `{3: False}` equals `{}`.
        let differs = |one: &[Item], other: &[Item]| one.iter().filter(is_set).any(|item| !other.contains(item));
        let has_changed = differs(&before, &after) || differs(&after, &before);
        let n = self.recording.problem.size().get();
        let placement = self.recording.steps[turn.removal].partner as usize;
        let comes_to_full_board =
            (placement + 1..=turn.removal).any(|step| self.recording.placements_at(step).len() == n);
        has_changed && (!comes_to_full_board || self.items_at(turn.during).is_some_and(|during| during != before))
    }

    /// Whether the variable is a list of columns that is only read up to the current row. Its entries are overwritten,
    /// so it needs no undoing.
    fn is_overwritten_in_place(&self, turns: &[Turn]) -> bool {
        let n = self.recording.problem.size().get();
        let is_overwritten = |turn: &Turn| {
            let (before, during) =
                (self.items_at(turn.before).unwrap_or_default(), self.items_at(turn.during).unwrap_or_default());
            before.iter().any(|old| during.iter().any(|new| new.keys == old.keys && new.value != old.value))
        };
        let holds_the_board = |encoding: crate::locate::Encoding, is_swapped: bool| {
            turns.iter().all(|turn| {
                let mut board = self.recording.queens_at(self.recording.place_of_moment(turn.during).step);
                if is_swapped {
                    board = board.into_iter().map(|queen| Square { row: queen.col, col: queen.row }).collect();
                }
                let context = Context { n, depth: board.len(), outer: &[] };
                self.value_at(turn.during).and_then(|value| encoding.queens(&value, context)) == Some(sorted(board))
            })
        };
        let mut encodings = Shape::ColumnsToDepth.encodings().into_iter();
        turns.iter().any(is_overwritten)
            && encodings.any(|encoding| holds_the_board(encoding, false) || holds_the_board(encoding, true))
    }

    fn leftover_of<'t>(&self, turn: &'t Turn) -> Option<Leftover<'t>> {
        let (before, during, after) =
            (self.items_at(turn.before)?, self.items_at(turn.during)?, self.items_at(turn.after)?);
        let item = during.into_iter().find(|item| !before.contains(item) && after.contains(item))?;
        Some(Leftover { turn, item })
    }

    /// The first leftover that made the search skip a square on the way to a solution. The square must lie on a barrier
    /// that the search respects everywhere, by never placing a queen on it while such a leftover is there.
    fn blocking<'l>(&self, leftovers: &'l [Leftover], skips: &[Finding]) -> Option<&'l Leftover<'l>> {
        let size = self.recording.problem.size();
        let by_columns = self.recording.goes_by_columns();
        let level = |square: Square| if by_columns { square.col } else { square.row };
        let bars = |leftover: &Leftover, barrier: Barrier, square: Square, moment: usize| {
            let gone = leftover.turn.square;
            moment >= leftover.turn.after
                && barrier.line.index(square, size) == barrier.line.index(gone, size)
                && (!barrier.is_only_below || level(square) > level(gone))
                && self.items_at(moment).is_some_and(|items| items.contains(&leftover.item))
        };
        let is_respected = |&barrier: &Barrier| {
            let mut placements = self.recording.steps.iter().filter(|step| step.is_placement).take(MOST_FOLLOWED);
            placements.all(|step| {
                !leftovers.iter().any(|leftover| bars(leftover, barrier, step.square, step.moment as usize))
            })
        };
        let barriers =
            Line::ALL.into_iter().flat_map(|line| [false, true].map(|is_only_below| Barrier { line, is_only_below }));
        let respected: Vec<Barrier> = barriers.filter(is_respected).collect();
        let explains = |leftover: &Leftover, skip: &Finding| match skip.cause {
            FaultCause::Skipped { square, .. } => {
                respected.iter().any(|&barrier| bars(leftover, barrier, square, skip.place.moment))
            }
            _ => false,
        };
        leftovers.iter().find(|leftover| skips.iter().any(|skip| explains(leftover, skip)))
    }

    fn finding(&self, Leftover { turn, item }: &Leftover) -> Finding {
        let trace = &self.recording.trace;
        let has_item = |&moment: &usize| self.items_at(moment).is_some_and(|items| items.contains(item));
        let added = (turn.before..=turn.during).find(has_item).unwrap_or(turn.during);
        let show =
            |value: &Value| self.recording.runtime.language().map(|language| value.show(language)).unwrap_or_default();
        let keys: String = item.keys.iter().map(|key| format!("[{}]", show(key))).collect();
        let name = &self.variable.name;
        let leftover =
            if keys.is_empty() { show(&item.value) } else { format!("{name}{keys} = {}", show(&item.value)) };
        let cause = FaultCause::NotUndone { square: turn.square, variable: name.clone(), leftover };
        let place = PlaceInRun { step: turn.removal + 1, moment: turn.after };
        Finding::new(cause, place, trace.moments[added.saturating_sub(1)].line)
    }
}

pub fn items_in(value: &Value, keys: &[Value]) -> Vec<Item> {
    let below = |key: Value, inner: &Value| items_in(inner, &[keys, &[key]].concat());
    match value {
        Value::Set(members) => {
            members.iter().map(|member| Item { keys: keys.to_vec(), value: member.clone() }).collect()
        }
        Value::List(items) => (0..).zip(items).flat_map(|(index, item)| below(Value::Number(index), item)).collect(),
        Value::Map(entries) => entries.iter().flat_map(|(key, item)| below(key.clone(), item)).collect(),
        _ => vec![Item { keys: keys.to_vec(), value: value.clone() }],
    }
}
