//! A first visit: a welcome in place of the panels, which then arrive one by one as the search gives them
//! something to show.

use leptos::prelude::*;
use nqueens_engine::{Square, large};
use nqueens_player::Snapshot;

use super::Inspector;
use crate::platform::reactive::run_now_and_on_change;
use crate::route::link::{Link, WatchLink};
use crate::route::{Preferences, Router};
use crate::widgets::Button;
use crate::widgets::board::{Piece, Scene};

/// Whether a link asks for something in particular, so that whoever opens it needs no welcome.
fn is_particular(link: &Link) -> bool {
    let watch: WatchLink = link.part();
    watch.mode.is_none() && (link.place.is_some() || link.in_detail || !watch.search.is_open() || watch.algo.is_some())
}

/// How many panels to show by now: Tree after the first backtrack, Memory at the first solution, Code at the second.
fn panels_needed(snapshot: &Snapshot) -> usize {
    match snapshot.counters().solutions {
        0 => usize::from(snapshot.removals() > 0),
        1 => 2,
        _ => 3,
    }
}

/// Opens the panels as the search advances, and returns whether the welcome is on screen.
pub fn follow(inspector: Inspector) -> Memo<bool> {
    let preferences = Preferences::from_context();
    let router = Router::from_context();
    router.on_open(move |link| {
        if is_particular(link) {
            preferences.skip_welcome();
        }
    });
    let is_plain = router.select(|watch: &WatchLink| watch.mode.is_none());
    let needed = Memo::new(move |_| {
        let is_guided = is_plain.get() && inspector.capabilities.has_tree && preferences.is_first_visit();
        if is_guided { panels_needed(&inspector.snapshot.read()) } else { 0 }
    });
    run_now_and_on_change(move || {
        let needed = needed.get();
        untrack(|| preferences.let_panels_arrive(needed));
    });
    Memo::new(move |_| {
        let has_no_panel = preferences.is_first_visit() && preferences.open_panels().is_empty();
        is_plain.get() && has_no_panel && inspector.snapshot.read().square().is_none()
    })
}

/// Shows the goal of the search, by drawing one solution in pale queens.
pub fn show_goal(scene: &mut Scene, inspector: Inspector) {
    for (row, col) in large::construct(inspector.size.get()).unwrap_or_default().into_iter().enumerate() {
        scene.cell(Square::new(row, col as usize)).piece = Piece::Ghost;
    }
}

#[component]
pub fn Welcome(#[prop(into)] on_begin: Callback<()>) -> impl IntoView {
    view! {
        <div class="welcome">
            <Button primary=true label=label!(introduction) on_press=on_begin />
            <p class="note">{label!(welcome_note)}</p>
        </div>
    }
}
