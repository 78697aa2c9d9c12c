//! The latest entries of the history, and how the last one decodes.

use leptos::prelude::*;
use nqueens_engine::{Event, Grain, Search, Square};

use crate::player::Pace;
use crate::watch::Inspector;

const SHOWN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HistoryEntry {
    square: Square,
    is_removal: bool,
}

/// The latest steps, oldest first. It moves the search.
pub fn latest(search: &mut dyn Search) -> Vec<HistoryEntry> {
    let mut entries = Vec::new();
    while entries.len() < SHOWN {
        match search.event() {
            Event::Start => break,
            Event::Rejected(_) => {}
            Event::Placed(square) => entries.push(HistoryEntry { square, is_removal: false }),
            Event::Removed(square) => entries.push(HistoryEntry { square, is_removal: true }),
        }
        search.backward(Grain::Step);
    }
    entries.reverse();
    entries
}

#[component]
pub fn History(inspector: Inspector) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Calm);
    let entries = Memo::new(move |_| inspector.with_search(&snapshot.read(), latest));
    let on_board = move |square| inspector.names.get().order.turn(square);
    let code = move |entry: HistoryEntry| {
        view! {
            <span class=if entry.is_removal { "removal" } else { "" }>{on_board(entry.square).code()}</span>
            " "
        }
    };
    let meaning = move || match entries.read().last() {
        Some(entry) => {
            let (square, name) = (on_board(entry.square), inspector.names.get().square(entry.square));
            t!(history_decoded, code = square.code().to_string(), row = square.row, col = square.col, square = name)
        }
        None => t!(history_empty),
    };
    view! {
        <div class="history">
            <span>{label!(history)}</span>
            <span class="codes">{move || entries.get().into_iter().map(code).collect_view()}</span>
            <span class="note">{meaning}</span>
        </div>
    }
}
