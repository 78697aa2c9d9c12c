//! The symbols and words that boards are written in.

pub const QUEENS: &str = "Qq";
pub const EMPTY: &str = "._-·•∙⋅+/~□■◻◼⬜⬛🟫🟩🟦🟨🔲🔳▢☐░▒▓█○◦oO0 ";
/// These symbols are empty squares in a text that has a `Q`. In any other text they are queens or forbidden squares.
pub const MARKS: &str = "xX×*●";
/// The column of a row that has no queen.
pub const NO_QUEEN: i64 = -1;
/// The smallest board above N=1 that has a solution. Fewer rows or numbers than this may look like a board by chance.
pub const SMALLEST: usize = 4;

/// Whether a character stands for a square of any kind.
pub fn is_symbol(c: char) -> bool {
    c == '#' || QUEENS.contains(c) || EMPTY.contains(c) || MARKS.contains(c)
}

/// Whether a character only separates words or groups them.
pub fn is_punctuation(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '"' | ' ' | '\t' | ',' | ';' | '|')
}

pub fn split(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

/// Whether some word consists only of symbols for squares. A `0` does not count, since it may be a number.
pub fn has_drawn_word(text: &str) -> bool {
    split(text).any(|word| word.chars().all(|c| c != '0' && is_symbol(c)))
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|c| c.is_ascii_digit())
}

pub fn is_any_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// Parses a whole number, however it is spelt: `3`, `3.0` or `3.00e+00`. `null` and `None` give [`NO_QUEEN`].
pub fn number(word: &str) -> Option<i64> {
    if let Ok(value) = word.parse() {
        return Some(value);
    }
    if is_any_of(word, &["null", "none"]) {
        return Some(NO_QUEEN);
    }
    let value: f64 = word.parse().ok()?;
    if value.fract() == 0.0 { Some(value as i64) } else { None }
}

/// The digit that a word stands for in a matrix, if it is spelt out: `true`, `0.` or `1.00e+00`.
pub fn spelt_bit(word: &str) -> Option<char> {
    let is_float = matches!(word.get(1..2), Some("." | "e" | "E"));
    if word.eq_ignore_ascii_case("true") || is_float && number(word) == Some(1) {
        Some('1')
    } else if word.eq_ignore_ascii_case("false") || is_float && number(word) == Some(0) {
        Some('0')
    } else {
        None
    }
}

/// Whether the text has a word that no form of board uses.
pub fn is_prose(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| {
        let letters = word.chars().filter(|c| c.is_alphabetic());
        let foreign = letters.clone().filter(|c| !matches!(c, 'Q' | 'q' | 'X' | 'x' | 'O' | 'o')).count();
        // One stray letter among a board's symbols is a mistake in the board, and must be reported.
        let is_foreign = match foreign {
            0 => false,
            1 => !word.is_ascii() || letters.count() > 1 && !word.contains(['Q', 'q']),
            _ => true,
        };
        is_foreign && !is_any_of(word, &["true", "false", "null", "none"]) && !is_square_name(word)
    })
}

/// Whether the values count up or down by one. It takes three values, since `0 1` may be two squares of a matrix.
pub fn are_counting(values: &[i64]) -> bool {
    let counts_by = |step: i64| values.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) == step);
    values.len() > 2 && (counts_by(1) || counts_by(-1))
}

/// Whether the values are the numbers from `base` up, each once, in any order.
pub fn is_permutation(values: &[i64], base: i64) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().eq(base..base + values.len() as i64)
}

/// The length that occurs most often. `preferred` settles a tie, and after it the greater length does.
pub fn commonest(lengths: impl Iterator<Item = usize>, preferred: usize) -> usize {
    let mut lengths: Vec<usize> = lengths.collect();
    lengths.sort_unstable();
    let most = lengths.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), same[0] == preferred));
    most.map_or(0, |same| same[0])
}

/// A square's name without a chess player's `Q` before it or a full stop after it. No file of two letters starts with
/// `q`, so a `q` before another letter always means the queen.
pub fn bare_name(word: &str) -> &str {
    let word = word.trim_end_matches('.');
    word.strip_prefix(['Q', 'q']).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(word)
}

/// Whether a word is spelt like the chess name of a square, such as `b4` or `Qb4`.
pub fn is_square_name(word: &str) -> bool {
    let rank = bare_name(word).trim_start_matches(|c: char| c.is_ascii_alphabetic());
    (1..=2).contains(&(bare_name(word).len() - rank.len()))
        && !rank.starts_with('0')
        && !rank.is_empty()
        && rank.bytes().all(|c| c.is_ascii_digit())
}
