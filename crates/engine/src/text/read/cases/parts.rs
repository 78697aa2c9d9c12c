//! The test cases of a text, and the parts of each.

use super::values;
use crate::BoardSize;

/// A text is split into at most this many cases.
pub const MAX_CASES: usize = 200;

/// The test cases of a text.
#[derive(Debug, Default)]
pub struct TestCases {
    /// The cases, in order. There are none if the text is one answer and states no size.
    pub cases: Vec<TestCase>,
    /// Whether a wrong answer may lie outside these cases, because a judge reports a failure or some cases were left
    /// out.
    pub may_hide_a_failure: bool,
}

/// One run of the user's program.
#[derive(Debug, Default)]
pub struct TestCase {
    /// The board size that the text states for this run.
    pub size: Option<BoardSize>,
    /// The pieces of text that could be the answer. No two are of the same kind.
    pub parts: Vec<Part>,
    /// The part that the text shows to be the user's answer.
    pub answer: Option<PartKind>,
}

/// A piece of a test case that could be an answer.
#[derive(Debug)]
pub struct Part {
    /// What the text says the part is.
    pub kind: PartKind,
    /// The part's heading as the text spells it. It is empty if there is none.
    pub heading: String,
    /// The line on which it starts, from 1.
    pub first_line: usize,
    /// Its lines, without the heading.
    pub text: String,
}

/// The role that a part has in its test case.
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
    pub(super) fn new(kind: PartKind, heading: &str, first_line: usize, text: &str) -> Self {
        Self { kind, heading: heading.to_string(), first_line, text: text.to_string() }
    }

    pub(super) fn push_line(&mut self, line: &str) {
        self.text.push('\n');
        self.text.push_str(line);
    }

    /// Whether the part is only a word such as `None` or `null`.
    pub fn is_nothing(&self) -> bool {
        values::NOTHING.contains(&self.text.trim())
    }

    /// Whether a judge or a test runner has left out some of the part.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.kind, PartKind::Unnamed(_)) && values::is_cut_short(self.text.trim())
    }
}
