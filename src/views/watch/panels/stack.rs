//! The listing's call stack. Choosing a call steps out of it.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use maud::html;
use nqueens_engine::Square;
use nqueens_player::{Command, DebuggerMove, Direction, Jump, Pace, Snapshot};

use crate::i18n::names::Names;
use crate::model::Family;
use crate::views::watch::{Inspector, SearchPlayback};
use crate::widgets::{Drawing, number_at};

/// One call of `solve`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListingCall {
    /// How many queens its callers have placed.
    pub depth: usize,
    pub work: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    /// The call's loop has come to this square.
    Trying(Square),
    /// The call's row has a fixed queen, so it only recurses to the next row.
    Passing(u8),
    /// The call has a full board to count or test.
    Finishing,
}

/// The calls, outermost first. `rows` is the number of rows if the listing has a call for each, fixed or not.
pub fn calls(snapshot: &Snapshot, is_full: bool, rows: Option<u8>) -> Vec<ListingCall> {
    let mut squares = snapshot.queens.clone();
    squares.extend(snapshot.square().filter(|square| !snapshot.queens.contains(square)));
    let mut calls = Vec::new();
    let mut next_row = 0;
    let mut add = |depth: usize, row: u8, work: Doing| {
        if rows.is_some() {
            calls.extend((next_row..row).map(|row| ListingCall { depth, work: Doing::Passing(row) }));
        }
        calls.push(ListingCall { depth, work });
        next_row = row + 1;
    };
    for (depth, &square) in squares.iter().enumerate() {
        add(depth, square.row, Doing::Trying(square));
    }
    if is_full {
        add(squares.len(), rows.unwrap_or(0), Doing::Finishing);
    }
    calls
}

/// A call as the listing has it: its argument, and its loop's variable.
fn describe(work: Doing, names: Names, takes_row: bool) -> (String, String) {
    let variable = |name: &str, line: u8| format!("{}={}", names.conventions().apply(name), names.in_code(line));
    let (row, variables) = match work {
        Doing::Trying(square) if takes_row => (square.row, variable("c", square.col)),
        Doing::Trying(square) => (square.row, variable("r", square.row) + " " + &variable("c", square.col)),
        Doing::Passing(row) => (row, t!(call_fixed)),
        Doing::Finishing => (names.size.get() as u8, String::new()),
    };
    (if takes_row { format!("solve({})", names.in_code(row)) } else { "solve".into() }, variables)
}

#[component]
pub fn CallStack(playback: SearchPlayback, inspector: Inspector) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Calm);
    let takes_row = inspector.algo.family() == Family::Backtracking;
    let picture = move || {
        let snapshot = snapshot.read();
        let rows = takes_row.then_some(inspector.size.get() as u8);
        let calls = calls(&snapshot, inspector.is_full(&snapshot), rows);
        html! {
            span { (t!(call_stack)) " (" (calls.len()) ")" }
            @for call in calls.iter().rev() {
                @let (name, variables) = describe(call.work, inspector.names.get(), takes_row);
                button type="button" data-depth=(call.depth) title=(t!(step_out_of, call = name)) {
                    b { (name) } " " (variables)
                }
            }
        }
    };
    let on_click = move |event: MouseEvent| {
        if let Some(depth) = number_at(&event, "data-depth") {
            playback.command(Command::Jump(Jump::Move(DebuggerMove::OutOf(depth), Direction::Forward)));
        }
    };
    view! {
        <div class="stack" role="group" aria-label=label!(call_stack) on:click=on_click>
            <Drawing class="calls" picture />
        </div>
    }
}
