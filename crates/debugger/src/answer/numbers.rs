//! The numbers that a program gives once in each run. One of them may be its count of solutions.

use std::collections::HashMap;

use nqueens_engine::BoardSize;
use nqueens_trace::{Language, PrintedLine, Value};

use super::Given;
use super::returned::parts;
pub use super::wording::Label;
use super::wording::label;
use crate::Source;

/// A line without words that has more numbers than this is a board, or a part of one.
const MOST_BARE_NUMBERS: usize = 2;

/// One number, followed through all the runs.
pub struct Series {
    pub source: Source,
    pub label: Label,
    /// One entry for each run, if that run gives the number.
    pub by_run: Vec<Option<Figure>>,
}

#[derive(Clone)]
pub struct Figure {
    /// As the program wrote it. It may be a word such as `NaN`.
    pub text: String,
    /// The whole line, or the returned value.
    pub context: String,
}

impl Figure {
    pub fn value(&self) -> Option<i64> {
        self.text.trim_end_matches(".0").replace(',', "").parse().ok()
    }

    fn is_fraction(&self) -> bool {
        self.text.contains('.') && self.value().is_none()
    }
}

pub fn find(runs: &[Given], language: &Language) -> Vec<Series> {
    returned(runs, language).into_iter().chain(printed(runs, language)).collect()
}

/// The returned value, or one of its few parts, wherever that is a number.
fn returned(runs: &[Given], language: &Language) -> Vec<Series> {
    let figure = |run: &Given, part: usize| {
        let whole = run.returned.as_ref()?;
        let text = match parts(whole).get(part)? {
            number @ (Value::Number(_) | Value::Fraction(_)) => number.show(language),
            Value::Other(text) if text.eq_ignore_ascii_case("nan") => text.clone(),
            _ => return None,
        };
        Some(Figure { text, context: whole.show(language) })
    };
    let most_parts = runs.iter().filter_map(|run| Some(parts(run.returned.as_ref()?).len())).max().unwrap_or(0);
    let series = (0..most_parts).map(|part| Series {
        source: Source::Returned,
        label: if part == 0 { Label::Bare } else { Label::Unknown },
        by_run: runs.iter().map(|run| figure(run, part)).collect(),
    });
    // A function that gives -1 or 0 where there is no board has not counted.
    let has_telling_size = runs.iter().any(Given::is_telling);
    let is_given = |series: &Series| {
        runs.iter().zip(&series.by_run).any(|(run, figure)| figure.is_some() && (run.is_telling() || !has_telling_size))
    };
    series.filter(is_given).collect()
}

/// A printed line, taken apart. `Found 92 in 3 ms` has the texts `Found `, ` in ` and ` ms` around its two numbers.
struct Parsed<'a> {
    line: &'a PrintedLine,
    texts: Vec<&'a str>,
    numbers: Vec<&'a str>,
}

/// Lines of one kind come from the same line of the program, and differ only in their numbers.
type Kind<'a> = (u32, Vec<&'a str>);

impl<'a> Parsed<'a> {
    fn new(line: &'a PrintedLine, language: &Language) -> Self {
        let (mut texts, mut numbers) = (Vec::new(), Vec::new());
        let mut rest = line.text.trim();
        while let Some((start, end)) = next_number(rest, language) {
            texts.push(&rest[..start]);
            numbers.push(&rest[start..end]);
            rest = &rest[end..];
        }
        texts.push(rest);
        Self { line, texts, numbers }
    }

    fn kind(&self) -> Kind<'a> {
        (self.line.printer, self.texts.clone())
    }

    fn could_hold_count(&self) -> bool {
        let has_words = self.texts.iter().any(|text| text.contains(char::is_alphabetic));
        let is_list = self.texts.iter().any(|text| text.contains('['));
        !is_list && (has_words || self.numbers.len() <= MOST_BARE_NUMBERS)
    }
}

/// Where the first number in a text begins and ends.
fn next_number(text: &str, language: &Language) -> Option<(usize, usize)> {
    let digits = text.find(|c: char| c.is_ascii_digit()).map(|first| {
        let is_negative = text[..first].ends_with(" -") || &text[..first] == "-";
        let mut end = first;
        let digits_from = |start: usize| text[start..].bytes().take_while(u8::is_ascii_digit).count();
        end += digits_from(end);
        while text[end..].starts_with(',') && digits_from(end + 1) == 3 {
            end += 4;
        }
        if text[end..].starts_with('.') && digits_from(end + 1) > 0 {
            end += 1 + digits_from(end + 1);
        }
        (first - usize::from(is_negative), end)
    });
    let is_whole_word = |&(start, end): &(usize, usize)| {
        !text[..start].ends_with(char::is_alphabetic) && !text[end..].starts_with(char::is_alphabetic)
    };
    let words = language.non_numbers.iter().filter_map(|word| text.find(word).map(|start| (start, start + word.len())));
    digits.into_iter().chain(words.filter(is_whole_word)).min()
}

