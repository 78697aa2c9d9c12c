//! A solution as a small picture.

use crate::widgets::markup::put;

/// Above this size a queen is too small to draw, and becomes a dot.
const DRAWN: usize = 10;

pub fn svg(columns: &[u8]) -> String {
    let n = columns.len();
    // Each row of dark squares is one dashed line.
    let mut svg = format!(
        "<svg class='thumbnail' viewBox='0 0 {n} {n}' aria-hidden='true'><rect width='{n}' height='{n}'/><path class='squares' d='"
    );
    (0..n).for_each(|row| put!(svg, "M{} {row}.5H{n}", (n - 1 - row) % 2));
    svg += "'/>";
    if n <= DRAWN {
        (0..)
            .zip(columns)
            .for_each(|(row, col)| put!(svg, "<use href='#queen' transform='translate({col} {row}) scale(.01)'/>"));
    } else {
        svg += "<path class='dots' d='";
        (0..).zip(columns).for_each(|(row, col)| put!(svg, "M{col}.5 {row}.5h0"));
        svg += "'/>";
    }
    svg + "</svg>"
}
