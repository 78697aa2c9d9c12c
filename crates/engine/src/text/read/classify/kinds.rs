//! Says what one line could be, judging by that line alone.

use super::phrases::{self, Coordinates};
use super::{labels, notations};
use crate::text::read::words::{self, QUEENS, SMALLEST, is_digits, is_prose, is_symbol};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    Blank,
    /// A title, a prompt, a time, or anything else that is not part of a board.
    Prose,
    /// Prose with something in it that looks like part of a board.
    Doubtful,
    /// A ruled line of a table, such as `+---+---+`.
    Border,
    /// The letters of the columns, as in `a b c d`.
    Files,
    /// Only brackets and separators.
    Punctuation,
    /// One symbol repeated. It is either an empty row or a divider between boards.
    Repeated,
    /// A row with a symbol for each square, such as `. Q . .`.
    Drawn,
    /// Only zeros and ones, as in `0 1 0 0`.
    Bits,
    /// A line such as `3 0 1 0 0`. It is either a numbered row of a matrix or a list of columns.
    NumberedBits,
    /// A line such as `1 2 3 4`. It is either the heading of a board or a list of columns.
    Counting,
    /// A single number. It is a count, or one row's column, or a list with a column for each digit.
    Figure,
    /// Any other numbers, such as `1 3 0 2`.
    Numbers,
    /// Chess names, such as `b4 d5`.
    Names,
    /// A position in FEN, such as `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// A sentence such as `row 0, column 3`.
    Sentence,
    /// Logic terms, such as `queen(0,3)`.
    Terms,
    /// A solver's variables, such as `Q_0 = 3`.
    Variables,
    /// Part of a SAT solver's model, such as `v -1 2 -3 -4`.
    Literals,
    /// The start of CSPLib's list of forbidden squares.
    Blocks,
}

impl LineKind {
    /// Whether the user must be told if no board uses the line.
    pub fn looks_like_a_board(self) -> bool {
        use LineKind::*;
        !matches!(self, Blank | Prose | Border | Files | Punctuation | Repeated | Counting | Figure)
    }

    /// Whether the line can stand inside a board without cutting it in two.
    pub fn is_decoration(self) -> bool {
        matches!(self, LineKind::Border | LineKind::Files | LineKind::Repeated)
    }
}

/// The kind of a line, and the part of it that a reader needs.
pub fn classify(line: String) -> (LineKind, String) {
    if line.trim_matches([' ', '"']).is_empty() {
        return (LineKind::Blank, String::new());
    }
    if let Some(kind) = kind_with_labels(&line) {
        return (kind, line);
    }
    let unlabelled = line.rsplit([':', '=']).next().unwrap_or_default();
    if let Some(board) = notations::fen(unlabelled) {
        return (LineKind::Fen, board.to_string());
    }
    if let Some(text) = labels::strip(&line)
        && let Some(kind) = kind_of_data(&text)
    {
        return (kind, text);
    }
    if let Some(row) = labels::row_before_remark(&line) {
        return (LineKind::Drawn, row.to_string());
    }
    (if holds_part_of_a_board(&line) { LineKind::Doubtful } else { LineKind::Prose }, String::new())
}

/// Recognises the kinds of line whose words and signs are data, and so must not be stripped as labels.
fn kind_with_labels(line: &str) -> Option<LineKind> {
    if is_border(line) {
        Some(LineKind::Border)
    } else if is_files(line) {
        Some(LineKind::Files)
    } else if notations::is_sat_model(line) {
        Some(LineKind::Literals)
    } else if notations::starts_blocks(line) {
        Some(LineKind::Blocks)
    } else {
        kind_of_placement(line)
    }
}

fn is_border(line: &str) -> bool {
    let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let is_ruling = line.chars().all(|c| matches!(c, '+' | '-' | '=' | '|' | ':' | ' ') || is_box(c));
    is_ruling
        && (line.contains(|c| c == '=' || is_box(c))
            || line.contains("+-")
            || line.contains("--") && line.trim().contains(['|', ' ', ':']))
}

fn is_files(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    let mut count = 0;
    for (letter, expected) in letters.zip('a'..) {
        if letter != expected {
            return false;
        }
        count += 1;
    }
    count > 1
}

fn kind_of_data(text: &str) -> Option<LineKind> {
    let Some(first) = words::split(text).next() else {
        return if text.trim().is_empty() && !text.contains('\t') { None } else { Some(LineKind::Punctuation) };
    };
    if words::is_square_name(first) {
        return Some(LineKind::Names);
    }
    if let Some(kind) = kind_of_numbers(text) {
        return Some(kind);
    }
    let trimmed = text.trim();
    let symbol = trimmed.chars().next()?;
    if trimmed.chars().all(|c| c == symbol)
        && is_symbol(symbol)
        && !QUEENS.contains(symbol)
        && trimmed.chars().count() > 2
    {
        return Some(LineKind::Repeated);
    }
    if is_drawn(text) { Some(LineKind::Drawn) } else { None }
}

