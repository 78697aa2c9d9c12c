//! The card that shows the count, and starts, pauses and cancels it.

use leptos::prelude::*;
use nqueens_engine::count::MAX_COUNTED;

use super::counter::{Counter, Stage};
use crate::text::{about, duration, grouped};
use crate::widgets::{self, button, figure, remount};

pub fn card(counter: Counter) -> AnyView {
    let n = counter.size.get();
    let count = |label, count: RwSignal<Option<u64>>| {
        figure(label, Signal::derive(move || count.get().map_or("–".into(), grouped)))
    };
    let words = move || match counter.rate.get() {
        Some(rate) => t!(
            count_rate,
            count = counter.so_far.get(),
            rate = about(rate.solutions_per_second),
            time = duration(rate.seconds_left)
        ),
        None => t!(count_so_far, count = counter.so_far.get()),
    };
    let status = move || {
        match counter.stage.get() {
        Stage::TooLarge => view! { <p class="note">{t!(count_too_large, max = MAX_COUNTED)}</p> }.into_any(),
        Stage::Done if counter.total.get() == Some(0) => view! { <p class="note">{t!(no_solution_exists)}</p> }.into_any(),
        Stage::Done => view! { <p class="note">{t!(count_unique_note)}</p> }.into_any(),
        Stage::Offered => {
            let workers = counter.app.pool().size();
            view! {
                <p>{t!(count_offer, time = duration(counter.seconds / workers as f64), workers = workers)}</p>
                <div class="actions">{button("primary", t!(count), move || counter.run())}</div>
            }
            .into_any()
        }
        stage => view! {
            <div class="counting">
                {counter.meter.bar(t!(counting))}
                <p class="note">{words}</p>
                <div class="actions">
                    {if stage == Stage::Running { button("", t!(pause), move || counter.pause()) } else { button("primary", t!(resume), move || counter.run()) }}
                    {button("", t!(cancel), move || counter.cancel())}
                </div>
                {move || (!counter.can_resume.get()).then(|| view! { <p role="alert">{t!(cannot_resume)}</p> })}
            </div>
        }
        .into_any(),
    }
    };
    let body = view! {
        <dl class="figures large">{count(t!(solutions), counter.total)}{count(t!(unique), counter.unique)}</dl>
        {remount(move || counter.stage.get(), status)}
    };
    widgets::card("", t!(count_title, n = n), ().into_any(), body.into_any())
}
