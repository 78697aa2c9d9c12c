//! Recognises the lines of three notations that other programs define: FEN, a SAT solver's model and CSPLib's blocks.

use crate::text::read::words::{self, SMALLEST, is_digits};

/// The board field of a line in FEN. A slash shows that the line is FEN, or at N=1 the side to move does.
pub fn fen(line: &str) -> Option<&str> {
    if let Some(board) = ["Q w ", "1 w "].into_iter().find(|board| line.trim_start().starts_with(board)) {
        return Some(board);
    }
    let is_row = |row: &str| !row.is_empty() && row.chars().all(|c| c.is_ascii_digit() || "kqrbnpKQRBNP.#".contains(c));
    let is_date = |word: &str| {
        word.matches('/').count() < 3 && word.len() > 5 && !word.contains(char::is_alphabetic) || word.starts_with('0')
    };
    let is_fen = |word: &&str| word.contains('/') && word.split('/').all(is_row) && !is_date(word);
    // `Solution 1/92` is a title, and so is `1/92`.
    let is_fraction =
        |word: &str| word.split_once('/').is_some_and(|(a, b)| is_digits(a) && is_digits(b) && word != "2/2");
    let mut words = line
        .split([' ', '\t', '"', '[', ']', ',', ';'])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("fen"));
    words.next().filter(|word| is_fen(word) && !is_fraction(word))
}

/// Whether the line lists a SAT solver's variables in order. In the DIMACS format it starts with `v`.
pub fn is_sat_model(line: &str) -> bool {
    let mut previous = 0;
    let mut count = 0;
    let mut has_false = false;
    for word in words::split(line.strip_prefix("v ").unwrap_or(line)).filter(|&word| word != "0") {
        let Ok(literal) = word.parse::<i32>() else { return false };
        if count > 0 && literal.unsigned_abs() != previous + 1 {
            return false;
        }
        previous = literal.unsigned_abs();
        has_false |= literal < -1;
        count += 1;
    }
    line.starts_with("v ") && count > 0 || has_false && (count >= SMALLEST || line.trim_end().ends_with(" 0"))
}

/// Whether the line starts a list of forbidden squares, as `letting blocks = [` does.
pub fn starts_blocks(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("letting blocks") || line.starts_with("blocks") && line.contains('=') && line.contains('[')
}
