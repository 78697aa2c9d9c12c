//! The `allowed` test, which fixed queens and forbidden squares add to a search by rows. They are not in the search's
//! arrays or masks, because the squares that they rule out are known before it starts.

use leptos::prelude::*;
use maud::html;
use nqueens_engine::{Event, Square};
use nqueens_player::{Pace, Snapshot};

use crate::views::watch::Inspector;
use crate::widgets::Drawing;

/// Whether the last try failed the `allowed` test, and so never reached the safety test.
pub fn refused(inspector: Inspector, snapshot: &Snapshot) -> bool {
    matches!(snapshot.event, Event::Rejected(square) if inspector.rules_out(square))
}

/// Shows the `allowed` test for each square of one row, among the arrays of a Memory panel.
#[component]
pub fn Allowed(inspector: Inspector, row: fn(Inspector, &Snapshot) -> Option<u8>) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let picture = move || {
        let snapshot = snapshot.read();
        html! {
            @if let Some(row) = row(inspector, &snapshot) {
                code { "allowed · " (inspector.names.get().row_tag(row)) }
                .entries {
                    @for col in 0..inspector.size.get() as u8 {
                        @let square = Square { row, col };
                        @let is_allowed = !inspector.rules_out(square);
                        i.entry.extra.refused[!is_allowed && snapshot.event == Event::Rejected(square)] { (u8::from(is_allowed)) }
                    }
                }
            }
        }
    };
    (!inspector.problem.read_value().is_open()).then(|| view! { <Drawing class="allowed" picture /> })
}

/// The row of the last event, or at the start the first to be filled.
pub fn row_of_event(inspector: Inspector, snapshot: &Snapshot) -> Option<u8> {
    snapshot.square().map(|square| square.row).or_else(|| Some(inspector.next_branch(snapshot)?.row))
}
