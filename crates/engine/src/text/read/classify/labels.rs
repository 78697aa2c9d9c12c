//! Takes labels, prompts and comments off a line, and leaves what may be part of a board.

use crate::text::read::words::{self, SMALLEST, is_digits, is_prose};

/// The line without its labels, or `None` if nothing else is in it.
pub fn strip(line: &str) -> Option<String> {
    let line = without_tags(without_comment(line));
    if let Some(cells) = numeric_cells(line) {
        return Some(cells.to_string());
    }
    let text = cells_after_label(line).unwrap_or_else(|| without_label(line));
    let has_label = text.len() < line.len();
    let is_shell_prompt = text.starts_with(['~', '/']);
    if has_label && (is_shell_prompt || text.trim_matches([' ', ',', ';', '\t']).is_empty() || is_figure(text)) {
        return None;
    }
    if is_flawed_list(text) || !is_prose(text) && !text.contains([':', '=']) {
        Some(text.to_string())
    } else if text.contains(['[', ']']) {
        without_prose_between_brackets(text)
    } else {
        list_after_prose(text).or_else(|| list_before_prose(line)).map(String::from)
    }
}

fn without_comment(line: &str) -> &str {
    let mut text = line;
    let openers: &[&str] = if is_prose(line) { &["//", "/*", " # ", " % ", "<-"] } else { &[] };
    for opener in openers {
        if let Some((before, comment)) = text.split_once(opener)
            && is_prose(comment)
        {
            text = before;
        }
    }
    // `cat -e` ends each line with `$`, and Prolog ends its last answer with a stop.
    let text = text.strip_suffix('$').unwrap_or(text);
    match text.trim_end().strip_suffix('.') {
        Some(answer) if answer.trim_end().ends_with([']', ')']) => answer,
        _ => text,
    }
}

/// Removes tags such as `Out[7]:`, `[INFO]`, `[12:30:01]` and the `[1]` that R prints.
fn without_tags(mut line: &str) -> &str {
    while let Some((head, rest)) = line.split_once(']')
        && let Some((name, tag)) = head.trim_start().split_once('[')
    {
        let is_index = is_digits(tag) && (!name.is_empty() || !rest.contains('[') && words::split(rest).count() > 1);
        let is_note = name.is_empty() && !tag.contains([',', '[', '"']) && (is_prose(tag) || tag.contains(':'));
        if !name.chars().all(char::is_alphabetic) || !(is_index || is_note) {
            break;
        }
        line = rest;
    }
    line
}

/// The cells in `Row 0 |   | Q |   |   |` or `0 [" ", "Q", " ", " "]`, whose label has no sign after it.
fn cells_after_label(line: &str) -> Option<&str> {
    let (label, cells) = line.split_at(line.find(['|', '['])?);
    let has_word = label.contains(|c: char| c.is_alphabetic() && !words::is_symbol(c));
    let is_ruled_row = || has_word && cells.ends_with('|') && cells.matches('|').count() > SMALLEST;
    let is_listed_row = || cells.starts_with('[') && is_digits(label.trim()) && cells.contains('Q');
    let has_only_squares = || cells.chars().all(|c| c != '0' && words::is_symbol(c) || words::is_punctuation(c));
    if (is_ruled_row() || is_listed_row()) && has_only_squares() { Some(cells) } else { None }
}

/// Removes a label such as `Solution 1:`, `queens =`, `#3`, `3)` or `3.`.
fn without_label(line: &str) -> &str {
    let opening = line.find('[').unwrap_or(line.len());
    if let Some(end) = line[..opening].rfind([':', '=', '>', '→']) {
        let sign = line[end..].chars().next().map_or(1, char::len_utf8);
        return &line[end + sign..];
    }
    let trimmed = line.trim();
    if let Some(title) = trimmed.strip_prefix('#') {
        let (number, rest) = title.split_once(' ').unwrap_or((title, ""));
        if is_digits(number) {
            return rest;
        }
    }
    match trimmed.split_once([')', '.']) {
        // `3. . Q .` is a rank and its squares.
        Some((number, rest)) if is_digits(number) && rest.starts_with(' ') => {
            if rest.contains('[') || !rest.contains('.') { rest } else { line }
        }
        _ => line,
    }
}

/// Whether the text after a label is a count or a time, as in `Total: 14,200` and `Time: 0.03 s`.
fn is_figure(text: &str) -> bool {
    let text = text.trim_end_matches([' ', ',', '.', 's', '"', '}']).trim_start();
    if words::is_any_of(text.trim_matches('"'), &["true", "false", "null"]) {
        return true;
    }
    let mut groups = text.split(',');
    let is_binary_row = text.len() > 2 && text.bytes().all(|digit| b"01".contains(&digit));
    let is_number = |first: &str| first.parse::<f64>().is_ok() && (first.len() < 8 || first.contains('.'));
    groups.next().is_some_and(is_number) && groups.all(|group| group.len() == 3 && is_digits(group)) && !is_binary_row
}

