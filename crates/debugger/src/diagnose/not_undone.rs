//! Something that was added for a queen, and is still there after she has gone.
//!
//! A leftover may be harmless, as in a log. It is blamed only if it is seen to do harm: the search treats a line of the
//! queen who has gone as still attacked, and so misses a solution; or she turns up on a board of the answer.

use nqueens_engine::{Line, Square};
use nqueens_trace::{OF_CALLER, Value, Variable};

use super::Case;
use crate::locate::{Context, Shape};
use crate::search::{Queens, sorted};
use crate::{Cause, Finding, Place, Recording};

/// The first placements are enough to see whether a program undoes them.
const MOST_FOLLOWED: usize = 200;

#[derive(Default)]
pub struct Undoing {
    pub finding: Option<Finding>,
    /// The first moment at which some variable is not as it was before a queen was placed, harmful or not.
    pub first_doubt: Option<usize>,
}

/// One turn of the loop in which a queen is placed and taken back, as the call that placed her saw it.
struct Turn {
    square: Square,
    /// The index of the step that removes her.
    removal: usize,
    /// The start of that call.
    entered: usize,
    /// The loop's head before the turn, the recursion, and the loop's head after the turn.
    before: usize,
    during: usize,
    after: usize,
}

/// One thing that a collection holds, and the keys that lead to it. A member of a set has no key.
#[derive(Clone, PartialEq)]
struct Item {
    keys: Vec<Value>,
    value: Value,
}

struct Leftover<'a> {
    turn: &'a Turn,
    item: Item,
}

/// The squares that a leftover may keep queens off: one line through the queen who has gone.
#[derive(Clone, Copy)]
struct Barrier {
    line: Line,
    /// A test that scans a grid looks only at the rows that are filled already.
    is_only_below: bool,
}

pub fn examine(case: &Case, skips: &[Finding]) -> Undoing {
    let recording = case.recording;
    let placements = (0..recording.steps.len()).filter(|&index| recording.steps[index].is_placement);
    let mut turns: Vec<Turn> = placements.take(MOST_FOLLOWED).filter_map(|index| Turn::around(case, index)).collect();
    turns.sort_by_key(|turn| turn.after);

    let mut undoing = Undoing::default();
    for variable in recording.trace.variables.iter().filter(|variable| !variable.name.starts_with(OF_CALLER)) {
        let watched = Watched { recording, variable };
        let unrestored: Vec<&Turn> = turns.iter().filter(|turn| watched.is_unrestored_by(turn)).collect();
        if unrestored.is_empty() || watched.is_overwritten_in_place(&turns) {
            continue;
        }
        undoing.first_doubt = undoing.first_doubt.into_iter().chain([unrestored[0].after]).min();
        let leftovers: Vec<Leftover> = unrestored.into_iter().filter_map(|turn| watched.leftover_of(turn)).collect();
        let harmful = watched.blocking(&leftovers, skips).or_else(|| on_crowded_board(case, &leftovers));
        let finding = harmful.map(|leftover| watched.finding(leftover));
        undoing.finding = undoing.finding.into_iter().chain(finding).min_by_key(|finding| finding.place);
    }
    undoing
}

/// A leftover queen who stands on one of the answer's boards, among too many.
fn on_crowded_board<'a>(case: &Case, leftovers: &'a [Leftover]) -> Option<&'a Leftover<'a>> {
    let crowded: Vec<&Queens> =
        case.boards()?.iter().filter(|queens| queens.len() > case.recording.problem.size().get()).collect();
    let is_cell = |leftover: &&Leftover| leftover.item.keys.len() == 2;
    leftovers
        .iter()
        .filter(is_cell)
        .find(|leftover| crowded.iter().any(|queens| queens.contains(&leftover.turn.square)))
}

impl Turn {
    /// `None` if the call did not go on with its loop after this queen.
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

/// One variable of a recording.
struct Watched<'a> {
    recording: &'a Recording,
    variable: &'a Variable,
}

impl Watched<'_> {
    fn value_at(&self, moment: usize) -> Option<Value> {
        self.recording.trace.value_at(self.variable, moment).map(Value::parse)
    }

    /// `None` unless the variable is a collection at that moment.
    fn items_at(&self, moment: usize) -> Option<Vec<Item>> {
        let value = self.value_at(moment).filter(|value| value.items().is_some() || value.entries().is_some())?;
        Some(items_in(&value, &[]))
    }

    /// A list of results grows too, but only in a turn that comes to a full board and adds nothing for its own queen.
    fn is_unrestored_by(&self, turn: &Turn) -> bool {
        let (Some(_), Some(before), Some(after)) =
            (self.items_at(turn.entered), self.items_at(turn.before), self.items_at(turn.after))
        else {
            return false;
        };
        let is_set = |item: &&Item| {
            !matches!(item.value, Value::Truth(false) | Value::Number(0) | Value::Nothing | Value::Other(_))
        };
        // A flag that is cleared again is as good as one that was never there.
        let differs = |one: &[Item], other: &[Item]| one.iter().filter(is_set).any(|item| !other.contains(item));
        let has_changed = differs(&before, &after) || differs(&after, &before);
        let n = self.recording.problem.size().get();
        let placement = self.recording.steps[turn.removal].partner as usize;
        let comes_to_full_board =
            (placement + 1..=turn.removal).any(|step| self.recording.placements_at(step).len() == n);
        has_changed && (!comes_to_full_board || self.items_at(turn.during).is_some_and(|during| during != before))
    }

    /// A list of columns that is only read up to the current row needs no undoing.
    fn is_overwritten_in_place(&self, turns: &[Turn]) -> bool {
        let n = self.recording.problem.size().get();
        let is_overwritten = |turn: &Turn| {
            let (before, during) =
                (self.items_at(turn.before).unwrap_or_default(), self.items_at(turn.during).unwrap_or_default());
            before.iter().any(|old| during.iter().any(|new| new.keys == old.keys && new.value != old.value))
        };
        let holds_the_board = |reading: crate::locate::Reading, is_swapped: bool| {
            turns.iter().all(|turn| {
                let mut board = self.recording.queens_at(self.recording.place_of_moment(turn.during).step);
                if is_swapped {
                    board = board.into_iter().map(|queen| Square { row: queen.col, col: queen.row }).collect();
                }
                let context = Context { n, depth: board.len(), outer: &[] };
                self.value_at(turn.during).and_then(|value| reading.queens(&value, context)) == Some(sorted(board))
            })
        };
        let mut readings = Shape::ColumnsToDepth.readings().into_iter();
        turns.iter().any(is_overwritten)
            && readings.any(|reading| holds_the_board(reading, false) || holds_the_board(reading, true))
    }

    fn leftover_of<'t>(&self, turn: &'t Turn) -> Option<Leftover<'t>> {
        let (before, during, after) =
            (self.items_at(turn.before)?, self.items_at(turn.during)?, self.items_at(turn.after)?);
        let item = during.into_iter().find(|item| !before.contains(item) && after.contains(item))?;
        Some(Leftover { turn, item })
    }

    /// The first leftover that keeps a queen off a square that leads to a solution. That needs a barrier that the search
    /// never crosses.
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
            Cause::Skipped { square, .. } => {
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
        Finding {
            cause: Cause::NotUndone { square: turn.square, variable: name.clone(), leftover },
            place: Place { step: turn.removal + 1, moment: turn.after },
            line: trace.moments[added.saturating_sub(1)].line,
        }
    }
}

fn items_in(value: &Value, keys: &[Value]) -> Vec<Item> {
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
