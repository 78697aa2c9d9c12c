//! The numbers that a program gives once in each run. One of them may be its count of solutions.

use std::collections::HashMap;

use nqueens_engine::BoardSize;
use nqueens_trace::{PrintedLine, ProgrammingLanguage, Value};

use super::Given;
use super::returned::parts;
pub use super::wording::NumberMeaning;
use super::wording::label;
use crate::AnswerSource;

/// A line with no words and more numbers than this is taken for a board or a row of one, as `1 3 0 2` is.
const MOST_BARE_NUMBERS: usize = 2;

/// The same number in each run, such as the one after `Total:`.
pub struct NumberSeries {
    pub source: AnswerSource,
    pub label: NumberMeaning,
    /// The number in each run, or `None` where a run does not give it.
    pub by_run: Vec<Option<Figure>>,
}

#[derive(Clone)]
pub struct Figure {
    /// The number as the program wrote it. It may be a word such as `NaN`.
    pub text: String,
    /// The whole line or returned value in which the number was found.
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

pub fn find(runs: &[Given], language: &ProgrammingLanguage) -> Vec<NumberSeries> {
    returned(runs, language).into_iter().chain(printed(runs, language)).collect()
}

/// The numbers that the program returns, either as the whole value or as a part of it, as in `(count, boards)`.
fn returned(runs: &[Given], language: &ProgrammingLanguage) -> Vec<NumberSeries> {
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
    let series = (0..most_parts).map(|part| NumberSeries {
        source: AnswerSource::Returned,
        label: if part == 0 { NumberMeaning::Bare } else { NumberMeaning::Unknown },
        by_run: runs.iter().map(|run| figure(run, part)).collect(),
    });
    // A function that returns a number only at N=2 and 3, such as -1 for "no board", is not counting.
    let has_telling_size = runs.iter().any(Given::is_telling);
    let is_given = |series: &NumberSeries| {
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

/// What stays the same in a printed line from run to run: the source line that printed it, and the texts around its
/// numbers.
type LinePattern<'a> = (u32, Vec<&'a str>);

impl<'a> Parsed<'a> {
    fn new(line: &'a PrintedLine, language: &ProgrammingLanguage) -> Self {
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

    fn pattern(&self) -> LinePattern<'a> {
        (self.line.printer, self.texts.clone())
    }

    fn could_hold_count(&self) -> bool {
        let has_words = self.texts.iter().any(|text| text.contains(char::is_alphabetic));
        let is_list = self.texts.iter().any(|text| text.contains('['));
        !is_list && (has_words || self.numbers.len() <= MOST_BARE_NUMBERS)
    }
}

/// The byte offsets at which the first number in a text begins and ends.
fn next_number(text: &str, language: &ProgrammingLanguage) -> Option<(usize, usize)> {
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

/// Reads the size and the count from a line such as `6 queens: 4 solutions`.
pub fn size_and_count(line: &PrintedLine, language: &ProgrammingLanguage) -> Option<(BoardSize, u64)> {
    let Parsed { texts, numbers, .. } = Parsed::new(line, language);
    let [size, count] = numbers[..] else { return None };
    // In `4 solutions for 6 queens` the count comes first, so a line of that form is not read.
    let says_count = label(&texts.concat()) == NumberMeaning::Count && label(texts[1]) != NumberMeaning::Count;
    says_count.then_some((size.parse().ok()?, count.parse().ok()?))
}

/// The pattern of each line that a run printed. Two runs with the same patterns printed the same words.
pub fn line_patterns<'a>(run: &'a Given, language: &ProgrammingLanguage) -> Vec<LinePattern<'a>> {
    run.written_lines().map(|line| Parsed::new(line, language).pattern()).collect()
}

fn printed(runs: &[Given], language: &ProgrammingLanguage) -> Vec<NumberSeries> {
    let mut order: Vec<LinePattern> = Vec::new();
    // For each pattern, its lines in each run. Two lines are enough to show that a run repeats the pattern.
    let mut lines: HashMap<LinePattern, Vec<Vec<Parsed>>> = HashMap::new();
    for (index, run) in runs.iter().enumerate() {
        for parsed in run.written_lines().map(|line| Parsed::new(line, language)).filter(Parsed::could_hold_count) {
            let by_run = lines.entry(parsed.pattern()).or_insert_with(|| {
                order.push(parsed.pattern());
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
    let patterns = order.iter().map(|pattern| &lines[pattern]).filter(comes_once);
    patterns.flat_map(|by_run| series_of_pattern(runs, by_run.iter().map(|lines| lines.first()).collect())).collect()
}

/// Makes a series for each number in lines of one pattern, except for numbers that only repeat the size.
fn series_of_pattern(runs: &[Given], by_run: Vec<Option<&Parsed>>) -> Vec<NumberSeries> {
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
        // A number's label may follow it, up to the next punctuation, as in `92 distinct solutions, 3 ms`.
        let after = example.texts[slot + 1].split([',', ';', '.', ':', '|', '=']).next().unwrap_or_default();
        let after: Vec<&str> = after.split_whitespace().take(3).collect();
        let has_count_before = series.iter().any(|earlier: &NumberSeries| earlier.label == NumberMeaning::Count);
        let label = match (label(&before), label(&after.join(" "))) {
            (_, NumberMeaning::Measure) | (NumberMeaning::Measure, _) => NumberMeaning::Measure,
            (_, NumberMeaning::Count) => NumberMeaning::Count,
            (NumberMeaning::Count, _) if !has_count_before => NumberMeaning::Count,
            (NumberMeaning::Bare, NumberMeaning::Bare) => NumberMeaning::Bare,
            _ => NumberMeaning::Unknown,
        };
        before.clear();
        let figure = |line: &Parsed| Figure { text: line.numbers[slot].into(), context: line.line.text.trim().into() };
        let by_run: Vec<Option<Figure>> = by_run.iter().map(|line| line.map(figure)).collect();
        // A number with a fraction that is not labelled as a count is nearly always a time.
        let label = if label != NumberMeaning::Count && by_run.iter().flatten().any(Figure::is_fraction) {
            NumberMeaning::Measure
        } else {
            label
        };
        let source = if example.line.printer == 0 {
            AnswerSource::Printed(Vec::new())
        } else {
            AnswerSource::Printed(vec![example.line.printer])
        };
        series.push(NumberSeries { source, label, by_run });
    }
    series
}
