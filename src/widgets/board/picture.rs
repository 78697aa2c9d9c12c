//! A board as a drawing, for files and for paper.

use maud::{Markup, PreEscaped, html};
use nqueens_engine::{Board, Square};

use super::is_dark;
use crate::i18n::names::Names;
use crate::widgets::{Caption, QUEEN_SVG, standalone};

/// The side of a file's picture of the board, in the pixels of its caption.
const FILE_SIDE: f64 = 400.0;
/// The size of a coordinate, and the room that the coordinates take, in pixels.
const LABEL_SIZE: f64 = 11.5;
const MARGIN: f64 = 18.0;

/// The board with its coordinates and a caption, as an SVG file.
pub fn file(board: &Board, names: Names, caption: &Caption) -> String {
    standalone(&labelled(board, names, FILE_SIDE, Markup::default()), (FILE_SIDE, FILE_SIDE), caption)
}

/// The board with its coordinates, and whatever `over` draws on it in units of one square. The coordinates can be read
/// when the picture is at least `side` pixels wide.
pub fn labelled(board: &Board, names: Names, side: f64, over: Markup) -> Markup {
    let n = board.size.get();
    let pixel = n as f64 / (side - MARGIN - 1.0);
    let margin = MARGIN * pixel;
    // Labels of two digits need more room.
    let label_room = if n <= 9 { LABEL_SIZE } else { MARGIN };
    let between_labels = (label_room * pixel).ceil() as usize;
    let spoken: Vec<String> = board.queens.iter().map(|&queen| names.square(queen)).collect();
    html! {
        svg.paper-board viewBox={ (-margin) " " (-margin) " " (side * pixel) " " (side * pixel) }
            role="img" aria-label={ (t!(board_label, n = n)) ": " (spoken.join("; ")) } {
            (shapes(board))
            rect.outline width=(n) height=(n) {}
            g font-size=(LABEL_SIZE * pixel) {
                @for line in (0..n as u8).step_by(between_labels) {
                    text x=(f64::from(line) + 0.5) y=(-margin / 2.0) { (names.col_label(line)) }
                    text x=(-margin / 2.0) y=(f64::from(line) + 0.5) { (names.row_label(line)) }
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
