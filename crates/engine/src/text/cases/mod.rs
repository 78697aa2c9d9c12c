//! Splits a text into test cases, and each case into the user's answer and whatever stands beside it.
//!
//! A judge's result panel or a failed test holds the expected answer too. Reading such a text as one
//! list of boards would give the user credit for the judge's answer.

mod comparisons;
mod diffs;
mod headings;
mod panel;
mod plain;
mod sizes;
mod values;

use super::decode::visible;
use super::source;
use crate::BoardSize;

/// A text is split into at most this many cases.
const MAX_CASES: usize = 200;

/// The test cases of a text.
#[derive(Debug, Default)]
pub struct TestCases {
    /// It is empty if the text is one answer and states no size.
    pub cases: Vec<TestCase>,
    /// Whether a wrong answer may lie outside these cases: a judge says so, or there are too many.
    pub may_hide_a_failure: bool,
}

/// One run of the user's program.
#[derive(Debug, Default)]
pub struct TestCase {
    /// The size that the text states for it.
    pub size: Option<BoardSize>,
    /// No two parts are of the same kind.
    pub parts: Vec<Part>,
    /// The part that the text shows to be the user's answer.
    pub answer: Option<PartKind>,
}

/// A piece of a test case that could be an answer.
#[derive(Debug)]
pub struct Part {
    /// What the text says it is.
    pub kind: PartKind,
    /// Its heading as the text spells it, or nothing.
    pub heading: String,
    /// The line on which it starts, from 1.
    pub first_line: usize,
    /// Its lines, without the heading.
    pub text: String,
}

/// The place that a part has in its test case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PartKind {
    /// What the program gave to the judge or the test.
    Output,
    /// What the judge or the test wanted.
    Expected,
    /// Something under another heading, such as `Stdout`.
    Aside,
    /// The left side of a comparison such as `0 == 4`.
    Left,
    /// The right side of such a comparison.
    Right,
    /// Lines without a heading, numbered from 0 within their case.
    Unnamed(u8),
}

impl TestCases {
    /// Finds the cases of a text. `size` is that of the current board.
    pub fn find(text: &str, size: BoardSize) -> Self {
        let text = visible(text);
        // A program's source names sizes and expected values too. A failed test quotes source beside its values.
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

impl TestCase {
    /// The part of this kind, if the case has one.
    pub fn part(&self, kind: PartKind) -> Option<&Part> {
        self.parts.iter().find(|part| part.kind == kind)
    }

    /// The part that the judge or the test compared with the part of this kind.
    pub fn counterpart(&self, kind: PartKind) -> Option<&Part> {
        match kind {
            PartKind::Output => self.part(PartKind::Expected),
            PartKind::Left => self.part(PartKind::Right),
            PartKind::Right => self.part(PartKind::Left),
            _ => None,
        }
    }
}

impl Part {
    fn new(kind: PartKind, heading: &str, first_line: usize, text: &str) -> Self {
        Self { kind, heading: heading.to_string(), first_line, text: text.to_string() }
    }

    fn push_line(&mut self, line: &str) {
        self.text.push('\n');
        self.text.push_str(line);
    }

    /// Whether it is only a word such as `None` or `null`.
    pub fn is_nothing(&self) -> bool {
        values::NOTHING.contains(&self.text.trim())
    }

    /// Whether a judge or a test runner has left out some of it.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.kind, PartKind::Unnamed(_)) && values::is_cut_short(self.text.trim())
    }
}
