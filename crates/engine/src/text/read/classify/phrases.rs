//! Finds the phrases that place one queen: `row 0, column 3`, `queen(0,3)` and `Q_0 = 3`.

use crate::text::read::words::{self, SMALLEST, is_any_of};

/// A row and a column as they are written.
#[derive(Clone, Copy)]
pub struct Coordinates {
    pub row: i64,
    pub col: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum PhrasePart<'a> {
    Name(&'a str),
    Number(i64),
    Sign(char),
}

use PhrasePart::{Name, Number, Sign};

/// A line with more tokens than this is not read at all. That bounds memory, and never reads only half of a list.
const MAX_TOKENS: usize = 2_000_000;
const ROW: &[&str] = &["row", "rank", "line"];
const COLUMN: &[&str] = &["column", "col", "file"];
const QUEEN: &[&str] = &["q", "queen", "queens"];
/// Facts whose names start with these are about something else.
const NOT_QUEENS: &[&str] = &["block", "forbid", "attack", "empty", "free", "size", "diag"];

/// Splits a line into names, numbers and signs. Spaces, quotes and underscores only separate them.
fn tokens(line: &str) -> Vec<PhrasePart<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        if tokens.len() == MAX_TOKENS {
            return Vec::new();
        }
        let end_of = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let mut length = first.len_utf8();
        if first.is_alphabetic() {
            length = end_of(char::is_alphabetic);
            tokens.push(Name(&rest[..length]));
        } else if first.is_ascii_digit() {
            length = end_of(|c| c.is_ascii_digit() || c == '.');
            tokens.push(words::number(&rest[..length]).map_or(Sign('.'), Number));
        } else if rest.starts_with("->") {
            length = 2;
            tokens.push(Sign('='));
        } else if !matches!(first, ' ' | '\t' | '"' | '_' | '#') {
            tokens.push(Sign(if first == ':' { '=' } else { first }));
        }
        rest = &rest[length..];
    }
    tokens
}

/// The name in a line that holds only logic facts, such as `at(1,4).`, whatever that name is.
pub fn fact_name(line: &str) -> Option<&str> {
    let line = line.trim();
    let (name, _) = line.split_once('(')?;
    let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphabetic() || c == '_');
    if !is_name || NOT_QUEENS.iter().any(|word| name.starts_with(word)) {
        return None;
    }
    // One term with no full stop could be a call that a program prints as it runs, so it is not a fact.
    let are_facts = line.ends_with(").") || line.matches(name).count() >= SMALLEST;
    let is_arguments = |text: &str| text.chars().all(|c| c.is_ascii_digit() || "(),. ".contains(c));
    if are_facts && line.split(name).all(is_arguments) { Some(name) } else { None }
}

/// The square in every `queen(1,2)`, `q(1,2)` or other fact. If there is none, the members of a Prolog list such as
/// `[1/2, 2/4, 3/1, 4/3]`.
pub fn terms(line: &str) -> Vec<Coordinates> {
    let tokens = tokens(line);
    let are_facts = fact_name(line).is_some();
    let mut named = Vec::new();
    let mut members = Vec::new();
    for i in 0..tokens.len() {
        match tokens[i..] {
            // A term with a value, as in `x(1,2) = 1`, is a variable.
            [Name(_), Sign('('), Number(_), Sign(','), Number(_), Sign(')'), Sign('='), ..] => {}
            [Name(name), Sign('('), Number(row), Sign(','), Number(col), Sign(')'), ..]
                if are_facts || is_any_of(name, QUEEN) || is_any_of(name, &["pos", "place", "cell"]) =>
            {
                named.push(Coordinates { row, col });
            }
            [Sign('[' | ','), Number(row), Sign('/' | '-'), Number(col), Sign(',' | ']'), ..] => {
                members.push(Coordinates { row, col });
            }
            _ => {}
        }
    }
    if named.is_empty() && members.len() >= SMALLEST { members } else { named }
}

/// The square in every assignment such as `Q_1 = 2`, `x[1] = 2`, `x[1,2] = 1` or `x_1_2 = 1`.
pub fn variables(line: &str) -> Vec<Coordinates> {
    let mut tokens = tokens(line);
    // A list or a row after the sign makes the name a label, as in `Q1: [2, 4, 1, 3]` or `Row 1: 0010`.
    if tokens.windows(2).any(|pair| matches!(pair, [Sign('='), Sign('[' | '(')])) || ends_with_bits(line) {
        return Vec::new();
    }
    tokens.retain(|token| !matches!(token, Sign('[' | ']' | '(' | ')' | ',')));
    let is_variable = |name: &str| name.len() == 1 || is_any_of(name, QUEEN) || is_any_of(name, &["row", "col", "pos"]);
    // `Column 2: 0` gives a column's row, though `col[2] = 0` gives a row's column.
    let is_column = |name: &str| is_any_of(name, &["col", "column"]) && !line.contains('[');
    let mut places = Vec::new();
    for i in 0..tokens.len() {
        match tokens[i..] {
            [Name(_), Number(_), Sign('='), Number(_), Number(_) | Sign('.'), ..] => return Vec::new(),
            [Name(name), Number(col), Sign('='), Number(row), ..] if is_column(name) => {
                places.push(Coordinates { row, col })
            }
            [Name(name), Number(row), Sign('='), Number(col), ..]
            | [Name(name), Number(row), Number(col), Sign('='), Number(1), ..]
                if is_variable(name) =>
            {
                places.push(Coordinates { row, col });
            }
            _ => {}
        }
    }
    places
}

/// The square in every phrase that names a row and a column. If there is none, the one square that a sentence about a
/// queen gives, as in `Queen 2 is in column 0`.
pub fn sentences(line: &str) -> Vec<Coordinates> {
    let mut tokens = tokens(line);
    tokens.retain(|token| *token != Sign('='));
    let mut places = Vec::new();
    let mut row = None;
    let mut col = None;
    let mut queen = None;
    for window in tokens.windows(2) {
        match *window {
            [Name(name), Number(value)] if is_any_of(name, ROW) => row = Some(value),
            [Name(name), Number(value)] if is_any_of(name, COLUMN) => col = Some(value),
            [Name(name), Number(value)] if is_any_of(name, &["queen"]) => queen = Some(value),
            _ => {}
        }
        if let (Some(found_row), Some(found_col)) = (row, col) {
            places.push(Coordinates { row: found_row, col: found_col });
            row = None;
            col = None;
        }
    }
    let is_about_a_queen = tokens.iter().any(|token| matches!(token, Name(name) if is_any_of(name, &["queen"])));
    if !places.is_empty() || !is_about_a_queen {
        return places;
    }
    let numbers = tokens.iter().filter(|token| matches!(token, Number(_))).count();
    let pair = tokens.windows(3).find_map(|window| match *window {
        [Number(row), Sign(','), Number(col)] => Some(Coordinates { row, col }),
        _ => None,
    });
    match (row, col, queen) {
        _ if numbers > 3 => Vec::new(),
        _ if pair.is_some() => pair.into_iter().collect(),
        // The number of a queen is that of her row or column, whichever is not named.
        (None, Some(col), Some(row)) | (Some(row), None, Some(col)) => vec![Coordinates { row, col }],
        _ => Vec::new(),
    }
}

/// Whether the line ends with a row of a matrix, as `Row 1: 0010` does. Its digits must not be read as the number 10.
fn ends_with_bits(line: &str) -> bool {
    let last = line.trim_end().rsplit([' ', ':', '=']).next().unwrap_or_default();
    last.len() > 3 && words::is_digits(last)
}
