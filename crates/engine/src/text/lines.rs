//! Separates the lines that hold boards from titles, labels and borders.

use super::{fen, squares};

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Lines with no title or blank line between them share this.
    pub block: usize,
}

/// The lines with content, without their labels, and the number of lines of prose.
pub fn content(text: &str) -> (Vec<Line<'_>>, usize) {
    let dashes_are_squares =
        text.lines().any(|line| line.contains('-') && line.contains(['Q', 'q']) && !is_prose(line));
    let (mut lines, mut block, mut skipped) = (Vec::new(), 0, 0);
    for (i, raw) in text.lines().enumerate() {
        if is_border(raw, dashes_are_squares) || is_files(raw) {
            continue;
        }
        match without_label(raw) {
            Some(text) if !text.trim_matches([' ', '"']).is_empty() => lines.push(Line { number: i + 1, text, block }),
            Some(_) => block += 1,
            None => (block, skipped) = (block + 1, skipped + 1),
        }
    }
    (lines, skipped)
}

fn is_border(line: &str, dashes_are_squares: bool) -> bool {
    let is_ruling = |c: char| "+-=|: ".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let is_only_a_rule = |c: char| !"-|: ".contains(c);
    line.chars().all(is_ruling) && (line.contains(is_only_a_rule) || line.contains("--") && !dashes_are_squares)
}

/// `a b c d`, above or below a board.
fn is_files(line: &str) -> bool {
    let letters: Vec<_> =
        line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).take(27).collect();
    letters.len() > 1 && letters.iter().copied().eq(('a'..='z').take(letters.len()))
}

/// Whether there is a word that no form of board uses.
fn is_prose(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| {
        let is_known = ["true", "false", "null", "none"].iter().any(|known| word.eq_ignore_ascii_case(known));
        let foreign = word.chars().filter(|&c| c.is_alphabetic() && !"QqXxOo".contains(c)).count();
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        // One stray letter among a board's symbols is a mistake in the board, and must be reported.
        (foreign > 1 || foreign == 1 && (!word.is_ascii() || letters > 1 && !word.contains(['Q', 'q'])))
            && !is_known
            && !squares::is_name(word)
    })
}

/// `None` for a line of prose.
fn without_label(line: &str) -> Option<&str> {
    let opening = line.find('[').unwrap_or(line.len());
    // `3. 0 4 7 5` and `3) 0 4 7 5`, but not the rank and the squares of `3. . Q .`
    let is_numbering = |(number, rest): &(&str, &str)| {
        number.parse::<u64>().is_ok() && rest.starts_with(' ') && (rest.contains('[') || !rest.contains('.'))
    };
    let numbering = line.trim_start().split_once([')', '.']).filter(is_numbering);
    let (labelled, mut text) = match (line[..opening].rfind([':', '=']), numbering) {
        (Some(end), _) => (true, &line[end + 1..]),
        (_, Some((_, rest))) => (true, rest),
        _ => (false, line),
    };
    if let Some(token) = fen::token(text) {
        return Some(token);
    }
    if let Some(start) = text.find('[').filter(|&start| is_prose(&text[..start])) {
        text = &text[start..];
    }
    if let Some(end) = text.rfind(']').filter(|&end| is_prose(&text[end..]) || text[end..].contains(':')) {
        text = &text[..=end];
    }
    let is_title = labelled && (text.trim_matches([' ', ',', ';', '\t']).is_empty() || is_figure(text));
    (!is_title && (!is_prose(text) || is_flawed_list(text))).then_some(text)
}

/// Whether this is a count or a time, as in `Total: 14,200` and `Time: 0.03 s`.
fn is_figure(text: &str) -> bool {
    let text = text.trim_end_matches([' ', ',', '.', 's', '"']).trim_start();
    let mut groups = text.split(',');
    let is_binary_row = text.len() > 2 && text.bytes().all(|digit| b"01".contains(&digit));
    groups.next().is_some_and(|first| first.parse::<f64>().is_ok() && first.len() < 8)
        && groups.all(|group| group.len() == 3 && group.parse::<u16>().is_ok())
        && !is_binary_row
}

/// Numbers with one word among them, as in `1, NaN, 0, 2`. That is a mistake to report, not a title.
fn is_flawed_list(text: &str) -> bool {
    let fields = || text.trim_matches([' ', '[', ']']).split([',', ';', '\t']);
    let numbers = fields().filter(|field| field.trim().parse::<i64>().is_ok()).count();
    numbers >= 3 && numbers + 1 == fields().count()
}
