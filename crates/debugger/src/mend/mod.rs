//! The small edits that might mend a program, likeliest first. `examine/experiments.rs` tries them.
//!
//! Each edit undoes one kind of [`Slip`], and is shared by all languages. Most edits are nonsense, and that is no harm:
//! one is shown to the user only if the edited program is right.

pub mod bundle;
mod collections;
mod control;
mod evidence;
mod ranking;
mod syntax;
mod undoing;
mod values;

use std::ops::Range;

pub use evidence::Evidence;
use nqueens_engine::BoardSize;
use serde::{Deserialize, Serialize};

use crate::source::{Source, Statement, Tokens};

/// One or two changes that together make a program right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    pub changes: Vec<LineChange>,
    /// The whole program with those changes.
    pub source: String,
    /// The sizes at which that program was run, and was right.
    pub passed: Vec<BoardSize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineChange {
    /// The line to change. If a statement is only added, this is the line that it follows.
    pub line: u32,
    pub slip: Slip,
    /// The whole lines that go, and those that take their place.
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

/// The kind of mistake that an edit undoes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    OffByOne,
    Operator,
    /// True stands for false, or a condition for its opposite.
    Reversed,
    Variable,
    /// A difference is compared without its absolute value.
    Sign,
    /// A difference is used as an index in a way that gives two diagonals one place, or none.
    DiagonalIndex,
    /// A `return`, `break` or `continue` leaves in the wrong way.
    Jump,
    NoReturn,
    /// A statement is in the wrong block, or in the wrong order.
    Misplaced,
    Superfluous,
    /// What a call returns is not used.
    DroppedResult,
    NoUndo,
    WrongUndo,
    NoCopy,
    /// Several rows, or several variables, are one object.
    SharedObject,
    /// A loop's counter is shared by all calls.
    SharedCounter,
    TextForNumber,
    NoReset,
    TooShort,
    NoFirstValue,
    Punctuation,
    Undeclared,
}

/// A replacement of some bytes of the source.
#[derive(Clone, Debug)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
    pub line: u32,
    pub slip: Slip,
    /// How often such an edit is the right one, before anything is known about the run. A typical edit has 1.
    weight: f64,
}

/// Every edit that is worth trying, likeliest first.
pub fn edits(source: &Source, evidence: &Evidence) -> Vec<Edit> {
    let mut edits = Edits { source, evidence, list: Vec::new() };
    if let Some(line) = evidence.line_of_syntax_error() {
        syntax::propose(&mut edits, line);
        return edits.list;
    }
    for statement in &source.statements {
        values::propose(&mut edits, statement);
        collections::propose(&mut edits, statement);
        undoing::propose(&mut edits, statement);
        control::propose(&mut edits, statement);
    }
    ranking::sorted(edits.list, source, evidence)
}

/// A text with some edits, which must not overlap.
pub fn edited(text: &str, edits: &[&Edit]) -> String {
    let mut from_last = edits.to_vec();
    from_last.sort_by_key(|edit| std::cmp::Reverse(edit.bytes.start));
    let mut text = text.to_owned();
    for edit in from_last {
        text.replace_range(edit.bytes.clone(), &edit.text);
    }
    text
}

impl Edit {
    /// Whether two edits touch the same line, and so could not be shown as two changes.
    pub fn meets(&self, other: &Self, text: &str) -> bool {
        let (own, others) = (self.whole_lines(text), other.whole_lines(text));
        own.start <= others.end && others.start <= own.end
    }

    fn whole_lines(&self, text: &str) -> Range<usize> {
        let start = text[..self.bytes.start].rfind('\n').map_or(0, |end_of_last| end_of_last + 1);
        start..text[self.bytes.end..].find('\n').map_or(text.len(), |length| self.bytes.end + length)
    }

    pub fn as_change(&self, text: &str) -> LineChange {
        let lines = self.whole_lines(text);
        let after = [&text[lines.start..self.bytes.start], &self.text, &text[self.bytes.end..lines.end]].concat();
        let split = |text: &str| text.split('\n').map(str::to_owned).collect::<Vec<_>>();
        let (mut removed, mut added) = (split(&text[lines]), split(&after));
        while !removed.is_empty() && removed.last() == added.last() {
            removed.pop();
            added.pop();
        }
        let same = removed.iter().zip(&added).take_while(|(old, new)| old == new).count();
        LineChange { line: self.line, slip: self.slip, removed: removed.split_off(same), added: added.split_off(same) }
    }
}

/// The edits that have been proposed so far, with the ways to make one.
struct Edits<'a> {
    source: &'a Source<'a>,
    evidence: &'a Evidence<'a>,
    list: Vec<Edit>,
}

impl<'a> Edits<'a> {
    fn add(&mut self, bytes: Range<usize>, text: String, line: u32, slip: Slip, weight: f64) {
        if self.source.text[bytes.clone()] != text {
            self.list.push(Edit { bytes, text, line, slip, weight });
        }
    }

