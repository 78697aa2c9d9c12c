//! The marks that cover many squares, with one path for each kind of mark.
//!
//! Painting ten thousand cells takes a browser several frames. So on a dense board the cells stay invisible, for the
//! pointer and for screen readers, and these paths are the whole picture. On any other board they are only the crosses,
//! of which dozens change in a step. A step sets the paths' outlines, and makes no new element.

use std::fmt::Write;

use leptos::html::Div;
use leptos::prelude::*;
use maud::{Markup, html};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Accent, Cell, Piece, Scene};
use crate::platform::reactive::run_now_and_on_change;

/// What a square looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Cross,
    Attacked,
    Excluded,
    DeadEnd,
    Blocked,
    Heat(u8),
    Breakpoint,
    Lifted,
    Fixed,
    Queen,
    Here,
    Conflict,
}

impl Ink {
    /// The inks that a board uses. Later ones are drawn over earlier ones.
    fn all(is_dense: bool) -> Vec<Self> {
        if !is_dense {
            return vec![Self::Cross];
        }
        let mut inks = vec![Self::Attacked, Self::Excluded, Self::DeadEnd, Self::Blocked];
        inks.extend((0..=9).map(Self::Heat));
        inks.extend([Self::Breakpoint, Self::Lifted, Self::Fixed, Self::Queen, Self::Here, Self::Conflict]);
        inks
    }

    fn on_detailed_board(cell: &Cell) -> Option<Self> {
        let is_bare = cell.piece == Piece::None && cell.number.is_none() && !cell.blocked && !cell.is_dead_end;
        (cell.attacked && is_bare).then_some(Self::Cross)
    }

    fn on_dense_board(cell: &Cell) -> Option<Self> {
        let ink = match (cell.piece, cell.accent, cell.number) {
            (_, Accent::Conflict, _) => Self::Conflict,
            (_, Accent::Here, _) => Self::Here,
            (Piece::Queen, ..) => Self::Queen,
            (Piece::Fixed, ..) => Self::Fixed,
            (Piece::Ghost | Piece::Lifted, ..) => Self::Lifted,
            _ if cell.is_breakpoint => Self::Breakpoint,
            (.., Some(number)) => Self::Heat(number.heat),
            _ if cell.blocked => Self::Blocked,
            _ if cell.is_dead_end => Self::DeadEnd,
            _ if cell.excluded => Self::Excluded,
            _ if cell.attacked => Self::Attacked,
            _ => return None,
        };
        Some(ink)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Cross => "cross",
            Self::Attacked => "attacked",
            Self::Excluded => "excluded",
            Self::DeadEnd => "dead-end",
            Self::Blocked => "blocked",
            Self::Heat(_) => "heat",
            Self::Breakpoint => "breakpoint",
            Self::Lifted => "lifted",
            Self::Fixed => "fixed",
            Self::Queen => "queen",
            Self::Here => "here",
            Self::Conflict => "conflict",
        }
    }
}

#[component]
pub fn Inks(scene: Signal<Scene>, is_dense: bool) -> impl IntoView {
    let n = scene.read_untracked().size().get();
    let holder = NodeRef::<Div>::new();
    let mut drawn = vec![String::new(); Ink::all(is_dense).len()];
    run_now_and_on_change(move || {
        let Some(Ok(paths)) = holder.get().map(|holder| holder.query_selector_all("[data-ink]")) else { return };
        for (i, outline) in outlines(&scene.read(), is_dense).into_iter().enumerate() {
            if outline != drawn[i]
                && let Some(path) = paths.get(i as u32)
            {
                _ = path.unchecked_into::<Element>().set_attribute("d", &outline);
                drawn[i] = outline;
            }
        }
    });
    let class = if is_dense { "pixels" } else { "crosses" };
    view! { <div class=class inner_html=empty_paths(n, is_dense).into_string() node_ref=holder></div> }
}

/// An SVG picture whose unit is one square.
fn empty_paths(n: usize, is_dense: bool) -> Markup {
    html! {
        svg viewBox={ "0 0 " (n) " " (n) } {
            @if !is_dense {
                pattern #cross width="1" height="1" patternUnits="userSpaceOnUse" { path d="m.39.39.22.22m0-.22-.22.22" {} }
            }
            @for ink in Ink::all(is_dense) {
                @let heat = if let Ink::Heat(heat) = ink { Some(format!("--heat:{heat}")) } else { None };
                path data-ink=(ink.name()) style=[heat] {}
            }
        }
    }
}

/// For each of the board's inks, a path with a rectangle for each run of its squares along a row.
fn outlines(scene: &Scene, is_dense: bool) -> Vec<String> {
    let inks = Ink::all(is_dense);
    let ink_of = if is_dense { Ink::on_dense_board } else { Ink::on_detailed_board };
    let mut outlines = vec![String::new(); inks.len()];
    for (row, cells) in scene.cells.chunks(scene.size().get()).enumerate() {
        let squares: Vec<Option<Ink>> = cells.iter().map(ink_of).collect();
        let mut col = 0;
        for run in squares.chunk_by(|a, b| a == b) {
            if let Some(place) = run[0].and_then(|ink| inks.iter().position(|&other| other == ink)) {
                _ = write!(outlines[place], "M{col} {row}h{}v1H{col}z", run.len());
            }
            col += run.len();
        }
    }
    outlines
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Square};

    use super::*;

    #[test]
    fn neighbours_of_one_colour_are_one_rectangle_and_queens_lie_on_top() {
        let mut scene = Scene::new(BoardSize::new(3).unwrap());
        scene.put(Piece::Queen, &[Square::new(0, 1)]);
        scene.mark_attacks();
        let drawn = |is_dense| {
            let paths = Ink::all(is_dense).into_iter().map(Ink::name).zip(outlines(&scene, is_dense));
            paths.filter(|(_, outline)| !outline.is_empty()).collect::<Vec<_>>()
        };
        assert_eq!(drawn(true), [("attacked", "M0 1h3v1H0zM1 2h1v1H1z".into()), ("queen", "M1 0h1v1H1z".into())]);
        assert_eq!(drawn(false), [("cross", "M0 1h3v1H0zM1 2h1v1H1z".into())]);
    }
}
