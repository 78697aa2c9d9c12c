//! Turns a `Cell` into the attributes of its DOM element.

use maud::{Markup, html};
use nqueens_engine::Square;
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::{Accent, Cell, Meaning, Piece, is_dark};
use crate::i18n::compact;
use crate::i18n::names::Names;
use crate::widgets::class_list;

pub struct Attributes {
    class: String,
    label: String,
    has_queen: bool,
    is_blocked: bool,
    count: Option<String>,
    heat: Option<String>,
    score: Option<String>,
}

impl Attributes {
    pub fn of(square: Square, cell: Cell, names: Names) -> Self {
        let class = class_list(&[
            ("dark", is_dark(square, names.size)),
            ("fixed", cell.piece == Piece::Fixed),
            ("ghost", cell.piece == Piece::Ghost),
            ("lifted", cell.piece == Piece::Lifted),
            ("here", cell.accent == Accent::Here),
            ("conflict", cell.accent == Accent::Conflict),
            ("blocked", cell.blocked),
            ("excluded", cell.excluded),
            ("best", cell.number.is_some_and(|number| number.meaning == Meaning::BestScore)),
            ("dead-end", cell.is_dead_end),
            ("breakpoint", cell.is_breakpoint),
            ("read", cell.read),
        ]);
        Self {
            class,
            label: describe(cell, names.square(square)),
            has_queen: cell.has_queen(),
            is_blocked: cell.blocked,
            count: cell.number.map(|number| compact(number.count)),
            heat: cell.number.map(|number| number.heat.to_string()),
            score: cell.number.filter(|number| number.meaning != Meaning::Count).map(|number| number.count.to_string()),
        }
    }

    /// A new element for the cell on `square`.
    pub fn markup(&self, square: Square) -> Markup {
        html! {
            div role="gridcell"
                data-code=(square.code())
                class=(self.class)
                aria-label=(self.label)
                data-queen[self.has_queen]
                data-blocked[self.is_blocked]
                data-count=[&self.count]
                data-heat=[&self.heat]
                data-score=[&self.score] {}
        }
    }

    fn list(&self) -> [(&'static str, Option<&str>); 7] {
        [
            ("class", Some(&self.class)),
            ("aria-label", Some(&self.label)),
            ("data-queen", self.has_queen.then_some("")),
            ("data-blocked", self.is_blocked.then_some("")),
            ("data-count", self.count.as_deref()),
            ("data-score", self.score.as_deref()),
            ("data-heat", self.heat.as_deref()),
        ]
    }

    /// Sets the attributes that differ from those that were `written` before.
    pub fn write_to(&self, element: &Element, written: Option<&Self>) -> Result<(), JsValue> {
        let written = written.map(Self::list);
        for (i, (name, value)) in self.list().into_iter().enumerate() {
            match value {
                _ if written.is_some_and(|written| written[i] == (name, value)) => {}
                Some(value) => element.set_attribute(name, value)?,
                None => element.remove_attribute(name)?,
            }
        }
        Ok(())
    }
}

fn describe(cell: Cell, square: String) -> String {
    match (cell.piece, cell.number) {
        (Piece::Queen | Piece::Fixed, _) if cell.accent == Accent::Conflict => t!(cell_attacker, square = square),
        (Piece::Queen, _) => t!(cell_queen, square = square),
        (Piece::Fixed, _) => t!(cell_fixed, square = square),
        (Piece::Ghost, _) if cell.accent == Accent::Here => t!(cell_suggested, square = square),
        (_, Some(number)) => t!(cell_number, square = square, count = number.count),
        _ if cell.blocked => t!(cell_blocked, square = square),
        _ if cell.excluded => t!(cell_excluded, square = square),
        _ if cell.attacked || cell.accent == Accent::Conflict => t!(cell_attacked, square = square),
        _ => t!(cell_empty, square = square),
    }
}
