//! The squares of a board. Each has its own signal, and an effect that draws it.

use leptos::prelude::*;
use nqueens_engine::Square;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use super::attributes::Attributes;
use super::rows::Rows;
use super::{Cell, Scene};
use crate::i18n::names::Names;

struct LiveCell {
    square: Square,
    /// A copy of the signal's value, which can be compared without taking a lock.
    shown: Cell,
    signal: ArcRwSignal<Cell>,
    /// Most squares of a large board never change, so a square's effect is created at its first change.
    effect: Option<RenderEffect<Attributes>>,
}

/// Puts `rows` into `grid`, and keeps their cells in step with `scene`.
pub fn mount(
    grid: &Element,
    rows: Rows,
    names: Signal<Names>,
    scene: Signal<Scene>,
    is_dense: Memo<bool>,
) -> Result<(), JsValue> {
    rows.move_into(grid)?;
    let Rows { cells, rewordings, .. } = rows;
    let elements = grid.query_selector_all("[data-code]")?;
    let cells: Vec<LiveCell> = Square::all(names.get_untracked().size)
        .zip(cells)
        .map(|(square, cell)| LiveCell { square, shown: cell, signal: ArcRwSignal::new(cell), effect: None })
        .collect();
    // The board's owner holds the cells, so that their effects end with the board. If the closure below held them, they
    // would live for one more tick, and could read a signal that is already disposed.
    let cells = StoredValue::new_local(cells);

    // An owner is cleaned up when it is dropped, so the effect that it owns may only hold a weak reference to it.
    let owner = Owner::current().unwrap_or_default().downgrade();
    let follow = RenderEffect::new(move |rewordings_shown: Option<u32>| {
        let rewordings = rewordings.get();
        let is_reworded = rewordings != rewordings_shown.unwrap_or(0);
        let scene = scene.read();
        let is_dense = is_dense.get();
        for (i, (cell, &wanted)) in cells.write_value().iter_mut().zip(&scene.cells).enumerate() {
            let mut wanted = wanted;
            // These fields only change a cell's label for screen readers, so they are not updated at high speed.
            if !scene.calm {
                wanted.attacked = cell.shown.attacked;
                if is_dense {
                    wanted.number = cell.shown.number;
                }
            }
            if cell.shown == wanted && !is_reworded {
                continue;
            }
            cell.shown = wanted;
            cell.signal.set(wanted);
            if cell.effect.is_none()
                && let (Some(owner), Some(element)) = (owner.upgrade(), elements.get(i as u32))
            {
                cell.effect = Some(owner.with(|| keep_drawn(element.unchecked_into(), cell, names)));
            }
        }
        rewordings
    });
    // The effects live as long as the board's owner does.
    StoredValue::new_local(follow);
    Ok(())
}

fn keep_drawn(element: Element, cell: &LiveCell, names: Signal<Names>) -> RenderEffect<Attributes> {
    let square = cell.square;
    let signal = cell.signal.clone();
    RenderEffect::new(move |written: Option<Attributes>| {
        let cell = signal.get();
        let attributes = untrack(|| Attributes::of(square, cell, names.get()));
        _ = attributes.write_to(&element, written.as_ref());
        attributes
    })
}
