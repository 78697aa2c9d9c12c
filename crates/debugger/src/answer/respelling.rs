//! Ways to print a board that only make sense once its size is known. Each is put into a form that the engine reads.

/// Smaller rows are too short to show which of their cells is the odd one.
const SMALLEST: usize = 3;

/// The text with each such line respelt, and all others as they were.
pub fn respelt(text: &str, n: usize) -> String {
    text.lines()
        .map(|line| as_rows(line, n).or_else(|| as_columns(line, n)).unwrap_or(line.to_owned()) + "\n")
        .collect()
}

/// A row whose queen has a number or a name of her own, such as `0 0 3 0`, or all the rows on one line.
fn as_rows(line: &str, n: usize) -> Option<String> {
    let cells: Vec<&str> =
        line.split(|c: char| c.is_whitespace() || "[],|'\"".contains(c)).filter(|cell| !cell.is_empty()).collect();
    if n < SMALLEST || cells.len() != n && cells.len() != n * n {
        return None;
    }
    let as_row = |cells: &[&str]| {
        let blank = if cells[0] == cells[1] { cells[0] } else { cells[2] };
        let row: String = cells.iter().map(|&cell| if cell == blank { '.' } else { 'Q' }).collect();
        (row.matches('Q').count() == 1).then_some(row)
    };
    Some(cells.chunks(n).map(as_row).collect::<Option<Vec<String>>>()?.join("\n"))
}

/// Columns that are joined by dashes or arrows, as in `1-3-0-2`.
fn as_columns(line: &str, n: usize) -> Option<String> {
    let numbers: Vec<&str> = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect();
    (numbers.len() == n && line.matches('-').count() + 1 == n).then(|| format!("[{}]", numbers.join(", ")))
}
