//! What lies around and over the squares: coordinates, and lines of attack.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::recipe::Order;
use nqueens_engine::{BoardSize, Square};

use super::Scene;
use crate::i18n::names::Names;
use crate::widgets::Drawing;

const MOST_SEPARATE_RAYS: usize = 200;
/// On a board that is too small for its labels, the style sheet keeps one in this many, and hides those that are spare.
const WHEN_CROWDED: u8 = 4;

/// The coordinates along one side of the board.
#[component]
pub fn Coordinates(
    class: &'static str,
    names: Signal<Names>,
    label: fn(Names, u8) -> String,
    /// The row or column whose label is highlighted.
    current: Memo<Option<u8>>,
    magnified: RwSignal<bool>,
) -> impl IntoView {
    let labels = move || {
        let names = names.get();
        let current = current.get();
        let interval = if magnified.get() { 1 } else { label_interval(names.size.get()) };
        html! {
            @for line in (0..names.size.get() as u8).filter(|&line| is_labelled(line, current, interval)) {
                @let is_spare = !magnified.get() && !is_labelled(line, current, WHEN_CROWDED * interval);
                span.current[current == Some(line)].spare[is_spare] style={ "--line:" (line) ";--interval:" (interval) } { (label(names, line)) }
            }
        }
    };
    view! { <Drawing class picture=labels /> }
}

/// The distance between labelled lines. A large board has no room to label them all.
fn label_interval(n: usize) -> u8 {
    match n {
        ..=20 => 1,
        21..=50 => 5,
        _ => 10,
    }
}

/// Whether a line gets a label. The current line always does, and labels that would crowd it are left out.
fn is_labelled(line: u8, current: Option<u8>, interval: u8) -> bool {
    match current.map(|current| current.abs_diff(line)) {
        Some(0) => true,
        Some(distance) if distance <= interval / 2 => false,
        _ => line.is_multiple_of(interval),
    }
}

/// The SVG layer of marks over the board. Its unit is one square, and whole numbers are the centres of squares.
pub fn overlay(scene: &Scene, n: usize) -> Markup {
    html! {
        svg viewBox={ "-.5 -.5 " (n) " " (n) } {
            @if let Some(here) = scene.row_to_fill.map(|row| Square { row, col: row }).or(scene.here).filter(|_| scene.calm && !scene.solved) {
                @match scene.order {
                    Order::Rows => rect.row x="-.5" y=(f64::from(here.row) - 0.5) width=(n) height="1" {},
                    Order::Columns => rect.row x=(f64::from(here.col) - 0.5) y="-.5" width="1" height=(n) {},
                }
            }
            @if let Some((from, to)) = scene.beam {
                path.beam d={ "M" (to.col) " " (to.row) "L" (from.col) " " (from.row) } {}
            }
            @if scene.rays.len() > MOST_SEPARATE_RAYS {
                path.ray d=(joined_rays(&scene.rays)) {}
            } @else {
                @for &(from, to) in &scene.rays {
                    path.ray d=(ray(from, to)) {}
                }
            }
        }
    }
}

/// The path data of all rays, from centre to centre. Rays that continue each other are joined into one stroke, because
/// a full board has forty thousand rays on only six hundred lines.
fn joined_rays(rays: &[(Square, Square)]) -> String {
    let slope = |(from, to): (Square, Square)| (to.row.cmp(&from.row), to.col.cmp(&from.col));
    let mut strokes: Vec<(Square, Square)> = Vec::new();
    // For the code of each square, the last stroke that has ended there.
    let mut ending_at: Vec<Option<usize>> = vec![None; BoardSize::MAX.get().pow(2)];
    for &(from, to) in rays {
        let continued = ending_at[usize::from(from.code())]
            .filter(|&i| strokes[i].1 == from && slope(strokes[i]) == slope((from, to)));
        match continued {
            Some(i) => strokes[i].1 = to,
            None => strokes.push((from, to)),
        }
        ending_at[usize::from(to.code())] = continued.or(Some(strokes.len() - 1));
    }
    strokes.iter().map(|(from, to)| format!("M{} {}L{} {}", from.col, from.row, to.col, to.row)).collect()
}

fn ray(from: Square, to: Square) -> String {
    /// A line stops this far from a square's centre, so that it does not cross the queen.
    const CLEARANCE: f64 = 0.42;
    let [x1, y1, x2, y2] = [from.col, from.row, to.col, to.row].map(f64::from);
    let length = (x2 - x1).hypot(y2 - y1);
    let dx = (x2 - x1) / length * CLEARANCE;
    let dy = (y2 - y1) / length * CLEARANCE;
    format!("M{} {}L{} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy)
}

#[cfg(test)]
mod tests {
    use nqueens_engine::Board;

    use super::*;

    #[test]
    fn a_full_board_has_one_stroke_for_each_of_its_lines() {
        let board: Board = "QQQ\nQQQ\nQQQ".parse().unwrap();
        let path = joined_rays(&board.conflicts());
        assert_eq!(path.matches('M').count(), 3 + 3 + 3 + 3);
        assert!(path.contains("M0 0L2 2") && path.contains("M2 0L0 2") && path.contains("M0 1L2 1"));
    }
}
