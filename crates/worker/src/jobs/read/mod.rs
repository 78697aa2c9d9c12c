//! Reading pasted text: finding the user's answer in it, checking that, and showing how it was read.

mod case;
mod summary;

pub use case::{CheckedCase, Finding, ShownPart, SizeSource};
use nqueens_engine::BoardSize;
pub use nqueens_engine::text::cases::PartKind;
use nqueens_engine::text::cases::TestCases;
pub use nqueens_engine::text::scan::LineRole;
use nqueens_engine::text::{Form, Refusal};
use serde::{Deserialize, Serialize};
pub use summary::{ShownLine, Summary};

use crate::Job;

/// Reads the boards in a text, and checks them if they are a list.
#[derive(Serialize, Deserialize)]
pub struct ReadText {
    pub size: BoardSize,
    pub choice: Option<Form>,
    pub pick: Pick,
    /// It comes last, since one more byte after it would double the message's buffer.
    pub text: String,
}

/// What the user has chosen among the test cases of a text and their parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    /// The case to show, from 0.
    pub case: Option<usize>,
    /// The part that is her answer, in each case that has such a part.
    pub part: Option<PartKind>,
    /// Whether to read the text as one piece, whatever headings and sizes it has.
    pub whole_text: bool,
}

/// What a text holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TextReading {
    /// The reading of the whole text, or of the answer in the shown case if there is one to read.
    pub summary: Option<Result<Summary, Refusal>>,
    /// It is empty if the text is one answer and states no size.
    pub cases: Vec<CheckedCase>,
    /// The index of the case to show.
    pub shown: usize,
    /// Whether the text reports a failure that none of its cases may show.
    pub may_hide_a_failure: bool,
}

impl TextReading {
    pub fn of_whole_text(summary: Result<Summary, Refusal>) -> Self {
        Self { summary: Some(summary), cases: Vec::new(), shown: 0, may_hide_a_failure: false }
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()?.as_ref().ok()
    }

    pub fn shown_case(&self) -> Option<&CheckedCase> {
        self.cases.get(self.shown)
    }

    /// Whether the user's answer is right in every case, or `None` if that cannot be told. The page can count
    /// further than this job, so it passes in what it knows of the shown answer.
    pub fn is_right(&self, shown_is_right: Option<bool>) -> Option<bool> {
        if self.cases.is_empty() {
            return shown_is_right;
        }
        let verdicts = self.cases.iter().enumerate().map(|(i, case)| match case.finding {
            Finding::Unchecked if i == self.shown => shown_is_right,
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

impl Job for ReadText {
    type Output = TextReading;

    fn run(self) -> TextReading {
        let Self { size, choice, pick, text } = self;
        let found = if pick.whole_text { TestCases::default() } else { TestCases::find(&text, size) };
        let (cases, mut summaries): (Vec<_>, Vec<_>) = case::check_all(&found.cases, size, choice, pick.part).unzip();
        if cases.is_empty() {
            return TextReading::of_whole_text(summary::read(&text, size, choice).map(|read| read.into_summary(size)));
        }
        let first_with = |verdict| cases.iter().position(|case| case.finding.is_right() == verdict);
        let shown = pick.case.filter(|&case| case < cases.len()).or(first_with(Some(false))).or(first_with(None));
        let shown = shown.unwrap_or(0);
        TextReading {
            summary: summaries.swap_remove(shown),
            cases,
            shown,
            may_hide_a_failure: found.may_hide_a_failure,
        }
    }
}
