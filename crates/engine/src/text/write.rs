use super::read;
use crate::Board;
use crate::problem::in_order;

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Format {
    /// `[".Q..","...Q","Q...","..Q."]`, with `#` for a forbidden square. It holds any board.
    Rows,
    /// `[1, 3, 0, 2]`, with `-1` for an empty row.
    Columns,
    /// `a2 b4 c1 d3`.
    Squares,
    /// `1Q2/3Q/Q3/2Q1 w - - 0 1`.
    Fen,
}

/// The board as text, unless the format cannot hold it: that is, unless the text would not
/// [`read`] back as the same board, on a page of the same size and without a question.
pub fn write(board: &Board, format: Format) -> Option<String> {
    let (size, n) = (board.size, board.size.get());
    let mut symbols = vec!['.'; n * n];
    board.blocked.iter().for_each(|square| symbols[square.offset(size)] = '#');
    board.queens.iter().for_each(|square| symbols[square.offset(size)] = 'Q');
    let rows = symbols.chunks(n).map(String::from_iter);
    let join = |parts: &mut dyn Iterator<Item = String>, separator| parts.collect::<Vec<_>>().join(separator);
    let text = match format {
        Format::Rows => format!("[{}]", join(&mut rows.map(|row| format!("\"{row}\"")), ",")),
        Format::Columns => {
            format!("[{}]", join(&mut rows.map(|row| row.find('Q').map_or("-1".into(), |col| col.to_string())), ", "))
        }
        Format::Fen => join(&mut rows.map(|row| fen_row(&row)), "/") + " w - - 0 1",
        Format::Squares => {
            let mut queens = board.queens.clone();
            queens.sort_unstable_by_key(|queen| (queen.col, queen.rank(size)));
            join(&mut queens.iter().map(|queen| queen.name(size)), " ")
        }
    };
    let same = Board { size, queens: in_order(&board.queens), blocked: in_order(&board.blocked) };
    (read(text.as_bytes(), size, None).ok()?.boards == [Ok(same)]).then_some(text)
}

fn fen_row(row: &str) -> String {
    row.split('Q')
        .map(|run| if run.is_empty() { String::new() } else { run.len().to_string() })
        .collect::<Vec<_>>()
        .join("Q")
}
