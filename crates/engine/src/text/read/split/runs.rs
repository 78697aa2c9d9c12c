//! Splits lines into runs of words. A run is the inside of one pair of brackets, or else one line.

use super::cells;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::{Lines, TextLine};
use crate::text::read::words::is_punctuation;

/// A run keeps at most this many words and only counts the rest, which bounds memory. No board has nearly so many.
pub const MAX_WORDS: usize = 400_000;
/// A reader judges how a text is written from this many words.
const SAMPLE_WORDS: usize = 50_000;
/// Brackets that lie deeper are ignored.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub line: usize,
    /// The word itself, which is empty for a blank cell of a table.
    pub text: &'a str,
    /// The width of the white space before it, if nothing else separates it from the last word.
    pub gap: usize,
}

/// Says which runs belong together.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    /// The runs inside the bracket with this serial number.
    Brackets(usize),
    /// The runs in this block of lines.
    Block(usize),
}

#[derive(Clone)]
pub struct WordRun<'a> {
    /// The words that were kept. There is always at least one.
    pub words: Vec<Word<'a>>,
    /// How many words the run has, kept or not.
    pub length: usize,
    /// How many commas, semicolons and tabs it has.
    pub separators: usize,
    /// How many cells between its words are blank, as in `1,,2`.
    pub holes: usize,
    /// The bracket that opened it.
    pub bracket: Option<char>,
    pub group: Group,
    /// The kind of its first line.
    pub kind: LineKind,
}

impl<'a> WordRun<'a> {
    pub fn line(&self) -> usize {
        self.words[0].line
    }

    pub fn last_line(&self) -> usize {
        self.words[self.words.len() - 1].line
    }

    /// Adds the words of another run.
    pub fn append(&mut self, other: WordRun<'a>) {
        self.length += other.length;
        if self.words.len() < MAX_WORDS {
            self.words.extend(other.words);
        }
    }
}

/// The first runs of a text.
pub fn sample<'a>(runs: impl Iterator<Item = WordRun<'a>>) -> Vec<WordRun<'a>> {
    let mut sample = Vec::new();
    let mut words = 0;
    for run in runs {
        words += run.length;
        sample.push(run);
        if words >= SAMPLE_WORDS {
            break;
        }
    }
    sample
}

/// The runs in the lines of some kinds. With `blank_cells`, a cell with nothing in it is a word.
pub fn split<'a>(lines: &'a Lines, kinds: &'static [LineKind], blank_cells: bool) -> impl Iterator<Item = WordRun<'a>> {
    let mut selected = lines.of(kinds);
    let mut splitter = Splitter { blank_cells, ..Splitter::default() };
    std::iter::from_fn(move || {
        loop {
            let Some(line) = splitter.line else {
                let Some(line) = selected.next() else { return splitter.run.take() };
                splitter.start(line);
                continue;
            };
            if let Some(run) = splitter.advance(line) {
                lines.reach(line.offset + line.text.len() - splitter.rest.len());
                return Some(run);
            }
        }
    })
}

#[derive(Default)]
struct Splitter<'a> {
    blank_cells: bool,
    /// The line being split, and what is left of it.
    line: Option<TextLine<'a>>,
    rest: &'a str,
    run: Option<WordRun<'a>>,
    /// The brackets that are open, each with its serial number.
    open: Vec<(char, usize)>,
    opened: usize,
    /// The width of the white space since the last word. The next two fields count the commas since that word, and
    /// all the separators in the run.
    gap: usize,
    commas: usize,
    separators: usize,
}

impl<'a> Splitter<'a> {
    fn start(&mut self, line: TextLine<'a>) {
        self.line = Some(line);
        self.rest = line.text;
        if self.open.is_empty()
            && let Some(cells) = cells::split(line, self.blank_cells)
        {
            for cell in cells {
                self.push(line, cell);
            }
            self.rest = "";
        }
    }

    /// Reads on to the next bracket or the end of the line, and returns the run that ends there.
    fn advance(&mut self, line: TextLine<'a>) -> Option<WordRun<'a>> {
        while let Some(first) = self.rest.chars().next() {
            let from_first = self.rest;
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                '[' | '(' | '{' => {
                    self.opened += 1;
                    if self.open.len() < MAX_DEPTH {
                        self.open.push((first, self.opened));
                    }
                    return self.end_run();
                }
                ']' | ')' | '}' => {
                    self.open.pop();
                    return self.end_run();
                }
                '"' => self.take_quoted_row(line),
                ' ' | '|' => self.gap += 1,
                '\t' => {
                    self.gap += 8;
                    self.separators += 1;
                }
                ',' | ';' => {
                    self.commas += 1;
                    self.separators += 1;
                }
                _ => {
                    let (word, rest) = from_first.split_at(from_first.find(is_punctuation).unwrap_or(from_first.len()));
                    self.push(line, word);
                    self.rest = rest;
                }
            }
        }
        self.line = None;
        if self.open.is_empty() { self.end_run() } else { None }
    }

    /// Quotes keep a row together, even with spaces in it. Around anything else they mean nothing.
    fn take_quoted_row(&mut self, line: TextLine<'a>) {
        let Some((quoted, rest)) = self.rest.split_once('"') else { return };
        let is_row = !quoted.contains(|c: char| c.is_ascii_digit() || "[](){},;|".contains(c));
        if is_row && (self.blank_cells || !quoted.trim().is_empty()) {
            self.gap = 0;
            self.push(line, if self.blank_cells { quoted } else { quoted.trim() });
            self.rest = rest;
        }
    }

    fn push(&mut self, line: TextLine<'a>, text: &'a str) {
        let run = self.run.get_or_insert_with(|| WordRun {
            words: Vec::new(),
            length: 0,
            separators: 0,
            holes: 0,
            bracket: self.open.last().map(|&(bracket, _)| bracket),
            group: match self.open.iter().nth_back(1) {
                Some(&(_, serial)) => Group::Brackets(serial),
                None => Group::Block(line.block),
            },
            kind: line.kind,
        });
        if run.length > 0 {
            run.holes += self.commas.saturating_sub(1);
        }
        run.length += 1;
        if run.words.len() < MAX_WORDS {
            run.words.push(Word { line: line.number, text, gap: if self.commas == 0 { self.gap } else { 0 } });
        }
        self.gap = 0;
        self.commas = 0;
    }

    fn end_run(&mut self) -> Option<WordRun<'a>> {
        let separators = std::mem::take(&mut self.separators);
        self.gap = 0;
        self.commas = 0;
        self.run.take().map(|run| WordRun { separators, ..run })
    }
}
