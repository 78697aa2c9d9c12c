//! Finding the first event that explains a wrong answer.
//!
//! The search is held against the rules, and never against our own order. Each cause has a test that the recording
//! must pass. Where none passes, there is no finding, and the verdict says only what was seen.

mod attacked;
mod failure;
mod not_undone;
mod result;
mod skipped;

pub use failure::{endless, exception};
use nqueens_trace::{MomentKind, Outline};
pub use result::{is_search_right, kept_state, wrong_result};

use crate::judge::Answer;
use crate::search::{self, Queens, Reached};
use crate::{Finding, Goal, Location, Recording};

/// A wrong run, and what is known about it.
pub struct Case<'a> {
    pub recording: &'a Recording,
    /// A history has no location, and an empty outline.
    pub location: Option<&'a Location>,
    pub outline: &'a Outline,
    pub goal: Goal,
    pub answer: Option<&'a Answer>,
}

impl Case<'_> {
    fn boards(&self) -> Option<&[Queens]> {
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

    /// The moments within a range at which one call runs a line of its own.
    fn lines_of_call(&self, call: u32, moments: std::ops::Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        let all = &self.recording.trace.moments;
        (moments.start..moments.end.min(all.len()))
            .filter(move |&moment| all[moment].call == call && all[moment].kind == MomentKind::Line)
    }
}

/// A fault of the search itself.
pub fn in_search(case: &Case) -> Option<Finding> {
    let skips = skipped::find_all(case, &missed_solutions(case));
    let undoing = not_undone::examine(case, &skips);
    if undoing.finding.is_some() {
        return undoing.finding;
    }
    // A test that is fed a state that was not put back may be right, so it is blamed only before that happens.
    let is_on_sound_state = |finding: &Finding| undoing.first_doubt.is_none_or(|moment| finding.place.moment < moment);
    skips.into_iter().chain(attacked::find(case)).min_by_key(|finding| finding.place).filter(is_on_sound_state)
}

/// The solutions that the search never came to, if its answer lacks them for that reason.
pub fn missed_solutions(case: &Case) -> Vec<Queens> {
    let recording = case.recording;
    let reached = Reached::by(recording);
    let has_answer = case.count() > Some(0) || case.boards().into_iter().flatten().any(|queens| !queens.is_empty());
    let full: Vec<Queens> = search::full_boards(recording).into_iter().map(|(_, queens)| queens).collect();
    // If the replay never shows the last queen, only an answer shows that she was placed.
    let is_found = |solution: &Queens| if has_answer { reached.includes(solution) } else { full.contains(solution) };
    let (found, mut missed): (Vec<Queens>, Vec<Queens>) =
        search::solutions(&recording.problem).into_iter().partition(is_found);

    let is_explained = match case.answer {
        _ if case.goal == Goal::OneBoard => found.is_empty(),
        Some(Answer::Count(count)) => [found.len(), full.len()].contains(&(*count as usize)),
        Some(Answer::Boards(_)) => true,
        None => false,
    };
    missed.retain(|solution| is_explained && case.boards().is_none_or(|boards| !boards.contains(solution)));
    missed
}
