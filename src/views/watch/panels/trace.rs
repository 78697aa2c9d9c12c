//! The sentences around the current step, as a list to choose from. Each has its code in the history.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::{Event, Grain, Search};
use nqueens_player::{Pace, Snapshot};

use crate::i18n::grouped;
use crate::platform::browser::screen;
use crate::views::watch::lessons::Lesson;
use crate::views::watch::{Inspector, SearchPlayback, sentence};
use crate::widgets::{Card, Drawing, number_at};

/// The list starts with this many events on each side of the current one, and is extended by this many at a time.
const REACH: usize = 15;

/// The events from `before` moves back to `after` moves ahead, as far as there are any. This moves `search`.
pub fn around(search: &mut dyn Search, grain: Grain, before: usize, after: usize) -> Vec<Snapshot> {
    let moves_back = (0..before).take_while(|_| search.backward(grain)).count();
    let mut events = vec![Snapshot::of(search, grain)];
    while events.len() <= moves_back + after && search.forward(grain) {
        events.push(Snapshot::of(search, grain));
    }
    events
}

#[component]
pub fn TracePanel(playback: SearchPlayback, inspector: Inspector, lesson: &'static dyn Lesson) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Calm);
    let grain = Memo::new(move |_| if playback.playhead().in_detail { Grain::Try } else { Grain::Step });
    // How far the user has extended the list each way, and at which position. Any other position resets it.
    let unrolled = RwSignal::new((snapshot.get_untracked(), REACH, REACH));
    let reach = move || match unrolled.get() {
        (at, before, after) if at == *snapshot.read() => (before, after),
        _ => (REACH, REACH),
    };
    let events = Memo::new(move |_| {
        let (before, after) = reach();
        inspector.with_search(&snapshot.read(), |search| around(search, grain.get(), before, after))
    });
    let on_click = move |event: MouseEvent| {
        let (before, after) = untrack(reach);
        match (number_at(&event, "data-event"), number_at(&event, "data-later")) {
            (Some(number), _) => {
                let position = events.read_untracked()[number].position.clone();
                playback.go_to(position);
            }
            (_, Some(0)) => unrolled.set((snapshot.get_untracked(), before + REACH, after)),
            (_, Some(_)) => unrolled.set((snapshot.get_untracked(), before, after + REACH)),
            _ => {}
        }
    };
    let picture = move || {
        let events = events.read();
        html! {
            @if events[0].event != Event::Start { button.more type="button" data-later="0" { (t!(trace_earlier)) } }
            @for (number, event) in events.iter().enumerate() {
                button type="button" data-event=(number) aria-current=[(event.position == snapshot.read().position).then_some("step")] {
                    span.note { @if !matches!(event.event, Event::Rejected(_)) { (grouped(event.counters().steps)) } }
                    span { (sentence::of(inspector, lesson, event).markup()) }
                    (code(inspector, event.event))
                }
            }
            @if events.last().is_some_and(|last| !last.at_end) { button.more type="button" data-later="1" { (t!(trace_later)) } }
        }
    };
    let has_codes = inspector.algo.has_steps_of_one_square();
    let legend = move || has_codes.then(|| view! { <span class="legend">{label!(history_legend)}</span> });
    let frame = NodeRef::<Div>::new();
    screen::keep_in_view(frame, "[aria-current]", snapshot);
    view! {
        <Card class="trace" title=label!(trace) tools=legend>
            <div class="fill" node_ref=frame on:click=on_click>
                <Drawing class="events" picture />
            </div>
        </Card>
    }
}

fn code(inspector: Inspector, event: Event) -> Markup {
    let names = inspector.names.get();
    html! {
        @if let (Event::Placed(square) | Event::Removed(square), true) = (event, inspector.algo.has_steps_of_one_square()) {
            @let on_board = names.order.turn(square);
            @let digits = on_board.code().to_string();
            code.removal[event == Event::Removed(square)]
                title=(t!(history_decoded, code = digits, row = on_board.row, col = on_board.col, square = names.square(square))) {
                (digits)
            }
        }
    }
}
