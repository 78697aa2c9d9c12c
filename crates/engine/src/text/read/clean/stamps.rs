//! Removes *stamps*: what a log or a progress report puts before each line, such as a time, a level, `[1/40]` or
//! `t=1.02s`.

use crate::text::read::words::{is_any_of, is_digits, is_prose};

const LEVELS: &[&str] = &["TRACE", "DEBUG", "INFO", "NOTICE", "WARN", "WARNING", "ERROR", "FINE", "LOG"];
/// A log level is looked for among this many words at the start of a line.
const WORDS_BEFORE_LEVEL: usize = 8;
/// The style of the stamps is judged from this many lines at the start of the text.
const SAMPLE_LINES: usize = 1000;

#[derive(Clone, Copy)]
pub struct Stamps {
    /// Whether a dash follows every stamp, and so belongs to it. If only some lines have one, the dash is an empty
    /// square.
    end_with_dash: bool,
}

impl Stamps {
    pub fn of(text: &str) -> Self {
        let mut messages = text.lines().take(SAMPLE_LINES).filter_map(message).filter(|rest| !rest.trim().is_empty());
        Self { end_with_dash: messages.all(|rest| after_dash(rest).is_some()) }
    }

    /// The line without its stamps, or `None` if it has none.
    pub fn strip(self, line: &str) -> Option<&str> {
        let rest = message(line)?;
        Some(after_dash(rest).filter(|_| self.end_with_dash).unwrap_or(rest))
    }
}

fn message(line: &str) -> Option<&str> {
    let (first, mut rest) = next_word(line)?;
    if !is_stamp(first) {
        return None;
    }
    if !is_level(first) {
        rest = after_level(rest).unwrap_or(rest);
    }
    while let Some((word, after)) = next_word(rest)
        && is_stamp(word)
    {
        rest = after;
    }
    Some(rest)
}

/// Splits off a word, or a tag in square brackets, and the one space or tab after it.
fn next_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let tag_end = if text.starts_with('[') { text.find(']').unwrap_or(0) } else { 0 };
    let (word, rest) = text[tag_end..].split_once([' ', '\t']).unwrap_or((&text[tag_end..], ""));
    if text.is_empty() { None } else { Some((&text[..tag_end + word.len()], rest)) }
}

/// Passes over the names of threads and loggers that may stand between a time and its level.
fn after_level(mut text: &str) -> Option<&str> {
    let mut previous = "";
    for _ in 0..WORDS_BEFORE_LEVEL {
        let (word, rest) = next_word(text)?;
        if is_any_of(unwrapped(word), LEVELS) {
            return Some(rest.trim_start().strip_prefix('|').filter(|_| previous == "|").unwrap_or(rest));
        }
        (previous, text) = (word, rest);
    }
    None
}

/// The text after a leading dash, which may follow a logger's name, as in `queens.Solver - `.
fn after_dash(text: &str) -> Option<&str> {
    let (word, rest) = next_word(text)?;
    let (dash, rest) = if is_prose(word) { next_word(rest)? } else { (word, rest) };
    if dash == "-" { Some(rest) } else { None }
}

fn unwrapped(word: &str) -> &str {
    word.trim_matches(['[', ']', '(', ')', ':', ' '])
}

fn is_level(word: &str) -> bool {
    LEVELS.contains(&unwrapped(word))
}

fn is_stamp(word: &str) -> bool {
    let inner = unwrapped(word);
    // A list may have a time as its first item.
    if inner.contains(", ") {
        return false;
    }
    let is_progress = inner.len() < word.len()
        && inner.split_once('/').is_some_and(|(done, all)| is_digits(done) && is_digits(all.trim()));
    is_progress || is_level(word) || is_duration(inner) || inner.split(' ').next().is_some_and(is_date_or_time)
}

/// Whether a word is a duration, such as `1.02s`, `15ms` or `t=1.02s`.
fn is_duration(word: &str) -> bool {
    let amount = word.rsplit('=').next().unwrap_or(word);
    let number = ["ms", "µs", "us", "s"].iter().find_map(|unit| amount.strip_suffix(unit));
    number.is_some_and(|number| number.split('.').all(is_digits))
}

/// Whether a word is a date or a time, such as `2024-05-01`, `12:30:01,123` or `2024-05-01T12:30:01Z`.
fn is_date_or_time(word: &str) -> bool {
    if !word.chars().all(|c| c.is_ascii_digit() || ":.,-/+TZ".contains(c)) || word.matches(',').count() > 1 {
        return false;
    }
    let lengths = |separators: &[char]| word.split(separators).map(str::len).collect::<Vec<_>>();
    let is_date = || matches!(lengths(&['-', '/'])[..], [4, 2, 2] | [2, 2, 4]);
    word.starts_with(|c: char| c.is_ascii_digit())
        && word.len() > 6
        && (matches!(lengths(&[':'])[..], [_, 2, _, ..]) || is_date())
}
