//! The squares of a board. Each has its own signal, and an effect that draws it.

use leptos::prelude::*;
use nqueens_engine::Square;
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::{Accent, Cell, Piece, Scene};
use crate::app::Names;
use crate::text::compact;

/// Fills `grid` with rows of cells, and keeps them in step with `scene`.
pub fn mount(grid: &Element, names: Signal<Names>, scene: Signal<Scene>) -> Result<(), JsValue> {
    let size = names.get_untracked().size;
    let mut cells = Vec::new();
    let mut row = grid.clone();
    for (square, &value) in Square::all(size).zip(&scene.read_untracked().cells) {
        if square.col == 0 {
            row = child(grid, "row")?;
        }
        let element = child(&row, "gridcell")?;
        element.set_attribute("data-code", &square.code().to_string())?;
        let signal = ArcRwSignal::new(value);
        let drawn = signal.clone();
        let effect = RenderEffect::new(move |_| _ = draw(&element, square, drawn.get(), names.get_untracked()));
        cells.push((signal, effect));
    }
    let mut shown = (names.get_untracked(), scene.read_untracked().cells.clone());
    let follow = RenderEffect::new(move |_| {
        let renamed = std::mem::replace(&mut shown.0, names.get()) != shown.0;
        for (((signal, _), shown), &wanted) in cells.iter().zip(&mut shown.1).zip(&scene.read().cells) {
            if renamed || *shown != wanted {
                *shown = wanted;
                signal.set(wanted);
            }
        }
    });
    // The effects live as long as the board's owner does.
    StoredValue::new_local(follow);
    Ok(())
}

fn child(parent: &Element, role: &str) -> Result<Element, JsValue> {
    let element = document().create_element("div")?;
    element.set_attribute("role", role)?;
    parent.append_child(&element)?;
    Ok(element)
}

fn draw(element: &Element, square: Square, cell: Cell, names: Names) -> Result<(), JsValue> {
    let classes = [
        // The bottom-left square is dark, at even and odd sizes.
        ((square.rank(names.size) + usize::from(square.col)) % 2 == 1, "dark "),
        (cell.piece == Piece::Fixed, "fixed "),
        (cell.piece == Piece::Ghost, "ghost "),
        (cell.piece == Piece::Lifted, "lifted "),
        (cell.accent == Accent::Here, "here "),
        (cell.accent == Accent::Conflict, "conflict "),
        (cell.blocked, "blocked "),
        (cell.read, "read "),
        (cell.attacked && !cell.blocked && cell.piece == Piece::None && cell.number.is_none(), "attacked"),
    ];
    element.set_class_name(&classes.iter().filter(|class| class.0).map(|class| class.1).collect::<String>());
    element.toggle_attribute_with_force("data-queen", cell.has_queen())?;
    match cell.number {
        Some((count, heat)) => {
            element.set_attribute("data-count", &compact(count))?;
            element.set_attribute("data-heat", &heat.to_string())?;
        }
        None => element.remove_attribute("data-heat")?,
    }
    element.set_attribute("aria-label", &describe(cell, names.square(square)))
}

fn describe(cell: Cell, square: String) -> String {
    match cell.piece {
        Piece::Queen | Piece::Fixed if cell.accent == Accent::Conflict => t!(cell_attacker, square = square),
        Piece::Queen => t!(cell_queen, square = square),
        Piece::Fixed => t!(cell_fixed, square = square),
        Piece::Ghost if cell.accent == Accent::Here => t!(cell_suggested, square = square),
        _ if cell.number.is_some() => t!(cell_number, square = square, count = cell.number.unwrap_or_default().0),
        _ if cell.blocked => t!(cell_blocked, square = square),
        _ if cell.attacked || cell.accent == Accent::Conflict => t!(cell_attacked, square = square),
        _ => t!(cell_empty, square = square),
    }
}
