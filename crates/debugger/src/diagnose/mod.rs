//! Finding the first event that explains a wrong answer.
//!
//! The search is compared with the rules of the puzzle, and never with the order of our own search. A cause is named
//! only if the recording passes that cause's test. Otherwise there is no finding, and the verdict says only what was
//! seen.

mod attacked;
mod conditions;
mod evaluate;
mod failure;
mod inspection;
mod not_undone;
mod result;
mod shared_rows;
mod skipped;

pub use failure::{endless, exception};
pub use inspection::inspect;
use nqueens_trace::{MomentKind, Outline};
pub use result::{is_search_right, kept_state, wrong_result};
pub use shared_rows::find as shared_rows;

use crate::judge::Answer;
use crate::search::{self, Reached, SortedQueens};
use crate::{AnswerKind, Finding, Location, RecordedRun};

/// A run that gave a wrong answer, and what is known about it.
pub struct Case<'a> {
    pub recording: &'a RecordedRun,
    /// Where the program keeps its board. A pasted history has no location, and its outline is empty.
    pub location: Option<&'a Location>,
    pub outline: &'a Outline,
    pub goal: AnswerKind,
    pub answer: Option<&'a Answer>,
}

impl Case<'_> {
    fn boards(&self) -> Option<&[SortedQueens]> {
        if let Answer::Boards(boards) = self.answer? { Some(boards) } else { None }
    }

    fn count(&self) -> Option<i64> {
        if let Answer::Count(count) = self.answer? { Some(*count) } else { None }
    }

    fn function(&self) -> Option<&str> {
        self.location?.function.as_deref()
    }

    fn is_test(&self, moment: usize) -> bool {
        self.outline.tests.contains(&self.recording.trace.moments[moment].line)
    }

    /// The moments within a range at which this call, and not one inside it, runs a line.
    fn lines_of_call(&self, call: u32, moments: std::ops::Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        let all = &self.recording.trace.moments;
        (moments.start..moments.end.min(all.len()))
            .filter(move |&moment| all[moment].call == call && all[moment].kind == MomentKind::Line)
    }
}

/// Finds a fault in the search itself: a change that was not undone, a skipped square or an attacked queen.
pub fn in_search(case: &Case) -> Option<Finding> {
    let skips = skipped::find_all(case, &missed_solutions(case));
    let undoing = not_undone::examine(case, &skips);
    if undoing.finding.is_some() {
        return undoing.finding;
    }
    // A safety test may be right and still give a wrong result once some variable has not been restored. So the test is
    // blamed only for what happens before that.
    let is_on_sound_state = |finding: &Finding| undoing.first_doubt.is_none_or(|moment| finding.place.moment < moment);
    skips.into_iter().chain(attacked::find(case)).min_by_key(|finding| finding.place).filter(is_on_sound_state)
}

/// The solutions that the search never reached, provided that this is why the answer lacks them.
pub fn missed_solutions(case: &Case) -> Vec<SortedQueens> {
    let recording = case.recording;
    let reached = Reached::by(recording);
    let has_answer = case.count() > Some(0) || case.boards().into_iter().flatten().any(|queens| !queens.is_empty());
    let full: Vec<SortedQueens> = search::full_boards(recording).into_iter().map(|(_, queens)| queens).collect();
    // Some replays never show the last queen. A board that lacks only her counts as a solution found only if the
    // program has an answer to show for it.
    let is_found =
        |solution: &SortedQueens| if has_answer { reached.includes(solution) } else { full.contains(solution) };
    let (found, mut missed): (Vec<SortedQueens>, Vec<SortedQueens>) =
        search::solutions(&recording.problem).into_iter().partition(is_found);

    let is_explained = match case.answer {
        _ if case.goal == AnswerKind::OneBoard => found.is_empty(),
        Some(Answer::Count(count)) => [found.len(), full.len()].contains(&(*count as usize)),
        Some(Answer::Boards(_)) => true,
        None => false,
    };
    missed.retain(|solution| is_explained && case.boards().is_none_or(|boards| !boards.contains(solution)));
    missed
}