/// The two numbers of a line such as `6 queens: 4 solutions`.
pub fn size_and_count(line: &PrintedLine, language: &Language) -> Option<(BoardSize, u64)> {
    let Parsed { texts, numbers, .. } = Parsed::new(line, language);
    let [size, count] = numbers[..] else { return None };
    // In `4 solutions for 6 queens` the count comes first, so that form is left alone.
    let says_count = label(&texts.concat()) == Label::Count && label(texts[1]) != Label::Count;
    says_count.then_some((size.parse().ok()?, count.parse().ok()?))
}

/// The kinds of line that a run printed, for telling whether two runs said the same.
pub fn kinds_of_line<'a>(run: &'a Given, language: &Language) -> Vec<Kind<'a>> {
    run.written_lines().map(|line| Parsed::new(line, language).kind()).collect()
}

fn printed(runs: &[Given], language: &Language) -> Vec<Series> {
    let mut order: Vec<Kind> = Vec::new();
    // For each kind, its lines in each run. Two are enough to know that it is repeated.
    let mut lines: HashMap<Kind, Vec<Vec<Parsed>>> = HashMap::new();
    for (index, run) in runs.iter().enumerate() {
        for parsed in run.written_lines().map(|line| Parsed::new(line, language)).filter(Parsed::could_hold_count) {
            let by_run = lines.entry(parsed.kind()).or_insert_with(|| {
                order.push(parsed.kind());
                runs.iter().map(|_| Vec::new()).collect()
            });
            if by_run[index].len() < 2 {
                by_run[index].push(parsed);
            }
        }
    }
    let has_telling_size = runs.iter().any(Given::is_telling);
    let comes_once = |by_run: &&Vec<Vec<Parsed>>| {
        let mut with_runs = runs.iter().zip(*by_run);
        by_run.iter().all(|lines| lines.len() < 2)
            && with_runs.any(|(run, lines)| !lines.is_empty() && (run.is_telling() || !has_telling_size))
    };
    let kinds = order.iter().map(|kind| &lines[kind]).filter(comes_once);
    kinds.flat_map(|by_run| series_of_kind(runs, by_run.iter().map(|lines| lines.first()).collect())).collect()
}

/// A series for each number of one kind of line, apart from those that only repeat the size.
fn series_of_kind(runs: &[Given], by_run: Vec<Option<&Parsed>>) -> Vec<Series> {
    let Some(example) = by_run.iter().flatten().next() else { return Vec::new() };
    let is_size = |slot: usize| {
        runs.iter().zip(&by_run).all(|(run, line)| line.is_none_or(|line| line.numbers[slot] == run.size.to_string()))
    };
    let mut series = Vec::new();
    let mut before = String::new();
    for slot in 0..example.numbers.len() {
        before += example.texts[slot];
        if is_size(slot) {
            continue;
        }
        // In `92 distinct solutions, 3 ms` the number's words follow it, up to the punctuation.
        let after = example.texts[slot + 1].split([',', ';', '.', ':', '|', '=']).next().unwrap_or_default();
        let after: Vec<&str> = after.split_whitespace().take(3).collect();
        let has_count_before = series.iter().any(|earlier: &Series| earlier.label == Label::Count);
        let label = match (label(&before), label(&after.join(" "))) {
            (_, Label::Measure) | (Label::Measure, _) => Label::Measure,
            (_, Label::Count) => Label::Count,
            (Label::Count, _) if !has_count_before => Label::Count,
            (Label::Bare, Label::Bare) => Label::Bare,
            _ => Label::Unknown,
        };
        before.clear();
        let figure = |line: &Parsed| Figure { text: line.numbers[slot].into(), context: line.line.text.trim().into() };
        let by_run: Vec<Option<Figure>> = by_run.iter().map(|line| line.map(figure)).collect();
        // A bare number with a fraction is nearly always a time.
        let label = if label != Label::Count && by_run.iter().flatten().any(Figure::is_fraction) {
            Label::Measure
        } else {
            label
        };
        let source = if example.line.printer == 0 {
            Source::Printed(Vec::new())
        } else {
            Source::Printed(vec![example.line.printer])
        };
        series.push(Series { source, label, by_run });
    }
    series
}
