//! Breakpoints on lines of the listing and on squares. They live in the link.

use leptos::prelude::*;
use nqueens_engine::Square;
use nqueens_player::{Breakpoints, DebuggerMove, Mark};

use super::SearchPlayback;
use crate::playback::MoveButtons;
use crate::route::Router;
use crate::route::link::WatchLink;
use crate::widgets::Button;

/// Whether breakpoints apply. They do only in plain playback, since Predict and the Introduction move the search.
pub fn are_possible(watch: &WatchLink) -> bool {
    watch.mode.is_none()
}

pub fn in_force(watch: &WatchLink) -> Breakpoints {
    if !are_possible(watch) {
        return Breakpoints::default();
    }
    Breakpoints { lines: watch.break_lines.clone(), squares: watch.search.order.turn_all(&watch.break_squares) }
}

pub fn toggle_line(router: Router, mark: Mark) {
    router.change(|watch: &mut WatchLink| toggle(&mut watch.break_lines, mark));
}

pub fn toggle_square(router: Router, on_board: Square) {
    router.change(|watch: &mut WatchLink| toggle(&mut watch.break_squares, on_board));
}

/// Adds an item to a list, or takes it out if it is there.
fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(place) => _ = list.remove(place),
        None => list.push(item),
    }
}

/// The buttons that run to a breakpoint or clear them all. They show only while a breakpoint is set.
#[component]
pub fn BreakpointControls(playback: SearchPlayback) -> impl IntoView {
    let router = Router::from_context();
    let has_any = router.select(|watch: &WatchLink| !in_force(watch).is_empty());
    let clear = move || {
        if untrack(|| playback.is_seeking()) {
            playback.pause();
        }
        router.change(|watch: &mut WatchLink| {
            watch.break_lines.clear();
            watch.break_squares.clear();
        });
    };
    view! {
        <Show when=move || has_any.get()>
            <div class="actions breakpoints">
                <MoveButtons playback kind=DebuggerMove::ToBreakpoint />
                <Button small=true label=label!(clear_breakpoints) on_press=clear />
            </div>
        </Show>
    }
}
