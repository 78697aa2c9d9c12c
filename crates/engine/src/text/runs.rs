//! Splits lines into runs of words. A run is the inside of one pair of brackets, or else one line.

use super::lines::Line;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub line: usize,
    /// Empty for a blank cell of a table.
    pub text: &'a str,
}

pub struct Run<'a> {
    pub words: Vec<Word<'a>>,
    /// The bracket that opened it.
    pub bracket: Option<char>,
    /// Runs within the same outer brackets, or else the same block of lines, share this.
    pub group: (usize, usize),
}

pub fn words<'a, 'b>(runs: &'b [Run<'a>]) -> impl Iterator<Item = Word<'a>> + 'b {
    runs.iter().flat_map(|run| run.words.iter().copied())
}

pub fn groups<'a, 'b>(runs: &'b [Run<'a>]) -> impl Iterator<Item = &'b [Run<'a>]> {
    runs.chunk_by(|a, b| a.group == b.group)
}

/// No run is empty.
pub fn split<'a>(lines: &[Line<'a>]) -> Vec<Run<'a>> {
    // Where nothing visible stands for an empty square, blank cells do.
    let is_structure = |c: char| "Qq# \t,;|\"[]".contains(c);
    let has_queen = |line: &&Line| line.text.contains(['Q', 'q']);
    let blank_cells = lines.iter().any(|line| has_queen(&line))
        && lines.iter().filter(has_queen).all(|line| {
            line.text.trim_start_matches(|c: char| c.is_ascii_digit() && c != '0').chars().all(is_structure)
        });

    let mut splitter =
        Splitter { runs: Vec::new(), words: Vec::new(), open: Vec::new(), opened: 0, block: 0, blank_cells };
    for line in lines {
        splitter.block = line.block;
        match cells(line.text).filter(|_| splitter.open.is_empty() && (blank_cells || line.text.contains("]["))) {
            Some(cells) => splitter.words.extend(cells.into_iter().map(|text| Word { line: line.number, text })),
            None => splitter.scan(line),
        }
        if splitter.open.is_empty() {
            splitter.end_run();
        }
    }
    splitter.end_run();
    splitter.runs
}

/// The cells of a table's row: `| | Q |`, `[ ][Q]`, or `,Q` with any common separator.
fn cells(line: &str) -> Option<Vec<&str>> {
    let trimmed = line.trim_matches(' ');
    let cells: Vec<_> = match trimmed.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')) {
        Some(inner) => inner.split("][").collect(),
        None if trimmed.contains('|') && trimmed.ends_with('|') => {
            trimmed[..trimmed.len() - 1].split('|').skip(1).collect()
        }
        None => {
            trimmed.split(['\t', '|', ';', ','].into_iter().find(|&separator| trimmed.contains(separator))?).collect()
        }
    };
    let cells: Vec<_> = cells.into_iter().map(|cell| cell.trim_matches([' ', '"'])).collect();
    (cells.len() > 1
        && cells.iter().all(|cell| cell.chars().count() <= 1 || cell.parse::<u8>().is_ok() && !line.contains('[')))
    .then_some(cells)
}

struct Splitter<'a> {
    runs: Vec<Run<'a>>,
    words: Vec<Word<'a>>,
    /// The brackets that are open, each with its serial number.
    open: Vec<(char, usize)>,
    opened: usize,
    block: usize,
    blank_cells: bool,
}

impl<'a> Splitter<'a> {
    fn scan(&mut self, line: &Line<'a>) {
        let mut rest = line.text;
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            match first {
                '[' | '(' | '{' => {
                    self.end_run();
                    self.opened += 1;
                    self.open.push((first, self.opened));
                }
                ']' | ')' | '}' => {
                    self.end_run();
                    self.open.pop();
                }
                '"' => {
                    // Quotes keep a row together, even with spaces in it. Around anything else they mean nothing.
                    let quoted = rest[1..].find('"').map(|end| &rest[1..=end]);
                    let is_row = |text: &&str| !text.contains(|c: char| c.is_ascii_digit() || "[](){},;|".contains(c));
                    if let Some(text) = quoted.filter(is_row).filter(|text| self.blank_cells || !text.trim().is_empty())
                    {
                        self.words
                            .push(Word { line: line.number, text: if self.blank_cells { text } else { text.trim() } });
                        length = text.len() + 2;
                    }
                }
                ' ' | '\t' | ',' | ';' | '|' => {}
                _ => {
                    length = rest.find(|c| "[](){}\" \t,;|".contains(c)).unwrap_or(rest.len());
                    self.words.push(Word { line: line.number, text: &rest[..length] });
                }
            }
            rest = &rest[length..];
        }
    }

    fn end_run(&mut self) {
        if !self.words.is_empty() {
            let group = self.open.iter().nth_back(1).map_or((0, self.block), |outer| (outer.1, 0));
            self.runs.push(Run {
                words: self.words.drain(..).collect(),
                bracket: self.open.last().map(|open| open.0),
                group,
            });
        }
    }
}
