//! The squares of a board. Each has its own signal, and an effect that draws it.

use leptos::prelude::*;
use nqueens_engine::Square;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use super::{Accent, Cell, Piece, Scene};
use crate::app::Names;
use crate::text::compact;
use crate::widgets::markup::{escape, put};

/// Fills `grid` with rows of cells, and keeps them in step with `scene`.
pub fn mount(grid: &Element, names: Signal<Names>, scene: Signal<Scene>) -> Result<(), JsValue> {
    let (mut shown_names, first) = (names.get_untracked(), scene.read_untracked().cells.clone());
    grid.set_inner_html(&markup(&first, shown_names));
    let elements = grid.query_selector_all("[data-code]")?;
    // An owner is cleaned up when it is dropped, so what it owns must not keep it alive.
    let owner = Owner::current().unwrap_or_default().downgrade();
    // Most squares of a large board never change, so each gets its effect only when it first does.
    let mut cells: Vec<_> = first.into_iter().map(|cell| (cell, ArcRwSignal::new(cell), None)).collect();
    let follow = RenderEffect::new(move |_| {
        let renamed = std::mem::replace(&mut shown_names, names.get()) != shown_names;
        let squares = (0..).zip(Square::all(shown_names.size));
        for (((shown, signal, effect), &wanted), (i, square)) in cells.iter_mut().zip(&scene.read().cells).zip(squares)
        {
            if renamed || *shown != wanted {
                *shown = wanted;
                signal.set(wanted);
                effect.get_or_insert_with(|| {
                    let (element, signal) = (elements.get(i), signal.clone());
                    let draw =
                        move |_| draw(element.as_ref()?.unchecked_ref(), square, signal.get(), names.get_untracked());
                    owner.upgrade().map(|owner| owner.with(|| RenderEffect::new(draw)))
                });
            }
        }
    });
    // The effects live as long as the board's owner does.
    StoredValue::new_local(follow);
    Ok(())
}

/// The first board is one string, which is several times quicker than a call for each attribute.
fn markup(cells: &[Cell], names: Names) -> String {
    let mut markup = String::new();
    for (square, &cell) in Square::all(names.size).zip(cells) {
        if square.col == 0 {
            markup += if square.row == 0 { "<div role='row'>" } else { "</div><div role='row'>" };
        }
        put!(markup, "<div role='gridcell' data-code='{}'", square.code());
        for (name, value) in attributes(square, cell, names) {
            value.inspect(|value| put!(markup, " {name}='{}'", escape(value)));
        }
        markup += "></div>";
    }
    markup + "</div>"
}

fn draw(element: &Element, square: Square, cell: Cell, names: Names) -> Option<()> {
    attributes(square, cell, names).into_iter().try_for_each(|(name, value)| match value {
        Some(value) => element.set_attribute(name, &value).ok(),
        None => element.remove_attribute(name).ok(),
    })
}

fn attributes(square: Square, cell: Cell, names: Names) -> [(&'static str, Option<String>); 5] {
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
    [
        ("class", Some(classes.iter().filter(|class| class.0).map(|class| class.1).collect())),
        ("aria-label", Some(describe(cell, names.square(square)))),
        ("data-queen", cell.has_queen().then(String::new)),
        ("data-count", cell.number.map(|(count, _)| compact(count))),
        ("data-heat", cell.number.map(|(_, heat)| heat.to_string())),
    ]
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