    fn replace(&mut self, tokens: &Tokens, text: impl Into<String>, slip: Slip, weight: f64) {
        self.add(self.source.bytes(tokens), text.into(), self.source.tokens[tokens.start].line, slip, weight);
    }

    /// Adds a line after the one that holds this token.
    fn add_line_after(&mut self, token: usize, line: String, slip: Slip, weight: f64) {
        let end = self.end_of_line(token);
        self.add(end..end, format!("\n{line}"), self.source.tokens[token].line, slip, weight);
    }

    /// Adds simple statements after a statement, in the same block.
    fn add_statements_after(&mut self, statement: &Statement, texts: &[String], slip: Slip, weight: f64) {
        let (source, last) = (self.source, statement.tokens.end - 1);
        let texts = texts.iter().map(|text| source.spelling.statement(text));
        if self.lines_of(statement).is_some() {
            let lines: Vec<String> = texts.map(|text| format!("{}{text}", self.indent_of(statement))).collect();
            return self.add_line_after(last, lines.join("\n"), slip, weight);
        }
        let separator = if matches!(source.word(last), ";" | "}") { " " } else { "; " };
        let text = texts.collect::<Vec<_>>().join(separator);
        let end = source.tokens[last].end();
        self.add(end..end, format!("{separator}{text}"), source.last_line(statement), slip, weight);
    }

    fn end_of_line(&self, token: usize) -> usize {
        let (text, end) = (self.source.text, self.source.tokens[token].end());
        text[end..].find('\n').map_or(text.len(), |length| end + length)
    }

    /// The space at the start of the line on which a statement begins.
    fn indent_of(&self, statement: &Statement) -> &'a str {
        let first = &self.source.tokens[statement.tokens.start];
        let before = &self.source.text[first.start - first.column..first.start];
        &before[..before.len() - before.trim_start().len()]
    }

    /// The bytes of a statement's lines, with the line end before them, if no other code shares those lines.
    fn lines_of(&self, statement: &Statement) -> Option<Range<usize>> {
        let tokens = &self.source.tokens;
        let first = &tokens[statement.tokens.start];
        let is_alone = first.starts_line && tokens.get(statement.tokens.end).is_none_or(|next| next.starts_line);
        is_alone.then(|| (first.start - first.column).saturating_sub(1)..self.end_of_line(statement.tokens.end - 1))
    }

    /// The statements before and after this one in its block.
    fn neighbours(&self, statement: &'a Statement) -> (Vec<&'a Statement>, Vec<&'a Statement>) {
        let all = self.source.statements.iter();
        all.filter(|other| other.parent == statement.parent && *other != statement)
            .partition(|other| other.tokens.start < statement.tokens.start)
    }
}

#[cfg(test)]
mod tests {
    use nqueens_trace::{Ending, Runtime, Trace};

    use super::*;
    use crate::{Doubt, Outcome, Verdict};

    const PROGRAMS: [(Runtime, &str); 4] = [
        (Runtime::Python, include_str!("../../../../listings/scan/solution.py")),
        (Runtime::JavaScript, include_str!("../../../../listings/arrays/solution.js")),
        (Runtime::Java, include_str!("../../../../listings/scan/Solution.java")),
        (Runtime::Cpp, include_str!("../../../../listings/bitmask/solution.cpp")),
    ];

    /// A program with a few stretches cut out or replaced, as a slip of the hand might leave it.
    fn damaged(program: &str, random: &mut fastrand::Rng) -> String {
        let mut text: Vec<char> = program.chars().collect();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..=text.len());
            let longest = if random.bool() { 3 } else { 200 };
            let end = text.len().min(start + random.usize(..longest));
            let debris = random
                .choice(["", "", "(", ")", "{", "}", "[", "]", ";", ":", "\"", "\n", "퀸", "/*", "=", "if ", "else"]);
            text.splice(start..end, debris.unwrap().chars());
        }
        text.into_iter().collect()
    }

    #[test]
    fn every_edit_of_any_text_can_be_made_and_shown() {
        let mut random = fastrand::Rng::with_seed(24);
        let trace = Trace::default();
        for _ in 0..1500 {
            let (runtime, program) = random.choice(PROGRAMS).unwrap();
            let text = damaged(program, &mut random);
            let syntax = Ending::Syntax { line: random.u32(0..60), message: String::new(), dialect: None };
            let verdict: Verdict =
                if random.bool() { Outcome::Error(BoardSize::CHESS, syntax).into() } else { Doubt::NoAnswer.into() };
            let source = Source::read(&text, runtime.language().unwrap());
            for edit in edits(&source, &Evidence::new(&verdict, None, &trace)) {
                let change = edit.as_change(&text);
                let growth = change.added.len() as isize - change.removed.len() as isize;
                let lines = |text: &str| text.split('\n').count() as isize;
                assert_eq!(lines(&edited(&text, &[&edit])), lines(&text) + growth, "{edit:?}\n{text}");
            }
        }
    }
}
