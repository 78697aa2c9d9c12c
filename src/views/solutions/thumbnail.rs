//! A solution as a small picture.

use maud::{Markup, html};

/// Above this size a queen is too small to draw, and becomes a dot.
const DRAWN: usize = 10;

pub fn svg(columns: &[u8]) -> Markup {
    let n = columns.len();
    let queens = columns.iter().enumerate();
    html! {
        svg.thumbnail viewBox={ "0 0 " (n) " " (n) } aria-hidden="true" {
            rect width=(n) height=(n) {}
            // Each row of dark squares is one dashed line.
            path.squares d={ @for row in 0..n { "M" ((n - 1 - row) % 2) " " (row) ".5H" (n) } } {}
            @if n <= DRAWN {
                @for (row, col) in queens {
                    use href="#queen" transform={ "translate(" (col) " " (row) ") scale(.01)" } {}
                }
            } @else {
                path.dots d={ @for (row, col) in queens { "M" (col) ".5 " (row) ".5h0" } } {}
            }
        }
    }
}
