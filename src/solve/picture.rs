//! A board as an SVG file.

use nqueens_engine::Board;

use crate::widgets::markup::put;

/// About how many pixels wide the picture is.
const PIXELS: usize = 1200;

pub fn svg(board: &Board) -> String {
    let (n, queen) = (board.size.get(), include_str!("../../assets/queen.svg"));
    let shapes = queen.split_once('>').and_then(|(_, rest)| rest.rsplit_once('<')).map_or("", |(shapes, _)| shapes);
    let side = PIXELS / n * n;
    let mut svg =
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}' viewBox='0 0 {n} {n}'>");
    put!(svg, "<defs><g id='piece' fill='#1f2430' transform='translate(.11 .11) scale(.0078)'>{shapes}</g></defs>");
    put!(svg, "<rect width='{n}' height='{n}' fill='#eef0f4'/><path fill='#b9c2d1' d='");
    for row in 0..n {
        ((n - 1 - row) % 2..n).step_by(2).for_each(|col| put!(svg, "M{col} {row}h1v1h-1z"));
    }
    svg += "'/><path stroke='#5b677e' stroke-width='.04' d='";
    board.blocked.iter().for_each(|square| put!(svg, "M{} {}m0 .5.5-.5m.5 0-1 1m.5 0 .5-.5", square.col, square.row));
    svg += "'/>";
    board.queens.iter().for_each(|square| put!(svg, "<use href='#piece' x='{}' y='{}'/>", square.col, square.row));
    svg + "</svg>\n"
}