fn kind_of_numbers(text: &str) -> Option<LineKind> {
    let all = words::split(text);
    let count = all.clone().count();
    let is_bits = |word: &str| word.bytes().all(|c| c == b'0' || c == b'1') || words::spelt_bit(word).is_some();
    if all.clone().all(is_bits) {
        let is_alone = count == 1 && all.clone().all(|word| word.len() < 3 && is_digits(word));
        return Some(if is_alone && text.matches('|').count() > 2 {
            // `| | 1 | | |` has blank cells where a matrix has zeros.
            LineKind::Drawn
        } else if is_alone && is_digits(text.trim()) {
            LineKind::Figure
        } else {
            LineKind::Bits
        });
    }
    let whole = all.clone().filter(|word| words::number(word).is_some()).count();
    if whole < count {
        let is_flawed = labels::is_flawed_list(text) || whole >= 3 && whole + 1 == count && !text.contains('#');
        // In `0 Q 0 0` the odd one out is a queen.
        let is_row = words::has_drawn_word(text) && is_drawn(text);
        return if is_flawed && !is_row { Some(LineKind::Numbers) } else { None };
    }
    let values: Vec<i64> = all.clone().filter_map(words::number).take(200).collect();
    Some(if count == 1 && !text.contains(['[', ']', '(', ')', '{', '}']) {
        LineKind::Figure
    } else if words::are_counting(&values) && !text.contains(['[', '(']) {
        LineKind::Counting
    } else if count > SMALLEST && all.skip(1).all(is_bits) {
        LineKind::NumberedBits
    } else {
        LineKind::Numbers
    })
}

/// Whether the line is mostly symbols of squares, once any ranks are off its ends.
fn is_drawn(text: &str) -> bool {
    let is_rank = |c: char| c.is_ascii_digit() || words::is_punctuation(c);
    let mut symbols = 0;
    let mut strays = 0;
    for c in text.trim_matches(is_rank).chars().filter(|&c| !words::is_punctuation(c)) {
        if is_symbol(c) || c == '1' {
            symbols += 1;
        } else {
            strays += 1;
        }
    }
    let has_few_strays = strays == 0 || symbols > strays && (strays == 1 || symbols >= 3 * strays);
    symbols > 0 && has_few_strays && !is_prose(text) && !is_measurement(text)
}

/// Whether the dots and dashes are those of a date or a time, as in `2021-10-01` or `0.002s`.
fn is_measurement(text: &str) -> bool {
    let has_high_digit = |text: &str| text.contains(|c| ('2'..='9').contains(&c));
    let is_decimal = |word: &str| word.trim_end_matches(['s', '%']).parse::<f64>().is_ok();
    let is_date = has_high_digit(text) && text.matches(char::is_numeric).count() > 5 && !text.contains(['Q', 'q']);
    is_date || words::split(text).any(|word| word.len() > 2 && is_decimal(word) && has_high_digit(word))
}

/// Whether a line of prose contains a row with a queen, or several small numbers or square names one after another.
fn holds_part_of_a_board(line: &str) -> bool {
    let numbers: Vec<i64> = words::split(line).take(200).filter_map(words::number).collect();
    if words::are_counting(&numbers) {
        // The numbers are a heading, such as `# 1 2 3 4`.
        return false;
    }
    let mut length = 0;
    let mut has_content = false;
    for word in words::split(line) {
        if word.chars().all(is_symbol) {
            length += word.chars().count();
            has_content |= word.contains(['Q', 'q']);
        } else if word.len() < 3 && is_digits(word) || words::is_square_name(word) {
            length += 1;
            has_content = true;
        } else {
            length = 0;
            has_content = false;
        }
        if length >= SMALLEST && has_content {
            return true;
        }
    }
    false
}

/// The kind of a line that places queens.
fn kind_of_placement(line: &str) -> Option<LineKind> {
    if !line.contains(|c: char| c.is_ascii_digit()) || !line.contains(|c: char| c.is_alphabetic() || c == '/') {
        return None;
    }
    [LineKind::Terms, LineKind::Sentence, LineKind::Variables].into_iter().find(|&kind| !places(line, kind).is_empty())
}

/// The squares on which a line of `Terms`, `Sentence` or `Variables` puts queens.
pub fn places(line: &str, kind: LineKind) -> Vec<Coordinates> {
    match kind {
        LineKind::Terms => phrases::terms(line),
        LineKind::Sentence => phrases::sentences(line),
        _ => phrases::variables(line),
    }
}
