//! Values as judges and test runners print them: a number, a list in brackets, or a word for nothing.

pub const NOTHING: &[&str] = &["None", "null", "undefined", "nil", "NaN"];
/// What test runners put in place of the items that they leave out.
const OMISSIONS: &[&str] =
    &[" chars]", "[truncated]", "[Array]", "Array(", "more item", ", ...]", "[...]", "…]", "@@ "];
/// pytest shortens a value to one of these lengths, with three dots in the middle.
const PYTEST_LENGTHS: [usize; 2] = [30, 240];

/// The value that a text starts with. A list that is never closed runs to the end of the text.
pub fn leading(text: &str) -> Option<&str> {
    let length = match text.chars().next()? {
        '[' | '(' | '{' => closing_bracket(text).map_or(text.len(), |end| end + 1),
        quote @ ('\'' | '"') => text[1..].find(quote)? + 2,
        '0'..='9' => number_length(text),
        '-' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => 1 + number_length(&text[1..]),
        _ => NOTHING.iter().find(|word| text.starts_with(**word))?.len(),
    };
    Some(&text[..length])
}

/// The length of `14,200` in `14,200, but`.
fn number_length(text: &str) -> usize {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != ',' && c != '.').unwrap_or(text.len());
    text[..end].trim_end_matches([',', '.']).len()
}

fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += depth_change(byte);
        depth == 0
    })
}

fn depth_change(byte: u8) -> i64 {
    match byte {
        b'[' | b'(' | b'{' => 1,
        b']' | b')' | b'}' => -1,
        _ => 0,
    }
}

/// How many more brackets a text opens than it closes.
pub fn open_brackets(text: &str) -> i64 {
    text.bytes().map(depth_change).sum()
}

pub fn is_cut_short(value: &str) -> bool {
    let has_dots_in_the_middle = || value.get((value.len() - 3) / 2..).is_some_and(|rest| rest.starts_with("..."));
    value.starts_with('[') && open_brackets(value) > 0
        || OMISSIONS.iter().any(|omission| value.contains(omission))
        || PYTEST_LENGTHS.contains(&value.len()) && value.starts_with('[') && has_dots_in_the_middle()
}
