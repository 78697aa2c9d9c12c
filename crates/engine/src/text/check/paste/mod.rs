//! Checks a pasted text from start to end: finds the user's answer in it, checks that answer, and records how it was
//! read.

mod case;
mod summary;

pub use case::{CaseFinding, CaseSizeSource, CheckedCase, ShownPart};
pub use summary::{ShownLine, TextSummary};

use crate::BoardSize;
pub use crate::text::read::cases::PartKind;
use crate::text::read::cases::TestCases;
use crate::text::{Form, Refusal};

/// What the user has chosen among the test cases of a text and their parts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pick {
    /// The case to show, from 0.
    pub case: Option<usize>,
    /// The kind of part that is the user's answer, in each case that has such a part.
    pub part: Option<PartKind>,
    /// Whether to read the text as one piece, whatever headings and sizes it has.
    pub whole_text: bool,
}

/// The result of [`check`]: the test cases of a text, and a summary of the answer to show.
#[derive(Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TextReading {
    /// The reading of the whole text, or of the answer in the shown case if there is one to read.
    pub summary: Option<Result<TextSummary, Refusal>>,
    /// The test cases. There are none if the text is one answer and states no size.
    pub cases: Vec<CheckedCase>,
    /// The index of the case to show.
    pub shown: usize,
    /// Whether the text reports a failure that none of its cases may show.
    pub may_hide_a_failure: bool,
}

impl TextReading {
    /// The reading of a text that is one answer, with no test cases.
    pub fn of_whole_text(summary: Result<TextSummary, Refusal>) -> Self {
        Self { summary: Some(summary), cases: Vec::new(), shown: 0, may_hide_a_failure: false }
    }

    /// The summary, if there was an answer and it could be read.
    pub fn summary(&self) -> Option<&TextSummary> {
        self.summary.as_ref()?.as_ref().ok()
    }

    /// The case to show, if the text has cases.
    pub fn shown_case(&self) -> Option<&CheckedCase> {
        self.cases.get(self.shown)
    }

    /// Whether the user's answer is right in every case, or `None` if that is not known. The caller may be able to
    /// count larger boards than [`check`] does, so it passes in its own verdict on the shown answer.
    pub fn is_right(&self, shown_is_right: Option<bool>) -> Option<bool> {
        if self.cases.is_empty() {
            return shown_is_right;
        }
        let verdicts = self.cases.iter().enumerate().map(|(i, case)| match case.finding {
            CaseFinding::Unchecked if i == self.shown => shown_is_right,
            finding => finding.is_right(),
        });
        let verdicts: Vec<Option<bool>> = verdicts.collect();
        if verdicts.contains(&Some(false)) {
            Some(false)
        } else if verdicts.contains(&None) || self.may_hide_a_failure {
            None
        } else {
            Some(true)
        }
    }
}

/// Finds the user's answer in a text, and checks it if it is a list of boards or a count.
///
/// `size` and `choice` are as in [`read`](crate::text::read()). `progress` is told what fraction of the work is done.
pub fn check(text: &str, size: BoardSize, choice: Option<Form>, pick: Pick, progress: &dyn Fn(f64)) -> TextReading {
    let found = if pick.whole_text { TestCases::default() } else { TestCases::find(text, size) };
    let (cases, mut summaries): (Vec<_>, Vec<_>) =
        case::check_all(&found.cases, size, choice, pick.part, progress).unzip();
    if cases.is_empty() {
        return TextReading::of_whole_text(
            summary::read(text, size, choice, progress).map(|read| read.into_summary(size)),
        );
    }
    let first_with = |verdict| cases.iter().position(|case| case.finding.is_right() == verdict);
    let shown = pick.case.filter(|&case| case < cases.len()).or(first_with(Some(false))).or(first_with(None));
    let shown = shown.unwrap_or(0);
    TextReading { summary: summaries.swap_remove(shown), cases, shown, may_hide_a_failure: found.may_hide_a_failure }
}
