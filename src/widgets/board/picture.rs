//! A board as a drawing, for files and for paper.

use maud::{Markup, PreEscaped, html};
use nqueens_engine::{Board, Square};

use super::is_dark;
use crate::i18n::names::Names;
use crate::widgets::QUEEN_SVG;

/// About how many pixels wide a file's picture is.
const PIXELS: usize = 1200;

/// The board without its coordinates, as an SVG file.
pub fn file(board: &Board) -> String {
    let n = board.size.get();
    let side = PIXELS / n * n;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(side) height=(side) viewBox={ "0 0 " (n) " " (n) } {
            (shapes(board))
        }
    };
    picture.into_string() + "\n"
}

/// The board with its coordinates, and whatever `over` draws on it in units of one square.
pub fn labelled(board: &Board, names: Names, over: Markup) -> Markup {
    let n = board.size.get();
    // Labels of two digits need more room.
    let between_labels = if n <= 12 { 1 } else { n.div_ceil(6) };
    let margin = n as f32 / 10.0;
    let spoken: Vec<String> = board.queens.iter().map(|&queen| names.square(queen)).collect();
    html! {
        svg.paper-board viewBox={ (-margin) " " (-margin) " " (1.01 * n as f32 + margin) " " (1.01 * n as f32 + margin) }
            role="img" aria-label={ (t!(board_label, n = n)) ": " (spoken.join("; ")) } {
            (shapes(board))
            rect.outline width=(n) height=(n) {}
            g font-size=(0.7 * margin) {
                @for line in (0..n as u8).step_by(between_labels) {
                    text x=(f32::from(line) + 0.5) y=(-margin / 2.0) { (names.col_label(line)) }
                    text x=(-margin / 2.0) y=(f32::from(line) + 0.5) { (names.row_label(line)) }
                }
            }
            (over)
        }
    }
}

fn shapes(board: &Board) -> Markup {
    let n = board.size.get();
    let dark_squares = Square::all(board.size).filter(|&square| is_dark(square, board.size));
    html! {
        defs {
            g #piece fill="#1f2430" transform="translate(.11 .11) scale(.0078)" { (PreEscaped(queen_shapes())) }
        }
        rect width=(n) height=(n) fill="#eef0f4" {}
        path fill="#b9c2d1" d={ @for Square { row, col } in dark_squares { "M" (col) " " (row) "h1v1h-1z" } } {}
        path stroke="#5b677e" stroke-width=".04" d={
            @for Square { row, col } in &board.blocked { "M" (col) " " (row) "m0 .5.5-.5m.5 0-1 1m.5 0 .5-.5" }
        } {}
        @for queen in &board.queens {
            use href="#piece" x=(queen.col) y=(queen.row) {}
        }
    }
}

/// The shapes of the queen's SVG file, without the `<svg>` tags around them.
fn queen_shapes() -> &'static str {
    let after_opening_tag = QUEEN_SVG.split_once('>').map_or("", |(_, rest)| rest);
    after_opening_tag.trim_end().trim_end_matches("</svg>")
}