/// Whether the text is a list of numbers with one word among them, as in `1, NaN, 0, 2`. Such a line is a mistake to
/// report, and not a title to pass over.
pub fn is_flawed_list(text: &str) -> bool {
    let fields = text.trim_matches([' ', '[', ']']).split([',', ';', '\t']);
    let numbers = fields.clone().filter(|field| field.trim().parse::<i64>().is_ok()).count();
    numbers >= 3 && numbers + 1 == fields.count()
}

/// The list in a row of a table that also has columns of text, as in `alice,1,3,0,2,0.25`.
fn numeric_cells(line: &str) -> Option<&str> {
    let separator = ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator))?;
    if line.contains(['[', '(', '{']) || words::has_drawn_word(line) {
        return None;
    }
    let mut start = 0;
    let mut end = 0;
    let mut numbers = 0;
    for cell in line.split(separator) {
        let content = cell.trim_matches([' ', '"']);
        if words::number(content).is_some() || words::is_any_of(content, &["", "nan", "undefined", "nil"]) {
            numbers += usize::from(!content.is_empty());
        } else if numbers >= SMALLEST {
            break;
        } else if numbers > 1 || is_labelled_number(content) {
            // The text is inside the list, or holds the list's first number.
            return None;
        } else {
            start = end + cell.len() + 1;
            numbers = 0;
        }
        end += cell.len() + 1;
    }
    let cells = line.get(start..end - 1)?;
    if cells.len() < line.len() && numbers >= SMALLEST { Some(cells) } else { None }
}

/// Whether a cell is a label followed by a number, as `Solution 1: 2` and `1) 2` are. The time `12:30:01` is not.
fn is_labelled_number(cell: &str) -> bool {
    let label = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_time = label.strip_suffix(':').is_some_and(|rest| rest.contains(':'));
    label.len() < cell.len()
        && label.trim_end().ends_with([':', '=', ')', '.', '>'])
        && !is_time
        && cell.parse::<f64>().is_err()
}

/// The row at the start of a line such as `. Q . .   row 1`.
pub fn row_before_remark(line: &str) -> Option<&str> {
    let unranked = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_part = |c: char| c != '0' && words::is_symbol(c) || c == '|' || c == '\t';
    let remark = unranked.trim_start_matches(is_part);
    let mut row = &line[..line.len() - remark.len()];
    if remark.starts_with(char::is_alphanumeric) {
        // The `o` of `ok` is no square.
        row = row.trim_end_matches(char::is_alphabetic);
    }
    let squares = row.chars().filter(|&c| c != ' ' && is_part(c)).count();
    if squares >= SMALLEST && row.contains('Q') { Some(row.trim_end()) } else { None }
}

/// Keeps the brackets and the data of a line such as `{"id": 1, "queens": [1, 3, 0, 2]}`.
fn without_prose_between_brackets(text: &str) -> Option<String> {
    let mut kept = String::new();
    let mut is_inside = false;
    let mut lost_a_list = false;
    for piece in text.split_inclusive(['[', ']']) {
        let data = piece.trim_end_matches(['[', ']']);
        let is_innermost = is_inside && piece.ends_with(']');
        if is_innermost && is_flawed_list(data) || !is_prose(data) && !data.contains([':', '=']) {
            kept += piece;
        } else {
            lost_a_list |= is_innermost;
            kept += &piece[data.len()..];
        }
        is_inside = piece.ends_with('[');
    }
    if lost_a_list && words::split(&kept).nth(1).is_none() { None } else { Some(kept) }
}

/// The list at the end of a line such as `Found solution 2 4 1 3` or `Queens at (0, 1) (1, 3) (2, 0) (3, 2)`.
fn list_after_prose(text: &str) -> Option<&str> {
    let prose = text.trim_end_matches(|c: char| c.is_ascii_digit() || words::is_punctuation(c));
    let rest = &text[prose.len()..];
    let list = &rest[rest.find(['(', '{']).or_else(|| rest.find(' '))?..];
    if could_be_columns(list) { Some(list) } else { None }
}

/// The list at the start of a line such as `2 4 1 3 (valid)`.
fn list_before_prose(text: &str) -> Option<&str> {
    let prose = text.trim_start_matches(|c: char| c.is_ascii_digit() || words::is_punctuation(c));
    let list = text[..text.len() - prose.len()].trim_end_matches([' ', '(']);
    if could_be_columns(list) { Some(list) } else { None }
}

/// Whether the list is long enough for a board, and its numbers are small enough to be columns. The first number is
/// not tested, since it may be the number of the solution.
fn could_be_columns(list: &str) -> bool {
    let length = words::split(list).count();
    length >= SMALLEST && words::split(list).skip(1).all(|word| word.parse().is_ok_and(|value: usize| value <= length))
}
