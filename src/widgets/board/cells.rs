//! The squares of a board. Each has its own signal, and an effect that draws it.
//!
//! There may be ten thousand, so they are not views: the first board is one string of markup, which
//! is several times quicker than a call for each attribute.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::Square;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, NodeList};

use super::{Accent, Cell, Meaning, Piece, Scene, is_dark};
use crate::browser::{Slot, frames};
use crate::names::Names;
use crate::reactive::depend_on;
use crate::text::{compact, track_language};
use crate::widgets::class_list;

struct LiveCell {
    square: Square,
    /// What the signal holds. Comparing with this needs no lock.
    shown: Cell,
    signal: ArcRwSignal<Cell>,
    /// Most squares of a large board never change, so each gets its effect only when it first does.
    effect: Option<RenderEffect<Attributes>>,
}

/// Fills `grid` with rows of cells, and keeps them in step with `scene`.
pub fn mount(grid: &Element, names: Signal<Names>, scene: Signal<Scene>, is_dense: Memo<bool>) -> Result<(), JsValue> {
    let first = scene.read_untracked().cells.clone();
    let first_names = names.get_untracked();
    grid.set_inner_html(&untrack(|| rows(&first, first_names, is_dense.get())).into_string());
    Slot::new().start(lay_out_by_turns(grid.query_selector_all(".unlaid")?));
    let elements = grid.query_selector_all("[data-code]")?;
    let mut cells: Vec<LiveCell> = Square::all(first_names.size)
        .zip(first)
        .map(|(square, cell)| LiveCell { square, shown: cell, signal: ArcRwSignal::new(cell), effect: None })
        .collect();

    // New names or a new language change every cell's label.
    let wording = Memo::new(move |last: Option<&u32>| {
        depend_on(names);
        track_language();
        last.map_or(0, |last| last + 1)
    });
    // An owner is cleaned up when it is dropped, so what it owns must not keep it alive.
    let owner = Owner::current().unwrap_or_default().downgrade();
    let follow = RenderEffect::new(move |last_wording: Option<u32>| {
        let wording = wording.get();
        let is_reworded = last_wording.is_some_and(|last| last != wording);
        let scene = scene.read();
        let is_dense = is_dense.get();
        for (i, (cell, &wanted)) in cells.iter_mut().zip(&scene.cells).enumerate() {
            let mut wanted = wanted;
            // What a cell only says, and does not draw, can wait until there is time to hear it.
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
        wording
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

/// Laying out ten thousand cells at once would stall the page, so a few rows join in each frame.
async fn lay_out_by_turns(rows: NodeList) {
    const ROWS_IN_A_FRAME: u32 = 10;
    for i in 0..rows.length() {
        if i % ROWS_IN_A_FRAME == 0 {
            frames::next().await;
        }
        if let Some(row) = rows.get(i) {
            _ = row.unchecked_into::<Element>().remove_attribute("class");
        }
    }
}

fn rows(cells: &[Cell], names: Names, is_dense: bool) -> Markup {
    html! {
        @for (row, cells) in cells.chunks(names.size.get()).enumerate() {
            div role="row" class=[is_dense.then_some("unlaid")] {
                @for (col, &cell) in cells.iter().enumerate() {
                    @let square = Square::new(row, col);
                    @let attributes = Attributes::of(square, cell, names);
                    div role="gridcell"
                        data-code=(square.code())
                        class=(attributes.class)
                        aria-label=(attributes.label)
                        data-queen[attributes.has_queen]
                        data-blocked[attributes.is_blocked]
                        data-count=[attributes.count]
                        data-heat=[attributes.heat]
                        data-score=[attributes.score] {}
                }
            }
        }
    }
}

struct Attributes {
    class: String,
    label: String,
    has_queen: bool,
    is_blocked: bool,
    count: Option<String>,
    heat: Option<String>,
    score: Option<String>,
}

impl Attributes {
    fn of(square: Square, cell: Cell, names: Names) -> Self {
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

    /// Writes those that differ from what was `written` before.
    fn write_to(&self, element: &Element, written: Option<&Self>) -> Result<(), JsValue> {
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
