//! Board formats that can be recognised only when N is known. Each is rewritten in a format that the engine reads.

/// The queen is the one cell of a row that differs from the others, which takes at least three cells to tell.
const SMALLEST: usize = 3;

/// Rewrites each line that has one of these formats, and leaves the other lines as they are. Gives `None` if that
/// changes nothing.
pub fn respelt(text: &str, n: usize) -> Option<String> {
    let respell = |line: &str| as_rows(line, n).or_else(|| as_columns(line, n)).unwrap_or(line.to_owned()) + "\n";
    Some(text.lines().map(respell).collect()).filter(|respelt: &String| respelt != text)
}

/// Rewrites a row whose queen has a number or a name of her own, so that `0 0 3 0` becomes `..Q.`. The line may also
/// hold all N rows.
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

/// Rewrites columns that are joined by dashes or arrows, so that `1-3-0-2` becomes `[1, 3, 0, 2]`.
fn as_columns(line: &str, n: usize) -> Option<String> {
    let numbers: Vec<&str> = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect();
    (numbers.len() == n && line.matches('-').count() + 1 == n).then(|| format!("[{}]", numbers.join(", ")))
}
