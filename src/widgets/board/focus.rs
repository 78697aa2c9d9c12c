//! Finding squares by pointer and by keyboard, as the ARIA grid pattern has it.

use leptos::ev::KeyboardEvent;
use nqueens_engine::{BoardSize, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::widgets::markup::number_at;

/// The square on which an event happened.
pub fn square_of(event: &Event) -> Option<Square> {
    Square::from_code(number_at(event, "data-code")? as u16)
}

pub fn element(grid: &Element, square: Square) -> Option<HtmlElement> {
    grid.query_selector(&format!("[data-code='{}']", square.code())).ok()??.dyn_into().ok()
}

/// Makes `square` the board's one stop for the Tab key.
pub fn rove(grid: &Element, square: Square) -> Option<HtmlElement> {
    let cell = element(grid, square)?;
    let last = grid.query_selector("[tabindex='0']").ok()?;
    if let Some(last) = last.filter(|last| *last != *cell) {
        // It may still hold the focus, which it would lose with the attribute.
        last.set_attribute("tabindex", "-1").ok()?;
    }
    cell.set_tab_index(0);
    Some(cell)
}

/// Where a key moves the focus.
pub fn moved(from: Square, event: &KeyboardEvent, size: BoardSize) -> Option<Square> {
    let (Square { row, col }, last) = (from, size.get() as u8 - 1);
    Some(match event.key().as_str() {
        "ArrowLeft" => Square { row, col: col.saturating_sub(1) },
        "ArrowRight" => Square { row, col: last.min(col + 1) },
        "ArrowUp" => Square { row: row.saturating_sub(1), col },
        "ArrowDown" => Square { row: last.min(row + 1), col },
        "Home" => Square { row: if event.ctrl_key() { 0 } else { row }, col: 0 },
        "End" => Square { row: if event.ctrl_key() { last } else { row }, col: last },
        _ => return None,
    })
}
