//! Finding squares by pointer and by keyboard, as the ARIA grid pattern has it.

use leptos::ev::KeyboardEvent;
use nqueens_engine::{BoardSize, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::widgets::number_at;

/// The square on which an event happened.
pub fn square_of(event: &Event) -> Option<Square> {
    Square::from_code(number_at(event, "data-code")? as u16)
}

pub fn selector(square: Square) -> String {
    format!("[data-code='{}']", square.code())
}

pub fn element(grid: &Element, square: Square) -> Option<HtmlElement> {
    grid.query_selector(&selector(square)).ok()??.dyn_into().ok()
}

/// Makes `square` the board's one stop for the Tab key, and gives its element.
pub fn make_tab_stop(grid: &Element, square: Square) -> Option<HtmlElement> {
    let cell = element(grid, square)?;
    if let Some(old_stop) = grid.query_selector("[tabindex='0']").ok()? {
        // The old stop may still have the focus, which it would lose if `tabindex` were removed.
        old_stop.set_attribute("tabindex", "-1").ok()?;
    }
    cell.set_tab_index(0);
    Some(cell)
}

/// Gives the focus to a square of the board in `container`.
pub fn focus_square(container: &Element, square: Square) {
    if let Some(cell) = make_tab_stop(container, square) {
        _ = cell.focus();
    }
}

/// The square to which a key moves the focus, or `None` if the key does not move it.
pub fn moved(from: Square, event: &KeyboardEvent, size: BoardSize) -> Option<Square> {
    let Square { row, col } = from;
    let last = size.get() as u8 - 1;
    match event.key().as_str() {
        "ArrowLeft" => Some(Square { row, col: col.saturating_sub(1) }),
        "ArrowRight" => Some(Square { row, col: last.min(col + 1) }),
        "ArrowUp" => Some(Square { row: row.saturating_sub(1), col }),
        "ArrowDown" => Some(Square { row: last.min(row + 1), col }),
        "Home" if event.ctrl_key() => Some(Square { row: 0, col: 0 }),
        "End" if event.ctrl_key() => Some(Square { row: last, col: last }),
        "Home" => Some(Square { row, col: 0 }),
        "End" => Some(Square { row, col: last }),
        _ => None,
    }
}
