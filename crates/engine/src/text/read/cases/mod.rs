//! Splits a text into test cases, and each case into the user's answer and whatever stands beside it.
//!
//! A judge's result panel or a failed test holds the expected answer too. Reading such a text as one
//! list of boards would give the user credit for the judge's answer.

mod comparisons;
mod diffs;
mod headings;
mod panel;
mod parts;
mod plain;
mod sizes;
mod values;

use parts::MAX_CASES;
pub use parts::{Part, PartKind, TestCase, TestCases};

use super::choose::source;
use super::clean::spelling::visible;
use crate::BoardSize;

impl TestCases {
    /// Finds the cases of a text. `size` is that of the current board.
    pub fn find(text: &str, size: BoardSize) -> Self {
        let text = visible(text);
        // Source code names sizes and expected values too, so it has no cases. But a failed test quotes source code
        // beside its values, so a text that compares two values keeps its cases.
        let is_program = || source::is_program(&text, || false);
        let mut found =
            panel::cases(&text).unwrap_or_else(|| Self { cases: plain::cases(&text, size), may_hide_a_failure: false });
        let has_comparison = |case: &TestCase| case.parts.iter().any(|part| case.counterpart(part.kind).is_some());
        if !found.cases.iter().any(has_comparison) && is_program() {
            return Self::default();
        }
        found.may_hide_a_failure |= found.cases.len() > MAX_CASES;
        found.cases.truncate(MAX_CASES);
        found
    }
}
