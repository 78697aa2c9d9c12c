//! Creates the DOM elements of a board's squares.
//!
//! There may be ten thousand, so they are parsed from markup, which is several times quicker than building views. Even
//! so, creating them or laying them out all at once would stall the page, so a dense board does both in batches.

use std::ops::Range;
use std::rc::Rc;

use futures::lock::Mutex;
use leptos::prelude::*;
use maud::html;
use nqueens_engine::Square;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, NodeList};

use super::attributes::Attributes;
use super::{Cell, DENSE, Scene};
use crate::i18n::names::Names;
use crate::i18n::track_language;
use crate::platform::browser::{Slot, frames, sleep};
use crate::platform::lasting::Lasting;
use crate::platform::reactive::depend_on;

const CELLS_MADE_IN_A_TURN: usize = 2000;
const ROWS_LAID_OUT_IN_A_FRAME: u32 = 10;

thread_local! {
    /// A race has several boards. This lock lets only one of them lay out rows in a frame.
    static LAYING_OUT: Rc<Mutex<()>> = Rc::default();
}

/// How many boards are still without their squares, as a context.
#[derive(Clone, Copy, Default)]
pub struct UnfinishedBoards(Lasting<usize>);

impl UnfinishedBoards {
    pub fn any(self) -> bool {
        self.0.get() > 0
    }
}

/// Counts as one unfinished board until it is dropped.
struct Unfinished(UnfinishedBoards);

impl Unfinished {
    fn new(boards: UnfinishedBoards) -> Self {
        boards.0.update(|count| *count += 1);
        Self(boards)
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let Self(boards) = self;
        boards.0.update(|count| *count -= 1);
    }
}

/// Rows of cells that are not on the page yet.
pub struct Rows {
    holder: Element,
    /// The cells that the rows were built from.
    pub cells: Vec<Cell>,
    names: Names,
    /// How often the names or the language have changed since the rows were begun. Each change alters every label.
    pub rewordings: Memo<u32>,
}

impl Rows {
    /// Builds the rows of `scene`, and passes them to `on_ready`. That happens at once, unless the board is dense.
    pub fn make(names: Signal<Names>, scene: Signal<Scene>, on_ready: impl FnOnce(Self) + 'static) {
        let rewordings = Memo::new(move |last: Option<&u32>| {
            depend_on(names);
            track_language();
            last.map_or(0, |last| last + 1)
        });
        // A memo does not subscribe to its sources until it has been read.
        rewordings.get_untracked();
        let holder = document().create_element("div").expect("div is the name of an element");
        let cells = scene.read_untracked().cells.clone();
        let rows = Self { holder, cells, names: names.get_untracked(), rewordings };
        let n = rows.names.size.get();
        if n <= DENSE {
            rows.add(0..n);
            return on_ready(rows);
        }

        let unfinished = use_context().map(Unfinished::new);
        Slot::new().start(async move {
            let rows_in_a_turn = CELLS_MADE_IN_A_TURN / n;
            for first in (0..n).step_by(rows_in_a_turn) {
                sleep(0.0).await;
                rows.add(first..n.min(first + rows_in_a_turn));
            }
            sleep(0.0).await;
            on_ready(rows);
            drop(unfinished);
        });
    }

    fn add(&self, rows: Range<usize>) {
        let size = self.names.size;
        let markup = untrack(|| {
            html! {
                @for row in rows {
                    div role="row" class=[(size.get() > DENSE).then_some("unlaid")] {
                        @for col in 0..size.get() {
                            @let square = Square::new(row, col);
                            (Attributes::of(square, self.cells[square.offset(size)], self.names).markup(square))
                        }
                    }
                }
            }
        });
        _ = self.holder.insert_adjacent_html("beforeend", &markup.into_string());
    }

    pub fn move_into(&self, grid: &Element) -> Result<(), JsValue> {
        while let Some(row) = self.holder.first_child() {
            grid.append_child(&row)?;
        }
        if self.names.size.get() > DENSE {
            Slot::new().start(lay_out_by_turns(grid.child_nodes()));
        }
        Ok(())
    }
}

async fn lay_out_by_turns(rows: NodeList) {
    let laying_out = LAYING_OUT.with(Rc::clone);
    let _turn = laying_out.lock().await;
    for i in 0..rows.length() {
        if i % ROWS_LAID_OUT_IN_A_FRAME == 0 {
            frames::next().await;
        }
        if let Some(row) = rows.get(i) {
            _ = row.unchecked_into::<Element>().remove_attribute("class");
        }
    }
}
